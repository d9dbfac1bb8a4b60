import sys

import pytest

from corazones.cli import main


@pytest.fixture
def corazones(monkeypatch, capsys):
    """Runs the command in this process: its exit status, output and errors."""

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["corazones", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            main.main()
        return (ended.value.code or 0, *capsys.readouterr())

    return run
