"""Storing a lobby as people come to it, and dealing its game."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from sqlalchemy import Connection

from ...app.store import Stale
from ...match import lobby, walkouts
from ...match.lobby import Lobby
from ...match.model import Runtime
from ...match.refusals import Conflict
from ...match.table import Face
from .. import limits
from ..accounts.visitor import Visitor
from ..store import standings, strangers, tables, watchers
from ..store.sql import SqlStore
from ..store.tables import StoredTable
from .names import distinct_name


def seated(
    table: Lobby, player: str, name: str, face: Face | None, wanted: int | None = None
) -> Lobby:
    others = [one.name for one in table.seated if one.player != player]
    return lobby.sit(table, player, distinct_name(name, others), face, wanted)


@contextmanager
def arrival(visitor: Visitor) -> Iterator[str]:
    """Around the caller's coming to a table, which they may do only so often. Gives the player."""
    player = visitor.enrolled()
    visitor.service.joins.spend(player, 0)
    yield player
    visitor.service.joins.charge(player)


def check_walkouts(visitor: Visitor) -> None:
    """Before the caller sits down with strangers."""
    if seconds := seconds_to_wait(visitor):
        raise Conflict("walked_out", seconds=seconds, minutes=ceil(seconds / 60))


def seconds_to_wait(visitor: Visitor) -> int:
    player = visitor.player or ""
    with visitor.store.connection() as connection:
        moments = strangers.walkouts_of(connection, player)
    return ceil(walkouts.seconds_to_wait(moments, visitor.runtime.moment))


def check_room(connection: Connection, player: str) -> None:
    held = tables.lobbies_of(connection, [player]) + tables.games_of(connection, player)
    promised = [one for one in watchers.promising(connection, player) if not one.ended]
    if len(held) + len(promised) >= limits.OPEN_TABLES:
        raise Conflict("too_many_tables", limit=limits.OPEN_TABLES)


def write_lobby(
    store: SqlStore, read: StoredTable, changed: Lobby, *, deal_with: Runtime | None = None
) -> None:
    """Store a changed lobby and, given a runtime, deal its game."""
    players, key = {one.seat: one.player for one in changed.seated}, None
    match = lobby.first_deal(changed, deal_with) if deal_with else None
    with store.transaction(*{*read.players.values(), *players.values()}, missing=Stale()) as rows:
        for player in {*players.values()} - {*read.players.values()}:
            check_room(rows, player)
            watchers.remove(rows, changed.id, player)
        if match:
            for player in players.values():
                store.drop_untouched(player)
                # A file can claim any id, and a player has only one game of each.
                store.drop_game(player, match.id)
            store.add_game(match, players, None)
            key = tables.match_key(rows, changed.seated[0].player, match.id)
        tables.put(rows, read, changed, key)
        if match and changed.lasting:
            for one in changed.seated:
                standings.enrol(rows, changed.lasting, one.player, one.name, one.face)


def start_if_due(store: SqlStore, runtime: Runtime, stored: StoredTable) -> None:
    """A table of Play now starts when it is full, or when its time has come."""
    waiting = stored.match_key is None and stored.players
    if waiting and stored.lobby.seconds_to_start(runtime.moment) == 0:
        write_lobby(store, stored, stored.lobby, deal_with=runtime)
