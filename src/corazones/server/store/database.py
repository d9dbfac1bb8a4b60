"""A database's connections and transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

_BUSY_SECONDS = 30
_CONNECTIONS = 20


class DatabaseLost(OSError):
    """The SQLite file is not where it was."""


class Stale(Exception):
    """A row was written after it was read. The transaction is dropped, and the work tried again."""


class Database:
    def __init__(self, where: str | Path) -> None:
        url = _parse_url(where)
        self.file = Path(url.database) if url.drivername == "sqlite" and url.database else None
        self.engine = _sqlite(url) if self.file else _postgresql(url)
        # SQLite's writers poll for its lock and starve each other, so a process queues its own.
        self._turn: AbstractContextManager[Any] = threading.Lock() if self.file else nullcontext()
        self._inode: int | None = None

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
    def write(self) -> Iterator[Connection]:
        """One transaction, on disk when the block ends. Nothing slow belongs inside."""
        with self._turn, self.read() as connection, connection.begin():
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.file else "BEGIN")
            yield connection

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

    return engine


def _postgresql(url: URL) -> Engine:
    try:
        return create_engine(
            url,
            hide_parameters=True,
            pool_size=_CONNECTIONS,
            pool_use_lifo=True,
            # A connection past the pool's size is opened for one request, when time is shortest.
            max_overflow=0,
            pool_pre_ping=True,
            # A lone read is one trip to the server, not three.
            isolation_level="AUTOCOMMIT",
            connect_args={"connect_timeout": 5},
        )
    except ModuleNotFoundError:
        raise ValueError('PostgreSQL needs its driver: pip install ".[postgres]".') from None
