"""The ways in which the unseen cards can lie."""

from collections.abc import Iterator

from ..rules.cards import Card, Cards
from .seat import SeatKnowledge


def dealing_order(knowledge: SeatKnowledge) -> list[tuple[Card, tuple[int, ...]]]:
    """Each unseen card and the rivals who may hold it, from the card with the fewest of them."""
    cards = [(card, knowledge.holders(card)) for card in knowledge.unseen]
    return sorted(cards, key=lambda pair: len(pair[1]))


def possible_deals(knowledge: SeatKnowledge) -> Iterator[list[Cards]]:
    """Every deal of the unseen cards that fits the view, by seat. The seat's own entry is empty."""
    cards = dealing_order(knowledge)
    # Whether a deal can be finished depends only on how many cards each rival has been given.
    dead_ends: set[tuple[int, ...]] = set()

    def finish(hands: list[Cards], dealt: int) -> Iterator[list[Cards]]:
        sizes = tuple(map(len, hands))
        if dealt == len(cards):
            yield hands
        elif sizes not in dead_ends:
            dead_ends.add(sizes)
            card, holders = cards[dealt]
            for seat in holders:
                if sizes[seat] < knowledge.held[seat]:
                    more = hands.copy()
                    more[seat] += (card,)
                    for deal in finish(more, dealt + 1):
                        dead_ends.discard(sizes)
                        yield deal

    return finish([() for _ in knowledge.seats], 0)
