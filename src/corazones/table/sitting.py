"""A game as a host keeps it: the game itself, and what it counts for."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from ..players import computer
from ..progress.career import Earned
from ..rules.deals import new_seed
from ..rules.game import Game
from ..rules.levels import Level, Standing
from ..rules.view import Player

SEAT = 0
BEFORE_THE_DEAL = -1

RankedOutcome = Literal["finished", "given_up", "helped"]


def _computer(level: Level, seed: int) -> Player:
    return computer(level, seed=seed)


@dataclass(frozen=True)
class Host:
    """What the table cannot make for itself."""

    now: datetime
    """The player's local time, with its offset."""
    new_seed: Callable[[], int] = new_seed
    computer: Callable[[Level, int], Player] = _computer

    @property
    def time(self) -> str:
        return self.now.isoformat(timespec="seconds")

    def new_id(self) -> str:
        return f"{self.new_seed() % 2**96:024x}"


@dataclass(frozen=True)
class SingleHand:
    """Why a game ends after one hand, and the score to compare with."""

    kind: Literal["retry", "link", "daily"]
    score_to_beat: int | None
    day: str | None


@dataclass(frozen=True)
class RankedResult:
    """The one change that a ranked game made to the boards."""

    outcome: RankedOutcome
    rating_before: int
    rating_after: int
    provisional: bool


@dataclass(frozen=True, repr=False)
class Sitting:
    id: str
    game: Game
    level: Level
    standing: Standing
    computer_seed: int
    started: str
    played: str
    """The player's local time at the latest change."""
    hand_times: tuple[str, ...] = ()
    """When each finished hand ended; kept for games that count."""
    helped_from: int | None = None
    """How many hands were finished when help was first taken."""
    given_up: bool = False
    single_hand: SingleHand | None = None
    ranked_result: RankedResult | None = None
    version: int = 0
    last_request: str = ""
    """The latest accepted request, so that sending it again changes nothing."""
    told_from: tuple[int, int] | None = None
    """The hand number and the move count at which the latest change's events begin."""
    earned: Earned | None = None
    """What the latest change earned."""

    def __repr__(self) -> str:
        return f"<Sitting {self.id}, {self.standing}, version {self.version}>"

    @property
    def open(self) -> bool:
        return not (self.game.over or self.given_up)

    @property
    def helped(self) -> bool:
        return self.helped_from is not None

    @property
    def untouched(self) -> bool:
        """A casual game that the player has not moved in, and will not miss."""
        moved = self.version > 0 or self.game.past or self.game.hand.passes[SEAT]
        played = any(seat == SEAT for seat, _ in self.game.hand.plays)
        return self.open and self.standing == "casual" and not (moved or played)
