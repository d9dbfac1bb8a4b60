"""What a holding is likely to cost, in usual points.

Only sums and products are used, which round alike on every machine.
"""

from typing import NamedTuple

from ...knowledge.seat import SeatKnowledge
from ...rules.cards import HEARTS, QUEEN_OF_SPADES, Card, Cards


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
    plain_trick: float
    """The cost of a trick in another suit, while another seat has a high-penalty card."""
    low_heart_gain: float
    """The gain from having a heart that is lower than most of the others' hearts."""
    low_card_gain: float
    """The same for another suit."""
    opening_club: float
    """The cost of the club that must be led first, when a high card could have gone safely."""


SMALL_TABLE = Costs(
    queen=(8.0, 7.0, 5.0, 3.0, 1.5, 1.0),
    top_spade=(4.0, 3.2, 2.0, 1.0, 0.5, 0.3),
    guard_gain=0.15,
    shortness_gain=(1.0, 0.6, 0.3, 0.0),
    heart_trick=2.2,
    plain_trick=1.8,
    low_heart_gain=0.0,
    low_card_gain=0.0,
    opening_club=0.0,
)
# At five or six seats, spades are seldom led twice, and a trick of hearts has up to six of them.
LARGE_TABLE = SMALL_TABLE._replace(
    queen=(6.0, 3.5, 2.5, 2.0),
    top_spade=(3.0, 2.0, 1.5, 1.0),
    guard_gain=0.35,
    shortness_gain=(0.6, 0.1, 0.0),
    heart_trick=3.0,
    low_heart_gain=1.3,
)
# At six, one round leaves clubs or diamonds fewer cards than seats, so the next draws discards.
SIX_SEATS = LARGE_TABLE._replace(
    heart_trick=2.3, plain_trick=2.6, low_card_gain=0.5, opening_club=1.5
)
COSTS_BY_SEATS = {3: SMALL_TABLE, 4: SMALL_TABLE, 5: LARGE_TABLE, 6: SIX_SEATS}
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
    costs, rules = _costs(knowledge), knowledge.view.rules
    if suit == HEARTS:
        trick_cost, low_gain = costs.heart_trick * values.heart, costs.low_heart_gain * values.heart
    else:
        trick_cost, low_gain = costs.plain_trick if danger_out else 1.0, costs.low_card_gain
    danger += trick_cost * _forced_tricks(holding, out)
    danger -= _at(costs.shortness_gain, len(holding)) * (1.6 if danger_held else 0.8)
    if low_gain and holding and knowledge.below(holding[0]) < knowledge.above(holding[0]):
        danger -= low_gain
    if rules.first_lead == "two_of_clubs" and rules.lowest_club in holding:
        danger += costs.opening_club
    for bonus in rules.bonus_cards:
        if bonus.suit == suit:
            danger += values.of[bonus] / 10 * _bonus_prospects(knowledge, holding, bonus)
    return danger


def relief(knowledge: SeatKnowledge, card: Card) -> float:
    """How much safer the hand is without a card."""
    holding = knowledge.mine[card.suit]
    rest = tuple([other for other in holding if other != card])
    return suit_danger(knowledge, card.suit, holding) - suit_danger(knowledge, card.suit, rest)


def _costs(knowledge: SeatKnowledge) -> Costs:
    return COSTS_BY_SEATS[len(knowledge.seats)]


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
