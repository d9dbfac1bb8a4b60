"""What a holding is likely to cost, in usual points.

Only sums and products are used, which round alike on every machine.
"""

from typing import NamedTuple

from ...knowledge.seat import SeatKnowledge
from ...rules.cards import HEARTS, QUEEN_OF_SPADES, Card, Cards
from ...rules.options import STANDARD


class Costs(NamedTuple):
    """Any other high-penalty card, or bonus card, counts in proportion to its value."""

    queen: tuple[float, ...]
    """The cost of holding the queen, by the number of lower spades that guard her."""
    top_spade: tuple[float, ...]
    """The same for a higher spade."""
    guard_gain: float
    """The gain from each low spade, while another seat has the queen."""
    shortness_gain: tuple[float, ...]
    """By the length of a suit: the shorter it is, the sooner the seat can discard."""
    heart_trick: float
    """How many hearts a trick that is won with a heart should cost."""
    low_heart_gain: float
    """The gain from having a heart that is lower than most of the others' hearts."""


SMALL_TABLE = Costs(
    queen=(8.0, 7.0, 5.0, 3.0, 1.5, 1.0),
    top_spade=(4.0, 3.2, 2.0, 1.0, 0.5, 0.3),
    guard_gain=0.15,
    shortness_gain=(1.0, 0.6, 0.3, 0.0),
    heart_trick=2.2,
    low_heart_gain=0.0,
)
# At five or six seats, spades are seldom led twice, and a trick of hearts has up to six of them.
LARGE_TABLE = Costs(
    queen=(6.0, 3.5, 2.5, 2.0),
    top_spade=(3.0, 2.0, 1.5, 1.0),
    guard_gain=0.35,
    shortness_gain=(0.6, 0.1, 0.0),
    heart_trick=3.0,
    low_heart_gain=1.3,
)
JACK_GAIN = 3.0
CATCHER_GAIN = 1.8


def suit_danger(knowledge: SeatKnowledge, suit: int, holding: Cards) -> float:
    """The points that keeping these cards of one suit should be expected to bring."""
    out, values = knowledge.out[suit], knowledge.values
    high_penalty = [card for card in values.high_penalty if card in out or card in holding]
    danger = _high_penalty_danger(knowledge, holding, high_penalty) if high_penalty else 0.0
    if not out or (high_penalty and high_penalty[0].rank >= QUEEN_OF_SPADES.rank):
        return danger
    danger_out = any(map(knowledge.is_out, values.high_penalty))
    danger_held = any(card in knowledge.view.hand for card in values.high_penalty)
    costs = _costs(knowledge)
    trick_cost = costs.heart_trick * values.heart if suit == HEARTS else 1.8 if danger_out else 1.0
    danger += trick_cost * _forced_tricks(holding, out)
    danger -= _at(costs.shortness_gain, len(holding)) * (1.6 if danger_held else 0.8)
    if suit == HEARTS and holding and knowledge.below(holding[0]) < knowledge.above(holding[0]):
        danger -= costs.low_heart_gain * values.heart
    for bonus in knowledge.view.rules.bonus_cards:
        if bonus.suit == suit:
            danger += values.of[bonus] / 10 * _bonus_prospects(knowledge, holding, bonus)
    return danger


def relief(knowledge: SeatKnowledge, card: Card) -> float:
    """How much safer the hand is without a card."""
    holding = knowledge.mine[card.suit]
    rest = tuple([other for other in holding if other != card])
    return suit_danger(knowledge, card.suit, holding) - suit_danger(knowledge, card.suit, rest)


def _costs(knowledge: SeatKnowledge) -> Costs:
    return LARGE_TABLE if len(knowledge.seats) > STANDARD.seats else SMALL_TABLE


def _high_penalty_danger(
    knowledge: SeatKnowledge, holding: Cards, high_penalty: list[Card]
) -> float:
    """The cost of holding a high-penalty card, or cards that could catch one."""

    def share(card: Card) -> float:
        height = min(card.rank / QUEEN_OF_SPADES.rank, 1)
        return knowledge.values.of[card] / 13 * height * height

    costs = _costs(knowledge)
    held = [card for card in high_penalty if card in holding]
    danger = sum([share(card) * _at(costs.queen, len(holding) - len(held)) for card in held], 0.0)
    for card in high_penalty:
        if card not in held:
            guards = sum(other < card for other in holding)
            tops = len(holding) - guards
            cost = tops * _at(costs.top_spade, guards)
            danger += share(card) * (cost - costs.guard_gain * min(guards, 4))
    return danger


def _forced_tricks(holding: Cards, out: Cards) -> float:
    """Tricks that the suit is likely to take, when each low card ducks one round of it."""
    tricks = 0.0
    for ducked, card in enumerate(holding):
        height = sum(other < card for other in out) / len(out)
        rivals_left = max(0.15, 1 - 2.2 * ducked / max(len(out), 3))
        tricks += height * height * rivals_left
    return tricks


def _bonus_prospects(knowledge: SeatKnowledge, holding: Cards, bonus: Card) -> float:
    catchers = sum(card > bonus for card in holding)
    if bonus in holding:
        return JACK_GAIN + 1.5 * catchers + 0.5 * len(holding)
    return CATCHER_GAIN * catchers if knowledge.is_out(bonus) else 0.0


def _at(costs: tuple[float, ...], count: int) -> float:
    return costs[min(count, len(costs) - 1)]
