"""Coming to watch a table, and following it to its next game."""

from ...app.routing import route
from ...match.refusals import Conflict, NotFound
from ..accounts.visitor import Visitor
from ..store import watchers
from ..store.tables import StoredTable
from ..viewers import check_room_to_watch
from .codes import TableCode, check_may_follow, check_welcome, table_of_code
from .seating import TABLE, viewed_table
from .showing import Table, current_table
from .writing import arrival


@route("POST", "/api/tables/watch", where="server_only")
def watch_table(visitor: Visitor, body: TableCode) -> Table:
    """Watch a table, from its lobby on. Someone who has a seat, or is promised one, keeps it."""
    return _watch(visitor, table_of_code(visitor, body.code))


@route("POST", f"{TABLE}/follow", where="server_only")
def follow_table(visitor: Visitor, id: str) -> Table:
    """Watch the game after this one, once the table has a `next_table`."""
    stored, _ = viewed_table(visitor, id)
    if stored.following is None:
        raise Conflict("no_next_table")
    check_may_follow(visitor, stored, stored.following)
    return _watch(visitor, stored.following)


def check_watchable(visitor: Visitor, stored: StoredTable) -> None:
    player = visitor.player
    check_welcome(stored, player)
    if player in stored.everyone:
        return
    if not stored.lobby.options.watching:
        raise Conflict("watching_off")
    if not stored.players or stored.ended:
        raise Conflict("no_game_on") if stored.lobby.lasting else NotFound("table_closed")
    check_room_to_watch(visitor.service.database.presence, stored, player, visitor.runtime.moment)


def _watch(visitor: Visitor, stored: StoredTable) -> Table:
    check_watchable(visitor, stored)
    store, table_id, player = visitor.store, stored.lobby.id, visitor.enrolled()
    with store.connection() as connection:
        there = player in stored.everyone or watchers.watches(connection, table_id, player)
    if not there:
        with arrival(visitor), store.transaction(player) as connection:
            # Another of the player's requests may have been promised a seat meanwhile.
            if not watchers.watches(connection, table_id, player):
                watchers.add(connection, table_id, player)
    return current_table(visitor, table_id)
