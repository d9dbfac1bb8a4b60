"""Guessed deals that explain the rivals' play, each with a kind of player in every seat.

The deal sampler learnt from experts, and sees which cards a rival played but not in answer to what.
So each of its deals is the start of a Metropolis chain, which swaps cards between rivals and keeps
the swaps that make their play likely, whatever their kinds. Then the kinds are drawn for that deal.
"""

import math
from typing import NamedTuple

import numpy as np

from ...rules.view import View
from ..engine.bits import count, lowest
from ..engine.compiler import compiled
from ..engine.hand import HELD, TURN, may_hold
from ..engine.rows import seen_row
from ..network.kinds import CASUAL, EXPERT, SHOOTER
from ..network.model import SHIPPED, Model
from .deal_sampler import DealSampler
from .expert_filter import ExpertFilter
from .replays import KIND_COUNT, Replays, new_replays, replay
from .rollouts import Array, Packed, Rows, Scratch, drawn, new_scratch, packed

# A table's seats tend to be of one kind, so what one rival shows tells of the others.
TABLE_PRIOR = np.array([0.35, 0.25, 0.28, 0.12])
"""How often a table is mostly of each kind. None is mostly shooters."""
SAME_KIND, SHOOTER_SHARE = 0.75, 0.03
KIND_PRIOR = np.column_stack(
    [SAME_KIND * np.eye(4) + (1 - SAME_KIND) * TABLE_PRIOR, [SHOOTER_SHARE] * 4]
)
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


class Deals(NamedTuple):
    rows: Rows
    kinds: Rows
    """The kind of player in each seat. The seat to move is an expert."""
    work: int
    """What the deals cost to make, in calls of the rollout policy."""


class Chain(NamedTuple):
    may_hold: Array
    log_odds: Array
    """Log odds of each rival holding each card, which turn a swap down before any replay."""
    table_prior: Array
    kind_prior: Array
    likelihoods: Array
    """By rival and kind of player: [0] is for the current deal, and [1] for the swap on trial."""
    odds: Array


class DealFilter:
    def __init__(self, view: View, rng: np.random.Generator, model: Model = SHIPPED) -> None:
        row = seen_row(view)
        self._sampler, self._rng = DealSampler(row, rng, model), rng
        self._network, self._replays = packed(model.network("rivals")), new_replays(view)
        possible = np.array([may_hold(row, (view.seat + on) % 4) for on in (1, 2, 3)])
        room = np.empty((2, 3, KIND_COUNT)), np.empty(KIND_COUNT)
        self._chain = Chain(
            possible, SAMPLER_WEIGHT * self._sampler.log_odds, TABLE_PRIOR, KIND_PRIOR, *room
        )
        self._evidence = min(self._replays.turns.sum() / ENOUGH_TURNS, 1)
        self._expert_filter = ExpertFilter(view, rng, model)
        self._chained = self._strong = self._filtered = 0

    def deals(self, number: int) -> Deals:
        """The more the chains show a strong table, the more deals come from the experts' filter."""
        parts = [] if self._chained else [self._by_chains(min(number, FIRST_CHAINS))]
        left = number - sum(len(part.rows) for part in parts)
        share = (self._strong / self._chained - FEW_STRONG) / (MANY_STRONG - FEW_STRONG)
        wanted = round(min(share, MAX_FILTERED) * (self._chained + self._filtered + left))
        if filtered := min(max(wanted - self._filtered, 0), left):
            self._filtered += filtered
            rows, work = self._expert_filter.deals(filtered, UNFILTERED)
            parts.append(Deals(rows, np.full((filtered, 4), EXPERT), work))
        if left > filtered:
            parts.append(self._by_chains(left - filtered))
        all_rows, kinds, works = zip(*parts, strict=True)
        return Deals(np.concatenate(all_rows), np.concatenate(kinds), sum(works))

    def _by_chains(self, number: int) -> Deals:
        rows, kinds = self._sampler.hands(number), np.full((number, 4), EXPERT)
        swaps, calls = round(MAX_SWAPS * self._evidence**2), round(MAX_CALLS * self._evidence)
        draws = self._rng.random((number, 1 + swaps, 5))
        shared = self._network, new_scratch(), self._replays, self._chain
        work = compiled(_run_chains)(*shared, rows, kinds, draws, calls)
        self._chained += number
        self._strong += int(_is_strong(kinds).sum())
        return Deals(rows, kinds, round(work) + number + self._sampler.add_passes(rows, kinds))


def _is_strong(kinds: Rows) -> Array:
    """Whether all seats are experts. One may be casual, as a master often differs from them."""
    return (kinds == EXPERT).sum(1) + (kinds == CASUAL).any(1) == 4


def _run_chains(
    network: Packed,
    scratch: Scratch,
    replays: Replays,
    chain: Chain,
    rows: Array,
    kinds: Array,
    draws: Array,
    max_calls: int,
) -> float:
    work = 0.0
    for at in range(len(rows)):
        row, calls = rows[at], 0
        # A hand fit for the moon is far from most deals, so a chain that has found one goes on.
        goes_on = at % MAX_RUN != 0 and draws.shape[1] > MIN_SWAPS and _has_shooter(kinds[at - 1])
        for rival in range(3):
            if goes_on:
                row[_hand_of(row, rival)] = rows[at - 1, _hand_of(row, rival)]
            held = row[_hand_of(row, rival)]
            calls += replay(network, scratch, replays, rival, held, chain.likelihoods[0, rival])
        for step in range(1, draws.shape[1]):
            if calls < max_calls:
                calls += _try_swap(network, scratch, replays, chain, row, draws[at, step])
                work += SWAP_WORK
        _draw_kinds(chain, row[TURN], kinds[at], draws[at, 0])
        work += CALL_WORK * calls
    return work


def _try_swap(
    network: Packed, scratch: Scratch, replays: Replays, chain: Chain, row: Array, draws: Array
) -> int:
    a = int(3 * draws[0])
    b = (a + 1) % 3
    held_a, held_b = row[_hand_of(row, a)], row[_hand_of(row, b)]
    from_a, from_b = held_a & chain.may_hold[b], held_b & chain.may_hold[a]
    if from_a == 0 or from_b == 0:
        return 0
    to_b, to_a = _one_of(from_a, draws[1]), _one_of(from_b, draws[2])
    log_odds, swapped = chain.log_odds, 1 << to_a | 1 << to_b
    gain = log_odds[a, to_a] - log_odds[b, to_a] + log_odds[b, to_b] - log_odds[a, to_b]
    if math.exp(gain) < draws[4]:
        return 0
    current, tried = chain.likelihoods[0], chain.likelihoods[1]
    _copy(current, tried)
    calls = replay(network, scratch, replays, a, held_a ^ swapped, tried[a])
    calls += replay(network, scratch, replays, b, held_b ^ swapped, tried[b])
    if _likelihood(chain, tried) > draws[3] * _likelihood(chain, current):
        row[_hand_of(row, a)], row[_hand_of(row, b)] = held_a ^ swapped, held_b ^ swapped
        _copy(tried, current)
    return calls


def _likelihood(chain: Chain, likelihoods: Array) -> float:
    """The likelihood of the rivals' play over all kinds. It leaves each table's part in `odds`."""
    total = 0.0
    for table in range(len(chain.table_prior)):
        part = chain.table_prior[table]
        for rival in range(3):
            seat = 0.0
            for kind in range(KIND_COUNT):
                seat += chain.kind_prior[table, kind] * likelihoods[rival, kind]
            part *= seat
        chain.odds[table] = part
        total += part
    return total


def _draw_kinds(chain: Chain, seat: int, kinds: Array, draws: Array) -> None:
    _likelihood(chain, chain.likelihoods[0])
    table = drawn(chain.odds, (1 << len(chain.table_prior)) - 1, draws[3])
    for rival in range(3):
        for kind in range(KIND_COUNT):
            chain.odds[kind] = chain.kind_prior[table, kind] * chain.likelihoods[0, rival, kind]
        kinds[(seat + rival + 1) & 3] = drawn(chain.odds, (1 << KIND_COUNT) - 1, draws[rival])


def _has_shooter(kinds: Array) -> bool:
    return bool(max(max(kinds[0], kinds[1]), max(kinds[2], kinds[3])) == SHOOTER)


def _hand_of(row: Array, rival: int) -> int:
    return int(HELD + ((row[TURN] + rival + 1) & 3))


def _one_of(cards: int, draw: float) -> int:
    for _ in range(int(draw * count(cards))):
        cards &= cards - 1
    return lowest(cards)


def _copy(source: Array, target: Array) -> None:
    for rival in range(3):
        for kind in range(KIND_COUNT):
            target[rival, kind] = source[rival, kind]
