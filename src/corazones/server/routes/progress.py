"""Records, achievements and the world ranking."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter

from ...progress.achievements import Achievements, achievements
from ...progress.career import make_career, reset_records
from ...progress.rating import ANCHORS, PROVISIONAL_GAMES
from ...progress.records import Records, records
from ...rules.levels import Level
from ..host import load_player, retrying
from ..store import boards, games, players
from ..store.boards import Board, Entry
from ..visitor import Asking

router = APIRouter(tags=["progress"])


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


@router.get("/records")
def own_records(visitor: Asking) -> Records:
    return records(players.career_of(visitor.player()))


@router.delete("/records", status_code=204)
def reset(visitor: Asking) -> None:
    """Empty the records and the history. Achievements, saves, open games and the boards stay."""

    def attempt() -> None:
        player = load_player(visitor.database, visitor.known())
        career = reset_records(players.career_of(player))
        with visitor.database.write() as connection:
            players.write(connection, player, **players.career_columns(career))
            games.drop_history(connection, player.id)

    if visitor.player_id is not None:
        retrying(attempt)


@router.get("/achievements")
def own_achievements(visitor: Asking) -> Achievements:
    return achievements(players.career_of(visitor.player()))


@router.get("/career")
def own_career(visitor: Asking) -> dict[str, Any]:
    """The totals behind records and achievements, for a device to go on from while offline."""
    return make_career(players.career_of(visitor.player()))


@router.get("/ranking")
def ranking(visitor: Asking, board: Board = "rating", level: Level | None = None) -> Ranking:
    player, rating = visitor.player(), board == "rating"
    with visitor.database.snapshot() as connection:
        return Ranking(
            board=board,
            level=None if rating else level,
            entries=boards.top(connection, board, level, visitor.player_id),
            neighbours=boards.around(connection, board, level, player) if player else [],
            anchors=[Anchor(name, round(value)) for name, value in ANCHORS.items() if rating],
            ranked_games=player.ranked_games if player else 0,
            provisional_games=PROVISIONAL_GAMES,
        )
