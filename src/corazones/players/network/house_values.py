"""Fits a network's card scores to values that it was not trained on.

Each score is shifted by a weighted sum of facts about the card. Every fact is some cards' surplus:
what they are worth here, in usual points, over what the network takes them for. So the shift is 0
under the usual values. `training/house_values.py` fits the weights.
"""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files

from ...rules.cards import DECK, JACK_OF_DIAMONDS
from ...rules.options import STANDARD, Rules
from ..engine.bits import ALL_CARDS, JACK, IntArray, above, below, count, suit_cards, usual_points
from ..engine.hand import (
    BEST,
    BONUS,
    FIRST_PLAY,
    HELD,
    JACK_COUNTS,
    MOON,
    PENALTY,
    RULES,
    STEP,
    TRICK,
    TURN,
    played,
    worth,
)

FILE = "house_values.json"
PASS, LEAD, DISCARD, DUCK, COVER = range(5)
ROLES, FACTS = 5, 12
WEIGHTS = ROLES * 2 * FACTS
"""Each role has a weight for each fact about penalty cards, and then about bonus cards."""
MAX_SURPLUS = 15.0


@lru_cache
def is_beyond_the_shift(rules: Rules) -> bool:
    """Whether the network for any table plays these values better than the shifted one does.

    It does with a bonus card other than the jack, and where over a quarter of the points are on
    cards that usually have none. `benchmarks.strength.house_values` compares the two.
    """
    unusual = rules.points([card for card in DECK if not STANDARD.penalties[card]])
    return 4 * unusual > rules.moon_points or bool({*rules.bonus_cards} - {JACK_OF_DIAMONDS})


@cache
def shift_weights() -> tuple[float, ...]:
    return tuple(json.loads(files(__package__).joinpath(FILE).read_text("utf-8"))["weights"])


def shift(row: IntArray, card: int, weights: Sequence[float]) -> float:
    total, first = 0.0, 2 * FACTS * role(row, card)
    for bonus in range(2 if row[BONUS] else 1):
        for at, fact in enumerate(facts(row, card, bonus)):
            total += weights[first + FACTS * bonus + at] * fact
    return total


def role(row: IntArray, card: int) -> int:
    if row[TRICK] == 0:
        return PASS if row[STEP] < FIRST_PLAY else LEAD
    if card // 13 != row[BEST] // 13:
        return DISCARD
    return DUCK if card < row[BEST] else COVER


def facts(row: IntArray, card: int, bonus: int) -> tuple[float, ...]:
    hand, suit = row[HELD + row[TURN]], suit_cards(card // 13)
    unseen, rest = ALL_CARDS & ~(hand | played(row)), hand & suit & ~(1 << card)
    lower, higher = unseen & below(card), unseen & above(card)
    height = (count(lower) + 0.5) / (count(lower | higher) + 0.5)
    shortness = 1 / (1 + count(rest))
    behind = 3 - count(row[TRICK])
    takes = 0.0 if role(row, card) in (DISCARD, DUCK) else 1.0
    for _ in range(behind):
        takes *= height
    own, under = _surplus(row, 1 << card, bonus), _surplus(row, lower, bonus)
    exposed = takes * min(behind, 1)
    return (
        own,
        own * takes,
        own * height,
        own * shortness,
        under,
        under * exposed,
        under / (1 + count(rest & below(card))),
        _surplus(row, higher, bonus) * min(behind, 1),
        _surplus(row, row[TRICK], bonus) * takes,
        _surplus(row, rest, bonus) * shortness,
        _surplus(row, hand & ~suit, bonus) * shortness,
        _surplus(row, unseen & ~suit, bonus) * exposed / (1 + count(unseen & suit)),
    )


def _surplus(row: IntArray, cards: int, bonus: int) -> float:
    usual = usual_points(cards)
    if bonus:
        usual = -10 * count(cards & JACK) * count(row[RULES] & JACK_COUNTS)
    here = worth(row, cards & row[BONUS if bonus else PENALTY]) * 26 / row[MOON]
    return min(max(here - usual, -MAX_SURPLUS), MAX_SURPLUS)
