"""The files beside a SQLite database: who owns them, and the copy made before a migration."""

import logging
import os
import re
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

log = logging.getLogger(__name__)


def create_for_folders_owner(file: Path) -> None:
    """Where root would create a file in a service's folder, create it as the service's."""
    if sys.platform == "win32" or os.geteuid() != 0:
        return
    # A file that is there keeps its owner, and whoever opens it next reports any other error.
    with suppress(OSError), file.open("xb") as created:
        folder = file.parent.stat()
        os.fchown(created.fileno(), folder.st_uid, folder.st_gid)


def copy_aside(file: Path, schema: str) -> None:
    copy = file.with_name(f"{file.name}.schema-{schema}")
    create_for_folders_owner(copy)
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
    log.info("Copied the database to %s before migrating it.", copy)


def clear_copies(file: Path, *, before: float) -> None:
    """Delete the copies made before a moment, as they hold players who have since been deleted."""
    for copy in file.parent.iterdir():
        if re.fullmatch(rf"{re.escape(file.name)}\.schema-\d+", copy.name):
            try:
                if copy.stat().st_mtime < before:
                    for ending in ("-wal", "-shm", "-journal"):
                        Path(f"{copy}{ending}").unlink(missing_ok=True)
                    copy.unlink()
                    log.info("Deleted %s, the copy from before a migration.", copy)
            except FileNotFoundError:
                pass  # another process was quicker
            except OSError as error:
                log.warning("The old copy %s cannot be deleted: %s.", copy, error.strerror)
