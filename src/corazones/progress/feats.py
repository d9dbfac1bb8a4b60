"""The two kinds of achievement: feats of one hand or game, and rungs that count up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from .experience import Tier
from .played import PlayedGame, PlayedHand
from .table_kinds import CLASSIC_AT, TableKind

Counts = Mapping[str, int]
Tables = tuple[TableKind, ...]

ANY_TABLE: Tables = tuple(CLASSIC_AT)
ALONE: Tables = ("three", "four", "five", "six")
"""With partners, a win is a coin's toss among equals, and a moon may be the partner's work."""
FEW_SEATS: Tables = ("three", "four")
"""At more seats a clean hand comes far more often, so only bronze achievements count it."""


@dataclass(frozen=True)
class Feat:
    """An achievement that one hand or one game earns."""

    id: str
    tier: Tier
    condition: Callable[[PlayedGame], bool]
    tables: Tables = ANY_TABLE

    @property
    def needs_earnest(self) -> bool:
        return self.tier in ("gold", "legend")

    def earned(self, game: PlayedGame, counts: Counts) -> bool:
        allowed = game.table in self.tables and (game.in_earnest or not self.needs_earnest)
        return allowed and self.condition(game)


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


def of_a_hand(tier: Tier, at: Tables = ANY_TABLE) -> Callable[[Callable[[PlayedHand], bool]], Feat]:
    """Makes a feat, named after the function, of a condition on the hand just finished."""
    return lambda condition: Feat(condition.__name__, tier, lambda game: condition(game.hand), at)


def of_a_game(tier: Tier, at: Tables = ANY_TABLE) -> Callable[[Callable[[PlayedGame], bool]], Feat]:
    """Makes a feat of a condition on the game so far, which is tried after every hand."""
    return lambda condition: Feat(condition.__name__, tier, condition, at)
