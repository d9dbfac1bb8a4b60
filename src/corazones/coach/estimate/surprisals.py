"""How unlikely the expert's network finds each move."""

import math
from collections.abc import Iterable
from itertools import combinations

from ...players.engine.hand import move as set_aside
from ...players.engine.rows import seen_row
from ...players.network.forward import card_scores, chances
from ...players.network.model import SHIPPED
from ...rules.cards import DECK, Cards
from ...rules.view import View

PASS_CARDS = 5
"""The passes compared are made from this many cards, which the expert would soonest pass."""


def surprisals(view: View, include: Iterable[Cards] = ()) -> dict[Cards, float]:
    """Minus the log of the network's chance of each legal card, or of some passes."""
    row, known = seen_row(view), dict[Cards, dict[int, float]]()

    def odds(picked: Cards) -> dict[int, float]:
        if picked not in known:
            position = row.copy()
            for card in picked:
                set_aside(position, card)
            known[picked] = chances(card_scores(SHIPPED.network("expert"), position))
        return known[picked]

    def chance(cards: Cards) -> float:
        """The chance of picking these cards, in any order."""
        rests = [(card, tuple(other for other in cards if other != card)) for card in cards]
        return sum(chance(rest) * odds(rest)[card] for card, rest in rests) if cards else 1.0

    first = odds(())
    moves: list[Cards] = [(DECK[card],) for card in first]
    if view.phase == "pass":
        size = view.rules.pass_size
        likeliest = sorted(first, key=lambda card: -first[card])[: max(PASS_CARDS, size + 1)]
        moves = [*combinations(sorted(DECK[card] for card in likeliest), size), *include]
    return {cards: -math.log(max(chance(cards), 1e-30)) for cards in moves}
