"""The list of the tables that strangers may join or watch."""

from dataclasses import dataclass

from ...app.routing import route
from ...rules.levels import Level
from ...rules.options import Rules
from .. import limits
from ..accounts.visitor import Visitor
from ..store import open_tables, strangers
from ..store.presence import watchers_key
from ..store.tables import StoredTable
from ..viewers import Attendance, attendance
from .seating import free_seats
from .showing import TableSeat, seats_shown
from .writing import seconds_to_wait


@dataclass(frozen=True)
class OpenTable:
    id: str
    code: str
    title: str | None
    quick: bool
    seats: list[TableSeat]
    free: int
    """The seats on offer, which those that a rematch keeps for others are not."""
    rules: Rules
    level: Level
    turn_seconds: int | None
    hints: bool
    hand_number: int | None
    """Null until its game starts."""
    total: int | None
    """What the seat that a latecomer would take has scored so far."""
    watching: bool
    """Whether it may be watched."""
    watchers: int
    yours: bool
    """The caller has a seat at it, or is promised one."""


@dataclass(frozen=True)
class OpenTables:
    tables: list[OpenTable]
    """Those that have room: the lobbies, and then the games."""
    full: list[OpenTable]
    """Those that can only be watched."""
    wait_seconds: int
    """For walking out of games, the caller cannot sit down with strangers for so long."""


@route("GET", "/api/tables/open", where="server_only")
def list_open_tables(visitor: Visitor) -> OpenTables:
    """The listed tables and the games of Play now, while one of their people is present."""
    player, moment = visitor.player or "", visitor.runtime.moment
    presence = visitor.service.database.presence
    with visitor.store.connection() as connection:
        apart = strangers.kept_apart(connection, player)
        found = [*open_tables.attended(connection, "open", presence.attended(moment), moment)]
    found = [
        one for one in found if not (one.ended or apart & _people(one) or _shuts_out(one, player))
    ]
    ids = [one.lobby.id for one in found]
    presence.learn([*ids, *map(watchers_key, ids)], moment)
    shown = []
    for stored in sorted(found, key=lambda one: one.match is not None):
        present = attendance(presence, stored, moment)
        if present.seats & {*(stored.match.playing if stored.match else stored.players)}:
            shown.append(_open_table(stored, present, player, moment))
    return OpenTables(
        tables=[one for one in shown if one.free][: limits.LISTED_TABLES],
        full=[one for one in shown if one.watching and not one.free][: limits.LISTED_TABLES],
        wait_seconds=seconds_to_wait(visitor),
    )


def _left(stored: StoredTable) -> set[str]:
    match = stored.match
    gone = [one for at, one in stored.players.items() if match and at not in match.playing]
    return {*gone, *stored.lobby.left}


def _people(stored: StoredTable) -> set[str]:
    awaited = () if stored.match else stored.lobby.awaited
    return (stored.everyone - _left(stored)) | {one.player for one in awaited}


def _shuts_out(stored: StoredTable, player: str) -> bool:
    return player in stored.lobby.removed or player in _left(stored)


def _open_table(stored: StoredTable, present: Attendance, player: str, moment: float) -> OpenTable:
    lobby, match, options = stored.lobby, stored.match, stored.lobby.options
    kept = () if match else {one.seat for one in lobby.awaited if one.player != player}
    free = [seat for seat in free_seats(stored) if seat not in kept]
    return OpenTable(
        id=lobby.id,
        code=lobby.code,
        title=lobby.title,
        quick=lobby.quick,
        seats=seats_shown(stored, present, moment),
        free=len(free),
        rules=options.rules,
        level=options.level,
        turn_seconds=options.turn_seconds,
        hints=options.hints,
        hand_number=match.game.hand.number if match else None,
        total=match.game.totals[free[0]] if match and free else None,
        watching=options.watching,
        watchers=present.watchers,
        yours=player in stored.everyone,
    )
