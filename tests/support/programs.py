"""Programs that some tests need. Without one they are skipped by name, but never in CI."""

import os
import shutil
import socket
from pathlib import Path

import pytest


def need(program: str, *also_in: str | Path) -> Path:
    folders = [os.environ.get("PATH", ""), *map(str, also_in)]
    found = shutil.which(program, path=os.pathsep.join(folders))
    if found is None:
        if os.environ.get("CI"):
            pytest.fail(f"{program} is not installed")
        pytest.skip(f"{program} is not installed")
    return Path(found)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
