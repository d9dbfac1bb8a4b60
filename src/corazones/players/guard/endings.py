"""The totals that a hand can end with, and what they mean to a seat."""

from collections.abc import Iterator, Sequence
from itertools import product

from ...rules.cards import Cards
from ...rules.options import Rules
from ...rules.scoring import Scores, ends_game
from ...rules.view import View

MAX_SHARED_CARDS = 3
"""For up to this many high-penalty and bonus cards, every way of sharing them is tried."""


def wins(view: View, totals: Scores) -> bool:
    """Whether these totals end the game with the seat alone in front."""
    own = totals[view.seat]
    return ends_game(totals, view.rules) and own == min(totals) and totals.count(own) == 1


def loses(view: View, totals: Scores) -> bool:
    return ends_game(totals, view.rules) and totals[view.seat] > min(totals)


def bonuses_taken(taken: Sequence[Cards], rules: Rules) -> Scores:
    return tuple([sum([min(rules.scores[card], 0) for card in pile]) for pile in taken])


def shared_out(totals: Scores, points: list[int]) -> Iterator[Scores]:
    """The totals after each way of giving these points to the seats."""
    for seats in product(range(len(totals)), repeat=len(points)):
        spread = list(totals)
        for seat, amount in zip(seats, points, strict=True):
            spread[seat] += amount
        yield tuple(spread)
