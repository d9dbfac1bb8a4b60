"""The kernel's scores for the legal cards, by a network of either design."""

from typing import NamedTuple

from ..engine.bits import lowest, members
from ..engine.hand import all_equivalent, legal
from ..kernel import entry
from ..kernel.arithmetic import exp
from ..kernel.draws import total_of
from ..kernel.memory import Doubles, Ints, floats, ints
from .any_table import has_head, trunk_and_head, write_card, write_state
from .losing_moon import write_policy_inputs
from .packed import UNIT, Packed, output, packed, run_on_planes, score_cards
from .preferences import with_preferences
from .weights import Network


class Policy(NamedTuple):
    network: Packed
    """Its `odds` are left with each legal card's score."""
    has_head: int
    head: Packed
    """For any table: it scores one card, and its first biases are the network's outputs."""


def new_policy(network: Network) -> Policy:
    if not has_head(network):
        whole = packed(network)
        return Policy(whole, 0, whole)
    trunk, head = map(packed, trunk_and_head(network))
    return Policy(trunk, 1, head._replace(biases=floats(head.biases)))


def compiled_scores(network: Network, row: list[int]) -> dict[int, float]:
    """`card_scores` by the kernel. It is less precise, but the same to the bit on every host."""
    policy = new_policy(network)
    cards = _score_cards(policy, ints(row))
    return with_preferences(row, {card: policy.network.odds[card] for card in members(cards)})


@entry
def _score_cards(policy: Policy, row: Ints) -> int:
    run_policy(policy, row, 0)
    return legal(row)


def run_policy(policy: Policy, row: Ints, slot: int) -> int:
    """Score each legal card, and return the best. `slot` is as for `run_on_planes`."""
    write_planes(policy, row)
    return score_planes(policy, row, slot)


def write_planes(policy: Policy, row: Ints) -> None:
    if policy.has_head:
        write_state(row, policy.network.planes)
    else:
        write_policy_inputs(row, policy.network.planes)


def score_planes(policy: Policy, row: Ints, slot: int) -> int:
    run_on_planes(policy.network, slot)
    if policy.has_head:
        return _score_by_head(policy.network, policy.head, row)
    return score_cards(policy.network, row, 0)


def _score_by_head(trunk: Packed, head: Packed, row: Ints) -> int:
    for index in range(head.widths[1]):
        head.biases[index] = UNIT * output(trunk, index) + 0.5
    cards = left = legal(row)
    best = lowest(cards)
    while left:
        card = lowest(left)
        write_card(row, trunk.planes, cards, card, head.planes)
        run_on_planes(head, 0)
        trunk.odds[card] = output(head, 0)
        if trunk.odds[card] > trunk.odds[best]:
            best = card
        left &= left - 1
    return best


def card_odds(scores: Doubles, row: Ints, best: int) -> Doubles:
    """Turn the legal cards' scores, in place, into the odds that each is played."""
    top, left = scores[best], legal(row)
    while left:
        scores[lowest(left)] = exp(scores[lowest(left)] - top)
        left &= left - 1
    return scores


def chance_of(odds: Doubles, row: Ints, card: int) -> float:
    """The chance that this card or an equivalent one is played."""
    cards = left = legal(row)
    equivalent = 0
    while left:
        if all_equivalent(row, 1 << card | left & -left):
            equivalent |= left & -left
        left &= left - 1
    return total_of(odds, equivalent) / total_of(odds, cards)
