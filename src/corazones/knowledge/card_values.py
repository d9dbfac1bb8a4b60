"""The cards' values in usual points, of which a hand has 26, so that any rules compare alike."""

from functools import lru_cache
from typing import NamedTuple

from ..rules.cards import DECK, HEARTS, RANKS, Cards
from ..rules.options import Rules
from ..rules.scoring import point_scale

HIGH_PENALTY = 3
"""A card that is worth at least this many usual points is a high-penalty card."""


class CardValues(NamedTuple):
    scale: float
    """How many of the game's points make one usual point."""
    of: tuple[float, ...]
    """Each card's value."""
    high_penalty: Cards
    """The cards that players avoid one by one. Under the standard rules that is the queen alone."""
    costliest: float
    """The highest value of any card, and at least `HIGH_PENALTY`."""
    heart: float
    """The mean value of a heart, leaving out any high-penalty one."""


@lru_cache
def card_values(rules: Rules) -> CardValues:
    scale = point_scale(rules)
    of = tuple([score / scale for score in rules.scores])
    high_penalty = tuple([card for card in DECK if of[card] >= HIGH_PENALTY])
    hearts = rules.points(card for card in DECK if card.suit == HEARTS and card not in high_penalty)
    return CardValues(scale, of, high_penalty, max(*of, HIGH_PENALTY), hearts / len(RANKS) / scale)
