"""Set Corazones up in `.venv`, and then play it or test it. It needs only Python.

python start.py            play; any more words go to the `corazones` command
python start.py test       run the tests; any more words go to pytest
"""

import sys

# Python puts this file's folder first on its path, where a stray `random.py` would hide its own.
if __name__ == "__main__" and not getattr(sys.flags, "safe_path", False):
    del sys.path[0]

import hashlib
import os
import platform
import subprocess
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
BUILT_FROM = (
    "pyproject.toml",
    "web/*.*",
    "src/**/*.py",
    "src/corazones/players/**/*.zip",
    "src/corazones/players/**/*.json",
    "src/corazones/coach/**/*.json*",
    "web/build/**/*",
    "web/public/**/*",
    "web/src/**/*",
)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is the check that the version is met)
        sys.exit("Corazones needs Python 3.11 or later.")
    if (sys.platform, platform.machine()) == ("darwin", "x86_64") and sys.version_info >= (3, 14):
        sys.exit("On an Intel Mac, Corazones needs Python 3.11 to 3.13: numba has no later wheel.")
    testing = sys.argv[1:2] == ["test"]
    install(".[test]" if testing else ".")
    words = ["pytest", *sys.argv[2:]] if testing else ["corazones", *sys.argv[1:]]
    # -P keeps the working folder off the path in the same way.
    with subprocess.Popen([PYTHON, "-P", "-m", *words], cwd=ROOT if testing else None) as running:
        while True:
            # Ctrl+C reaches the game too, which takes a moment to stop.
            with suppress(KeyboardInterrupt):
                return running.wait()


def install(what: str) -> None:
    """Install the checkout, unless it is unchanged since the last time."""
    stamp, state = VENV / ".installed", fingerprint()
    installed = stamp.read_text(encoding="utf-8") if stamp.exists() else ""
    if installed in (f"{state} {what}", f"{state} .[test]"):
        return
    print("Setting Corazones up. The first time takes a few minutes.", flush=True)
    try:
        if not any(PYTHON.parent.glob("pip*")):
            venv.create(VENV, with_pip=True)
        pip = [str(PYTHON), "-P", "-m", "pip", "--disable-pip-version-check"]
        subprocess.run([*pip, "install", "--quiet", "--editable", what], cwd=ROOT, check=True)
    except (OSError, subprocess.CalledProcessError):
        sys.exit("Setting up failed: see above. On Debian and Ubuntu it needs python3-venv.")
    stamp.write_text(f"{state} {what}", encoding="utf-8")


def fingerprint() -> str:
    """Of all that the page is built from, which includes the Python that it runs offline."""
    digest = hashlib.sha256()
    for file in sorted(file for pattern in BUILT_FROM for file in ROOT.glob(pattern)):
        if file.is_file():
            digest.update(file.read_bytes())
    return digest.hexdigest()


if __name__ == "__main__":
    sys.exit(main())
