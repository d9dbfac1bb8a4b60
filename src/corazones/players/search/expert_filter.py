"""Filters guessed deals for a table of experts, by replaying their turns on each.

The deal sampler sees which cards each rival has played, but not in answer to what. A replay asks
the rollout policy how likely the card that a rival really played was, from the guessed hand.
"""

import math
from typing import NamedTuple

from ..engine.hand import COLUMNS, HELD, PASSED, PLAYED, SEATS, STEP, TURN, all_equivalent, legal
from ..kernel import entry
from ..kernel.arithmetic import log
from ..kernel.draws import uniform
from ..kernel.memory import Doubles, Ints, doubles, ints, row_at
from ..network.kinds import EXPERT
from ..network.policy import Policy, chance_of, new_policy
from ..network.weights import Network
from .deal_sampler import Deals, DealSampler
from .replays import MIN_CHANCE, Replays
from .rollouts import policy_odds

GUESSES = 12
"""How many deals are guessed for each one that is kept."""
ENOUGH_TURNS = 15
"""Until the rivals have had this many turns there is little to filter by, so fewer are guessed."""
MAX_KEPT = 128
"""The most deals that are kept from one pool of guesses, which bounds the pool's memory."""


class _Turns(NamedTuple):
    """The rivals' turns so far, as in `Replays`."""

    rows: Ints
    cards: Ints
    number: int
    order: Ints
    asked: Ints
    surprise: Doubles
    """How often each has been replayed, and the sum of what that took off the log likelihood."""


class _Pool(NamedTuple):
    """Guessed deals, and the indices and scores of the best `number` so far."""

    guesses: Deals
    arrival: Doubles
    """The time of the last guess tried, in a race in which each takes an exponential time."""
    number: int
    kept: Ints
    scores: Doubles


class ExpertFilter:
    """Deals for the seat to move, sampled by their likelihood from `guesses` times as many."""

    def __init__(
        self,
        sampler: DealSampler,
        replays: Replays,
        rng: Ints,
        policy: Network,
        guesses: int = GUESSES,
    ) -> None:
        self._sampler, self._rng = sampler, rng
        self._policy, self._seats = new_policy(policy), len(replays.turns) + 1
        size = replays.hand_size
        turns = [size * rival + at for rival, own in enumerate(replays.turns) for at in range(own)]
        counts = ints([1], len(replays.cards)), doubles([1], len(replays.cards))
        self._turns = _Turns(ints(replays.rows), replays.cards, len(turns), ints(turns), *counts)
        self._guesses = min(guesses, len(turns) * guesses // ENOUGH_TURNS)

    def deals(self, number: int, unfiltered_share: float = 0) -> tuple[Deals, int]:
        """The deals, and the work done: a unit for each guess and each call of the network.

        An `unfiltered_share` of the deals skips the filter.
        """
        filtered = number - round(number * unfiltered_share) if self._guesses > 1 else 0
        rows, work = ints(()), number - filtered
        pools = math.ceil(filtered / MAX_KEPT)
        for at in range(pools):
            work += self._draw((filtered + at) // pools, rows)
        rows.extend(self._sampler.deals(number - filtered).rows)
        return Deals(number, rows, ints([EXPERT], self._seats * number)), work

    def _draw(self, number: int, rows: Ints) -> int:
        # Keeping the highest of log likelihood plus Gumbel noise is a draw by likelihood. With the
        # highest noise and the most telling turns first, most guesses are out in a few turns.
        size = work = number * self._guesses
        best = ints(range(number)), doubles([-1e30], number)
        pool, turns = _Pool(self._sampler.deals(size), doubles(), number, *best), self._turns
        for first, last in (0, number // 2), (number // 2, 2 * number), (2 * number, size):
            order = sorted(turns.order, key=lambda at: -turns.surprise[at] / turns.asked[at])
            turns.order[:] = ints(order)
            work += _filter(self._policy, turns, pool, first, last, self._rng)
        for at in pool.kept:
            rows.extend(pool.guesses.rows[COLUMNS * at : COLUMNS * (at + 1)])
        return work


@entry
def _filter(policy: Policy, turns: _Turns, pool: _Pool, first: int, last: int, rng: Ints) -> int:
    work, weakest = 0, _weakest(pool)
    for at in range(first, last):
        # Minus the log of each next arrival gives Gumbel noise, in falling order.
        pool.arrival[0] -= log(uniform(rng)) / (pool.guesses.number - at)
        score = -log(pool.arrival[0])
        for index in range(turns.number):
            if score <= pool.scores[weakest]:
                break
            turn = turns.order[index]
            row = row_at(turns.rows, turn)
            _hand_out(row_at(pool.guesses.rows, at), row)
            if not all_equivalent(row, legal(row)):
                chance = chance_of(policy_odds(policy, row, row[STEP]), row, turns.cards[turn])
                surprise = log((1 + MIN_CHANCE) / (chance + MIN_CHANCE))
                score -= surprise
                turns.surprise[turn] += surprise
                turns.asked[turn] += 1
                work += 1
        if score > pool.scores[weakest]:
            pool.kept[weakest], pool.scores[weakest] = at, score
            weakest = _weakest(pool)
    return work


def _weakest(pool: _Pool) -> int:
    weakest = 0
    for at in range(pool.number):
        if pool.scores[at] < pool.scores[weakest]:
            weakest = at
    return weakest


def _hand_out(guess: Ints, row: Ints) -> None:
    """Give the seat to move in an earlier `row` what it held then, by the guess."""
    seat = row[TURN]
    row[HELD + seat] = (guess[HELD + seat] | guess[PLAYED + seat]) & ~row[PLAYED + seat]
    for giver in range(row[SEATS]):
        row[PASSED + giver] = guess[PASSED + giver]
