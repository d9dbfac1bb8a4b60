"""Finding a table, and what one of its people is shown of it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from ...match import clock
from ...match.exported import ID
from ...match.model import Seat
from ...match.multiplayer import host_seat
from ...match.refusals import Forbidden, NotFound, Refused
from ...rules.levels import Level
from ...rules.options import Rules
from ..accounts.visitor import Visitor
from ..store import tables
from ..store.presence import PRESENT_SECONDS
from ..store.tables import StoredTable

TABLE = "/api/tables/{id}"


@dataclass(frozen=True)
class TableSeat:
    name: str | None
    kind: Literal["open", "person", "computer"]
    present: bool = False
    stand_in: bool = False
    offered: bool = False
    seconds_left: float | None = None
    """While the table waits for them: until their time is up or, with no clock, may be called."""
    kept_for: str | None = None
    """In the lobby of a rematch, the awaited person whose open seat this is."""


@dataclass(frozen=True)
class NextTable:
    """A rematch, as the table of the game before shows it."""

    seated: list[str]
    awaited: list[str]
    missed: bool
    """It has started without the caller."""


@dataclass(frozen=True)
class Table:
    """Its seats are in the same order for everyone. Those of its game are turned."""

    id: str
    code: str
    game: str | None
    seats: list[TableSeat]
    you: int
    host: int
    rules: Rules
    level: Level
    turn_seconds: int | None
    hints: bool
    awaited: list[str]
    """In the lobby of a rematch, the names of those who have yet to come."""
    rematch: str | None
    """The next table, while somebody is at it, and unless it has started without the caller."""
    next_table: NextTable | None


def find_table(visitor: Visitor, table_id: str) -> StoredTable | None:
    with visitor.store.connection() as connection:
        return tables.find(connection, "id", table_id) if ID.fullmatch(table_id) else None


def own_table(visitor: Visitor, table_id: str) -> tuple[StoredTable, int]:
    """A table and the caller's seat. For anyone who is not seated there is no such table."""
    player, stored = visitor.known("no_such_table"), find_table(visitor, table_id)
    if stored is None or (seat := stored.seat_of(player)) is None:
        raise NotFound("no_such_table")
    return stored, seat


def check_seat(stored: StoredTable, seat: int, field: str = "seat") -> None:
    """A request may name any seat of the largest table."""
    if seat >= stored.lobby.options.rules.seats:
        raise Refused("bad_request", field=field)


def present_seats(visitor: Visitor, stored: StoredTable) -> set[int]:
    """The seats whose people are at the table now, which the caller is."""
    presence, moment = visitor.service.database.presence, visitor.runtime.moment
    table_id = stored.lobby.id
    presence.learn([table_id], moment)
    if stored.match is None:
        presence.note(table_id, visitor.known(), moment, PRESENT_SECONDS)
    return seats_of(stored, {*presence.present(table_id, moment), visitor.known()})


def seats_of(stored: StoredTable, players: Collection[str]) -> set[int]:
    return {seat for seat, player in stored.players.items() if player in players}


def names_at(stored: StoredTable) -> list[str]:
    if match := stored.match:
        return [match.name_at(seat) for seat in match.playing]
    return [one.name for one in stored.lobby.seated]


def hosted_table(visitor: Visitor, table_id: str) -> tuple[StoredTable, int]:
    stored, seat = own_table(visitor, table_id)
    if seat != _host(stored, present_seats(visitor, stored)):
        raise Forbidden("not_host")
    return stored, seat


def current_table(visitor: Visitor, table_id: str) -> Table:
    stored, seat = own_table(visitor, table_id)
    return table_for(stored, seat, present_seats(visitor, stored), visitor.runtime.moment)


def table_for(stored: StoredTable, you: int, present: Collection[int], moment: float) -> Table:
    lobby, match, options = stored.lobby, stored.match, stored.lobby.options
    if match:
        due = clock.due(clock.restarted(match, moment))
        left = {seat: round(max(0, due[seat] - moment), 1) for seat in due}
        seats = [_game_seat(one, at in present, left.get(at)) for at, one in enumerate(match.seats)]
    else:
        kept = {one.seat: one.name for one in lobby.awaited}
        seats = [
            TableSeat(None, "open", kept_for=kept.get(at)) for at in range(options.rules.seats)
        ]
        for one in lobby.seated:
            seats[one.seat] = TableSeat(one.name, "person", one.seat in present)
    following = stored.following and _next_table(stored.following, stored.players[you])
    return Table(
        id=lobby.id,
        code=lobby.code,
        game=match.id if match else None,
        seats=seats,
        you=you,
        host=_host(stored, present),
        **vars(options),
        awaited=_awaited(stored),
        rematch=lobby.rematch if following and not following.missed else None,
        next_table=following,
    )


def _host(stored: StoredTable, present: Collection[int]) -> int:
    return host_seat(stored.match, present) if stored.match else stored.lobby.host_seat(present)


def _awaited(stored: StoredTable) -> list[str]:
    has_room = stored.match is None and stored.lobby.free
    return [one.name for one in stored.lobby.awaited] if has_room else []


def _next_table(following: StoredTable, player: str) -> NextTable:
    missed = following.match is not None and following.seat_of(player) is None
    return NextTable(names_at(following), _awaited(following), missed)


def _game_seat(seat: Seat, present: bool, left: float | None) -> TableSeat:
    if not seat.playing:
        return TableSeat(seat.name, "computer")
    return TableSeat(seat.name, "person", present, seat.stood_in, seat.offered, left)
