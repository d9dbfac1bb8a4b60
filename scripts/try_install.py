"""Install Corazones outside the checkout, and play a game through `corazones serve`.

It does so from a wheel, and then from a git URL with no Node on PATH. It needs `uv`.
"""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from .try_server import Visitor

ROOT = Path(__file__).resolve().parent.parent
UV = shutil.which("uv") or "uv"


def without_node(folder: Path) -> dict[str, str]:
    """An environment whose PATH has the system's programs, except Node's."""
    programs = folder / "programs"
    programs.mkdir()
    names = {"git", *(program.name for program in Path("/usr/bin").iterdir())}
    for name in names - {"node", "nodejs", "npm", "npx"}:
        if found := shutil.which(name):
            (programs / name).symlink_to(found)
    return os.environ | {"PATH": str(programs)}


def install_and_play(source: str, folder: Path, environment: dict[str, str]) -> None:
    environment = {name: value for name, value in environment.items() if name != "PYTHONPATH"}
    subprocess.run([UV, "venv", "-q", "--python", "3.11", folder], check=True)
    install = [UV, "pip", "install", "-q", "--python", str(folder), source]
    subprocess.run(install, check=True, cwd=folder, env=environment)
    serve = [str(folder / "bin" / "corazones"), "serve", "--port", "0", "--data-dir", "data"]
    with subprocess.Popen(
        serve, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout is not None
            totals = Visitor(server.stdout.readline().split()[-1]).play_game()
        finally:
            server.terminate()
    print(f"Installed from {source.rpartition('/')[2]}, and played a game to {totals}.")


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        # By way of a source archive, which leaves the checkout's own page alone.
        subprocess.run([UV, "build", "-q", "--out-dir", folder, ROOT], check=True)
        install_and_play(str(next(folder.glob("*.whl"))), folder / "wheel", dict(os.environ))
        install_and_play(f"git+{ROOT.as_uri()}", folder / "git", without_node(folder))


if __name__ == "__main__":
    main()
