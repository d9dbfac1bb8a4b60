"""Write the page's types, `web/src/api/schema.d.ts`, from the server's OpenAPI description.

With `--check`, fail if the committed file is out of date instead.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from corazones.server.app import api

WEB = Path(__file__).parent.parent / "web"
TYPES = WEB / "src" / "api" / "schema.d.ts"


def main() -> None:
    committed = TYPES.read_bytes()
    with tempfile.TemporaryDirectory() as folder:
        description = Path(folder, "openapi.json")
        description.write_text(json.dumps(api().openapi()), encoding="utf-8")
        npm = shutil.which("npm") or "npm"
        subprocess.run([npm, "run", "--silent", "api", "--", description], cwd=WEB, check=True)
    if "--check" in sys.argv and TYPES.read_bytes() != committed:
        TYPES.write_bytes(committed)
        sys.exit("The page's API types are out of date: run python -m scripts.api_types")


if __name__ == "__main__":
    main()
