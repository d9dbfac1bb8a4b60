"""The cards' values as rules of thumb want them: in usual points, of which a hand has 26."""

from functools import lru_cache
from typing import NamedTuple

from ..rules.cards import DECK, HEARTS, Cards
from ..rules.options import HAND_SIZE, Rules
from ..rules.scoring import point_scale

HIGH_PENALTY = 3


class CardValues(NamedTuple):
    scale: float
    """The game's points in one usual point."""
    of: tuple[float, ...]
    """By card."""
    high_penalty: Cards
    """Those that are feared one by one: the queen, under the standard rules."""
    costliest: float
    heart: float
    """What a heart that is not dear costs, on average."""


@lru_cache
def card_values(rules: Rules) -> CardValues:
    scale = point_scale(rules)
    of = tuple([score / scale for score in rules.scores])
    high_penalty = tuple([card for card in DECK if of[card] >= HIGH_PENALTY])
    hearts = rules.points(card for card in DECK if card.suit == HEARTS and card not in high_penalty)
    return CardValues(scale, of, high_penalty, max(*of, HIGH_PENALTY), hearts / HAND_SIZE / scale)
