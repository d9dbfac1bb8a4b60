"""What the search believes of the hidden hands. It depends on the player's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING

from ..knowledge.certainties import queen_is_high_penalty
from ..knowledge.seat import ALL_SUITS, SeatKnowledge, check_turn
from ..rules.cards import QUEEN_OF_SPADES, SUITS, Cards
from ..rules.view import View
from .analyse import COACH_SEED

if TYPE_CHECKING:
    from ..players.search.guesses import Guess

DEALS = 240
LEAST = 0.01
"""A chance is 0 or 1 only if that follows from the cards, and not because no deal showed it."""
SHORT, MOON_IN_SIGHT = 0.6, 0.25
"""From these chances on, a rival is said to be short in a suit, or to be going for the moon."""


@dataclass(frozen=True)
class ShortSuit:
    suit: str
    none: float
    """The chance that the rival has no card of it. It is 1 only if that is certain."""
    one_at_most: float


@dataclass(frozen=True)
class RivalBelief:
    """About one other seat, which may be the partner."""

    seat: int
    queen: float | None
    """The chance that they hold her. Null unless she is out, and worth fearing."""
    queen_tenths: int
    """The same as so many times in 10, rounded so that the seats' add up to 10. Otherwise 0."""
    short: list[ShortSuit]
    """The suits in which they probably have one card or none, if there is one out for each.

    With fewer out, only those in which they probably have none.
    """
    moon: float
    """The chance that they are going for the moon. It is 0 once another side has a point.

    It is 0 for a partner. Unless four play alone, it is also 0 until their side has a point.
    """
    may_be_shooting: bool
    """Whether that chance is high enough to warn of."""


@dataclass(frozen=True)
class Beliefs:
    rivals: list[RivalBelief]
    """Every other seat in playing order, a partner too. It is empty during the pass."""


def beliefs(view: View) -> Beliefs:
    check_turn(view)
    if view.phase == "pass":
        return Beliefs([])
    from ..players.search.guesses import guesses

    knowledge, deals = SeatKnowledge(view), guesses(view, COACH_SEED, DEALS)
    queen = {seat: _queen(knowledge, seat, deals) for seat in knowledge.other_seats}
    tenths, rivals = _in_tenths({seat: chance or 0 for seat, chance in queen.items()}), []
    for seat in knowledge.other_seats:
        hands, moon = [deal.hands[seat] for deal in deals], _moon(knowledge, seat, deals)
        short = [found for suit in ALL_SUITS if (found := _short(knowledge, seat, suit, hands))]
        rivals.append(
            RivalBelief(seat, queen[seat], tenths[seat], short, moon, moon >= MOON_IN_SIGHT)
        )
    return Beliefs(rivals)


def _in_tenths(chances: dict[int, float]) -> dict[int, int]:
    """By the largest remainders.

    >>> _in_tenths({1: 0.26, 2: 0.37, 3: 0.37})
    {1: 2, 2: 4, 3: 4}
    """
    parts = {seat: divmod(round(100 * chance), 10) for seat, chance in chances.items()}
    spare = round(10 * sum(chances.values())) - sum(whole for whole, _ in parts.values())
    raised = sorted(parts, key=lambda seat: -parts[seat][1])[:spare]
    return {seat: whole + (seat in raised) for seat, (whole, _) in parts.items()}


def _moon(knowledge: SeatKnowledge, seat: int, deals: Sequence["Guess"]) -> float:
    rules, points = knowledge.view.rules, knowledge.points[seat]
    if seat in knowledge.side or not points == knowledge.points_taken < rules.moon_points:
        return 0.0
    alone = knowledge.shooter in rules.side(seat)
    if not rules.four_alone and not alone:
        # The search knows a shooter's play only where four play alone, so nothing tells yet.
        return 0.0
    # An expert goes for the moon without playing like a shooter, so the playouts count too.
    return _guessed([seat in deal.shooters or (alone and deal.moon_against) for deal in deals])


def _queen(knowledge: SeatKnowledge, seat: int, deals: Sequence["Guess"]) -> float | None:
    if not knowledge.is_out(QUEEN_OF_SPADES) or not queen_is_high_penalty(knowledge.view.rules):
        return None
    holders = knowledge.holders(QUEEN_OF_SPADES)
    if seat not in holders or len(holders) == 1:
        return float(seat in holders)
    return _guessed([QUEEN_OF_SPADES in deal.hands[seat] for deal in deals])


def _short(knowledge: SeatKnowledge, seat: int, suit: int, hands: list[Cards]) -> ShortSuit | None:
    if not knowledge.out[suit]:
        return None
    if knowledge.void(seat, suit):
        return ShortSuit(SUITS[suit], 1.0, 1.0)
    lengths = [sum(card.suit == suit for card in hand) for hand in hands]
    none, one_at_most = (_guessed([length <= most for length in lengths]) for most in (0, 1))
    telling = one_at_most if len(knowledge.out[suit]) >= len(knowledge.other_seats) else none
    return ShortSuit(SUITS[suit], none, one_at_most) if telling >= SHORT else None


def _guessed(true_in_each_deal: list[bool]) -> float:
    return round(min(max(fmean(true_in_each_deal), LEAST), 1 - LEAST), 2)
