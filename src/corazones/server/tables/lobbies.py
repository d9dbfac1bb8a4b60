"""Making a table, inviting to it, sitting down, starting, and asking for a rematch."""

from dataclasses import dataclass, fields, replace
from typing import Annotated

from sqlalchemy import Connection

from ...app.matches import change_game
from ...app.routing import route
from ...app.store import Stale
from ...match import lobby, multiplayer, play
from ...match.lobby import Lobby, Options, Reservation
from ...match.model import Match
from ...match.refusals import Conflict, NotFound
from ...match.stand_ins import mostly_by_computer
from ...rules.options import SEAT_COUNTS
from .. import limits
from ..accounts.links import Link, link_to, shared_address
from ..accounts.visitor import Visitor
from ..store import tables
from ..store.tables import StoredTable
from .names import distinct_name, parse_name
from .seating import (
    TABLE,
    Table,
    check_seat,
    current_table,
    hosted_table,
    names_at,
    own_table,
    present_seats,
)

SeatNumber = Annotated[int, range(SEAT_COUNTS[-1])]


@dataclass(frozen=True, kw_only=True)
class NewTable(Options):
    name: str


@dataclass(frozen=True)
class TableCode:
    code: str


@dataclass(frozen=True)
class Join(TableCode):
    name: str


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
class Invitation:
    link: Link
    local_only: bool
    """No other device can reach the server, so the link works on its own machine alone."""


@dataclass(frozen=True)
class Invited:
    names: list[str]
    """Who is there."""
    table: Table | None
    """If the caller already has a seat."""


@route("POST", "/api/tables", 201, where="server_only")
def new_table(visitor: Visitor, body: NewTable) -> Table:
    """A lobby, with the caller as its host."""
    name = parse_name(body.name)
    options = Options(**{field.name: getattr(body, field.name) for field in fields(Options)})
    player = visitor.enrolled()
    made = lobby.sit(lobby.new_lobby(visitor.runtime, options, player), player, name)
    with visitor.store.transaction(player) as connection:
        _check_room(connection, player)
        tables.add(connection, made)
    return current_table(visitor, made.id)


@route("POST", "/api/tables/look", where="server_only")
def look_at_table(visitor: Visitor, body: TableCode) -> Invited:
    """Who is at the table of a code. It refuses as joining would, and changes nothing."""
    stored = _invited_to(visitor, body.code)
    seated = stored.seat_of(visitor.player) is not None
    return Invited(names_at(stored), current_table(visitor, stored.lobby.id) if seated else None)


@route("POST", "/api/tables/join", where="server_only")
def join_table(visitor: Visitor, body: Join) -> Table:
    """Sit down. The same player again keeps their seat, or takes it back if it was given away."""
    name = parse_name(body.name)
    stored = _invited_to(visitor, body.code)
    player = visitor.enrolled()
    if stored.match is None:
        _write(visitor, stored, _seated(stored.lobby, player, name))
    elif stored.seat_of(player) is None:
        _take_seat(visitor, stored, name)
    return current_table(visitor, stored.lobby.id)


@route("GET", f"{TABLE}/invitation", where="server_only")
def invitation(visitor: Visitor, id: str) -> Invitation:
    stored, _ = own_table(visitor, id)
    address = shared_address(visitor)
    link = link_to(f"{address or visitor.request.base_url}#table={stored.lobby.code}")
    return Invitation(link, address is None)


@route("POST", f"{TABLE}/sit", where="server_only")
def change_seat(visitor: Visitor, id: str, body: AtSeat) -> Table:
    """The caller moves to a free seat. With partners, seats 0 and 2 play against 1 and 3."""
    stored, own = _own_lobby(visitor, id)
    check_seat(stored, body.seat)
    _write(visitor, stored, lobby.change_seat(stored.lobby, own, body.seat))
    return current_table(visitor, id)


@route("POST", f"{TABLE}/pair", where="server_only")
def pair_up(visitor: Visitor, id: str, body: Partner) -> Table:
    """The caller becomes someone's partner, and changes seats with the partner that they had."""
    stored, own = _own_lobby(visitor, id)
    _write(visitor, stored, lobby.pair_up(stored.lobby, own, body.name))
    return current_table(visitor, id)


@route("POST", f"{TABLE}/swap", where="server_only")
def swap_seats(visitor: Visitor, id: str, body: Swap) -> Table:
    """The host moves whoever is in one seat to another, and the other way round."""
    stored = _hosted_lobby(visitor, id)
    check_seat(stored, body.seat)
    check_seat(stored, body.to, "to")
    _write(visitor, stored, lobby.swap(stored.lobby, body.seat, body.to))
    return current_table(visitor, id)


@route("POST", f"{TABLE}/remove", 204, where="server_only")
def remove_person(visitor: Visitor, id: str, body: AtSeat) -> None:
    """They cannot come back, unless they made it. A host who removes themselves only leaves."""
    stored = _hosted_lobby(visitor, id)
    check_seat(stored, body.seat)
    change = lobby.vacate if body.seat == stored.seat_of(visitor.player) else lobby.remove
    _write(visitor, stored, change(stored.lobby, body.seat))


@route("POST", f"{TABLE}/leave", 204, where="server_only")
def leave_table(visitor: Visitor, id: str) -> None:
    """Once the game has started, this gives it up, and a computer takes the seat."""
    stored, seat = own_table(visitor, id)
    if stored.match is None:
        _write(visitor, stored, lobby.vacate(stored.lobby, seat))
    elif not stored.match.game.over:
        change_game(visitor, id, lambda now: play.give_up(now, visitor.runtime))


@route("POST", f"{TABLE}/start", where="server_only")
def start_table(visitor: Visitor, id: str) -> Table:
    """The host deals. Computers take the empty seats."""
    stored, _ = hosted_table(visitor, id)
    if stored.match is None:
        _write(visitor, stored, stored.lobby, start=True)
    return current_table(visitor, id)


@route("POST", f"{TABLE}/rematch", where="server_only")
def rematch(visitor: Visitor, id: str) -> Table:
    """Sit at the next table. It starts when all who finished this game have come."""
    stored, seat = own_table(visitor, id)
    match, player = stored.match, visitor.known()
    if match is None or not match.game.over:
        raise Conflict("game_not_over")
    name, following = match.name_at(seat), stored.following
    if following is None:
        awaited = _at_the_end(stored, match, present_seats(visitor, stored))
        made = lobby.new_lobby(visitor.runtime, stored.lobby.options, player)
        made = lobby.sit(replace(made, awaited=awaited, previous=id), player, name, seat)
        with visitor.store.transaction(player) as connection:
            _check_room(connection, player)
            tables.put(connection, stored, replace(stored.lobby, rematch=made.id), stored.match_key)
            tables.add(connection, made)
        return current_table(visitor, made.id)
    if following.match and following.seat_of(player) is None:
        raise Conflict("rematch_started")
    _check_welcome(following, player)
    if following.seat_of(player) is None:
        seated = _seated(following.lobby, player, name, seat)
        _write(visitor, following, seated, start=not seated.awaited)
    return current_table(visitor, following.lobby.id)


def _at_the_end(stored: StoredTable, match: Match, present: set[int]) -> tuple[Reservation, ...]:
    """Those who will see the offer of a rematch: they are at the table, or played to its end."""
    there = present | ({*match.active} - {*mostly_by_computer(match)})
    seats = [seat for seat in match.playing if seat in there and seat in stored.players]
    return tuple([Reservation(stored.players[at], match.name_at(at), at) for at in seats])


def _seated(table: Lobby, player: str, name: str, wanted: int | None = None) -> Lobby:
    others = [one.name for one in table.seated if one.player != player]
    return lobby.sit(table, player, distinct_name(name, others), wanted)


def _invited_to(visitor: Visitor, text: str) -> StoredTable:
    """The table of a code, if the caller has a seat at it or could take one."""
    guesses, code = visitor.service.wrong_codes, lobby.parse_code(text)
    guesses.spend(visitor.client, 0)
    with visitor.store.connection() as connection:
        stored = tables.find(connection, "code", code) if code else None
    if stored is None:
        guesses.spend(visitor.client)
        raise NotFound("unknown_table_code")
    _check_welcome(stored, visitor.player)
    return stored


def _check_welcome(stored: StoredTable, player: str | None) -> None:
    match, seat = stored.match, stored.seat_of(player)
    if seat is not None:
        if match and seat not in match.playing:
            raise Conflict("table_left")
    elif not stored.players or (match and not match.open):
        raise NotFound("table_closed")
    elif player in stored.lobby.removed:
        raise Conflict("table_removed")
    elif match is None:
        if not stored.lobby.free:
            raise Conflict("table_full", started="no")
    elif multiplayer.offered_seat(match) is None and not stored.lobby.former_seat(player):
        raise Conflict("table_full", started="yes")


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


def _check_room(connection: Connection, player: str) -> None:
    held = tables.lobbies_of(connection, [player]) + tables.games_of(connection, player)
    if len(held) >= limits.OPEN_TABLES:
        raise Conflict("too_many_tables", limit=limits.OPEN_TABLES)


def _write(visitor: Visitor, read: StoredTable, changed: Lobby, *, start: bool = False) -> None:
    """Store a changed lobby and, with `start`, deal its game."""
    store, players = visitor.store, {one.seat: one.player for one in changed.seated}
    match, key = lobby.first_deal(changed, visitor.runtime) if start else None, None
    with store.transaction(*{*read.players.values(), *players.values()}, missing=Stale()) as rows:
        for player in {*players.values()} - {*read.players.values()}:
            _check_room(rows, player)
        if match:
            for player in players.values():
                store.drop_untouched(player)
            store.add_game(match, players, None)
            key = tables.match_key(rows, visitor.known(), match.id)
        tables.put(rows, read, changed, key)


def _take_seat(visitor: Visitor, stored: StoredTable, name: str) -> None:
    """The caller takes back a seat that was given away, or else takes the one on offer."""
    store, player, match, table = visitor.store, visitor.known(), stored.match, stored.lobby
    assert match is not None
    former = table.former_seat(player)
    seat = former.seat if former else multiplayer.offered_seat(match)
    assert seat is not None
    read = stored.game_of(seat)
    if former:
        table = lobby.seat_reclaimed(table, former)
    else:
        table = lobby.seat_given(table, Reservation(read.player, match.name_at(seat), seat))
    others = [match.name_at(other) for other in match.people if other != seat]
    taken = multiplayer.take_seat(read.pov, distinct_name(name, others), reclaimed=bool(former))
    with store.transaction(*{player, read.player} - {""}, missing=Stale()) as connection:
        _check_room(connection, player)
        store.put_game(read, taken.match, None)
        # Writing the match has raised the table's revision.
        tables.put(connection, stored._replace(revision=stored.revision + 1), table, read.key)
        tables.give_seat(connection, read.key, seat, match.id, player)
