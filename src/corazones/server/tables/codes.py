"""The table that a code leads to, and who is welcome at it."""

from dataclasses import dataclass

from ...match import lobby
from ...match.refusals import Conflict, NotFound
from ..accounts.visitor import Visitor
from ..store import tables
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
    if player in table.left or (match and seat is not None and seat not in match.playing):
        raise Conflict("table_left")
    if seat is not None:
        return
    if table.closed or not (stored.players or table.lasting):
        raise NotFound("table_closed")
    if player in table.removed:
        raise Conflict("table_removed")
