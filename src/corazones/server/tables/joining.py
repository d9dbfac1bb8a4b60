"""Using a table's code: to sit in its lobby, to take a seat in its game, or to open its next."""

from dataclasses import dataclass
from typing import Literal

from ...app.routing import route
from ...app.store import Stale
from ...match import latecomers, lobby, multiplayer
from ...match.lobby import Reservation
from ...match.model import Latecomer, Match, Pov
from ...match.refusals import Conflict, NotFound
from ...match.table import Face
from ..accounts.visitor import Visitor
from ..store import standings, tables, watchers
from ..store.tables import StoredTable
from .codes import TableCode, check_welcome, table_of_code
from .names import distinct_name, parse_name, shown_name
from .rematches import open_next, sit_in_lobby
from .seating import attending, free_seats, names_at
from .showing import Table, current_table
from .watching import check_watchable
from .writing import arrival, check_room, check_walkouts, seated

ABANDONED_SECONDS = 3600

Way = Literal["kept", "lobby", "next_game", "given_seat", "next_deal"]
"""How a code seats someone: they have a seat already, sit in the lobby, open the next lobby of a
table that lasts, take a person's seat at once, or take a computer's from the next deal."""


@dataclass(frozen=True)
class Join(TableCode):
    name: str
    face: Face | None = None


@dataclass(frozen=True)
class Look(TableCode):
    watch: bool = False
    """The caller means to watch, and not to sit down."""


@dataclass(frozen=True)
class Invited:
    names: list[str]
    """Who is there."""
    table: Table | None
    """If the caller already has a seat, or is promised one."""
    way: Way | None
    """What joining would do. Null with `watch`."""
    total: int | None
    """With `next_deal`, what the seat that the caller would take has scored so far."""
    title: str | None
    can_watch: bool


@route("POST", "/api/tables/look", where="server_only")
def look_at_table(visitor: Visitor, body: Look) -> Invited:
    """Who is at the table of a code. It only looks, but refuses as joining or watching would."""
    stored, way, total = table_of_code(visitor, body.code), None, None
    if body.watch:
        check_watchable(visitor, stored)
    else:
        way = _way_in(visitor, stored)
    if way == "next_deal" and stored.match:
        total = stored.match.game.totals[free_seats(stored)[0]]
    table, between = stored.lobby, way == "next_game"
    has_seat = visitor.player in stored.everyone and not between
    return Invited(
        names=[] if between else names_at(stored),
        table=current_table(visitor, table.id) if has_seat else None,
        way=way,
        total=total,
        title=table.title,
        can_watch=table.options.watching and bool(stored.players) and not (between or stored.ended),
    )


@route("POST", "/api/tables/join", where="server_only")
def join_table(visitor: Visitor, body: Join) -> Table:
    """Sit down. The same player again keeps their seat, or takes it back if it was given away.

    Once the game has begun, a computer's seat is promised to the caller from the next deal.
    """
    name, stored = parse_name(body.name), table_of_code(visitor, body.code)
    name = shown_name(visitor, name, listed=stored.lobby.options.open)
    way, table_id = _way_in(visitor, stored), stored.lobby.id
    if way == "kept" and (stored.match or _nothing_changes(visitor, stored, name, body.face)):
        return current_table(visitor, table_id)
    # A new name counts as coming again, or names would serve for chatting.
    with arrival(visitor):
        if way in ("kept", "lobby"):
            sit_in_lobby(visitor, stored, name, body.face)
        elif way == "next_game":
            table_id = open_next(visitor, stored, name, body.face)
        elif way == "given_seat":
            _take_seat(visitor, stored, name, body.face)
        else:
            _come_late(visitor, stored, name, body.face)
    return current_table(visitor, table_id)


def _nothing_changes(visitor: Visitor, stored: StoredTable, name: str, face: Face | None) -> bool:
    return seated(stored.lobby, visitor.known(), name, face) == stored.lobby


def _way_in(visitor: Visitor, stored: StoredTable) -> Way:
    table, match, player = stored.lobby, stored.match, visitor.player
    if table.lasting and _no_game_is_on(visitor, stored):
        return "next_game"
    check_welcome(stored, player)
    if stored.seat_of(player) is not None:
        return "kept"
    if stored.ended:
        raise NotFound("table_closed")
    if table.former_seat(player):
        return "given_seat"
    offered = match and multiplayer.offered_seat(match) is not None
    if player in stored.everyone and not offered:
        return "kept"
    if not (offered or free_seats(stored)):
        raise Conflict("table_full", started="yes" if match else "no")
    if table.options.open and (table.quick or player != table.maker):
        check_walkouts(visitor)
    return "lobby" if match is None else "given_seat" if offered else "next_deal"


def _no_game_is_on(visitor: Visitor, stored: StoredTable) -> bool:
    """A game that its people have dropped must not keep the others from their table for ever."""
    match, player = stored.match, visitor.player
    if match is None or stored.ended:
        return stored.ended
    seat = stored.seat_of(player)
    if seat in match.playing or attending(visitor, stored).seats & {*match.playing}:
        return False
    has_left = seat is not None or player in stored.lobby.left
    return has_left or visitor.runtime.moment - match.moment > ABANDONED_SECONDS


def _name_at(match: Match, seat: int, name: str) -> str:
    others = [match.name_at(other) for other in match.people if other != seat]
    return distinct_name(name, others + [one.name for one in latecomers.waiting(match).values()])


def _come_late(visitor: Visitor, stored: StoredTable, name: str, face: Face | None) -> None:
    assert stored.match is not None
    player, seat = visitor.known(), free_seats(stored)[0]
    latecomer = Latecomer(_name_at(stored.match, seat, name), face)
    with visitor.store.transaction(player) as connection:
        check_room(connection, player)
        watchers.promise(connection, stored, seat, player, latecomer)


def _take_seat(visitor: Visitor, stored: StoredTable, name: str, face: Face | None) -> None:
    """The caller takes back a seat that was given away, or else takes the one on offer."""
    store, player, match, table = visitor.store, visitor.known(), stored.match, stored.lobby
    assert match is not None
    former = table.former_seat(player)
    seat = former.seat if former else multiplayer.offered_seat(match)
    assert seat is not None
    read = stored.game_of(seat)
    if former:
        table, face = lobby.seat_reclaimed(table, former), face or former.face
    else:
        owner = Reservation(read.player, match.name_at(seat), seat, match.seats[seat].face)
        table = lobby.seat_given(table, owner)
    if (promised := stored.promised_to(player)) is not None:
        match = match.with_seat(promised, promised=None)
    name = _name_at(match, seat, name)
    taken = multiplayer.take_seat(Pov(match, seat), name, face, reclaimed=bool(former))
    with store.transaction(*{player, read.player} - {""}, missing=Stale()) as connection:
        watchers.remove(connection, table.id, player)
        check_room(connection, player)
        store.put_game(read, taken.match, None)
        # Writing the match has raised the table's revision.
        tables.put(connection, stored._replace(revision=stored.revision + 1), table, read.key)
        tables.give_seat(connection, read.key, seat, match.id, player)
        if table.lasting:
            standings.enrol(connection, table.lasting, player, name, face)
