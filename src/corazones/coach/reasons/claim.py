"""What reasons are made of, and the facts that several of them share."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from ...players.heuristics.moons import losers
from ...players.heuristics.reading import Reading
from ...rules.cards import QUEEN_OF_SPADES, SUITS, Card
from ...rules.scoring import ALL_POINTS

Move = TypeVar("Move")
Arguments: TypeAlias = dict[str, str | int | float]
Reason: TypeAlias = Callable[[Reading, Move], Arguments | None]

MOON_WARNING = 4
"""With fewer points than this, a rival who has them all is not yet worth a word."""


def given(true: object, **arguments: str | int) -> Arguments | None:
    return dict(arguments) if true else None


def suit_of(card: Card) -> str:
    return SUITS[card.suit]


def highest(table: Reading, card: Card) -> bool:
    """Whether it is the seat's highest of its suit."""
    return card == table.mine[card.suit][-1]


def top_spade(card: Card) -> bool:
    return card.suit == QUEEN_OF_SPADES.suit and card > QUEEN_OF_SPADES


def sure_to_take(table: Reading, card: Card) -> bool:
    higher = [other for other in table.out[card.suit] if other > card]
    beaten = any(not table.possible[seat].isdisjoint(higher) for seat in table.behind)
    return table.overtakes(card) and not beaten


def rival_shooter(table: Reading) -> int | None:
    seat = table.shooter
    if seat is None or seat == table.view.seat or table.points[seat] < MOON_WARNING:
        return None
    return seat


def moon_in_reach(table: Reading) -> bool:
    """No rival has a point, and the hand is strong enough for that to matter."""
    taken = table.points[table.view.seat]
    if taken != sum(table.points) or taken == ALL_POINTS:
        return False
    return len(losers(table)) <= (2 if taken >= MOON_WARNING else 1) and (
        taken > 0 or len(table.view.hand) > 6
    )
