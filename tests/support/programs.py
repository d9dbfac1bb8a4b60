"""Programs that some tests need. Without one they are skipped by name, but never in CI."""

import os
import shutil
import socket
from pathlib import Path

import pytest


def need(program, *also_in):
    folders = [os.environ.get("PATH", ""), *map(str, also_in)]
    found = shutil.which(program, path=os.pathsep.join(folders))
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return Path(found)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
