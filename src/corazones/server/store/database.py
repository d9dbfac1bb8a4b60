"""A database's connections and transactions."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from .presence import Presence

_BUSY_SECONDS = 30
_READERS_MILLISECONDS = 100
_REWRITTEN_BYTES = 50_000_000
_CONNECTIONS = 20
_NOTE_THE_TIME = text(
    "INSERT INTO facts (name, value) VALUES ('checked', :second) ON CONFLICT (name)"
    " DO UPDATE SET value = excluded.value WHERE facts.value <> excluded.value"
)


class DatabaseLost(OSError):
    """The SQLite file is not where it was."""


class Database:
    def __init__(self, where: str | Path) -> None:
        url = _parse_url(where)
        self.file = Path(url.database) if url.drivername == "sqlite" and url.database else None
        self.engine = _sqlite(url) if self.file else _postgresql(url)
        # SQLite's writers poll for its lock and starve each other, so a process queues its own.
        self._writer_lock: AbstractContextManager[Any] = (
            threading.Lock() if self.file else nullcontext()
        )
        self._inode: int | None = None
        self.presence = Presence(self.read, self.write)

    def __str__(self) -> str:
        return str(self.file) if self.file else self.engine.url.set(query={}).render_as_string()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """For reads that need not agree with each other: a later write checks revisions."""
        self._check_file()
        with self.engine.connect() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """For reads that must all see the same moment."""
        with self.read() as connection:
            isolation = "" if self.file else "ISOLATION LEVEL REPEATABLE READ"
            connection.exec_driver_sql(f"BEGIN {isolation}")
            yield connection

    @contextmanager
    def write(self, *, slow: bool = False) -> Iterator[Connection]:
        """One transaction, on disk when the block ends. Nothing slow belongs inside.

        The exception is upkeep, which says `slow`: PostgreSQL may then take any time to answer.
        """
        with self._writer_lock, self.read() as connection:
            waiting = _without_timeout(connection) if slow and not self.file else nullcontext()
            with waiting, connection.begin():
                connection.exec_driver_sql("BEGIN IMMEDIATE" if self.file else "BEGIN")
                yield connection

    def check_writable(self) -> None:
        """Raises what any other write would. It reaches the disk at most once a second."""
        # Only a write that changes something finds out that the disk is full.
        with self.write() as connection:
            connection.execute(_NOTE_THE_TIME, {"second": str(int(time.time()))})

    def empty_log(self) -> None:
        """Empty SQLite's write-ahead log, which holds old versions of rows, deleted ones too."""
        if self.file is None:
            return
        with self._writer_lock, self.read() as connection:
            # No one can write while this waits for a reader, which may be a long backup.
            connection.exec_driver_sql(f"PRAGMA busy_timeout={_READERS_MILLISECONDS}")
            try:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={_BUSY_SECONDS * 1000}")

    def rewrite(self) -> None:
        """Drop the scraps of deleted rows that SQLite left in its pages when it moved them."""
        if self.file is None:
            return
        with self._writer_lock, self.read() as connection:
            # Moves wait while the file is rewritten, so a large file is left as it is.
            if self.file.stat().st_size <= _REWRITTEN_BYTES:
                connection.exec_driver_sql("VACUUM")

    def is_open_elsewhere(self) -> bool:
        """Whether a server of another release may be using it. Call it outside any transaction."""
        if self.file is None:
            from .postgresql import has_other_clients

            with self.read() as connection:
                return has_other_clients(connection)
        # With a write-ahead log, even an idle connection keeps a shared lock on the file.
        self.engine.dispose()
        with closing(sqlite3.connect(self.file, timeout=0, isolation_level=None)) as probe:
            try:
                probe.execute("PRAGMA locking_mode=EXCLUSIVE")
                probe.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    raise
                return True
        return False

    def close(self) -> None:
        self.engine.dispose()

    def _check_file(self) -> None:
        """Open connections would go on writing to a deleted file, and lose what they wrote."""
        if self.file is None:
            return
        try:
            inode = self.file.stat().st_ino
        except OSError:
            if self._inode is None:
                return
            raise DatabaseLost(f"The database {self.file} is gone.") from None
        if self._inode not in (None, inode):
            self.engine.dispose()
        self._inode = inode


@contextmanager
def explained(what_failed: str) -> Iterator[None]:
    """Turns a database's error into a ValueError: one sentence, for an operator."""
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error) as error:
        raise ValueError(f"{what_failed}: {cause_of(error).rstrip('.')}.") from None


def cause_of(error: Exception) -> str:
    """The first line of a database's error. The rest can quote a row, and rows hold seeds."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


@contextmanager
def _without_timeout(connection: Connection) -> Iterator[None]:
    driver: Any = connection.connection.driver_connection
    driver.slow = True
    try:
        yield
    finally:
        driver.slow = False


def _parse_url(where: str | Path) -> URL:
    if isinstance(where, Path):
        return URL.create("sqlite", database=str(where))
    try:
        url = make_url(where)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    raise ValueError("A database URL is postgresql://USER@HOST/NAME or sqlite:///FILE.")


def _sqlite(url: URL) -> Engine:
    engine = create_engine(
        url,
        hide_parameters=True,
        pool_size=_CONNECTIONS,
        pool_use_lifo=True,
        max_overflow=-1,
        connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None},
    )

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")
        # Only some builds of SQLite overwrite what is deleted without being asked to.
        connection.execute("PRAGMA secure_delete=ON")

    return engine


def _postgresql(url: URL) -> Engine:
    try:
        from .postgresql import postgresql_engine
    except ImportError:
        raise ValueError('PostgreSQL needs its driver: pip install "psycopg[binary]".') from None
    return postgresql_engine(url, _CONNECTIONS)
