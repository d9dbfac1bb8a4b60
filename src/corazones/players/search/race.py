"""Candidates race on the same guessed deals, and drop out once they are clearly behind."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

import numpy as np

from .outcomes import MOON_AGAINST, VALUE, Outcomes

Trial = Callable[[Sequence[int], int], tuple[list[Outcomes], int]]
"""Plays these candidates out on so many new deals: their outcomes, and the work that it took."""


class Tuning(NamedTuple):
    most_doubt: float
    """A move that the expert doubts more than this is not tried, unless it is asked for."""
    doubt_cost: float
    """The points that a move is expected to lose for each unit of the expert's doubt."""
    spread: float
    """How far the truth tends to lie from that expectation."""
    work: int
    """The most that one search does at an effort of 1, in calls of the understudy."""
    most_deals: int = 4096
    first_deals: int = 48
    bias: float = 0.15
    """The error that no number of deals removes: rollouts and guesses are not the real thing."""
    moon_cost: float = 0
    """Points added to the cost of a rival's moon, so that a close call goes to stopping it."""
    point_scale: float = 1
    """The game's points that count as one of those here."""
    errors: float = 1.7
    trifle: float = 0.08
    """A candidate drops out once so many `errors` could not put it more than this ahead."""


class Finish(NamedTuple):
    winner: int
    outcomes: dict[int, Outcomes]
    """Of each candidate tried, on the deals that it ran: always the first so many."""


def race(
    doubts: Sequence[float], trial: Trial, effort: float, kept: Collection[int], tuning: Tuning
) -> Finish:
    """Candidates in `kept` run to the end however they fare."""
    results: dict[int, Outcomes] = {}
    running = list(range(len(doubts)))
    leader = deals = work = 0
    budget, most_deals = tuning.work * effort, tuning.most_deals * effort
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
        priors = -tuning.doubt_cost * np.array([doubts[index] for index in running])
        leads, _ = _leads(values, priors, running.index(leader), tuning)
        leader = running[int(leads.argmax())]
        leads, errors = _leads(values, priors, running.index(leader), tuning)
        running = [
            index
            for index, hope in zip(running, leads + tuning.errors * errors, strict=True)
            if index == leader or index in kept or hope > tuning.trifle
        ]
        affordable = (budget - work) / max(cost / batch, 1)
        batch = int(min(deals / 2, affordable, most_deals - deals))
        if (len(running) == 1 and not kept) or batch < max(deals / 16, 2):
            return Finish(leader, results)


def _leads(
    values: Outcomes, priors: Outcomes, over: int, tuning: Tuning
) -> tuple[Outcomes, Outcomes]:
    """Each candidate's lead over one of them, weighing the rollouts against the expert's view."""
    gaps, deals = values - values[over], values.shape[1]
    # A few deals can all miss a rare disaster, so the spread is never taken for 0.
    noise = (gaps.var(1, ddof=1) + 64 / deals) / deals
    trust = tuning.spread**2 / (tuning.spread**2 + tuning.bias**2 + noise)
    leads = trust * gaps.mean(1) + (1 - trust) * (priors - priors[over])
    return leads, np.sqrt(trust * noise)
