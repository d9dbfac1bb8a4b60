"""Opening a database at this release's schema, and migrating one that an earlier release left."""

import logging
import random
import time
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, text
from sqlalchemy.exc import OperationalError

from .database import Database, explained
from .files import copy_aside, create_for_folders_owner

MIGRATIONS = Path(__file__).with_name("migrations")
WAIT_FOR_OTHERS_SECONDS = 5.0
_LOCK = 0xC07A_2011  # any number, but the same in every process

log = logging.getLogger(__name__)


def open_database(
    where: str | Path, migrations: Path = MIGRATIONS, *, may_migrate: bool = False
) -> Database:
    """A database that is ready for use, or a ValueError that says why it is not.

    An empty one is given its tables. Migrating is for a server that has its port, since an
    earlier release cannot use the database afterwards.
    """
    database = Database(where)
    try:
        with explained(f"The database {database} cannot be opened"):
            if database.file:
                create_for_folders_owner(database.file)
            _bring_up_to_date(database, migrations, may_migrate)
        with explained(f"The database {database} cannot be written"):
            if database.file:
                _use_wal(database)
            database.check_writable()
    except BaseException:
        database.close()
        raise
    return database


@cache
def known_schemas(migrations: Path = MIGRATIONS) -> tuple[str, ...]:
    """The earliest first, so the last is the one that this release needs."""
    scripts = ScriptDirectory.from_config(_config(migrations)).walk_revisions()
    return tuple(script.revision for script in scripts)[::-1]


def schema_of(connection: Connection) -> str | None:
    """None for a database that Corazones has never used."""
    return MigrationContext.configure(connection).get_current_revision()


def migrate(connection: Connection, schema: str = "head", migrations: Path = MIGRATIONS) -> None:
    config = _config(migrations)
    config.attributes["connection"] = connection
    command.upgrade(config, schema)


def _config(migrations: Path) -> Config:
    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    return config


def _bring_up_to_date(database: Database, migrations: Path, may_migrate: bool) -> None:
    known, alone = known_schemas(migrations), False
    deadline = time.monotonic() + WAIT_FOR_OTHERS_SECONDS
    while True:
        with database.write(slow=True) as connection:
            if not database.file:
                connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _LOCK})
            found = schema_of(connection)
            if found == known[-1]:
                return
            if found is not None and found not in known:
                raise ValueError(
                    f"The database {database} was made by a later Corazones (schema {found}), "
                    "so it was left untouched: upgrade Corazones."
                )
            if found is None or alone:
                if found is not None and database.file:
                    copy_aside(database.file, found)
                migrate(connection, migrations=migrations)
                log.info("The database's schema is now %s.", known[-1])
                return
        earlier = f"The database {database} is from an earlier Corazones (schema {found})"
        if not may_migrate:
            raise ValueError(
                f"{earlier}, so it was left untouched: stop any earlier server, and start this "
                "release's, which migrates it."
            )
        # Another program may be about to close it, or be a second server that is starting too.
        alone = not database.is_open_elsewhere()
        if not alone:
            if time.monotonic() > deadline:
                raise ValueError(
                    f"{earlier} and another program has it open, so it was left untouched: stop "
                    "the earlier server, and anything else that is connected to the database."
                )
            time.sleep(random.uniform(0.05, 0.25))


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
