"""Sets of cards as the low 52 bits of an integer."""

from collections.abc import Iterable
from typing import Protocol

from ...rules.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES

ALL_CARDS = (1 << 52) - 1
ONE_SUIT = (1 << 13) - 1
HEART_CARDS = ONE_SUIT << 13 * HEARTS
JACK = 1 << JACK_OF_DIAMONDS
QUEEN = 1 << QUEEN_OF_SPADES
POINT_CARDS = HEART_CARDS | QUEEN


class IntArray(Protocol):
    """A list of integers in plain Python, and an array or a pointer in compiled code."""

    def __getitem__(self, index: int, /) -> int: ...
    def __setitem__(self, index: int, value: int, /) -> None: ...


def count(cards: int) -> int:
    """Compiled code replaces this with the processor's own instruction."""
    return cards.bit_count()


def lowest(cards: int) -> int:
    return count((cards & -cards) - 1)


def suit_cards(suit: int) -> int:
    return ONE_SUIT << 13 * suit


def below(card: int) -> int:
    """The lower cards of the same suit."""
    return suit_cards(card // 13) & ((1 << card) - 1)


def above(card: int) -> int:
    """The higher cards of the same suit."""
    return suit_cards(card // 13) & -(2 << card)


def usual_points(cards: int) -> int:
    """The cards' points under the standard rules, which the networks were trained on."""
    return count(cards & HEART_CARDS) + 13 * count(cards & QUEEN)


def card_set(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


def members(cards: int) -> list[int]:
    return [card for card in range(52) if cards >> card & 1]
