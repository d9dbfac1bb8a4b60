"""The search's guessed deals as numpy arrays, with a row for each deal."""

import numpy as np
from numpy.typing import NDArray

from corazones import View
from corazones.players.engine.hand import COLUMNS
from corazones.players.engine.rows import seen_row
from corazones.players.kernel.draws import rng_for
from corazones.players.network.model import SHIPPED
from corazones.players.search.deal_sampler import Deals, DealSampler
from corazones.players.search.expert_filter import ExpertFilter
from corazones.players.search.replays import new_replays


def rows_of(deals: Deals) -> NDArray[np.int64]:
    return np.reshape(deals.rows, (deals.number, COLUMNS))


def kinds_of(deals: Deals) -> NDArray[np.int64]:
    return np.reshape(deals.kinds, (deals.number, -1))


def sampled(view: View, number: int, seed: int = 1) -> NDArray[np.int64]:
    """By the deal sampler alone."""
    return rows_of(DealSampler(view, rng_for(seed, seen_row(view))).deals(number))


def expert_filter(view: View, guesses: int, seed: int = 1) -> ExpertFilter:
    rng, policy = rng_for(seed, seen_row(view)), SHIPPED.rollout_policy(view.rules)
    return ExpertFilter(DealSampler(view, rng), new_replays(view), rng, policy, guesses)
