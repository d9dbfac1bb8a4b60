"""The counting aid: what anyone could work out from the seat's own view."""

from dataclasses import dataclass
from typing import Literal

from ..knowledge.seat import ALL_SUITS, SeatKnowledge
from ..rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, RANKS, SUITS, Card
from ..rules.view import View


@dataclass(frozen=True)
class SuitCount:
    suit: str
    ranks: list[str]
    """The ranks that rivals hold, from the highest. A state never names an unseen card."""
    void: list[int]
    """The rivals known to have none, while some are still out."""


@dataclass(frozen=True)
class Whereabouts:
    place: Literal["mine", "out", "played"]
    seats: list[int]
    """The rivals who may hold it, when it is out."""


@dataclass(frozen=True)
class Watched(Whereabouts):
    suit: str
    rank: str
    points: int


@dataclass(frozen=True)
class Count:
    suits: list[SuitCount]
    queen: Whereabouts
    jack: Whereabouts | None
    """The jack of diamonds, under rules that make it a bonus card."""
    watched: list[Watched]
    """Each dear card and each bonus card of the rules in force, from the dearest."""


def count(view: View) -> Count:
    knowledge = SeatKnowledge(view)
    suits = [
        SuitCount(
            SUITS[suit],
            [RANKS[card.rank] for card in reversed(knowledge.out[suit])],
            [
                seat
                for seat in knowledge.rivals
                if knowledge.out[suit] and knowledge.void(seat, suit)
            ],
        )
        for suit in ALL_SUITS
    ]
    scores, bonuses = view.rules.scores, view.rules.bonus_cards
    jack = _find(knowledge, JACK_OF_DIAMONDS) if JACK_OF_DIAMONDS in bonuses else None
    watched = [
        Watched(
            **vars(_find(knowledge, card)),
            suit=SUITS[card.suit],
            rank=RANKS[card.rank],
            points=scores[card],
        )
        for card in sorted(
            [*knowledge.values.high_penalty, *bonuses], key=lambda card: -scores[card]
        )
    ]
    return Count(suits, _find(knowledge, QUEEN_OF_SPADES), jack, watched)


def _find(knowledge: SeatKnowledge, card: Card) -> Whereabouts:
    if knowledge.is_out(card):
        return Whereabouts("out", list(knowledge.holders(card)))
    return Whereabouts("mine" if card in knowledge.view.hand else "played", [])
