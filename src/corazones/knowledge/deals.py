"""The ways in which the unseen cards can lie."""

from collections.abc import Iterator
from itertools import combinations

from ..rules.cards import Card, Cards
from .seat import SeatKnowledge


def dealing_order(knowledge: SeatKnowledge) -> list[tuple[Card, tuple[int, ...]]]:
    """Each unseen card and the seats that may hold it, from the card with the fewest of them."""
    cards = [(card, knowledge.holders(card)) for card in knowledge.unseen]
    return sorted(cards, key=lambda pair: len(pair[1]))


def possible_deals(knowledge: SeatKnowledge) -> Iterator[list[Cards]]:
    """Every deal of the unseen cards that fits the view, by seat. The seat's own entry is empty.

    A partner's cards are as hidden as a rival's. By Hall's theorem, a deal can be finished just
    if every group of seats has room for the cards that only they may hold. So no dead end is
    explored, and the first deal comes at once, however many seats there are.
    """
    cards, others = dealing_order(knowledge), knowledge.other_seats
    groups = [{*group} for size in range(len(others) + 1) for group in combinations(others, size)]

    def spare_room(group: set[int]) -> int:
        bound = sum([group.issuperset(holders) for _, holders in cards])
        return sum([knowledge.held[seat] for seat in group]) - bound

    def finish(hands: list[Cards], dealt: int, spare: list[int]) -> Iterator[list[Cards]]:
        if min(spare) < 0:
            return
        if dealt == len(cards):
            yield hands
            return
        card, holders = cards[dealt]
        for seat in holders:
            if len(hands[seat]) < knowledge.held[seat]:
                more = hands.copy()
                more[seat] += (card,)
                left = [
                    room - (seat in group and not group.issuperset(holders))
                    for group, room in zip(groups, spare, strict=True)
                ]
                yield from finish(more, dealt + 1, left)

    return finish([() for _ in knowledge.seats], 0, [*map(spare_room, groups)])
