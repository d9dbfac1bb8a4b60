"""Keeps a player from getting advice on an open hand by bringing its cards to another game.

This protects their open ranked hand, and their hands at tables of friends.
"""

from collections.abc import Collection, Iterable
from functools import cache
from math import comb

from ..coach.entry import holdings
from ..match import play
from ..match.model import Match, Pov
from ..match.permissions import may
from ..match.refusals import Conflict
from ..rules.cards import DECK, Card
from .caller import Caller
from .matches import change_game, load_games

_RARE = 100_000
"""Two hands count as the same if chance gives them so much in common once in so many deals."""

Hands = Iterable[Collection[Card]]
"""Each is all the cards of a seat that the coach or a computer is to play."""


def refuse_open_cards(caller: Caller, hands: Hands) -> None:
    """Refuses a review or a puzzle with an open hand's cards: a table is told only of hints."""
    if tables_to_tell(caller, hands):
        raise Conflict("shared_cards")


def refuse_open_rivals(caller: Caller, match: Match) -> None:
    """For a game from a file or a link: a computer that held those cards would show its play."""
    computers = [at for at, seat in enumerate(match.seats) if seat.kind == "computer"]
    if match.open:
        views = map(match.game.view, computers)
        refuse_open_cards(caller, [cards for view in views for cards in holdings(view)])


def tables_to_tell(caller: Caller, hands: Hands, besides: str = "") -> list[str]:
    """The tables to tell of a hint on these cards. It refuses the hint where none is allowed.

    The game `besides` is the one that the hint is asked in, which has its own rules for that.
    """
    store, player, hands = caller.store, caller.player, list(hands)
    if player is None:
        return []
    ids = {*store.open_shared(player), *filter(None, [store.open_ranked(player)])}
    games = load_games(store, player, sorted(ids - {besides}))
    alike = [pov for pov in games if _holds(pov, hands)]
    if any(pov.open_ranked for pov in alike):
        raise Conflict("ranked_cards")
    if not all(may(pov, "hint") for pov in alike):
        raise Conflict("shared_cards")
    return [pov.id for pov in alike]


def tell_tables(caller: Caller, ids: Iterable[str]) -> None:
    """Marks these games as helped. Call it before the hint is sent."""
    for game_id in ids:
        change_game(caller, game_id, play.take_help)


def _holds(pov: Pov, hands: Hands) -> bool:
    own, size = holdings(pov.match.game.view(pov.seat)), pov.match.game.rules.hand_size
    return any(
        len(mine.intersection(cards)) >= cards_in_common(size, max(size, len(cards)))
        for cards in hands
        for mine in own
    )


@cache
def cards_in_common(size: int, larger: int) -> int:
    """How many cards of a hand make it count as another, which is at least as large.

    >>> [cards_in_common(size, size) for size in (17, 13, 10, 8)]
    [13, 10, 8, 7]
    """
    ways = 0
    for common in range(size, 0, -1):
        ways += comb(larger, common) * comb(len(DECK) - larger, size - common)
        if ways * _RARE > comb(len(DECK), size):
            return min(common + 1, size)
    return 1
