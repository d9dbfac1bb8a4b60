"""The world ranking, and joining and leaving it."""

from dataclasses import dataclass

from ...app.player import Me, me
from ...app.routing import route
from ...progress.rating import ANCHORS, PROVISIONAL_GAMES
from ...rules.levels import Level
from ..store import boards, players
from ..store.boards import Board, Entry
from .nicknames import parse_nickname, set_nickname
from .visitor import Visitor


@dataclass(frozen=True)
class Nickname:
    nickname: str


@dataclass(frozen=True)
class Anchor:
    level: Level
    value: int


@dataclass(frozen=True)
class Ranking:
    board: Board
    level: Level | None
    entries: list[Entry]
    """The top of the board. Equal values share a place."""
    neighbours: list[Entry]
    """The player and those next to them; empty if they are not on this board."""
    anchors: list[Anchor]
    """The computers' fixed ratings, on the rating board."""
    ranked_games: int
    provisional_games: int
    settled: list[Entry]
    """On the rating board: the top, and places, among those who are not provisional."""
    settled_neighbours: list[Entry]


@route("GET", "/api/ranking", where="server_only")
def ranking(visitor: Visitor, board: Board = "rating", level: Level | None = None) -> Ranking:
    own, rating = visitor.player, board == "rating"
    with visitor.service.database.snapshot() as connection:
        player = players.find(connection, id=own) if own else None
        return Ranking(
            board=board,
            level=None if rating else level,
            entries=boards.top(connection, board, level, own),
            neighbours=boards.around(connection, board, level, player),
            anchors=[Anchor(name, round(value)) for name, value in ANCHORS.items() if rating],
            ranked_games=player.ranked_games if player else 0,
            provisional_games=PROVISIONAL_GAMES,
            settled=boards.top(connection, "settled", None, own) if rating else [],
            settled_neighbours=boards.around(connection, "settled", None, player) if rating else [],
        )


@route("PUT", "/api/me", where="server_only")
def choose_nickname(visitor: Visitor, body: Nickname) -> Me:
    """Join the boards, or change name on them."""
    nickname = parse_nickname(body.nickname)
    return _named(visitor, visitor.enrolled(), nickname)


@route("DELETE", "/api/me/nickname", where="server_only")
def leave_boards(visitor: Visitor) -> Me:
    """Leave the boards. The results are kept, and come back with a nickname."""
    return _named(visitor, visitor.player, None) if visitor.player else me(visitor)


def _named(visitor: Visitor, player: str, nickname: str | None) -> Me:
    with visitor.store.transaction(player) as connection:
        set_nickname(connection, visitor.store.player_row(player), nickname)
    return me(visitor)
