"""A player's tables: those that wait for them, and what has happened at others without them."""

from dataclasses import dataclass

from ...app.matches import load_games
from ...app.routing import route
from ...match.state import GameSummary, summary
from .. import limits
from ..accounts.visitor import Visitor
from ..store import tables
from .seating import Table, find_table, seats_of, table_for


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


@route("GET", "/api/tables", where="server_only")
def own_lobbies(visitor: Visitor, last: str = "") -> Tables:
    """The caller's tables, the latest first. Asking does not make them present at any."""
    if (player := visitor.player) is None:
        return Tables([], [], [], None)
    store = visitor.store
    with store.connection() as connection:
        waiting = tables.lobbies_of(connection, [player])
        playing = tables.games_of(connection, player)
        ended = tables.games_of(connection, player, open=False, limit=limits.OPEN_TABLES)
    games = load_games(store, player, ended)
    missed = [pov for pov in games if pov.person.playing and pov.person.stood_in]
    return Tables(
        tables=[lobby for table_id in waiting if (lobby := _lobby(visitor, table_id))],
        games=[summary(pov) for pov in load_games(store, player, playing)],
        missed=[summary(pov) for pov in missed],
        given_away=_given_away(visitor, last),
    )


def _lobby(visitor: Visitor, table_id: str) -> Table | None:
    stored = find_table(visitor, table_id)
    if stored is None or (seat := stored.seat_of(visitor.player)) is None:
        return None
    presence, moment = visitor.service.database.presence, visitor.runtime.moment
    presence.learn([table_id], moment)
    return table_for(stored, seat, seats_of(stored, presence.present(table_id, moment)), moment)


def _given_away(visitor: Visitor, table_id: str) -> GivenAway | None:
    stored = find_table(visitor, table_id)
    if stored is None or stored.match is None or stored.seat_of(visitor.player) is not None:
        return None
    former = stored.lobby.former_seat(visitor.player)
    return GivenAway(stored.lobby.code, former.name, stored.match.open) if former else None
