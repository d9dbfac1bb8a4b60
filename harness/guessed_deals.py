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
    return np.reshape(deals.kinds, (deals.number, 4))


def sampled(view: View, number: int, seed: int = 1) -> NDArray[np.int64]:
    """By the deal sampler alone."""
    row = seen_row(view)
    return rows_of(DealSampler(row, rng_for(seed, row)).deals(number))


def expert_filter(view: View, guesses: int, seed: int = 1) -> ExpertFilter:
    row = seen_row(view)
    rng = rng_for(seed, row)
    return ExpertFilter(DealSampler(row, rng), new_replays(view), rng, SHIPPED, guesses)
