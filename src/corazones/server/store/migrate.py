"""Bringing a database to this release's schema, safely when two servers start at once."""

import logging
import os
import sqlite3
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, text
from sqlalchemy.exc import OperationalError

from .database import Database, explained

MIGRATIONS = Path(__file__).with_name("migrations")
_LOCK = 0xC07A_2011  # any number, but the same in every process

log = logging.getLogger(__name__)


class LaterSchema(ValueError):
    """A database that a later release made."""


def open_database(
    where: str | Path, migrations: Path = MIGRATIONS, *, to_write: bool = True
) -> Database:
    """A database that is ready for use, or a ValueError that says why it is not."""
    database = Database(where)
    try:
        with explained(f"The database {database} cannot be opened"):
            if database.file:
                create_for_folders_owner(database.file)
            migrate(database, migrations)
        if to_write:
            with explained(f"The database {database} cannot be written"):
                if database.file:
                    _use_wal(database)
                database.check_writable()
    except BaseException:
        database.close()
        raise
    return database


def create_for_folders_owner(file: Path) -> None:
    """Where root would create a file in a service's folder, create it as the service's."""
    if sys.platform == "win32" or os.geteuid() != 0:
        return
    # A file that is there keeps its owner, and whoever opens it next reports any other error.
    with suppress(OSError), file.open("xb") as created:
        folder = file.parent.stat()
        os.fchown(created.fileno(), folder.st_uid, folder.st_gid)


def migrate(database: Database, migrations: Path = MIGRATIONS) -> None:
    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with database.write(slow=True) as connection:
        if not database.file:
            connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _LOCK})
        current = _revision(connection)
        if current == known[0]:
            return
        if current is not None and current not in known:
            raise LaterSchema(
                f"The database {database} was made by a later Corazones (schema {current}), "
                "so it was left untouched: upgrade Corazones."
            )
        if current is not None and database.file:
            _copy_aside(database.file, current)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        log.info("The database's schema is now %s.", known[0])


def _revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def _copy_aside(file: Path, revision: str) -> None:
    copy = file.with_name(f"{file.name}.schema-{revision}")
    create_for_folders_owner(copy)
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
    log.info("Copied the database to %s before migrating it.", copy)


def _use_wal(database: Database) -> None:
    # This is the one statement for which SQLite does not wait when another process is busy.
    for tries_left in reversed(range(100)):
        try:
            with database.read() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            return
        except OperationalError as error:
            if not tries_left or "locked" not in str(error.orig):
                raise
            time.sleep(0.05)
