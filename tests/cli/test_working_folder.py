"""A file in the working folder that has the name of a real module is never run in its place."""

import os
import runpy
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from corazones.rules.release import RELEASE
from corazones.server import warmup
from harness.servers import COMMAND, Server
from tests.support.client import new_game

# Like the installed command, this has no working folder on its own path.
LAUNCHER = "import sys; del sys.path[0]; from corazones.cli.main import main; main()"
INSTALLED = [sys.executable, "-c", LAUNCHER]


@pytest.fixture
def strays(tmp_path, monkeypatch):
    """Leaves modules in the working folder, none of which may have been run when the test ends."""
    monkeypatch.chdir(tmp_path)
    ran = tmp_path / "ran"
    ran.touch()

    def leave(*names):
        for name in names:
            source = f"open({str(ran)!r}, 'a').write(__name__ + ' ')"
            (tmp_path / f"{name}.py").write_text(source, encoding="utf-8")

    yield leave
    assert ran.read_text("utf-8") == ""


def test_the_compiling_process(strays, monkeypatch):
    strays("random", "numpy")
    # All of its importing, and none of its compiling.
    imports = warmup._COMPILE.splitlines()[0]
    monkeypatch.setattr(warmup, "_COMPILE", f"{imports}; open('imported', 'x')")
    warmup._compile(1, threading.Event())
    assert Path("imported").exists()


def test_a_servers_workers(strays, tmp_path):
    strays("random", "signal", "pickle")
    with Server(tmp_path / "server", "--workers", "2", command=INSTALLED) as server:
        assert new_game(server.client())["phase"] == "pass"


def test_the_arenas_workers_which_still_find_a_bot_there(strays):
    strays("random", "signal", "pickle")
    bot = "import corazones\ndef make(seed=0): return corazones.computer('beginner', seed=seed)"
    Path("own_bot.py").write_text(bot, encoding="utf-8")
    words = ["arena", "own_bot:make", "beginner", "--deals", "2", "--workers", "2"]
    assert "2 deals" in subprocess.check_output([*INSTALLED, *words], text=True)


def test_python_m(strays):
    strays("typer", "socket", "webbrowser")
    assert subprocess.check_output([*COMMAND, "--version"], text=True) == f"corazones {RELEASE}\n"


@pytest.mark.skipif(os.name == "nt", reason="the stand-in environment is a shell script")
def test_start_py_in_its_own_folder(strays, tmp_path):
    start = shutil.copy(Path(__file__).parents[2] / "start.py", tmp_path)
    # An environment that is already set up.
    python = tmp_path / ".venv" / "bin" / "python"
    python.parent.mkdir(parents=True)
    python.write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n', encoding="utf-8")
    python.chmod(0o755)
    state = runpy.run_path(start)["fingerprint"]()
    (tmp_path / ".venv" / ".installed").write_text(f"{state} .", encoding="utf-8")
    strays("random", "hashlib", "venv")
    printed = subprocess.check_output([sys.executable, "start.py", "--version"], text=True)
    assert printed == f"corazones {RELEASE}\n"
