"""The 52 cards, and how people write them."""

import re
from collections.abc import Iterable
from typing import Self

RANKS = "23456789TJQKA"
SUITS = "CDHS"
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)


class Card(int):
    """A card, numbered `suit * 13 + rank`, so that cards sort by suit and then by rank.

    >>> queen = Card.parse("q♠")
    >>> str(queen), queen.points
    ('QS', 13)
    """

    suit: int
    rank: int
    points: int
    name: str

    def __new__(cls, number: int) -> Self:
        if not 0 <= number < 52:
            raise ValueError(f"A card's number is 0 to 51, not {number}.")
        card = super().__new__(cls, number)
        suit, rank = divmod(number, 13)
        name = RANKS[rank] + SUITS[suit]
        points = 13 if name == "QS" else int(suit == HEARTS)
        card.__dict__.update(suit=suit, rank=rank, name=name, points=points)
        return card

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A card cannot be changed.")

    def __bool__(self) -> bool:
        # The two of clubs is number 0, and as much a card as any other.
        return True

    def __repr__(self) -> str:
        return self.name

    __str__ = __repr__

    @staticmethod
    def parse(text: str) -> "Card":
        """One card, in any of the spellings that `parse_cards` reads."""
        card = _BY_NAME.get(text)
        if card is None:
            card = _BY_NAME.get(text.translate(_SYMBOLS).strip().upper().replace("10", "T"))
        if card is None:
            raise UnknownCard(text)
        return card


class UnknownCard(ValueError):
    """Text that names no card."""

    def __init__(self, text: str) -> None:
        self.text = text[:20]
        super().__init__(f"{self.text!r} is not a card.")


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(number) for number in range(52))
_BY_NAME = {card.name: card for card in DECK}
# Variation selectors turn a suit into an emoji; zero-width marks come with pasted text.
_SYMBOLS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", "\ufe0e\ufe0f\u200b\ufeff")
_SEPARATORS = re.compile(r"[\s,;]+")

TWO_OF_CLUBS = _BY_NAME["2C"]
JACK_OF_DIAMONDS = _BY_NAME["JD"]
QUEEN_OF_SPADES = _BY_NAME["QS"]


def parse_cards(text: str) -> Cards:
    """Cards between spaces or commas, in the order written.

    >>> parse_cards("qs, 10H  K♦️")
    (QS, TH, KD)
    """
    return tuple([Card.parse(word) for word in _SEPARATORS.split(text) if word])


def card_names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]


def make_cards(cards: Iterable[Card]) -> str:
    """The text that `parse_cards` reads back."""
    return " ".join(card_names(cards))
