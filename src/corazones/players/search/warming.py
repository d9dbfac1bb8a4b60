"""Compiling the search before it is needed. What is compiled stays in numba's cache."""

from ...rules.game import Game
from ..kernel import ENTRIES
from .analysis import EXPERT_FROM, search

KERNELS = tuple(it for _, it in sorted(ENTRIES.items()) if it.__module__.startswith("corazones."))
"""Training has entries too, which a game never needs."""
PARTS = 2
"""Into how many shares the compiling is split, so that each can run in a process of its own."""


def warm_up() -> None:
    """Load the networks, and compile the search or fetch it from the cache."""
    for part in range(PARTS):
        compile_part(part)
    game = Game.new(seed=0)
    while len(game.hand.plays) < EXPERT_FROM:
        size = game.rules.pass_size if game.hand.phase == "pass" else 1
        game = game.apply(game.hand.legal[:size])
    search(game.view(game.turn or 0), effort=0.01)


def compile_part(part: int) -> None:
    from ..kernel.compiler import compile_entry

    for function in KERNELS[part::PARTS]:
        compile_entry(function)


def is_compiled() -> bool:
    from ..kernel.compiler import entry_point, is_cached

    return all(is_cached(entry_point(function)) for function in KERNELS)
