"""What a holding is likely to cost, in points.

Only sums and products are used, which round alike on every machine.
"""

from ...rules.cards import (
    DIAMONDS,
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SPADES,
    Card,
    Cards,
)
from .reading import Reading

# By the number of lower spades that guard the card; more guards cost as the last entry does.
QUEEN_COST = (8.0, 7.0, 5.0, 3.0, 1.5, 1.0)
TOP_SPADE_COST = (4.0, 3.2, 2.0, 1.0, 0.5, 0.3)
# By the length of a suit: the shorter it is, the sooner the seat can discard.
SHORTNESS_GAIN = (1.0, 0.6, 0.3, 0.0)
JACK_GAIN = 3.0
CATCHER_GAIN = 1.8


def suit_danger(table: Reading, suit: int, holding: Cards) -> float:
    """The points that keeping these cards of one suit should be expected to bring."""
    out = table.out[suit]
    queen_out, queen_held = table.is_out(QUEEN_OF_SPADES), QUEEN_OF_SPADES in table.view.hand
    if suit == SPADES and (queen_out or QUEEN_OF_SPADES in holding):
        return _spade_danger(holding)
    if not out:
        return 0.0
    trick_cost = 2.2 if suit == HEARTS else 1.8 if queen_out else 1.0
    danger = trick_cost * _forced_tricks(holding, out)
    danger -= _at(SHORTNESS_GAIN, len(holding)) * (1.6 if queen_held else 0.8)
    if suit == DIAMONDS and table.view.rules.jack_of_diamonds:
        danger -= _jack_prospects(table, holding)
    return danger


def relief(table: Reading, card: Card) -> float:
    """How much safer the hand is without a card."""
    holding = table.mine[card.suit]
    rest = tuple([other for other in holding if other != card])
    return suit_danger(table, card.suit, holding) - suit_danger(table, card.suit, rest)


def _spade_danger(holding: Cards) -> float:
    guards = sum(card < QUEEN_OF_SPADES for card in holding)
    if QUEEN_OF_SPADES in holding:
        return _at(QUEEN_COST, len(holding) - 1)
    tops = len(holding) - guards
    return tops * _at(TOP_SPADE_COST, guards) - 0.15 * min(guards, 4)


def _forced_tricks(holding: Cards, out: Cards) -> float:
    """Tricks that the suit is likely to take, when each low card ducks one round of it."""
    tricks = 0.0
    for ducked, card in enumerate(holding):
        height = sum(other < card for other in out) / len(out)
        rivals_left = max(0.15, 1 - 2.2 * ducked / max(len(out), 3))
        tricks += height * height * rivals_left
    return tricks


def _jack_prospects(table: Reading, holding: Cards) -> float:
    catchers = sum(card > JACK_OF_DIAMONDS for card in holding)
    if JACK_OF_DIAMONDS in holding:
        return JACK_GAIN + 1.5 * catchers + 0.5 * len(holding)
    return CATCHER_GAIN * catchers if table.is_out(JACK_OF_DIAMONDS) else 0.0


def _at(costs: tuple[float, ...], count: int) -> float:
    return costs[min(count, len(costs) - 1)]
