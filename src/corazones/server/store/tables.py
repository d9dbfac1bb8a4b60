"""The rows of the tables of friends. Every change raises a revision that listeners hear of."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update

from ...app.store import Stale, StoredGame
from ...formats.codec import from_json, to_text
from ...match.lobby import Lobby, Reservation, replace_player
from ...match.model import Match, Pov
from ...match.stored import DAMAGE
from . import standings
from .match_cache import format_body, parse_body
from .schema import lobby_seats, matches, now, presence, seats, tables, watchers

CHANNEL = "corazones_tables"

# One statement, so that a table, its match and its players are of one moment.
_WHOLE = select(
    *(tables.c.revision, tables.c.body, tables.c.match_key),
    *(matches.c.revision.label("match_revision"), matches.c.body.label("match")),
    *(seats.c.seat, seats.c.player_id),
    *(lobby_seats.c.player_id.label("lobby_player"), lobby_seats.c.name),
    *(lobby_seats.c.seat.label("lobby_seat"), lobby_seats.c.face),
    *(watchers.c.seat.label("promised_seat"), watchers.c.player_id.label("latecomer")),
).select_from(
    tables.outerjoin(matches, matches.c.key == tables.c.match_key)
    .outerjoin(seats, seats.c.match_key == matches.c.key)
    .outerjoin(lobby_seats, lobby_seats.c.table_id == tables.c.id)
    .outerjoin(watchers, (watchers.c.table_id == tables.c.id) & (watchers.c.seat >= 0))
)
_FIND = {
    column: _WHOLE.where(tables.c[column] == bindparam("value")).order_by(lobby_seats.c.arrival)
    for column in ("id", "code", "lasting")
}
_NEXT_REVISION = update(tables).values(revision=tables.c.revision + 1, touched=bindparam("now"))
_TOUCH = _NEXT_REVISION.filter_by(id=bindparam("table"), match_key=bindparam("match"))
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("table")))


class StoredTable(NamedTuple):
    lobby: Lobby
    revision: int
    players: dict[int, str]
    """By seat."""
    match: Match | None = None
    match_key: str | None = None
    match_revision: int = 0
    following: "StoredTable | None" = None
    """The table of its rematch, unless nobody is left at it."""
    latecomers: Mapping[int, str] = MappingProxyType({})
    """By seat, the players to whom one is promised, or was when the game ended."""

    @property
    def owner(self) -> str | None:
        """Of a table that lasts: the player who may change it, and who counts as its maker."""
        return self.lobby.maker if self.lobby.lasting else None

    @property
    def everyone(self) -> set[str]:
        return {*self.players.values(), *self.latecomers.values()}

    @property
    def ended(self) -> bool:
        """Its game is over, or all have left it. A match is deleted once nobody keeps it."""
        return self.match_key is not None and not (self.match and self.match.open)

    def promised_to(self, player: str | None) -> int | None:
        return next((seat for seat, one in self.latecomers.items() if one == player), None)

    def seat_of(self, player: str | None) -> int | None:
        return next((seat for seat, one in self.players.items() if one == player), None)

    def game_of(self, seat: int) -> StoredGame:
        assert self.match is not None
        pov, player = Pov(self.match, seat), self.players.get(seat, "")
        return StoredGame(pov, player, self.match_key or "", self.match_revision)


@lru_cache(maxsize=512)
def _read_lobby(body: str) -> Lobby:
    return from_json(Lobby, json.loads(body))


def find(connection: Connection, column: str, value: str) -> StoredTable | None:
    """The table with this `id`, `code` or `lasting`. One that is damaged is passed over."""
    stored = _find(connection, column, value)
    if stored and (lasting := stored.lobby.lasting):
        owner = standings.owner(connection, lasting, stored.lobby.maker)
        stored = stored._replace(lobby=replace(stored.lobby, maker=owner))
    if stored and stored.lobby.rematch:
        following = _find(connection, "id", stored.lobby.rematch)
        if following and following.players:
            return stored._replace(following=following)
    return stored


def _find(connection: Connection, column: str, value: str) -> StoredTable | None:
    rows = connection.execute(_FIND[column], {"value": value}).all()
    if not rows:
        return None
    row = rows[0]
    try:
        lobby, match = _read_lobby(row.body), row.match and parse_body(row.match)
    except DAMAGE:
        return None
    if match:
        players = {one.seat: one.player_id for one in rows if one.player_id}
        late = {one.promised_seat: one.latecomer for one in rows if one.latecomer}
        stored = StoredTable(lobby, row.revision, players, match, row.match_key, row.match_revision)
        return stored._replace(latecomers=late)
    in_lobby = [one for one in rows if one.lobby_player]
    seated = tuple(
        [Reservation(one.lobby_player, one.name, one.lobby_seat, one.face) for one in in_lobby]
    )
    players = {one.seat: one.player for one in seated}
    # Someone who is awaited may have come as another player, and signed in since.
    awaited = tuple([one for one in lobby.awaited if one.player not in players.values()])
    lobby = replace(lobby, seated=seated, awaited=awaited)
    return StoredTable(lobby, row.revision, players, None, row.match_key)


def add(connection: Connection, lobby: Lobby) -> None:
    row = {"id": lobby.id, "revision": 0, "touched": now()}
    connection.execute(insert(tables), row | _columns(lobby, None))
    _seat(connection, lobby)


def put(connection: Connection, read: StoredTable, lobby: Lobby, match_key: str | None) -> None:
    """Raises `Stale` if the table has been written since it was read."""
    change = _NEXT_REVISION.filter_by(id=lobby.id, revision=read.revision)
    if not connection.execute(change.values(_columns(lobby, match_key)), {"now": now()}).rowcount:
        raise Stale
    connection.execute(delete(lobby_seats).filter_by(table_id=lobby.id))
    if match_key is None:
        _seat(connection, lobby)
    _announce(connection, lobby.id)
    if read.match is None and lobby.previous:
        # The table of the game before shows who has come to its rematch.
        _touch_tables(connection, [lobby.previous])


def put_match(connection: Connection, read: StoredTable, match: Match) -> None:
    """For a change that is no move, and counts for nobody. Raises `Stale` as `put` does."""
    change = update(matches).filter_by(key=read.match_key, revision=read.match_revision)
    row = {"body": format_body(match), "revision": read.match_revision + 1}
    if not connection.execute(change.values(row)).rowcount:
        raise Stale
    _touch_tables(connection, [read.lobby.id])


def put_lobby(connection: Connection, lobby: Lobby) -> None:
    """For a transaction that has already written the table's row, and so holds it."""
    body = to_text(replace(lobby, seated=()))
    connection.execute(update(tables).filter_by(id=lobby.id).values(body=body))


def match_key(connection: Connection, player: str, game_id: str) -> str | None:
    query = select(seats.c.match_key).filter_by(player_id=player, game_id=game_id)
    key: str | None = connection.scalar(query)
    return key


def give_seat(connection: Connection, match_key: str, seat: int, match: str, player: str) -> None:
    connection.execute(delete(seats).filter_by(match_key=match_key, seat=seat))
    row = {"player_id": player, "game_id": match, "match_key": match_key, "seat": seat}
    connection.execute(insert(seats), row | {"open": True, "untouched": False, "touched": now()})


def touch(connection: Connection, table_id: str, match_key: str) -> bool:
    """Tell a table's listeners that its match has changed. False for a copy, which has no table."""
    row = {"table": table_id, "match": match_key, "now": now()}
    if has_table := bool(connection.execute(_TOUCH, row).rowcount):
        _announce(connection, table_id)
    return has_table


def touch_lobbies(connection: Connection, players: Collection[str]) -> None:
    """Tell the listeners of these players' lobbies, in which their places are about to change."""
    ids = lobbies_of(connection, players)
    found = [stored.lobby for table_id in ids if (stored := _find(connection, "id", table_id))]
    _touch_tables(connection, ids)
    _touch_tables(connection, [lobby.previous for lobby in found if lobby.previous])


def forget_player(connection: Connection, player: str, heir: str | None = None) -> None:
    """Takes them out of the tables that remember them, or puts `heir` in their place."""
    naming = select(tables.c.id, tables.c.body).where(tables.c.body.contains(player))
    for row in connection.execute(naming.order_by(tables.c.id).with_for_update()).all():
        with suppress(*DAMAGE):
            body = to_text(replace_player(_read_lobby(row.body), player, heir))
            connection.execute(update(tables).filter_by(id=row.id).values(body=body))
            _touch_tables(connection, [row.id])


def move_lobbies(connection: Connection, source: str, target: str) -> None:
    """One player's places become another's, except where that one already sits."""
    touch_lobbies(connection, [source])
    own = lobby_seats.c.table_id.in_(lobbies_of(connection, [target]))
    connection.execute(delete(lobby_seats).filter_by(player_id=source).where(own))
    connection.execute(update(lobby_seats).filter_by(player_id=source).values(player_id=target))
    forget_player(connection, source, heir=target)


def lobbies_of(connection: Connection, players: Collection[str]) -> list[str]:
    query = select(tables.c.id).join(lobby_seats).where(lobby_seats.c.player_id.in_(players))
    return list(connection.scalars(query.order_by(tables.c.touched.desc())))


def games_of(
    connection: Connection, player: str, *, open: bool = True, limit: int | None = None
) -> list[str]:
    """The tables at which the player has an open game, or an ended one, the last played first."""
    at_table = (tables.c.id == seats.c.game_id) & (tables.c.match_key == seats.c.match_key)
    query = select(tables.c.id).join(seats, at_table).filter_by(player_id=player, open=open)
    return list(connection.scalars(query.order_by(tables.c.touched.desc()).limit(limit)))


def has_seat(connection: Connection, player: str) -> bool:
    in_lobby = exists().where(lobby_seats.c.player_id == player)
    in_game = exists().where(seats.c.player_id == player, seats.c.game_id == tables.c.id)
    late = exists().where(watchers.c.player_id == player, watchers.c.seat >= 0)
    return bool(connection.scalar(select(in_lobby | in_game | late | standings.has_any(player))))


def changed_since(connection: Connection, moment: int) -> list[Any]:
    """Rows of an id, a revision and the time of the change."""
    query = select(tables.c.id, tables.c.revision, tables.c.touched)
    return list(connection.execute(query.where(tables.c.touched > moment)))


def revisions(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    query = select(tables.c.id, tables.c.revision).where(tables.c.id.in_(ids))
    return {row.id: row.revision for row in connection.execute(query)}


def clear(
    connection: Connection, *, lobbies_before: int, closed_before: int, lasting_before: int
) -> None:
    """Closes lobbies that nobody has been to. A closed table's code is known for a while longer."""
    connection.execute(delete(presence).where(presence.c.seen < lobbies_before))
    visited = exists().where(presence.c.table_id == tables.c.id)
    idle = select(tables.c.id).where(tables.c.touched < lobbies_before, ~visited)
    connection.execute(delete(lobby_seats).where(lobby_seats.c.table_id.in_(idle)))
    playing = exists().where(seats.c.match_key == tables.c.match_key, seats.c.open)
    spent = tables.c.lasting.is_(None) | (tables.c.touched < lasting_before)
    old = tables.c.touched < closed_before
    connection.execute(delete(tables).where(old, spent, ~visited, ~playing))
    standings.clear(connection)


def _columns(lobby: Lobby, match_key: str | None) -> dict[str, str | None]:
    listing = "waiting" if lobby.quick and match_key is None else "open"
    listed = lobby.options.open and not (lobby.closed or lobby.rematch)
    return {
        # No code that can be typed is as long as an id.
        "code": lobby.id if lobby.superseded else lobby.code,
        "lasting": None if lobby.superseded else lobby.lasting,
        "listing": listing if listed and (match_key or lobby.seated) else None,
        "match_key": match_key,
        "body": to_text(replace(lobby, seated=())),
    }


def _seat(connection: Connection, lobby: Lobby) -> None:
    for arrival, one in enumerate(lobby.seated):
        row = {"player_id": one.player, "seat": one.seat, "name": one.name, "arrival": arrival}
        connection.execute(insert(lobby_seats), row | {"table_id": lobby.id, "face": one.face})


def _touch_tables(connection: Connection, ids: Collection[str]) -> None:
    for table_id in sorted({*ids}):
        connection.execute(_NEXT_REVISION.filter_by(id=table_id), {"now": now()})
        _announce(connection, table_id)


def _announce(connection: Connection, table_id: str) -> None:
    # PostgreSQL sends it when the transaction commits. On SQLite the listeners poll.
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"table": table_id})
