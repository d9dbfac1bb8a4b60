"""Connections to PostgreSQL, straight or through a pooler such as PgBouncer.

They give up on a server that has stopped answering. The server's own timeouts cannot do that, and
TCP's do not fire while its machine is up.
"""

from time import monotonic
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from sqlalchemy import URL, Connection, Dialect, Engine, create_engine, event, text

from ...rules.release import RELEASE

POOL_SECONDS = 5.0
SILENCE_SECONDS = 10.0
CONNECT_SECONDS = 5
PAUSE_SECONDS = 2.0

# Earlier releases gave no name. Tools such as psql and pg_dump give their own.
_OTHER_CLIENTS = text(
    "SELECT count(*) FROM pg_stat_activity"
    " WHERE datname = current_database() AND usename = session_user"
    " AND application_name ~ '^(corazones |$)'"
    " AND application_name <> current_setting('application_name')"
)

Result = TypeVar("Result")


class TimedConnection(psycopg.Connection[Any]):
    """Closes itself when the server says nothing for too long."""

    slow = False
    """Set during work that may rightly take minutes."""
    pooled = False
    """Behind a pooler each transaction may get another session, so none may be left any state."""

    def wait(self, gen: PQGen[Result], *args: Any, **kwargs: Any) -> Result:
        return super().wait(gen if self.slow else self._timed(gen), *args, **kwargs)

    def _timed(self, exchange: PQGen[Result]) -> PQGen[Result]:
        # psycopg resumes an exchange ten times a second, and says whether the socket is ready.
        heard = monotonic()
        try:
            wanted = next(exchange)
            while True:
                if ready := (yield wanted):
                    heard = monotonic()
                elif monotonic() - heard > SILENCE_SECONDS:
                    self.close()
                    raise psycopg.OperationalError(f"no answer in {SILENCE_SECONDS:g} seconds")
                wanted = exchange.send(ready)
        except StopIteration as finished:
            result: Result = finished.value
            return result


def postgresql_engine(url: URL, connections: int) -> Engine:
    engine = create_engine(
        url,
        hide_parameters=True,
        pool_size=connections,
        pool_use_lifo=True,
        # A connection past the pool's size is opened for one request, when time is shortest.
        max_overflow=0,
        pool_timeout=POOL_SECONDS,
        pool_pre_ping=True,
        # A lone read is one trip to the server, not three.
        isolation_level="AUTOCOMMIT",
        connect_args={
            "connect_timeout": CONNECT_SECONDS,
            # A database made under the C locale has no encoding, and would give bytes for text.
            "client_encoding": "utf8",
            "fallback_application_name": f"corazones {RELEASE}",
        },
    )
    paused_until = 0.0

    @event.listens_for(engine, "do_connect")
    def connect(_: Dialect, __: object, args: Any, kwargs: Any) -> TimedConnection:
        nonlocal paused_until
        # Requests queue for a thread, and without the pause each would wait out its own timeout.
        if monotonic() < paused_until:
            raise psycopg.OperationalError("the last connection timed out")
        try:
            connection = TimedConnection.connect(*args, **kwargs)
        except psycopg.errors.ConnectionTimeout:
            paused_until = monotonic() + PAUSE_SECONDS
            raise
        try:
            _notice_pooler(connection)
        except psycopg.Error:
            connection.close()
            raise
        return connection

    return engine


def has_other_clients(connection: Connection) -> bool:
    """False behind a pooler, whose sessions outlive their clients and so prove nothing."""
    driver: Any = connection.connection.driver_connection
    return not driver.pooled and bool(connection.scalar(_OTHER_CLIENTS))


def _notice_pooler(connection: TimedConnection) -> None:
    # A pooler greets its client with a process id of its own making.
    connection.autocommit = True
    answering = connection.execute("SELECT pg_backend_pid()").fetchone()
    if answering != (connection.info.backend_pid,):
        connection.pooled, connection.prepare_threshold = True, None
