"""Guessed deals that explain the rivals' play, each with a kind of player in every seat.

The deal sampler learnt from experts, and sees which cards a rival played but not in answer to what.
So each of its deals is the start of a Metropolis chain, which swaps cards between rivals and keeps
the swaps that make their play likely, whatever their kinds. Then the kinds are drawn for that deal.
The kinds are known only where four play alone. Any other table is taken to be one of experts.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...rules.view import View
from ..engine.hand import HELD, TURN
from ..kernel import entry
from ..kernel.arithmetic import exp
from ..kernel.draws import drawn, one_of, uniform
from ..kernel.memory import Doubles, Ints, copy, doubles, ints, row_at, skip
from ..network.kinds import CASUAL, EXPERT, SHOOTER
from ..network.model import SHIPPED, Model
from ..network.packed import Packed, packed
from .deal_sampler import Deals, DealSampler
from .expert_filter import ExpertFilter
from .replays import KIND_COUNT, Replays, new_replays, replay

# A table's seats tend to be of one kind, so what one rival shows tells of the others.
TABLE_PRIOR = (0.35, 0.25, 0.28, 0.12)
"""How often a table is mostly of each kind. None is mostly shooters."""
SAME_KIND, SHOOTER_SHARE = 0.75, 0.03
TABLES = len(TABLE_PRIOR)
KIND_PRIOR = [
    SAME_KIND * (kind == table) + (1 - SAME_KIND) * share if kind != SHOOTER else SHOOTER_SHARE
    for table in range(TABLES)
    for kind, share in enumerate((*TABLE_PRIOR, 0))
]
"""For each of those tables, the odds of each kind in one seat."""
MAX_SWAPS, MAX_CALLS = 128, 56
"""A chain ends after this many swaps have been tried, or this many calls of the network."""
MAX_RUN, MIN_SWAPS = 16, 8
"""A chain of at least MIN_SWAPS that finds a shooter goes on, for up to MAX_RUN deals."""
ENOUGH_TURNS = 18
"""Until the rivals have had this many turns there is little to explain, so chains are shorter."""
FIRST_CHAINS = 20
"""The first chains judge whether the table is strong, which means that it plays like experts."""
FEW_STRONG, MANY_STRONG = 0.1, 0.4
"""As the share of chains that find a strong table rises between these, the expert filter takes
over. They are low because in mid-hand a short chain misses a strong table about half the time."""
MAX_FILTERED = 0.85
"""The largest share of deals from the expert filter. The rest allow for a weaker table."""
UNFILTERED = 0.2
"""The share of the expert filter's deals that skip it, as nobody plays just like the expert."""
SAMPLER_WEIGHT = 0.5
"""The weight of the sampler's log odds in a chain. It is under 1, as both use the same play."""
CALL_WORK, SWAP_WORK = 1.5, 0.04


class _Chain(NamedTuple):
    may_hold: Ints
    log_odds: Doubles
    """Log odds of each rival holding each card, which turn a swap down before any replay."""
    max_swaps: int
    max_calls: int
    table_prior: Doubles
    kind_prior: Doubles
    current: Doubles
    tried: Doubles
    """The likelihoods by rival and kind of player, for the current deal and the swap on trial."""
    odds: Doubles


class DealFilter:
    def __init__(self, view: View, rng: Ints, model: Model = SHIPPED) -> None:
        self._sampler, self._rng = DealSampler(view, rng, model), rng
        self._network, self._replays = packed(model.network("rivals")), new_replays(view)
        belief, evidence = self._sampler.belief, min(sum(self._replays.turns) / ENOUGH_TURNS, 1)
        limits = round(MAX_SWAPS * evidence * evidence), round(MAX_CALLS * evidence)
        priors = doubles(TABLE_PRIOR), doubles(KIND_PRIOR)
        room = (doubles(times=3 * KIND_COUNT) for _ in range(3))
        self._chain = _Chain(belief.may_hold, belief.log_odds, *limits, *priors, *room)
        policy, self._knows_kinds = model.rollout_policy(view.rules), view.rules.four_alone
        self._expert_filter = ExpertFilter(self._sampler, self._replays, rng, policy)
        self._chained = self._strong = self._filtered = 0

    def deals(self, number: int) -> tuple[Deals, int]:
        """The deals, and what they cost to make in calls of the rollout policy.

        The more the chains show a strong table, the more deals come from the experts' filter.
        """
        if not self._knows_kinds:
            return self._expert_filter.deals(number, UNFILTERED)
        parts = [] if self._chained else [self._by_chains(min(number, FIRST_CHAINS))]
        left = number - sum(deals.number for deals, _ in parts)
        share = (self._strong / self._chained - FEW_STRONG) / (MANY_STRONG - FEW_STRONG)
        wanted = round(min(share, MAX_FILTERED) * (self._chained + self._filtered + left))
        if filtered := min(max(wanted - self._filtered, 0), left):
            self._filtered += filtered
            parts.append(self._expert_filter.deals(filtered, UNFILTERED))
        if left > filtered:
            parts.append(self._by_chains(left - filtered))
        whole = Deals(number, ints(()), ints(()))
        for deals, _ in parts:
            whole.rows.extend(deals.rows)
            whole.kinds.extend(deals.kinds)
        return whole, sum(work for _, work in parts)

    def _by_chains(self, number: int) -> tuple[Deals, int]:
        deals = self._sampler.hands(number)
        work = _run_chains(self._network, self._replays, self._chain, deals, self._rng)
        self._chained += number
        self._strong += sum(_is_strong(deals.kinds[4 * at : 4 * at + 4]) for at in range(number))
        return deals, work + number + self._sampler.add_passes(deals)


def _is_strong(kinds: Sequence[int]) -> bool:
    """Whether all seats are experts. One may be casual, as a master often differs from them."""
    return kinds.count(EXPERT) + (CASUAL in kinds) == 4


@entry
def _run_chains(network: Packed, replays: Replays, chain: _Chain, deals: Deals, rng: Ints) -> int:
    work, shooter = 0.0, False
    for at in range(deals.number):
        row, calls = row_at(deals.rows, at), 0
        # A hand fit for the moon is far from most deals, so a chain that has found one goes on.
        if shooter and at % MAX_RUN and chain.max_swaps >= MIN_SWAPS:
            copy(skip(row_at(deals.rows, at - 1), HELD), skip(row, HELD), 4)
        for rival in range(3):
            calls += replay(network, replays, rival, row[_hand_of(row, rival)], chain.current)
        for _ in range(chain.max_swaps):
            if calls < chain.max_calls:
                calls += _try_swap(network, replays, chain, row, rng)
                work += SWAP_WORK
        shooter = _draw_kinds(chain, row[TURN], skip(deals.kinds, 4 * at), rng)
        work += CALL_WORK * calls
    return int(work)


def _try_swap(network: Packed, replays: Replays, chain: _Chain, row: Ints, rng: Ints) -> int:
    a = int(3 * uniform(rng))
    b = (a + 1) % 3
    held_a, held_b = row[_hand_of(row, a)], row[_hand_of(row, b)]
    from_a, from_b = held_a & chain.may_hold[b], held_b & chain.may_hold[a]
    if from_a == 0 or from_b == 0:
        return 0
    to_b, to_a = one_of(from_a, uniform(rng)), one_of(from_b, uniform(rng))
    odds_a, odds_b = skip(chain.log_odds, 52 * a), skip(chain.log_odds, 52 * b)
    gain = odds_a[to_a] - odds_b[to_a] + odds_b[to_b] - odds_a[to_b]
    if exp(SAMPLER_WEIGHT * gain) < uniform(rng):
        return 0
    swapped = 1 << to_a | 1 << to_b
    copy(chain.current, chain.tried, 3 * KIND_COUNT)
    calls = replay(network, replays, a, held_a ^ swapped, chain.tried)
    calls += replay(network, replays, b, held_b ^ swapped, chain.tried)
    if _likelihood(chain, chain.tried) > uniform(rng) * _likelihood(chain, chain.current):
        row[_hand_of(row, a)], row[_hand_of(row, b)] = held_a ^ swapped, held_b ^ swapped
        copy(chain.tried, chain.current, 3 * KIND_COUNT)
    return calls


def _likelihood(chain: _Chain, likelihoods: Doubles) -> float:
    """The likelihood of the rivals' play over all kinds. It leaves each table's part in `odds`."""
    total = 0.0
    for table in range(TABLES):
        part, prior = chain.table_prior[table], skip(chain.kind_prior, KIND_COUNT * table)
        for rival in range(3):
            seat = 0.0
            for kind in range(KIND_COUNT):
                seat += prior[kind] * likelihoods[KIND_COUNT * rival + kind]
            part *= seat
        chain.odds[table] = part
        total += part
    return total


def _draw_kinds(chain: _Chain, seat: int, kinds: Ints, rng: Ints) -> bool:
    """Returns whether one of them is a shooter."""
    _likelihood(chain, chain.current)
    table, shooter = drawn(chain.odds, (1 << TABLES) - 1, uniform(rng)), False
    prior = skip(chain.kind_prior, KIND_COUNT * table)
    for rival in range(3):
        for kind in range(KIND_COUNT):
            chain.odds[kind] = prior[kind] * chain.current[KIND_COUNT * rival + kind]
        kind = drawn(chain.odds, (1 << KIND_COUNT) - 1, uniform(rng))
        kinds[(seat + rival + 1) & 3] = kind
        shooter |= kind == SHOOTER
    return shooter


def _hand_of(row: Ints, rival: int) -> int:
    return HELD + ((row[TURN] + rival + 1) & 3)
