"""What reasons are made of, and the facts that several of them share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from ...knowledge.certainties import queen_is_high_penalty
from ...knowledge.seat import SeatKnowledge
from ...rules.cards import QUEEN_OF_SPADES, SUITS, Card

Arguments: TypeAlias = dict[str, str | int | float]
Rule: TypeAlias = Callable[[SeatKnowledge, Card], Arguments | None]
"""A rule of thumb. Its name is its code, its docstring is the claim that its sentence makes, and
it returns that sentence's arguments only when the claim is true."""


@dataclass(frozen=True)
class Remark:
    """One sentence. The page has its words."""

    reason: str
    arguments: Arguments


def remark(reason: str, **arguments: str | int | float) -> Remark:
    return Remark(reason, arguments)


def given(true: object, **arguments: str | int) -> Arguments | None:
    return dict(arguments) if true else None


def yes(true: bool) -> str:
    return "yes" if true else "no"


def tenths(chance: float) -> int:
    """A chance as "so many times in 10". The page reads 0 and 10 as almost never and always."""
    return round(10 * chance)


def suit_of(card: Card) -> str:
    return SUITS[card.suit]


def highest(knowledge: SeatKnowledge, card: Card) -> bool:
    """Whether it is the seat's highest of its suit."""
    return card == knowledge.mine[card.suit][-1]


def top_spade(card: Card) -> bool:
    return card.suit == QUEEN_OF_SPADES.suit and card > QUEEN_OF_SPADES


def is_the_queen(knowledge: SeatKnowledge, card: Card) -> bool:
    """To a reason, a queen of spades who is not dear is a card like any other."""
    return card == QUEEN_OF_SPADES and queen_is_high_penalty(knowledge.view.rules)


def queen_on_the_trick(knowledge: SeatKnowledge) -> bool:
    return any(is_the_queen(knowledge, card) for _, card in knowledge.trick)


def high_penalty_cards(knowledge: SeatKnowledge) -> list[Card]:
    """Besides the queen, from the dearest."""
    others = [card for card in knowledge.values.high_penalty if card != QUEEN_OF_SPADES]
    return sorted(others, key=lambda card: -knowledge.penalties[card])


def high_penalty_on_the_trick(knowledge: SeatKnowledge) -> Card | None:
    played = [card for _, card in knowledge.trick]
    return next((card for card in high_penalty_cards(knowledge) if card in played), None)


def valued(knowledge: SeatKnowledge, card: Card) -> Arguments:
    """A card, and the points that it adds or takes off."""
    return {"card": card.name, "points": abs(knowledge.view.rules.scores[card])}


def scoreless(knowledge: SeatKnowledge, card: Card) -> bool:
    """Whether neither this card nor any on the table changes a score."""
    scores = knowledge.view.rules.scores
    return not scores[card] and not any(scores[played] for _, played in knowledge.trick)


def rival_shooter(knowledge: SeatKnowledge) -> int | None:
    """The rival who has taken every point so far."""
    return None if knowledge.shooter == knowledge.view.seat else knowledge.shooter


def no_rival_has_a_point(knowledge: SeatKnowledge) -> bool:
    return knowledge.points[knowledge.view.seat] == sum(knowledge.points)
