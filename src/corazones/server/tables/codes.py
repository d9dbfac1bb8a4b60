"""The table that a code leads to, and who is welcome at it."""

from dataclasses import dataclass

from ...match import lobby
from ...match.refusals import Conflict, NotFound
from ..accounts.visitor import Visitor
from ..store import standings, tables
from ..store.tables import StoredTable


@dataclass(frozen=True)
class TableCode:
    code: str


def table_of_code(visitor: Visitor, text: str) -> StoredTable:
    guesses, code = visitor.service.wrong_codes, lobby.parse_code(text)
    guesses.spend(visitor.client, 0)
    with visitor.store.connection() as connection:
        stored = tables.find(connection, "code", code) if code else None
    if stored is None:
        guesses.spend(visitor.client)
        raise NotFound("unknown_table_code")
    return stored


def check_welcome(stored: StoredTable, player: str | None) -> None:
    table, match, seat = stored.lobby, stored.match, stored.seat_of(player)
    has_left = player in table.left if seat is None else match and seat not in match.playing
    if has_left:
        raise Conflict("table_left")
    if seat is not None:
        return
    if table.closed or not (stored.players or table.lasting):
        raise NotFound("table_closed")
    if player in table.removed:
        raise Conflict("table_removed")


def check_may_follow(visitor: Visitor, ended: StoredTable, following: StoredTable) -> None:
    """Once a table that lasts has a new code, only its people go on from a game before that."""
    lasting, player = ended.lobby.lasting, visitor.known()
    new_code = lasting and ended.lobby.code != following.lobby.code
    if new_code and player not in following.everyone and not is_in_standings(visitor, ended):
        raise NotFound("table_closed")


def is_in_standings(visitor: Visitor, stored: StoredTable) -> bool:
    with visitor.store.connection() as connection:
        lines = standings.of_table(connection, stored.lobby.lasting or "")
    return visitor.player in {one.player_id for one in lines}
