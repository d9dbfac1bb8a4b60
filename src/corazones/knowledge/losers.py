"""The cards that stand between a hand and every trick. It is a count, not a certainty."""

from ..rules.cards import Card, Cards
from .seat import SeatKnowledge, by_suit


def losers(knowledge: SeatKnowledge) -> Cards:
    """The seat's cards that would lose a trick if each suit were led from the top."""
    return losers_among(knowledge.view.hand, knowledge.unseen, len(knowledge.seats))


def losers_among(hand: Cards, unseen: Cards, seats: int) -> Cards:
    weak: list[Card] = []
    for own, others in zip(by_suit(hand), by_suit(unseen), strict=True):
        out = list(others)
        for card in reversed(own):
            if out and out[-1] > card:
                weak.append(card)
                out.pop()
            del out[: seats - 2]  # on average, all but one of the others follow with their lowest
    return tuple(weak)
