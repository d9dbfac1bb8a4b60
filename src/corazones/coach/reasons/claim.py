"""What reasons are made of, and the facts that several of them share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from ...players.heuristics.reading import Reading
from ...rules.cards import QUEEN_OF_SPADES, SUITS, Card
from ..certainties import queen_is_dear

Arguments: TypeAlias = dict[str, str | int | float]
Rule: TypeAlias = Callable[[Reading, Card], Arguments | None]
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


def highest(table: Reading, card: Card) -> bool:
    """Whether it is the seat's highest of its suit."""
    return card == table.mine[card.suit][-1]


def top_spade(card: Card) -> bool:
    return card.suit == QUEEN_OF_SPADES.suit and card > QUEEN_OF_SPADES


def is_the_queen(table: Reading, card: Card) -> bool:
    """To a reason, a queen of spades who is not dear is a card like any other."""
    return card == QUEEN_OF_SPADES and queen_is_dear(table.view.rules)


def queen_on_the_trick(table: Reading) -> bool:
    return any(is_the_queen(table, card) for _, card in table.trick)


def dear_cards(table: Reading) -> list[Card]:
    """Besides the queen, from the dearest."""
    others = [card for card in table.worths.dear if card != QUEEN_OF_SPADES]
    return sorted(others, key=lambda card: -table.penalties[card])


def dear_on_the_trick(table: Reading) -> Card | None:
    played = [card for _, card in table.trick]
    return next((card for card in dear_cards(table) if card in played), None)


def valued(table: Reading, card: Card) -> Arguments:
    """A card, and the points that it adds or takes off."""
    return {"card": card.name, "points": abs(table.view.rules.scores[card])}


def scoreless(table: Reading, card: Card) -> bool:
    """Whether neither this card nor any on the table changes a score."""
    scores = table.view.rules.scores
    return not scores[card] and not any(scores[played] for _, played in table.trick)


def rival_shooter(table: Reading) -> int | None:
    """The rival who has taken every point so far."""
    return None if table.shooter == table.view.seat else table.shooter


def no_rival_has_a_point(table: Reading) -> bool:
    return table.points[table.view.seat] == sum(table.points)
