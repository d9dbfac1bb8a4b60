"""Making a table, inviting to it, sitting down, starting, and asking for a rematch."""

from dataclasses import dataclass, fields, replace
from typing import Annotated

from sqlalchemy import Connection

from ...app.matches import change_game
from ...app.routing import route
from ...app.store import Stale
from ...match import lobby, play, together
from ...match.lobby import Lobby, Options
from ...match.refusals import Conflict, NotFound, Refused
from ...rules.options import SEATS
from .. import limits
from ..accounts.codes import Link, link_to
from ..accounts.nicknames import parse_nickname
from ..accounts.visitor import Visitor
from ..addresses import phone_url
from ..config import is_loopback
from ..store import tables
from ..store.tables import StoredTable
from .seating import TABLE, Table, find_table, hosted_table, own_table, shown

MAX_NAME = 30
Seat = Annotated[int, range(SEATS)]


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
    seat: Seat


@dataclass(frozen=True)
class Swap(AtSeat):
    to: Seat


@dataclass(frozen=True)
class Tables:
    tables: list[Table]


@dataclass(frozen=True)
class Invitation:
    link: Link
    local_only: bool
    """The server listens on loopback, so the link works on its own machine alone."""


@dataclass(frozen=True)
class Invited:
    names: list[str]
    """Who is there."""
    table: Table | None
    """If the caller already has a seat."""


@route("POST", "/api/tables", 201, where="server_only")
def new_table(visitor: Visitor, body: NewTable) -> Table:
    """A lobby, with the caller as its host."""
    name = _parse_name(body.name)
    options = Options(**{field.name: getattr(body, field.name) for field in fields(Options)})
    made = lobby.sit(lobby.new_lobby(visitor.host, options), visitor.enrolled(), name)
    with visitor.store.transaction(visitor.known()) as connection:
        _check_room(connection, visitor.known())
        tables.add(connection, made)
    return shown(visitor, made.id)


@route("GET", "/api/tables", where="server_only")
def own_lobbies(visitor: Visitor) -> Tables:
    """The caller's tables that have not started. The others are among their games."""
    with visitor.store.connection() as connection:
        ids = tables.lobbies_of(connection, [visitor.player or ""])
    return Tables([shown(visitor, table_id) for table_id in ids])


@route("POST", "/api/tables/look", where="server_only")
def look_at_table(visitor: Visitor, body: TableCode) -> Invited:
    """Who is at the table of a code. It refuses as joining would, and changes nothing."""
    stored = _invited_to(visitor, body.code)
    seated = stored.seat_of(visitor.player) is not None
    if match := stored.match:
        names = [match.table.guest(seat).name for seat in match.playing]
    else:
        names = [one.name for one in stored.lobby.sitters]
    return Invited(names, shown(visitor, stored.lobby.id) if seated else None)


@route("POST", "/api/tables/join", where="server_only")
def join_table(visitor: Visitor, body: Join) -> Table:
    """Sit down. The same player again keeps their seat."""
    name = _parse_name(body.name)
    stored = _invited_to(visitor, body.code)
    player = visitor.enrolled()
    if stored.match is None:
        _write(visitor, stored, lobby.sit(stored.lobby, player, name))
    elif stored.seat_of(player) is None:
        _take_offered_seat(visitor, stored, name)
    return shown(visitor, stored.lobby.id)


@route("GET", f"{TABLE}/invitation", where="server_only")
def invitation(visitor: Visitor, id: str) -> Invitation:
    stored, _ = own_table(visitor, id)
    code, config, here = stored.lobby.code, visitor.service.config, visitor.request.base_url
    # An address by which the caller came over the network is known to work.
    direct = not config.public_url and not is_loopback(here.hostname or "")
    address = str(here) if direct else phone_url(config)
    return Invitation(link_to(f"{address or here}#table={code}"), address is None)


@route("POST", f"{TABLE}/swap", where="server_only")
def swap_seats(visitor: Visitor, id: str, body: Swap) -> Table:
    """The host moves whoever is in one seat to another, and the other way round."""
    stored = _hosted_lobby(visitor, id)
    _write(visitor, stored, lobby.swap(stored.lobby, body.seat, body.to))
    return shown(visitor, id)


@route("POST", f"{TABLE}/remove", 204, where="server_only")
def remove_person(visitor: Visitor, id: str, body: AtSeat) -> None:
    stored = _hosted_lobby(visitor, id)
    _write(visitor, stored, lobby.vacate(stored.lobby, body.seat))


@route("POST", f"{TABLE}/leave", 204, where="server_only")
def leave_table(visitor: Visitor, id: str) -> None:
    """Once the game has started, this gives it up, and a computer takes the seat."""
    stored, seat = own_table(visitor, id)
    if stored.match is None:
        _write(visitor, stored, lobby.vacate(stored.lobby, seat))
    elif not stored.match.game.over:
        change_game(visitor, id, lambda now: play.give_up(now, visitor.host))


@route("POST", f"{TABLE}/start", where="server_only")
def start_table(visitor: Visitor, id: str) -> Table:
    """The host deals. Computers take the empty seats."""
    stored, _ = hosted_table(visitor, id)
    if stored.match is None:
        _write(visitor, stored, stored.lobby, start=True)
    return shown(visitor, id)


@route("POST", f"{TABLE}/rematch", where="server_only")
def rematch(visitor: Visitor, id: str) -> Table:
    """Sit at the next table. It starts when all who finished this game have come."""
    stored, seat = own_table(visitor, id)
    match, player = stored.match, visitor.known()
    if match is None or not match.game.over:
        raise Conflict("game_not_over")
    name, following = match.table.guest(seat).name, find_table(visitor, stored.lobby.rematch or "")
    if following and following.match:
        _check_welcome(following, player, take_offer=False)
    elif following and following.players:
        seated = lobby.sit(following.lobby, player, name, seat)
        everyone = bool(seated.expected) and not {*seated.expected} & {*seated.free}
        _write(visitor, following, seated, start=everyone)
    else:
        made = lobby.new_lobby(visitor.host, stored.lobby.options)
        others = tuple([one for one in match.playing if one != seat])
        made = lobby.sit(replace(made, expected=others), player, name, seat)
        with visitor.store.transaction(player) as connection:
            _check_room(connection, player)
            tables.put(connection, stored, replace(stored.lobby, rematch=made.id), stored.match_key)
            tables.add(connection, made)
        return shown(visitor, made.id)
    return shown(visitor, following.lobby.id)


def _parse_name(text: str) -> str:
    try:
        return parse_nickname(text, MAX_NAME)
    except Refused as refusal:
        if refusal.reason == "nickname_too_long":
            raise Refused("name_too_long", limit=MAX_NAME) from None
        if refusal.reason == "nickname_empty":
            raise Refused("name_empty") from None
        raise Refused("name_invisible") from None


def _invited_to(visitor: Visitor, text: str) -> StoredTable:
    """The table of a code, if the caller has a seat at it or could take one."""
    guesses, code = visitor.service.wrong_codes, lobby.parse_code(text)
    guesses.spend(visitor.client, 0)
    with visitor.store.connection() as connection:
        stored = tables.find(connection, "code", code) if code else None
    if stored is None:
        guesses.spend(visitor.client)
        raise NotFound("unknown_table_code")
    _check_welcome(stored, visitor.player, take_offer=True)
    return stored


def _check_welcome(stored: StoredTable, player: str | None, *, take_offer: bool) -> None:
    match, seat = stored.match, stored.seat_of(player)
    if seat is not None:
        if match and seat not in match.playing:
            raise Conflict("table_left")
    elif not stored.players or (match and not match.open):
        raise NotFound("table_closed")
    elif match is None:
        if not stored.lobby.free:
            raise Conflict("table_full", started="no")
    elif not take_offer or together.offered_seat(match) is None:
        raise Conflict("table_full", started="yes")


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
    store, players = visitor.store, {one.seat: one.player for one in changed.sitters}
    match, key = lobby.first_deal(changed, visitor.host) if start else None, None
    with store.transaction(*{*read.players.values(), *players.values()}, missing=Stale()) as rows:
        for player in {*players.values()} - {*read.players.values()}:
            _check_room(rows, player)
        if match:
            for player in players.values():
                store.drop_untouched(player)
            store.add_game(match, players, None)
            key = tables.match_key(rows, visitor.known(), match.id)
        tables.put(rows, read, changed, key)


def _take_offered_seat(visitor: Visitor, stored: StoredTable, name: str) -> None:
    store, player = visitor.store, visitor.known()
    seat = together.offered_seat(stored.match) if stored.match else None
    assert seat is not None
    read = stored.game_of(seat)
    match = together.take_seat(read.pov, visitor.host, name).match
    with store.transaction(*{player, read.player} - {""}, missing=Stale()) as connection:
        _check_room(connection, player)
        store.put_game(read, match, None)
        tables.give_seat(connection, read.key, seat, match.id, player)
