"""Programs that some tests need. Without one they are skipped by name, but never in CI."""

import os
import shutil
import socket
import subprocess
import sys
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


def libraries_loaded_by(source: str) -> set[str]:
    """The packages beyond the standard library that a new Python imports to run `source`."""
    program = f"import sys; before = set(sys.modules); {source}; print(*set(sys.modules) - before)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    return {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names
