"""What a server does in the background: clear what no one will miss."""

import logging
import threading
import time

from sqlalchemy.exc import SQLAlchemyError

from ..app.store import Stale
from ..match import walkouts
from . import limits
from .store import daily_scores, files, keys, players, strangers, tables
from .store.database import Database
from .store.schema import DAY, SECOND, now, saves

log = logging.getLogger(__name__)

COPY_DAYS = 7
_EVERY_SECONDS = 6 * 3600
_LOG_SECONDS = 60


def clear_out(database: Database, moment: int) -> None:
    # First, since it needs no room on a disk that may be full.
    if database.file:
        files.clear_copies(database.file, before=(moment - COPY_DAYS * DAY) / SECOND)
    with database.write(slow=True) as connection:
        keys.clear_links(connection)
        keys.clear_deleted(connection, before=moment - limits.COOKIE_DAYS * DAY)
        long_deleted = saves.c.deleted < moment - limits.DELETED_SAVE_DAYS * DAY
        players.drop_saves(connection, long_deleted)
        daily_scores.clear(connection, moment)
        tables.clear(
            connection,
            lobbies_before=moment - limits.LOBBY_DAYS * DAY,
            closed_before=moment - limits.CLOSED_TABLE_DAYS * DAY,
            lasting_before=moment - limits.LASTING_TABLE_DAYS * DAY,
        )
        strangers.clear_walkouts(connection, before=moment - walkouts.REMEMBERED_SECONDS * SECOND)
    while True:
        with database.write(slow=True) as connection:
            gone = players.clear_visitors(connection, before=moment - limits.VISITOR_DAYS * DAY)
        if not gone:
            break
        log.info("Cleared %d visitors who never finished a hand.", gone)
    database.rewrite()


def keep_clearing(database: Database, stop: threading.Event) -> None:
    due = time.monotonic()
    while not stop.is_set():
        try:
            if time.monotonic() >= due:
                due = time.monotonic() + _EVERY_SECONDS
                clear_out(database, now())
            database.empty_log()
        except (SQLAlchemyError, OSError, Stale) as error:
            log.warning("Clearing is put off: %s.", type(error).__name__)
        stop.wait(_LOG_SECONDS)
