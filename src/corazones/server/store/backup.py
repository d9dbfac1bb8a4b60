"""Backups. A backup is a SQLite database, whichever kind it was taken from."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, MetaData, delete, func, insert, inspect, select
from sqlalchemy.exc import DatabaseError, OperationalError

from .database import Database, explained
from .migrate import known_schemas, migrate, schema_of
from .schema import facts, metadata, players

_SQLITE_HEADER = b"SQLite format 3\0"
_ROWS_AT_ONCE = 1000


def backup(database: Database, file: Path) -> int:
    """Copy a database as it was at one moment, while it is in use. Returns its players.

    The copy has the database's own schema, so the release that uses it can restore it.
    """
    if file.exists():
        raise ValueError(f"{file} already exists, and a backup never overwrites a file.")
    if not file.parent.is_dir():
        raise ValueError(f"The folder {file.parent} does not exist.")
    if database.file and not database.file.exists():
        raise ValueError(f"There is no database {database}.")
    try:
        with (
            explained(f"The backup {file} was not written"),
            tempfile.TemporaryDirectory(dir=file.parent) as folder,
        ):
            partial = Path(folder, "backup")
            # The copy has no write-ahead log: on a full disk, rows would silently stay in that log.
            with (
                closing(Database(partial)) as copy,
                database.snapshot() as reading,
                copy.write() as writing,
            ):
                if (schema := schema_of(reading)) is None:
                    raise ValueError(f"The database {database} holds nothing of Corazones.")
                _copy(reading, writing, _lay_out(reading, writing, schema))
                count = _count_players(writing)
            partial.chmod(0o600)
            partial.replace(file)
    except OSError as error:
        raise ValueError(f"The backup {file} was not written: {error.strerror or error}.") from None
    return count


def restore(file: Path, database: Database) -> int:
    """Load a backup, of this release or an earlier one, into an empty database."""
    with file.open("rb") as stream:
        if stream.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER:
            raise ValueError(f"{file} is not a Corazones backup.")
    with tempfile.TemporaryDirectory() as folder:
        # Migrating would change the backup, so it is done to a copy.
        copy = Path(folder, "backup")
        try:
            shutil.copyfile(file, copy)
            if Path(f"{file}-wal").exists():
                shutil.copyfile(f"{file}-wal", f"{copy}-wal")
        except OSError as error:
            cause = f"copying it to {Path(folder).parent} failed: {error.strerror}"
            raise ValueError(f"Nothing was restored from {file}: {cause}.") from None
        with closing(Database(copy)) as source, explained(f"Nothing was restored from {file}"):
            if not _is_whole(source, copy.stat().st_size):
                raise ValueError(f"{file} is cut off or damaged, so nothing was restored.")
            if not inspect(source.engine).has_table(facts.name):
                raise ValueError(f"{file} is not a Corazones backup.")
            with source.write() as connection:
                if schema_of(connection) not in (None, *known_schemas()):
                    raise ValueError(f"{file} is from a later Corazones: upgrade first.")
                migrate(connection)
            with source.snapshot() as reading, database.write(slow=True) as writing:
                if _count_players(writing):
                    raise ValueError(
                        f"The database {database} is not empty, so nothing was restored."
                    )
                _copy(reading, writing, metadata)
                return _count_players(writing)


def _is_whole(source: Database, size: int) -> bool:
    try:
        with source.read() as connection:
            # SQLite takes the missing end of a last page for zeros.
            if size % connection.exec_driver_sql("PRAGMA page_size").scalar_one():
                return False
            return connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok"
    except OperationalError:
        raise  # the disk's fault, not the file's
    except DatabaseError:
        return False


def _lay_out(reading: Connection, writing: Connection, schema: str) -> MetaData:
    """Give an empty copy the tables of a schema."""
    tables = MetaData()
    if schema in known_schemas():
        migrate(writing, schema)
        tables.reflect(writing, only=lambda name, _: name != "alembic_version")
        return tables
    # Only the database itself knows a later release's tables.
    tables.reflect(reading)
    for table in tables.sorted_tables:
        for column in table.columns:
            column.type = column.type.as_generic()
    tables.create_all(writing)
    return tables


def _copy(reading: Connection, writing: Connection, tables: MetaData) -> None:
    # The database's id comes too: it is in the cookies' name.
    writing.execute(delete(facts))
    for table in tables.sorted_tables:
        rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for batch in rows.mappings().partitions():
            writing.execute(insert(table), [dict(row) for row in batch])


def _count_players(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(players)) or 0
