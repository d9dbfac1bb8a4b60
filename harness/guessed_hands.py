"""A seeded deal that fits a view, so that what is said of the view can be checked on real cards."""

import hashlib

from corazones.knowledge.seat import SeatKnowledge
from corazones.rules.cards import Card, Cards


def guess_hands(knowledge: SeatKnowledge, guess: int) -> tuple[Cards, ...]:
    """Every seat's cards, in a way that fits all that the view has shown."""

    def order(*of: int) -> bytes:
        return hashlib.sha256(bytes([guess, *of])).digest()

    hands: list[list[Card]] = [[] for _ in knowledge.seats]

    def place(card: Card, tried: set[int]) -> bool:
        """Give it to a rival with room, or make room by moving one of theirs on."""
        seats = sorted(knowledge.holders(card), key=lambda seat: order(card, seat))
        for seat in seats:
            if len(hands[seat]) < knowledge.held[seat]:
                hands[seat].append(card)
                return True
        for seat in seats:
            if seat not in tried:
                for other in list(hands[seat]):
                    if place(other, tried | {seat}):
                        hands[seat][hands[seat].index(other)] = card
                        return True
        return False

    for card in sorted(
        knowledge.view.unseen, key=lambda card: (len(knowledge.holders(card)), order(card))
    ):
        if not place(card, set()):
            raise ValueError("No deal fits this view.")
    hands[knowledge.view.seat] = list(knowledge.view.hand)
    return tuple([tuple(sorted(cards)) for cards in hands])
