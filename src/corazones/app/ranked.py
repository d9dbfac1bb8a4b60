"""No advice on the cards of the caller's open ranked hand, in whatever game they turn up."""

from collections.abc import Collection, Iterable

from ..coach.entry import holdings
from ..match.model import Match
from ..match.refusals import Conflict
from ..rules.cards import Card
from ..rules.options import SEATS
from .caller import Caller

ALIKE = 10
"""Two hands of 13 share so many cards by chance once in 240,000 times."""


def refuse_ranked_cards(caller: Caller, hands: Iterable[Collection[Card]]) -> None:
    """Each of `hands` is the 13 cards of a seat that the coach or a computer is to play."""
    game_id = caller.store.open_ranked(caller.player) if caller.player else None
    ranked = caller.store.game(caller.known(), game_id) if game_id else None
    if ranked is None:
        return
    own = holdings(ranked.pov.game.view(0))
    if any(len(mine.intersection(cards)) >= ALIKE for cards in hands for mine in own):
        raise Conflict("ranked_cards")


def refuse_ranked_rivals(caller: Caller, match: Match) -> None:
    """For a game from a file or a link: a computer that held those cards would show its play."""
    computers = [seat for seat in range(SEATS) if seat not in match.people]
    if match.open:
        views = map(match.game.view, computers)
        refuse_ranked_cards(caller, [cards for view in views for cards in holdings(view)])
