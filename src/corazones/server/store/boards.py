"""The world ranking's boards: a row for each player, board and level, in one index's order."""

from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Row, func, insert, select, tuple_, update

from ...progress.rating import PROVISIONAL_GAMES
from ...rules.levels import Level
from .players import PlayerRow
from .schema import boards, players

Board = Literal["rating", "wins", "hands", "best_game"]
StoredBoard = Board | Literal["settled"]
"""`settled` is the rating board without its provisional players."""

TOP = 20
NEIGHBOURS = 2
EVERY_LEVEL = ""


@dataclass(frozen=True)
class Entry:
    place: int
    nickname: str
    value: int
    provisional: bool
    own: bool


def value_of(
    connection: Connection, player_id: str, board: StoredBoard, level: Level | None
) -> int | None:
    own = select(boards.c.sort).filter_by(player_id=player_id, **_key(board, level))
    sort: int | None = connection.scalar(own)
    return None if sort is None else _signed(board, sort)


def put(
    connection: Connection, player: PlayerRow, board: StoredBoard, level: Level | None, value: int
) -> None:
    """Set a player's value. The caller has locked the player's row, so no one else can."""
    key = {"player_id": player.id, **_key(board, level)}
    row = {"listed": player.listed, "sort": _signed(board, value)}
    if not connection.execute(update(boards).filter_by(**key).values(row)).rowcount:
        connection.execute(insert(boards).values(key | row))


def set_listed(connection: Connection, player_id: str, listed: bool) -> None:
    connection.execute(update(boards).filter_by(player_id=player_id).values(listed=listed))


def top(
    connection: Connection, board: StoredBoard, level: Level | None, player_id: str | None
) -> list[Entry]:
    rows = _rows(connection, board, level, TOP)
    sorts = [row.sort for row in rows]
    return [_entry(row, board, sorts.index(row.sort) + 1, player_id) for row in rows]


def around(
    connection: Connection, board: StoredBoard, level: Level | None, player: PlayerRow | None
) -> list[Entry]:
    """The player between their neighbours; empty if they are not on this board."""
    if player is None or not player.listed:
        return []
    if (value := value_of(connection, player.id, board, level)) is None:
        return []
    order, own = tuple_(boards.c.sort, boards.c.player_id), (_signed(board, value), player.id)
    above = _rows(connection, board, level, NEIGHBOURS, order < own, backwards=True)
    rows = [*reversed(above), *_rows(connection, board, level, NEIGHBOURS + 1, order >= own)]
    counted = select(func.count()).select_from(boards).filter_by(listed=True, **_key(board, level))
    entries: list[Entry] = []
    place, since = 1, -(2**31)
    for row in rows:
        # Each count starts where the last ended, so the index is walked once.
        place += connection.scalar(counted.where(boards.c.sort.between(since, row.sort - 1))) or 0
        since = row.sort
        entries.append(_entry(row, board, place, player.id))
    return entries


def _key(board: StoredBoard, level: Level | None) -> dict[str, str]:
    return {"board": board, "level": level if level and board != "rating" else EVERY_LEVEL}


def _signed(board: StoredBoard, number: int) -> int:
    return number if board == "best_game" else -number


def _rows(
    connection: Connection,
    board: StoredBoard,
    level: Level | None,
    limit: int,
    *where: Any,
    backwards: bool = False,
) -> list[Row[Any]]:
    order = [boards.c.sort, boards.c.player_id]
    query = (
        select(*order, players.c.nickname, players.c.ranked_games)
        .select_from(boards)
        .filter_by(listed=True, **_key(board, level))
        .join(players)
        .where(*where)
        .order_by(*[column.desc() if backwards else column for column in order])
        .limit(limit)
    )
    return list(connection.execute(query))


def _entry(row: Row[Any], board: StoredBoard, place: int, player_id: str | None) -> Entry:
    provisional = board == "rating" and row.ranked_games < PROVISIONAL_GAMES
    own = row.player_id == player_id
    return Entry(place, row.nickname, _signed(board, row.sort), provisional, own)
