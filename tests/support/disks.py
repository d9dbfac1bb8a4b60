"""Storage that refuses writes, whoever runs the tests."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest


@contextmanager
def disk_full_at(size: int) -> Iterator[None]:
    """The system refuses this process any write past `size` bytes of a file."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def make_read_only(database: Path) -> None:
    """Root ignores a file's mode, but SQLite writes to no file with a later write version."""
    with database.open("r+b") as stream:
        stream.seek(18)
        stream.write(b"\3")
