"""Candidates race on the same guessed deals, and drop out once they are clearly behind."""

from collections.abc import Callable, Collection, Sequence
from math import fsum, sqrt
from operator import add, mul, sub
from statistics import fmean
from typing import NamedTuple

from .outcomes import MOON_AGAINST, VALUE, Outcomes

Trial = Callable[[Sequence[int], int], tuple[list[Outcomes], int]]
"""Plays the given candidates out on a number of new deals. Returns outcomes and the work done."""


class Tuning(NamedTuple):
    max_prior_gap: float
    """A move with a larger prior gap is not tried, unless the caller asks for it."""
    prior_gap_cost: float
    """The points that a move is expected to lose for each unit of its prior gap."""
    spread: float
    """The standard deviation of a move's true loss around that expectation, in points."""
    work: int
    """The most that one search does at an effort of 1, in calls of the rollout policy."""
    max_deals: int = 4096
    first_deals: int = 48
    bias: float = 0.15
    """The error that no number of deals removes: rollouts and guesses are not the real thing."""
    moon_cost: float = 0
    """Points added to the cost of a rival's moon, so that a close call goes to stopping it."""
    point_scale: float = 1
    """How many of the game's points make one usual point, which is the unit of this tuning."""
    errors: float = 1.7
    min_gain: float = 0.08
    """A candidate drops out once its lead plus `errors` standard errors is no more than this."""


class RaceResult(NamedTuple):
    winner: int
    outcomes: dict[int, Outcomes]
    """For each candidate, its outcomes on the deals that it ran before it dropped out."""


def race(
    prior_gaps: Sequence[float], trial: Trial, effort: float, kept: Collection[int], tuning: Tuning
) -> RaceResult:
    """Play batches of deals until one candidate is left or the work is spent.

    The candidates in `kept` never drop out.
    """
    results: dict[int, Outcomes] = {}
    running = list(range(len(prior_gaps)))
    values: list[list[float]] = [[] for _ in running]
    leader = deals = work = 0
    budget, max_deals = tuning.work * effort, tuning.max_deals * effort
    batch = max(round(tuning.first_deals * sqrt(min(effort, 1))), 4)

    def leads_over(other: int) -> dict[int, tuple[float, float]]:
        return {
            at: _lead(values[at], values[other], prior_gaps[at] - prior_gaps[other], tuning)
            for at in running
        }

    while True:
        played, cost = trial(running, batch)
        for index, more in zip(running, played, strict=True):
            results[index] = [*map(add, results[index], more)] if deals else more
            pairs = zip(more[VALUE], more[MOON_AGAINST], strict=True)
            values[index] += [
                it / tuning.point_scale - tuning.moon_cost * moon for it, moon in pairs
            ]
        deals, work = deals + batch, work + cost
        leads = leads_over(leader)
        # A tie goes to the earlier candidate, which the network prefers.
        best, _ = max(leads.items(), key=lambda pair: pair[1][0])
        if best != leader:
            leader, leads = best, leads_over(best)
        running = [
            index
            for index, (lead, error) in leads.items()
            if index == leader or index in kept or lead + tuning.errors * error > tuning.min_gain
        ]
        affordable = (budget - work) / max(cost / batch, 1)
        batch = int(min(deals / 2, affordable, max_deals - deals))
        if (len(running) == 1 and not kept) or batch < max(deals / 16, 2):
            return RaceResult(leader, results)


def _lead(
    values: list[float], others: list[float], prior_gap: float, tuning: Tuning
) -> tuple[float, float]:
    """One candidate's lead over another, and its error. Both blend rollouts and prior."""
    gaps, spread = [*map(sub, values, others)], tuning.spread * tuning.spread
    # A few deals can all miss a rare disaster, so the variance is never taken for 0.
    noise = (variance(gaps) + 64 / len(gaps)) / len(gaps)
    weight = spread / (spread + tuning.bias * tuning.bias + noise)
    lead = weight * fmean(gaps) - (1 - weight) * tuning.prior_gap_cost * prior_gap
    return lead, sqrt(weight * noise)


def variance(values: list[float]) -> float:
    """`statistics.variance` works in fractions, and would take longer than the rollouts."""
    # Floats are never added by `sum`, which rounds differently from one Python to the next.
    squares = fsum(map(mul, values, values)) - fsum(values) * fmean(values)
    return max(squares, 0) / (len(values) - 1)
