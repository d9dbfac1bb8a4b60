"""A player's tables: those that wait for them, and what has happened at others without them."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...app.matches import load_games
from ...app.routing import route
from ...match.state import GameSummary, summary
from .. import limits
from ..accounts.visitor import Visitor
from ..store import standings, tables, watchers
from ..store.tables import StoredTable
from ..viewers import viewer_of
from .lasting import LastingTable, lasting_table
from .seating import attending, find_table
from .showing import Table, table_for


@dataclass(frozen=True)
class GivenAway:
    code: str
    name: str
    """The one that the caller had at the table."""
    open: bool
    """The game goes on, so joining with the code takes the seat back."""


@dataclass(frozen=True)
class Tables:
    tables: list[Table]
    """Those that have not started."""
    games: list[GameSummary]
    """Those that are being played."""
    missed: list[GameSummary]
    """Those that ended while the computer stood in for the caller, until they send `ready`."""
    given_away: GivenAway | None
    """If the caller's seat at the table `last` was given to another player."""
    promised: list[Table]
    """Those at which the caller has a seat from the next deal."""
    lasting: list[LastingTable]
    """The tables that last in whose standings the caller is."""


@route("GET", "/api/tables", where="server_only")
def own_lobbies(visitor: Visitor, last: str = "") -> Tables:
    """The caller's tables, the latest first. Asking does not make them present at any."""
    if (player := visitor.player) is None:
        return Tables([], [], [], None, [], [])
    store = visitor.store
    with store.connection() as connection:
        waiting = tables.lobbies_of(connection, [player])
        playing = tables.games_of(connection, player)
        ended = tables.games_of(connection, player, open=False, limit=limits.OPEN_TABLES)
        promised = [one for one in watchers.promising(connection, player) if not one.ended]
        lasting = standings.tables_of(connection, player)[: limits.LASTING_TABLES]
    games = load_games(store, player, ended)
    missed = [pov for pov in games if pov.person.playing and pov.person.stood_in]
    return Tables(
        tables=_shown(visitor, _found(visitor, waiting)),
        games=[summary(pov) for pov in load_games(store, player, playing)],
        missed=[summary(pov) for pov in missed],
        given_away=_given_away(visitor, last),
        promised=_shown(visitor, promised),
        lasting=[lasting_table(visitor, stored) for stored in _found(visitor, lasting)],
    )


def _found(visitor: Visitor, ids: Iterable[str]) -> list[StoredTable]:
    return [stored for table_id in ids if (stored := find_table(visitor, table_id))]


def _shown(visitor: Visitor, found: Iterable[StoredTable]) -> list[Table]:
    return [
        table_for(stored, viewer, attending(visitor, stored), visitor.runtime.moment)
        for stored in found
        if (viewer := viewer_of(stored, visitor.known(), watches=False))
    ]


def _given_away(visitor: Visitor, table_id: str) -> GivenAway | None:
    stored = find_table(visitor, table_id)
    if stored is None or stored.match is None or stored.seat_of(visitor.player) is not None:
        return None
    former = stored.lobby.former_seat(visitor.player)
    return GivenAway(stored.lobby.code, former.name, stored.match.open) if former else None
