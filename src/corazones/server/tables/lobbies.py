"""Making a table, inviting to it, arranging its seats, starting it and leaving it."""

from dataclasses import dataclass, fields, replace
from typing import Annotated, Literal

from ...app.matches import change_game
from ...app.routing import route
from ...app.store import Stale
from ...match import lobby, play
from ...match.lobby import Options
from ...match.refusals import Conflict
from ...match.table import Face
from ...rules.options import SEAT_COUNTS
from ..accounts.links import Link, link_to, shared_address
from ..accounts.visitor import Visitor
from ..store import presence, standings, tables, watchers
from ..store.tables import StoredTable
from .codes import is_in_standings
from .lasting import keep_for
from .names import shown_name
from .seating import TABLE, check_seat, find_table, hosted_table, own_table, viewed_table
from .showing import Table, current_table
from .writing import check_room, check_walkouts, write_lobby

SeatNumber = Annotated[int, range(SEAT_COUNTS[-1])]


@dataclass(frozen=True, kw_only=True)
class NewTable(Options):
    name: str
    face: Face | None = None
    lasting: bool = False
    title: str | None = None
    """The name of a table that lasts."""


@dataclass(frozen=True)
class AtSeat:
    seat: SeatNumber


@dataclass(frozen=True)
class Swap(AtSeat):
    to: SeatNumber


@dataclass(frozen=True)
class Partner:
    name: str
    """As the table shows it."""


@dataclass(frozen=True)
class Leave:
    only: Literal["watching", "lobby"] | None = None
    """All that the caller means to leave. `watching` covers a promised seat too."""


@dataclass(frozen=True)
class Invitation:
    link: Link
    local_only: bool
    """No other device can reach the server, so the link works on its own machine alone."""


@route("POST", "/api/tables", 201, where="server_only")
def new_table(visitor: Visitor, body: NewTable) -> Table:
    """A lobby, with the caller as its host."""
    name = shown_name(visitor, body.name, listed=body.open)
    title = shown_name(visitor, body.title, listed=body.open) if body.title else None
    if title and not body.lasting:
        raise Conflict("table_not_lasting")
    if body.open:
        check_walkouts(visitor)
    options = Options(**{field.name: getattr(body, field.name) for field in fields(Options)})
    player = visitor.enrolled()
    made = lobby.sit(lobby.new_lobby(visitor.runtime, options, player), player, name, body.face)
    with visitor.store.transaction(player) as connection:
        check_room(connection, player)
        if body.lasting:
            made = replace(made, lasting=made.id, title=title)
            keep_for(connection, player)
            standings.enrol(connection, made.id, player, name, body.face)
        tables.add(connection, made)
        if body.open:
            presence.write_now(connection, made.id, player, visitor.runtime.moment)
    return current_table(visitor, made.id)


@route("GET", f"{TABLE}/invitation", where="server_only")
def invitation(visitor: Visitor, id: str) -> Invitation:
    """For those who are at the table or, if it lasts, in its standings."""
    stored = find_table(visitor, id)
    if not (stored and is_in_standings(visitor, stored)):
        stored, _ = viewed_table(visitor, id)
    address = shared_address(visitor)
    link = link_to(f"{address or visitor.request.base_url}#table={stored.lobby.code}")
    return Invitation(link, address is None)


@route("POST", f"{TABLE}/sit", where="server_only")
def change_seat(visitor: Visitor, id: str, body: AtSeat) -> Table:
    """The caller moves to a free seat. With partners, seats 0 and 2 play against 1 and 3."""
    stored, own = _own_lobby(visitor, id)
    check_seat(stored, body.seat)
    write_lobby(visitor.store, stored, lobby.change_seat(stored.lobby, own, body.seat))
    return current_table(visitor, id)


@route("POST", f"{TABLE}/pair", where="server_only")
def pair_up(visitor: Visitor, id: str, body: Partner) -> Table:
    """The caller becomes someone's partner, and changes seats with the partner that they had."""
    stored, own = _own_lobby(visitor, id)
    write_lobby(visitor.store, stored, lobby.pair_up(stored.lobby, own, body.name))
    return current_table(visitor, id)


@route("POST", f"{TABLE}/swap", where="server_only")
def swap_seats(visitor: Visitor, id: str, body: Swap) -> Table:
    """The host moves whoever is in one seat to another, and the other way round."""
    stored = _hosted_lobby(visitor, id)
    check_seat(stored, body.seat)
    check_seat(stored, body.to, "to")
    write_lobby(visitor.store, stored, lobby.swap(stored.lobby, body.seat, body.to))
    return current_table(visitor, id)


@route("POST", f"{TABLE}/remove", 204, where="server_only")
def remove_person(visitor: Visitor, id: str, body: AtSeat) -> None:
    """They cannot come back, unless they made it. A host who removes themselves only leaves."""
    stored = _hosted_lobby(visitor, id)
    check_seat(stored, body.seat)
    change = lobby.vacate if body.seat == stored.seat_of(visitor.player) else lobby.remove
    write_lobby(visitor.store, stored, change(stored.lobby, body.seat))


@route("POST", f"{TABLE}/leave", 204, where="server_only")
def leave_table(visitor: Visitor, id: str, body: Leave | None = None) -> None:
    """Once the game has started, this gives it up, and a computer takes the seat.

    A watcher stops watching, and a latecomer gives up the seat that was promised to them.
    With `only`, a caller who has meanwhile got further than that is refused.
    """
    (stored, viewer), only = viewed_table(visitor, id), body and body.only
    if viewer.role != "player" or viewer.seat is None:
        _stop_watching(visitor, id)
    elif stored.match is None and only != "watching":
        write_lobby(visitor.store, stored, lobby.vacate(stored.lobby, viewer.seat))
    elif stored.match is None or (only and viewer.seat in stored.match.playing):
        raise Conflict("already_playing")
    elif not stored.match.game.over:
        change_game(visitor, id, lambda now: play.give_up(now, visitor.runtime))


def _stop_watching(visitor: Visitor, table_id: str) -> None:
    player = visitor.known()
    with visitor.store.transaction(player) as connection:
        # Read again, now that no other request of the player's can be taking a seat.
        stored = find_table(visitor, table_id)
        if stored is None or stored.seat_of(player) is not None:
            raise Stale
        watchers.withdraw(connection, stored, player)


@route("POST", f"{TABLE}/start", where="server_only")
def start_table(visitor: Visitor, id: str) -> Table:
    """The host deals. Computers take the empty seats."""
    stored, _ = hosted_table(visitor, id)
    if stored.match is None:
        write_lobby(visitor.store, stored, stored.lobby, deal_with=visitor.runtime)
    return current_table(visitor, id)


def _own_lobby(visitor: Visitor, table_id: str) -> tuple[StoredTable, int]:
    stored, seat = own_table(visitor, table_id)
    if stored.match:
        raise Conflict("table_started")
    return stored, seat


def _hosted_lobby(visitor: Visitor, table_id: str) -> StoredTable:
    stored, _ = hosted_table(visitor, table_id)
    if stored.match:
        raise Conflict("table_started")
    return stored
