"""Compiling the search before it is needed. What is compiled stays in numba's cache."""

import numpy as np

from ...rules.game import Game
from ...rules.view import View
from ..engine.bits import card_set
from ..engine.compiler import Kernel, is_cached
from ..engine.rows import seen_row
from ..network.model import ROLLOUT_POLICY, SHIPPED
from .analysis import EXPERT_FROM, search
from .deal_filter import DealFilter, _run_chains
from .deal_sampler import DealSampler, _deal_all, _guess_all_passes, _pass_all
from .expert_filter import ExpertFilter, _filter
from .outcomes import _move_all, _write_standings, after, outcomes
from .rollouts import _play_all, _score_cards, compiled_scores, play_out

KERNELS: tuple[Kernel, ...] = (
    *(_run_chains, _deal_all, _guess_all_passes, _pass_all),
    *(_filter, _move_all, _write_standings, _play_all, _score_cards),
)
"""The functions that `PARTS` compile."""


def warm_up() -> None:
    """Load the networks, and compile the search or fetch it from the cache."""
    for part in PARTS:
        part()
    search(_view(EXPERT_FROM), effort=0.01)


def is_compiled() -> bool:
    return all(map(is_cached, KERNELS))


def _read_rivals() -> None:
    for view in _view(EXPERT_FROM), Game.new(seed=0).view(0):
        DealFilter(view, np.random.default_rng(0)).deals(1)


def _play_out() -> None:
    view, rng = Game.new(seed=0).view(0), np.random.default_rng(0)
    row = seen_row(view)
    rows = after(DealSampler(row, rng).hands(1), card_set(view.legal[: view.rules.pass_size]))
    outcomes(row, rows, play_out(SHIPPED.network(ROLLOUT_POLICY), rows)[0])
    compiled_scores(SHIPPED.network("expert"), row)
    ExpertFilter(_view(EXPERT_FROM), rng, SHIPPED).deals(1)


PARTS = (_read_rivals, _play_out)
"""The compiling, split into about equal shares so that each can run in a process of its own."""


def _view(plays: int) -> View:
    game = Game.new(seed=0)
    while len(game.hand.plays) < plays:
        size = game.rules.pass_size if game.hand.phase == "pass" else 1
        game = game.apply(game.hand.legal[:size])
    return game.view(game.turn or 0)
