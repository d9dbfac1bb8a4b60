"""What reasons are made of, and the facts that several of them share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from ...players.heuristics.reading import Reading
from ...rules.cards import QUEEN_OF_SPADES, SUITS, Card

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


def queen_on_the_trick(table: Reading) -> bool:
    return any(card == QUEEN_OF_SPADES for _, card in table.trick)


def rival_shooter(table: Reading) -> int | None:
    """The rival who has taken every point so far."""
    return None if table.shooter == table.view.seat else table.shooter


def no_rival_has_a_point(table: Reading) -> bool:
    return table.points[table.view.seat] == sum(table.points)
