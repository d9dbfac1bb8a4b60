"""Bringing a database to this release's schema, safely when two servers start at once."""

import logging
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError, OperationalError

from .database import Database

MIGRATIONS = Path(__file__).with_name("migrations")
_LOCK = 0xC07A_2011  # any number, but the same in every process

log = logging.getLogger(__name__)


def open_database(where: str | Path, migrations: Path = MIGRATIONS) -> Database:
    """A database that is ready for use, or a ValueError that says why it is not."""
    database = Database(where)
    try:
        _migrate(database, migrations)
        if database.file:
            _use_wal(database)
    except DBAPIError as error:
        database.close()
        cause = str(error.orig).strip().splitlines()[0]
        raise ValueError(f"The database {database} cannot be opened: {cause}.") from None
    except BaseException:
        database.close()
        raise
    return database


def _migrate(database: Database, migrations: Path) -> None:
    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with database.write() as connection:
        if not database.file:
            connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _LOCK})
        current = _revision(connection)
        if current == known[0]:
            return
        if current is not None and current not in known:
            raise ValueError(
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
        except OperationalError:
            if not tries_left:
                raise
            time.sleep(0.05)
