"""The 52 cards, and how people write them."""

import re
from collections.abc import Iterable
from typing import Self

RANKS = "23456789TJQKA"
SUITS = "CDHS"
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
SUIT_LETTERS = (
    "Spanish suit letters are not read, as C would mean two suits: "
    "write clubs, diamonds, hearts and spades as in 2C JD AH QS, or 2♣ J♦ A♥ Q♠."
)


class Card(int):
    """A card, numbered `suit * 13 + rank`, so that cards sort by suit and then by rank.

    >>> queen = Card.parse("q♠")
    >>> str(queen), queen.points
    ('QS', 13)
    """

    suit: int
    rank: int
    points: int
    """Under the standard rules. A game's own values are in its `Rules`."""
    name: str

    def __new__(cls, number: int) -> Self:
        if not hasattr(number, "__index__"):
            raise TypeError(f'Card takes a number, not {number!r}: use Card.parse("QS") for text.')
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
        if not isinstance(text, str):
            raise TypeError(f'Card.parse takes text, such as "QS", not {type(text).__name__}.')
        card = _BY_NAME.get(text)
        if card is None:
            name = _plain(text)
            card = _BY_NAME.get(name, _BY_NAME.get(name[::-1]))
        if card is None:
            raise UnknownCard(text)
        return card


class UnknownCard(ValueError):
    """Text that names no card."""

    def __init__(self, text: str) -> None:
        self.text = text[:20]
        self.spanish = bool(_SPANISH.fullmatch(_plain(self.text)))
        """Whether it has the P of picas or the T of tréboles for a suit."""
        advice = f" {SUIT_LETTERS}" if self.spanish else ""
        super().__init__(f"{self.text!r} is not a card.{advice}")


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(number) for number in range(52))
_BY_NAME = {card.name: card for card in DECK}
# Variation selectors turn a suit into an emoji; zero-width marks come with pasted text.
_SYMBOLS = str.maketrans("♣♧♦♢♥♡❤♠♤–—", "CCDDHHHSS--", "\ufe0e\ufe0f\u200b\ufeff")
_SEPARATORS = re.compile(r"[\s,;|/]+")
_RANK = f"[{RANKS}]"
_RUN = re.compile(rf"([{SUITS}]):?({_RANK}+|-*)")  # a suit and its ranks: S963, S:963, S-
_RUNS = re.compile(rf"(?:{_RUN.pattern})+")
_SUIT_LAST = re.compile(rf"({_RANK}+)([{SUITS}])")
_RANKS_ALONE = re.compile(rf":?({_RANK}+|-*)")
_PBN = re.compile(r"\.".join([rf"({_RANK}*|-)"] * 4))
_SPANISH = re.compile(rf"{_RANK}+[PT]|P:?({_RANK}*|-)|T:({_RANK}*|-)|T{_RANK}+")

TWO_OF_CLUBS = _BY_NAME["2C"]
JACK_OF_DIAMONDS = _BY_NAME["JD"]
QUEEN_OF_SPADES = _BY_NAME["QS"]


def parse_cards(text: str) -> Cards:
    """Cards between spaces, commas or bars, in the order written.

    >>> parse_cards("qs, 10H  K♦️ | C2")
    (QS, TH, KD, 2C)
    """
    return tuple([Card.parse(word) for word in _SEPARATORS.split(text) if word])


def parse_holding(text: str) -> Cards:
    """Cards that one seat holds: one by one, or by suit.

    >>> parse_holding("♠K 10 ♥- ♦ 53 ♣2")
    (KS, TS, 5D, 3D, 2C)
    >>> parse_holding("KT..53.2")  # as in PBN: spades, hearts, diamonds, clubs
    (KS, TS, 5D, 3D, 2C)
    """
    cards: list[Card] = []
    suit = None  # of the ranks that follow
    for word in filter(None, _SEPARATORS.split(text)):
        if word in _BY_NAME:
            cards.append(_BY_NAME[word])
            suit = None
        else:
            runs, suit = _runs(word, suit)
            cards += [_BY_NAME[rank + of] for of, ranks in runs for rank in ranks.strip("-")]
    return tuple(cards)


def _runs(word: str, suit: str | None) -> tuple[list[tuple[str, str]], str | None]:
    """Each suit in a word with its ranks, and the suit of any bare ranks after the word."""
    plain = _plain(word)
    if _RUNS.fullmatch(plain):
        runs = _RUN.findall(plain)
        return runs, runs[-1][0]
    if found := _SUIT_LAST.fullmatch(plain):
        return [(found[2], found[1])], None
    if found := _PBN.fullmatch(plain):
        return list(zip(reversed(SUITS), found.groups(), strict=True)), None
    if suit and (found := _RANKS_ALONE.fullmatch(plain)):
        return [(suit, found[1])], suit
    raise UnknownCard(word)


def _plain(text: str) -> str:
    return text.translate(_SYMBOLS).strip().upper().replace("10", "T")


def card_names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]


def format_cards(cards: Iterable[Card]) -> str:
    """The text that `parse_cards` reads back."""
    return " ".join(card_names(cards))
