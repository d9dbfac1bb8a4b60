"""The two kinds of achievement: feats of one hand or game, and rungs that count up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from .experience import Tier
from .played import PlayedGame, PlayedHand

Counts = Mapping[str, int]


@dataclass(frozen=True)
class Feat:
    """An achievement that one hand or one game earns."""

    id: str
    tier: Tier
    condition: Callable[[PlayedGame], bool]

    @property
    def needs_earnest(self) -> bool:
        return self.tier in ("gold", "legend")

    def earned(self, game: PlayedGame, counts: Counts) -> bool:
        return (game.in_earnest or not self.needs_earnest) and self.condition(game)


@dataclass(frozen=True)
class Rung:
    """An achievement that counts up over many games."""

    id: str
    tier: Tier
    goal: int
    counters: tuple[str, ...]
    needs_earnest: bool = False
    """Only for display: `ladders.count` leaves out the games that are not `in_earnest`."""

    def progress(self, counts: Counts) -> int:
        return min(self.goal, sum(counts.get(name, 0) for name in self.counters))

    def earned(self, game: PlayedGame, counts: Counts) -> bool:
        return self.progress(counts) == self.goal


def of_a_hand(tier: Tier) -> Callable[[Callable[[PlayedHand], bool]], Feat]:
    """Makes a feat, named after the function, of a condition on the hand just finished."""
    return lambda condition: Feat(condition.__name__, tier, lambda game: condition(game.hand))


def of_a_game(tier: Tier) -> Callable[[Callable[[PlayedGame], bool]], Feat]:
    """Makes a feat of a condition on the game so far, which is tried after every hand."""
    return lambda condition: Feat(condition.__name__, tier, condition)
