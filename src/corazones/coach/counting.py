"""The counting aid: what anyone could work out from the seat's own view."""

from dataclasses import dataclass
from typing import Literal

from ..knowledge.seat import ALL_SUITS, SeatKnowledge
from ..rules.cards import RANKS, SUITS, Card
from ..rules.view import View


@dataclass(frozen=True)
class SuitCount:
    suit: str
    ranks: list[str]
    """The ranks that the other seats hold, from the highest. A state never names an unseen card."""
    void: list[int]
    """The other seats known to have none, while some are still out."""


@dataclass(frozen=True)
class Watched:
    suit: str
    rank: str
    points: int
    place: Literal["mine", "out", "played"]
    seats: list[int]
    """The seats that may hold it, when it is out."""


@dataclass(frozen=True)
class Count:
    suits: list[SuitCount]
    watched: list[Watched]
    """Each high-penalty card and each bonus card of the rules in force, from the costliest."""


def count(view: View) -> Count:
    knowledge = SeatKnowledge(view)
    suits = [
        SuitCount(
            SUITS[suit],
            [RANKS[card.rank] for card in reversed(knowledge.out[suit])],
            [
                seat
                for seat in knowledge.other_seats
                if knowledge.out[suit] and knowledge.void(seat, suit)
            ],
        )
        for suit in ALL_SUITS
    ]
    cards = [*knowledge.values.high_penalty, *view.rules.bonus_cards]
    cards.sort(key=lambda card: -view.rules.scores[card])
    return Count(suits, [_watched(knowledge, card) for card in cards])


def _watched(knowledge: SeatKnowledge, card: Card) -> Watched:
    about = SUITS[card.suit], RANKS[card.rank], knowledge.view.rules.scores[card]
    if knowledge.is_out(card):
        return Watched(*about, "out", list(knowledge.holders(card)))
    return Watched(*about, "mine" if card in knowledge.view.hand else "played", [])
