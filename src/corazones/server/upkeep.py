"""What a server does in the background: clear what no one will miss."""

import logging
import threading

from sqlalchemy import delete
from sqlalchemy.exc import SQLAlchemyError

from . import limits
from .store import keys, players, tables
from .store.database import Database, DatabaseLost
from .store.schema import DAY, now, saves

log = logging.getLogger(__name__)

_EVERY_SECONDS = 6 * 3600


def clear_out(database: Database, moment: int) -> None:
    with database.write(slow=True) as connection:
        keys.clear_links(connection)
        long_deleted = saves.c.deleted < moment - limits.DELETED_SAVE_DAYS * DAY
        connection.execute(delete(saves).where(long_deleted))
        tables.clear(
            connection,
            lobbies_before=moment - limits.LOBBY_DAYS * DAY,
            closed_before=moment - limits.CLOSED_TABLE_DAYS * DAY,
        )
    while True:
        with database.write(slow=True) as connection:
            gone = players.clear_visitors(connection, before=moment - limits.VISITOR_DAYS * DAY)
        if not gone:
            return
        log.info("Cleared %d visitors who never finished a hand.", gone)


def keep_clearing(database: Database, stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            clear_out(database, now())
        except (SQLAlchemyError, DatabaseLost) as error:
            log.warning("Clearing is put off: %s.", type(error).__name__)
        stop.wait(_EVERY_SECONDS)
