"""The pass: leave the safest cards, or the strongest if the hand can shoot the moon."""

from itertools import combinations, product

from ...knowledge.losers import losers
from ...knowledge.seat import ALL_SUITS, SeatKnowledge
from ...rules.cards import HEARTS, Card, Cards
from .danger import suit_danger
from .moons import for_this_hand, hearts_that_stop_a_moon, moon_loses

PARTNERS_SHARE = 0.6
"""A card passed to a partner is still this much of the danger that it would be with no guard."""


def choose_pass(knowledge: SeatKnowledge) -> Cards:
    view = knowledge.view
    if moon_loses(knowledge):
        stoppers = hearts_that_stop_a_moon(view.hand, view.rules.deck, view.rules.pass_size)
        stoppers = () if _goes_to_the_partner(knowledge) else stoppers
        return tuple(sorted(pass_the_danger(knowledge, stoppers)))
    return tuple(sorted(pass_for_the_moon(knowledge) or pass_the_danger(knowledge)))


def pass_for_the_moon(knowledge: SeatKnowledge) -> Cards | None:
    """With solid hearts and few losers, give the losers away."""
    weak, size = losers(knowledge), knowledge.view.rules.pass_size
    hearts = max(4, for_this_hand(4, knowledge.view.rules.hand_size))
    if len(knowledge.mine[HEARTS]) < hearts or len(weak) > size + 1:
        return None
    order = sorted(knowledge.view.hand, key=lambda c: (c not in weak, c.suit != HEARTS, c.rank))
    if any(card.suit == HEARTS and card not in weak for card in order[:size]):
        order = sorted(order, key=lambda c: (c not in weak, c.suit == HEARTS, c.rank))
    if any(card.suit == HEARTS and card in weak for card in order[size:]):
        return None
    return tuple(order[:size])


def pass_the_danger(knowledge: SeatKnowledge, include: Cards = ()) -> Cards:
    """Unguarded top spades, high hearts and short suits go, whichever leaves least danger."""
    best = [_best_passes(knowledge, suit, include) for suit in ALL_SUITS]
    choices = [
        (sum([danger for danger, _ in parts]), tuple([c for _, passed in parts for c in passed]))
        for parts in product(*best)
        if sum([len(passed) for _, passed in parts]) == knowledge.view.rules.pass_size
    ]
    return min(choices, key=lambda choice: round(choice[0], 6))[1]


def _goes_to_the_partner(knowledge: SeatKnowledge) -> bool:
    return knowledge.other_seats[knowledge.view.pass_offset - 1] == knowledge.partner


def _burdens(knowledge: SeatKnowledge, suit: int) -> dict[Card, float]:
    """What each card of a suit should cost in a partner's hand, where it still counts."""
    low = suit_danger(knowledge, suit, (min(knowledge.out[suit] + knowledge.mine[suit]),))
    return {
        card: PARTNERS_SHARE * (suit_danger(knowledge, suit, (card,)) - low)
        for card in knowledge.mine[suit]
    }


def _best_passes(knowledge: SeatKnowledge, suit: int, include: Cards) -> list[tuple[float, Cards]]:
    """For each number of cards given from a suit, the least danger left and those cards."""
    holding = knowledge.mine[suit]
    given = tuple([card for card in holding if card in include])
    burden = _burdens(knowledge, suit) if _goes_to_the_partner(knowledge) else {}

    def danger_left(more: Cards) -> tuple[float, Cards]:
        passed = given + more
        danger = suit_danger(knowledge, suit, tuple([c for c in holding if c not in passed]))
        return danger + sum([burden.get(card, 0.0) for card in passed]), passed

    sizes = range(min(len(holding), knowledge.view.rules.pass_size) - len(given) + 1)
    highest_first = [card for card in reversed(holding) if card not in given]
    return [
        min(map(danger_left, combinations(highest_first, size)), key=lambda left: left[0])
        for size in sizes
    ]
