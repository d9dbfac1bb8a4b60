"""What a holding is likely to cost, in usual points.

Only sums and products are used, which round alike on every machine.
"""

from ...knowledge.seat import SeatKnowledge
from ...rules.cards import HEARTS, QUEEN_OF_SPADES, Card, Cards

# The cost of holding the queen, or a higher spade, by the number of lower spades that guard it.
# Any other high-penalty card, or bonus card, counts in proportion to its value.
QUEEN_COST = (8.0, 7.0, 5.0, 3.0, 1.5, 1.0)
TOP_SPADE_COST = (4.0, 3.2, 2.0, 1.0, 0.5, 0.3)
# The gain by the length of a suit: the shorter it is, the sooner the seat can discard.
SHORTNESS_GAIN = (1.0, 0.6, 0.3, 0.0)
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
    trick_cost = 2.2 * values.heart if suit == HEARTS else 1.8 if danger_out else 1.0
    danger += trick_cost * _forced_tricks(holding, out)
    danger -= _at(SHORTNESS_GAIN, len(holding)) * (1.6 if danger_held else 0.8)
    for bonus in knowledge.view.rules.bonus_cards:
        if bonus.suit == suit:
            danger += values.of[bonus] / 10 * _bonus_prospects(knowledge, holding, bonus)
    return danger


def relief(knowledge: SeatKnowledge, card: Card) -> float:
    """How much safer the hand is without a card."""
    holding = knowledge.mine[card.suit]
    rest = tuple([other for other in holding if other != card])
    return suit_danger(knowledge, card.suit, holding) - suit_danger(knowledge, card.suit, rest)


def _high_penalty_danger(
    knowledge: SeatKnowledge, holding: Cards, high_penalty: list[Card]
) -> float:
    """The cost of holding a high-penalty card, or cards that could catch one."""

    def share(card: Card) -> float:
        height = min(card.rank / QUEEN_OF_SPADES.rank, 1)
        return knowledge.values.of[card] / 13 * height * height

    held = [card for card in high_penalty if card in holding]
    danger = sum([share(card) * _at(QUEEN_COST, len(holding) - len(held)) for card in held], 0.0)
    for card in high_penalty:
        if card not in held:
            guards = sum(other < card for other in holding)
            tops = len(holding) - guards
            danger += share(card) * (tops * _at(TOP_SPADE_COST, guards) - 0.15 * min(guards, 4))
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
