"""One thread in each process hears of changes to tables, whichever process made them."""

import logging
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, Protocol

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from . import tables
from .database import Database, DatabaseLost
from .presence import PRESENT_SECONDS, watchers_key
from .schema import SECOND, now

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.02
_IDLE_SECONDS = 0.1
_ROUND_SECONDS = 2


class Audience(Protocol):
    def listening(self) -> Mapping[str, tuple[Collection[str], Collection[str]]]:
        """The players who listen here, by table: those who keep its time, and those who watch."""

    def changed(self, revisions: Mapping[str, int | None]) -> None:
        """These tables may have changed. None is a revision that is not known."""

    def __bool__(self) -> bool:
        """Whether anyone listens."""


def keep_watching(database: Database, audience: Audience, stop: threading.Event) -> None:
    failures = (SQLAlchemyError, DatabaseLost, database.engine.dialect.loaded_dbapi.Error)
    watcher, failing = _polling if database.file else _notifications, False
    while not stop.is_set():
        try:
            with watcher(database, audience) as hear:
                while not stop.is_set():
                    _synchronise(database, audience)
                    until, failing = time.monotonic() + _ROUND_SECONDS, False
                    while time.monotonic() < until and not stop.is_set():
                        hear()
        except failures as error:
            if not failing:
                log.warning("Tables of friends are out of reach: %s.", type(error).__name__)
            failing, database.presence.up_since = True, time.time()
            stop.wait(_ROUND_SECONDS)


def _synchronise(database: Database, audience: Audience) -> None:
    """Shares who is present with the other processes, and catches any change that went unheard."""
    listening, moment = audience.listening(), time.time()
    for table_id, (players, watchers) in listening.items():
        database.presence.note_watchers(table_id, watchers, moment)
        for player in players:
            database.presence.note(table_id, player, moment, PRESENT_SECONDS)
    database.presence.flush(moment)
    if listening:
        database.presence.learn([*listening, *map(watchers_key, listening)])
        with database.read() as connection:
            audience.changed(tables.revisions(connection, listening.keys()))


@contextmanager
def _polling(database: Database, audience: Audience) -> Iterator[Callable[[], None]]:
    # SQLite has one writer at a time, so changes are committed in the order of their times.
    latest = now()

    def hear() -> None:
        nonlocal latest
        time.sleep(_POLL_SECONDS if audience else _IDLE_SECONDS)
        if audience:
            with database.read() as connection:
                rows = tables.changed_since(connection, latest)
            latest = min(now(), max([latest, *[row.touched for row in rows]]))
            audience.changed({row.id: row.revision for row in rows})

    yield hear


@contextmanager
def _notifications(database: Database, audience: Audience) -> Iterator[Callable[[], None]]:
    with database.read() as connection:
        driver: Any = connection.connection.driver_connection
        if driver.pooled:
            # LISTEN would stay with the pooler's session, and its notices go to other clients.
            yield partial(_ask_for_changes, connection, audience)
            return
        connection.exec_driver_sql(f"LISTEN {tables.CHANNEL}")

        def hear() -> None:
            heard = driver.notifies(timeout=_IDLE_SECONDS, stop_after=1)
            audience.changed({notification.payload: None for notification in heard})

        try:
            yield hear
        finally:
            connection.invalidate()


def _ask_for_changes(connection: Connection, audience: Audience) -> None:
    time.sleep(_IDLE_SECONDS)
    if audience:
        # PostgreSQL's writers commit in any order, so each change is read for a whole round.
        rows = tables.changed_since(connection, now() - _ROUND_SECONDS * SECOND)
        audience.changed({row.id: row.revision for row in rows})
