"""Candidates race on the same guessed deals, and drop out once they are clearly behind."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

import numpy as np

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
    leader = deals = work = 0
    budget, max_deals = tuning.work * effort, tuning.max_deals * effort
    batch = max(round(tuning.first_deals * min(effort, 1) ** 0.5), 4)
    while True:
        played, cost = trial(running, batch)
        for index, more in zip(running, played, strict=True):
            results[index] = np.concatenate([results[index], more]) if deals else more
        deals, work = deals + batch, work + cost
        so_far = np.stack([results[index] for index in running])
        values = (
            so_far[..., VALUE] / tuning.point_scale - tuning.moon_cost * so_far[..., MOON_AGAINST]
        )
        priors = -tuning.prior_gap_cost * np.array([prior_gaps[index] for index in running])
        leads, _ = _leads(values, priors, running.index(leader), tuning)
        leader = running[int(leads.argmax())]
        leads, errors = _leads(values, priors, running.index(leader), tuning)
        running = [
            index
            for index, best_case in zip(running, leads + tuning.errors * errors, strict=True)
            if index == leader or index in kept or best_case > tuning.min_gain
        ]
        affordable = (budget - work) / max(cost / batch, 1)
        batch = int(min(deals / 2, affordable, max_deals - deals))
        if (len(running) == 1 and not kept) or batch < max(deals / 16, 2):
            return RaceResult(leader, results)


def _leads(
    values: Outcomes, priors: Outcomes, over: int, tuning: Tuning
) -> tuple[Outcomes, Outcomes]:
    """Each candidate's lead over candidate `over`, and its error. Both blend rollouts and prior."""
    gaps, deals = values - values[over], values.shape[1]
    # A few deals can all miss a rare disaster, so the spread is never taken for 0.
    noise = (gaps.var(1, ddof=1) + 64 / deals) / deals
    weight = tuning.spread**2 / (tuning.spread**2 + tuning.bias**2 + noise)
    leads = weight * gaps.mean(1) + (1 - weight) * (priors - priors[over])
    return leads, np.sqrt(weight * noise)
