"""Par: what experts make of a deal."""

from collections.abc import Sequence

from ..rules.deals import Deal
from ..rules.options import Rules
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
    totals: Sequence[int] = (),
    seed: int = 0,
    model: Model = SHIPPED,
) -> tuple[float, ...]:
    """Each seat's mean score when experts play, each sampling its moves from the network.

    `deal` is the cards before the pass, and `leader` the seat to lead if the rules name one.
    """
    seats = rules.seats
    whole_deck = sorted(card for cards in deal for card in cards) == list(rules.deck)
    if not whole_deck or any(len(cards) != rules.hand_size for cards in deal):
        raise ValueError(f"A deal is the whole deck, {rules.hand_size} cards to each seat.")
    if not rules.leader_known_at_the_deal:
        leader = None
    elif leader not in range(seats):
        raise ValueError("A hand with a random or rotating first lead needs its leader.")
    row = dealt_row(deal, rules, rules.pass_offset(hand_number), leader, totals or rules.no_scores)
    scores = play_out(model.expert(rules), ints(row, PLAYOUTS), rng_for(seed, row))
    return tuple(sum(scores[seat::seats]) / PLAYOUTS for seat in range(seats))
