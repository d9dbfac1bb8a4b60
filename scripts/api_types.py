"""Write the page's types, `web/src/api/schema.d.ts`, and its table of routes, `routes.ts`.

With `--check`, fail if the committed files are out of date instead.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from corazones.server.http.app import api
from corazones.server.http.routes import served_routes

WEB = Path(__file__).parent.parent / "web"
TYPES = WEB / "src" / "api" / "schema.d.ts"
ROUTES = TYPES.with_name("routes.ts")


def routes() -> str:
    rows = [json.dumps([one.method, one.path, one.where]) for one in served_routes()]
    return (
        "/** Written by `python -m scripts.api_types`. `app/routing.py` explains the places. */\n"
        "export const ROUTES = [\n" + "".join(f"  {row},\n" for row in rows) + "] as const;\n"
    )


def main() -> None:
    committed = {file: file.read_bytes() for file in (TYPES, ROUTES)}
    ROUTES.write_bytes(routes().encode())
    with tempfile.TemporaryDirectory() as folder:
        description = Path(folder, "openapi.json")
        description.write_text(json.dumps(api().openapi()), encoding="utf-8")
        npm = shutil.which("npm") or "npm"
        subprocess.run([npm, "run", "--silent", "api", "--", description], cwd=WEB, check=True)
    if "--check" in sys.argv and any(file.read_bytes() != old for file, old in committed.items()):
        for file, old in committed.items():
            file.write_bytes(old)
        sys.exit("The page's API types are out of date: run python -m scripts.api_types")


if __name__ == "__main__":
    main()
