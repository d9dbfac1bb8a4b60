"""What a viewer is shown of a table."""

from dataclasses import dataclass, replace
from typing import Literal

from ...match import clock, latecomers
from ...match.model import Latecomer, Match
from ...match.table import Face
from ...rules.levels import Level
from ...rules.options import Rules
from ..accounts.visitor import Visitor
from ..store.tables import StoredTable
from ..viewers import Attendance, Role, Viewer
from .seating import attending_with_caller, free_seats, host_of, names_at, viewed_table

Power = Literal[
    "start", "arrange", "offer", "list", "allow_watching", "change_code", "keep", "name", "close"
]
"""`arrange` is swapping and removing, and `keep` makes the table one that lasts."""

HOSTS_SETTINGS: list[Power] = ["list", "allow_watching", "change_code", "keep"]
OWNERS_SETTINGS: list[Power] = ["list", "allow_watching", "change_code", "name", "close"]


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
    face: Face | None = None
    latecomer: Latecomer | None = None
    """Who has this computer's seat from the next deal."""


@dataclass(frozen=True)
class NextTable:
    """A rematch, as the table of the game before shows it."""

    seated: list[str]
    awaited: list[str]
    missed: bool
    """It has started without the caller, who had a seat at this table or was promised one."""


@dataclass(frozen=True)
class Table:
    """Its seats are in the same order for everyone. Those of its game are turned."""

    id: str
    first: str
    """The id of the table at which these games began, which is the same at each rematch."""
    code: str
    game: str | None
    seats: list[TableSeat]
    you: int | None
    """A latecomer's is the seat that is promised to them. Null for someone who came to watch."""
    host: int | None
    """Null at a table of Play now, which has none."""
    rules: Rules
    level: Level
    turn_seconds: int | None
    hints: bool
    awaited: list[str]
    """In the lobby of a rematch, the names of those who have yet to come."""
    rematch: str | None
    """The next table, while somebody is at it, and unless it has started without the caller."""
    next_table: NextTable | None
    role: Role
    may: list[Power]
    """What the caller may do that not everyone may."""
    open: bool
    watching: bool
    """Whether it may be watched."""
    watchers: int
    free: int
    """How many more people could sit down, at once or from the next deal."""
    quick: bool
    starts_in: float | None
    """In the lobby of Play now, the seconds until it starts."""
    lasting: bool
    title: str | None
    closed: bool
    """Nobody else can come, and there is no game after this one."""


def current_table(visitor: Visitor, table_id: str) -> Table:
    stored, viewer = viewed_table(visitor, table_id)
    return table_for(stored, viewer, attending_with_caller(visitor, stored), visitor.runtime.moment)


def table_for(stored: StoredTable, viewer: Viewer, present: Attendance, moment: float) -> Table:
    lobby, match, host = stored.lobby, stored.match, host_of(stored, present.seats)
    seated = viewer.role == "player" and viewer.seat is not None
    player = stored.players[viewer.seat or 0] if seated else None
    late = None if seated or viewer.seat is None else stored.latecomers[viewer.seat]
    following = stored.following and _next_table(stored.following, player or late)
    starts_in = None if stored.match_key else lobby.seconds_to_start(moment)
    return Table(
        id=lobby.id,
        first=lobby.first or lobby.id,
        code=lobby.code,
        game=match.id if match else None,
        seats=seats_shown(stored, present, moment),
        you=viewer.seat,
        host=host,
        **vars(lobby.options),
        awaited=_awaited(stored),
        rematch=lobby.rematch if following and not following.missed else None,
        next_table=following,
        role=viewer.role,
        may=_powers(stored, player, hosts=viewer.seat == host) if player else [],
        watchers=present.watchers,
        free=len(free_seats(stored)),
        quick=lobby.quick,
        starts_in=starts_in and round(starts_in, 1),
        lasting=lobby.lasting is not None and not lobby.closed,
        title=lobby.title,
        closed=lobby.closed,
    )


def seats_shown(stored: StoredTable, present: Attendance, moment: float) -> list[TableSeat]:
    if stored.match:
        return _game_seats(stored.match, present, moment)
    lobby = stored.lobby
    kept = {one.seat: one.name for one in lobby.awaited}
    count = lobby.options.rules.seats
    seats = [TableSeat(None, "open", kept_for=kept.get(at)) for at in range(count)]
    for one in lobby.seated:
        seats[one.seat] = TableSeat(one.name, "person", one.seat in present.seats, face=one.face)
    return seats


def _game_seats(match: Match, present: Attendance, moment: float) -> list[TableSeat]:
    due, waiting = clock.due(clock.restarted(match, moment)), latecomers.waiting(match)
    seats = [
        TableSeat(seat.name, "computer", latecomer=waiting.get(at))
        for at, seat in enumerate(match.seats)
    ]
    for at in match.playing:
        seat, left = match.seats[at], round(max(0, due[at] - moment), 1) if at in due else None
        shown = TableSeat(seat.name, "person", at in present.seats, seat.stood_in, seat.offered)
        seats[at] = replace(shown, seconds_left=left, face=seat.face)
    return seats


def _powers(stored: StoredTable, player: str, *, hosts: bool) -> list[Power]:
    lobby, powers = stored.lobby, list[Power]()
    if hosts and not (stored.ended or lobby.closed):
        powers += ["offer"] if stored.match else ["start", "arrange"]
    if lobby.lasting:
        return powers + OWNERS_SETTINGS if player == stored.owner else powers
    return powers + HOSTS_SETTINGS if hosts and not lobby.closed else powers


def _awaited(stored: StoredTable) -> list[str]:
    has_room = stored.match is None and stored.lobby.free
    return [one.name for one in stored.lobby.awaited] if has_room else []


def _next_table(following: StoredTable, player: str | None) -> NextTable:
    missed = bool(player and following.match and player not in following.everyone)
    return NextTable(names_at(following), _awaited(following), missed)
