"""Par: what experts make of a deal."""

from collections.abc import Sequence

from ..rules.cards import DECK
from ..rules.deals import Deal
from ..rules.options import HAND_SIZE, SEATS, Rules
from .engine.rows import dealt_row
from .kernel.draws import rng_for
from .kernel.memory import ints
from .network.model import SHIPPED, Model
from .search.rollouts import play_out

PLAYOUTS = 64


def par(
    deal: Deal,
    rules: Rules,
    hand_number: int,
    leader: int | None = None,
    totals: Sequence[int] = (0,) * SEATS,
    seed: int = 0,
    model: Model = SHIPPED,
) -> tuple[float, ...]:
    """Each seat's mean score when four experts play, each sampling its moves from the network.

    `deal` is the cards before the pass, and `leader` the seat to lead if the rules name one.
    """
    whole_deck = sorted(card for cards in deal for card in cards) == list(DECK)
    if not whole_deck or any(len(cards) != HAND_SIZE for cards in deal):
        raise ValueError("A deal is the whole deck, 13 cards to each seat.")
    if not rules.leader_known_at_the_deal:
        leader = None
    elif leader not in range(SEATS):
        raise ValueError("A hand with a random or rotating first lead needs its leader.")
    row = dealt_row(deal, rules, rules.pass_offset(hand_number), leader, totals)
    scores = play_out(model.network("expert"), ints(row, PLAYOUTS), rng_for(seed, row))
    return tuple(sum(scores[seat::SEATS]) / PLAYOUTS for seat in range(SEATS))
