"""Play now: one request seats a person among strangers."""

from dataclasses import dataclass, replace
from datetime import timedelta
from time import monotonic

from sqlalchemy import Connection

from ...app.routing import route
from ...app.store import Stale, retry
from ...match import lobby
from ...match.table import Face
from ..accounts.visitor import Visitor
from ..store import open_tables, players, presence, strangers, tables, watchers
from ..store.tables import StoredTable
from .names import shown_name
from .seating import viewed_table
from .showing import Table, current_table
from .writing import arrival, check_room, check_walkouts, seated, start_if_due


@dataclass(frozen=True)
class PlayNow:
    name: str
    face: Face | None = None


@route("POST", "/api/tables/quick", where="server_only")
def play_now(visitor: Visitor, body: PlayNow) -> Table:
    """Sit in a lobby that starts by itself. Asking again keeps the seat, during its game too."""
    name, player = shown_name(visitor, body.name, listed=True), visitor.enrolled()
    with visitor.store.connection() as connection:
        table_id = _own_quick_table(connection, player)
    if table_id is None:
        check_walkouts(visitor)
        asked = monotonic()
        with arrival(visitor), visitor.service.seating:
            # In a crowd the wait may be long, and the lobby's 20 seconds begin after it.
            now = visitor.runtime.now + timedelta(seconds=int(monotonic() - asked))
            visitor.runtime = replace(visitor.runtime, now=now)
            table_id = _seat(visitor, name, body.face)
    retry(lambda: start_if_due(visitor.store, visitor.runtime, viewed_table(visitor, table_id)[0]))
    return current_table(visitor, table_id)


def _own_quick_table(connection: Connection, player: str) -> str | None:
    # In the order in which a seat passes through these, so that one that moves on is still found.
    ids = [one.lobby.id for one in watchers.promising(connection, player) if not one.ended]
    ids += tables.lobbies_of(connection, [player]) + tables.games_of(connection, player)
    found = (tables.find(connection, "id", table_id) for table_id in reversed(ids))
    return next((one.lobby.id for one in found if one and one.lobby.quick), None)


def _seat(visitor: Visitor, name: str, face: Face | None) -> str:
    player, runtime = visitor.known(), visitor.runtime
    with visitor.store.transaction() as connection:
        # Before any player's lock, since whoever holds this one goes on to lock other players.
        open_tables.lock_seating(connection)
        if table_id := _own_quick_table(connection, player):
            return table_id
        stored = _waiting_lobby(visitor, connection)
        people = sorted({player, *(stored.players.values() if stored else ())})
        if not all(players.lock(connection, one) for one in people):
            raise Stale
        check_room(connection, player)
        table = seated(
            stored.lobby if stored else lobby.quick_lobby(runtime, player), player, name, face
        )
        if stored:
            tables.put(connection, stored, table, None)
        else:
            tables.add(connection, table)
        presence.write_now(connection, table.id, player, runtime.moment)
    return table.id


def _waiting_lobby(visitor: Visitor, connection: Connection) -> StoredTable | None:
    moment, apart = visitor.runtime.moment, strangers.kept_apart(connection, visitor.known())
    known = visitor.service.database.presence
    for stored in open_tables.attended(connection, "waiting", known.attended(moment), moment):
        if stored.match_key:
            # It has started since its id was read: starting does not wait for the seating's lock.
            continue
        table = stored.lobby
        coming = {one.player for one in (*table.seated, *table.awaited)}
        has_room = len(table.free) > len(table.awaited) and table.seconds_to_start(moment)
        if has_room and not coming & apart:
            there = known.present(table.id, moment) | open_tables.seen(connection, table.id, moment)
            if there & stored.everyone:
                return stored
    return None
