"""A deal that fits a view, which shows that the view is possible."""

import hashlib

from ..players.heuristics.reading import Reading
from ..rules.cards import Card, Cards
from ..rules.options import SEATS


def guess_hands(table: Reading, guess: int) -> tuple[Cards, ...]:
    """Every seat's cards, in a way that fits all that the view has shown."""

    def order(*of: int) -> bytes:
        return hashlib.sha256(bytes([guess, *of])).digest()

    hands: list[list[Card]] = [[] for _ in range(SEATS)]

    def place(card: Card, tried: set[int]) -> bool:
        """Give it to a rival with room, or make room by moving one of theirs on."""
        seats = sorted(table.holders(card), key=lambda seat: order(card, seat))
        for seat in seats:
            if len(hands[seat]) < table.held[seat]:
                hands[seat].append(card)
                return True
        for seat in seats:
            if seat not in tried:
                for other in list(hands[seat]):
                    if place(other, tried | {seat}):
                        hands[seat][hands[seat].index(other)] = card
                        return True
        return False

    for card in sorted(table.view.unseen, key=lambda card: (len(table.holders(card)), order(card))):
        if not place(card, set()):
            raise ValueError("No deal fits this view.")
    hands[table.view.seat] = list(table.view.hand)
    return tuple([tuple(sorted(cards)) for cards in hands])
