"""Install Corazones outside the checkout, and play a game through `corazones serve`.

It does so from a wheel, and then from a git URL with no Node on PATH. It needs `uv`.
"""

import json
import os
import re
import shutil
import subprocess
import tempfile
from http.cookiejar import CookieJar
from pathlib import Path
from typing import Any
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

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
            totals = play(server.stdout.readline().split()[-1])
        finally:
            server.terminate()
    print(f"Installed from {source.rpartition('/')[2]}, and played a game to {totals}.")


def play(address: str) -> list[int]:
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))

    def post(path: str, body: object) -> Any:
        headers = {"Content-Type": "application/json"}
        return json.load(browser.open(Request(address + path, json.dumps(body).encode(), headers)))

    (script, *_) = re.findall(r'src="\./(assets/[^"]+\.js)"', browser.open(address).read().decode())
    browser.open(address + script).read()
    state = post("api/games", {"level": "expert"})
    while state["phase"] != "over":
        cards = state["legal"][: 3 if state["phase"] == "pass" else 1]
        state = post(
            f"api/games/{state['id']}/moves", {"version": state["version"], "cards": cards}
        )
    return list(state["totals"])


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        # By way of a source archive, which leaves the checkout's own page alone.
        subprocess.run([UV, "build", "-q", "--out-dir", folder, ROOT], check=True)
        install_and_play(str(next(folder.glob("*.whl"))), folder / "wheel", dict(os.environ))
        install_and_play(f"git+{ROOT.as_uri()}", folder / "git", without_node(folder))


if __name__ == "__main__":
    main()
