"""The search's guessed deals, for a caller who wants the deals themselves."""

from typing import NamedTuple

from ...rules.cards import DECK, Cards
from ...rules.view import View
from ..engine.bits import members
from ..engine.hand import COLUMNS, HELD
from ..engine.rows import seen_row
from ..kernel.draws import rng_for
from ..network.kinds import SHOOTER
from .deal_filter import DealFilter


class Guess(NamedTuple):
    hands: tuple[Cards, ...]
    """What each seat still holds."""
    shooters: tuple[int, ...]
    """The rivals who play for the moon in this deal, for as long as it is open to them."""


def guesses(view: View, seed: int, number: int) -> list[Guess]:
    """Deals that fit the view of the seat to play, each as likely as the search thinks it is."""
    deals, _ = DealFilter(view, rng_for(seed, seen_row(view))).deals(number)
    seats = range(len(view.totals))
    return [
        Guess(
            tuple(
                tuple(DECK[card] for card in members(deals.rows[at * COLUMNS + HELD + seat]))
                for seat in seats
            ),
            tuple(seat for seat in seats if deals.kinds[at * len(seats) + seat] == SHOOTER),
        )
        for at in range(number)
    ]
