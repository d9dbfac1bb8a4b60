"""Backups. A backup is a SQLite database, whichever kind it was taken from."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import delete, func, insert, select

from .database import Database
from .migrate import open_database
from .schema import facts, metadata, players

_SQLITE_HEADER = b"SQLite format 3\0"
_ROWS_AT_ONCE = 1000


def backup(database: Database, file: Path) -> int:
    """Copy a database as it was at one moment, while it is in use. Returns its players."""
    if file.exists():
        raise ValueError(f"{file} already exists, and a backup never overwrites a file.")
    if not file.parent.is_dir():
        raise ValueError(f"The folder {file.parent} does not exist.")
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        partial = Path(folder, "backup")
        with closing(open_database(partial)) as copy:
            count = _copy(database, copy)
        partial.chmod(0o600)
        partial.replace(file)
    return count


def restore(file: Path, database: Database) -> int:
    """Load a backup, of this release or an earlier one, into an empty database."""
    with file.open("rb") as stream:
        if stream.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER:
            raise ValueError(f"{file} is not a Corazones backup.")
    with tempfile.TemporaryDirectory() as folder:
        # Migrating would change the backup, so it is done to a copy.
        copy = Path(shutil.copyfile(file, Path(folder, file.name)))
        if Path(f"{file}-wal").exists():
            shutil.copyfile(f"{file}-wal", f"{copy}-wal")
        if not _has_schema(copy):
            raise ValueError(f"{file} is not a Corazones backup.")
        with closing(open_database(copy)) as source:
            return _copy(source, database)


def _has_schema(file: Path) -> bool:
    with closing(Database(file)) as database, database.read() as connection:
        return database.engine.dialect.has_table(connection, facts.name)


def _copy(source: Database, target: Database) -> int:
    how_many = select(func.count()).select_from(players)
    with source.snapshot() as reading, target.write() as writing:
        if writing.scalar(how_many):
            raise ValueError(f"The database {target} is not empty, so nothing was restored.")
        # The database's id comes too: it is in the cookies' name.
        writing.execute(delete(facts))
        for table in metadata.sorted_tables:
            rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
            for batch in rows.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in batch])
        return writing.scalar(how_many) or 0
