"""The search's guessed deals, for a caller who wants the deals themselves."""

from typing import NamedTuple

from ...rules.cards import DECK, Cards
from ...rules.view import View
from ..engine.bits import members
from ..engine.hand import COLUMNS, HELD
from ..engine.rows import seen_row
from ..kernel.draws import rng_for
from ..network.kinds import SHOOTER
from ..network.model import SHIPPED
from ..network.packed import packed
from .deal_filter import DealFilter
from .outcomes import MOON_AGAINST, try_moves
from .rollouts import new_players


class Guess(NamedTuple):
    hands: tuple[Cards, ...]
    """What each seat still holds."""
    shooters: tuple[int, ...]
    """The rivals who play for the moon in this deal, for as long as it is open to them."""
    moon_against: bool
    """Whether a rival shoots the moon when the seat plays its lowest card, and all play on."""


def guesses(view: View, seed: int, number: int) -> list[Guess]:
    """Deals that fit the view of the seat to play, each as likely as the search thinks it is."""
    rng = rng_for(seed, seen_row(view))
    deals, _ = DealFilter(view, rng).deals(number)
    players = new_players(SHIPPED.rollout_policy(view.rules), SHIPPED.network("rivals"))
    # The advised card might stop the moon at once, and so hide that anyone was going for it.
    lowest = min(view.legal, key=lambda card: (view.rules.penalties[card], card.rank))
    (outcomes,), _ = try_moves(
        players, packed(SHIPPED.chances(view.rules)), deals, [1 << lowest], rng
    )
    seats = range(len(view.totals))
    return [
        Guess(
            tuple(
                tuple(DECK[card] for card in members(deals.rows[at * COLUMNS + HELD + seat]))
                for seat in seats
            ),
            tuple(seat for seat in seats if deals.kinds[at * len(seats) + seat] == SHOOTER),
            bool(outcomes[MOON_AGAINST][at]),
        )
        for at in range(number)
    ]
