"""Who may look at a table: its players, its latecomers and its watchers."""

from typing import Literal, NamedTuple

from ..match.exported import ID
from ..match.refusals import Conflict
from ..match.state import State, state
from ..match.watching import watchers_state
from . import limits
from .store import tables, watchers
from .store.database import Database
from .store.presence import Presence, watchers_key
from .store.tables import StoredTable

Role = Literal["player", "latecomer", "watcher"]


class Viewer(NamedTuple):
    """All of a table's watchers are one viewer, since they are shown the same."""

    role: Role
    seat: int | None = None


class Attendance(NamedTuple):
    seats: frozenset[int]
    """Those whose people are present."""
    watchers: int


WATCHER = Viewer("watcher")


def viewer_of(stored: StoredTable, player: str, *, watches: bool) -> Viewer | None:
    if (seat := stored.seat_of(player)) is not None:
        return Viewer("player", seat)
    if (seat := stored.promised_to(player)) is not None:
        return Viewer("watcher" if stored.ended else "latecomer", seat)
    return WATCHER if watches and stored.lobby.options.watching else None


def admit(
    database: Database, table_id: str, player: str, moment: float
) -> tuple[StoredTable, Viewer] | None:
    """A table, and what the player is at it. A watcher is counted as watching from now."""
    with database.read() as connection:
        stored = tables.find(connection, "id", table_id) if ID.fullmatch(table_id) else None
        if stored is None:
            return None
        watches = player not in stored.everyone and watchers.watches(connection, table_id, player)
    if (viewer := viewer_of(stored, player, watches=watches)) is None:
        return None
    if viewer == WATCHER:
        check_room_to_watch(database.presence, stored, player, moment)
        database.presence.note_watchers(table_id, [player], moment)
    return stored, viewer


def check_room_to_watch(
    presence: Presence, stored: StoredTable, player: str | None, moment: float
) -> None:
    key = watchers_key(stored.lobby.id)
    if player not in presence.present(key, moment):
        presence.learn([key], moment)
        if len(presence.present(key, moment) - {player}) >= limits.WATCHERS_AT_A_TABLE:
            raise Conflict("too_many_watchers", limit=limits.WATCHERS_AT_A_TABLE)


def attendance(presence: Presence, stored: StoredTable, moment: float) -> Attendance:
    """As far as this process has seen or learnt."""
    table_id = stored.lobby.id
    present = presence.present(table_id, moment)
    seats = frozenset([seat for seat, player in stored.players.items() if player in present])
    watching = presence.present(watchers_key(table_id), moment) - stored.everyone
    return Attendance(seats, len(watching) if stored.lobby.options.watching else 0)


def state_for(stored: StoredTable, viewer: Viewer, after: int | None) -> State | None:
    if stored.match is None:
        return None
    if viewer.role == "player" and viewer.seat is not None:
        return state(stored.game_of(viewer.seat).pov, after)
    return watchers_state(stored.match, viewer.seat or 0, after)
