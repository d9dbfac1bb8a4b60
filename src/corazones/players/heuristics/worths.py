"""The cards' values as rules of thumb want them: in usual points, of which a hand has 26."""

from functools import lru_cache
from typing import NamedTuple

from ...rules.cards import DECK, HEARTS, Cards
from ...rules.options import HAND_SIZE, Rules
from ...rules.scoring import point_scale

DEAR = 3


class Worths(NamedTuple):
    scale: float
    """The game's points in one usual point."""
    of: tuple[float, ...]
    """By card."""
    dear: Cards
    """Those that are feared one by one: the queen, under the standard rules."""
    dearest: float
    heart: float
    """What a heart that is not dear costs, on average."""


@lru_cache
def worths(rules: Rules) -> Worths:
    scale = point_scale(rules)
    of = tuple([score / scale for score in rules.scores])
    dear = tuple([card for card in DECK if of[card] >= DEAR])
    hearts = rules.points(card for card in DECK if card.suit == HEARTS and card not in dear)
    return Worths(scale, of, dear, max(*of, DEAR), hearts / HAND_SIZE / scale)
