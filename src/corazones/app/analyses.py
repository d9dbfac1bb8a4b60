"""A player's position is analysed once, for the hint, the warning and the review alike."""

from functools import lru_cache

from ..coach.analyse import analyse
from ..coach.analysis import Analysis, MoveEval
from ..match.refusals import Conflict
from ..rules.view import View
from .caller import Caller

_REMEMBERED = 1024
"""Positions, in each process. Each takes a few kilobytes."""


def require_search(caller: Caller) -> None:
    """A device whose search did not load has no master, and no coach either."""
    if "master" not in caller.runtime.levels:
        raise Conflict("no_search")


def analysis_for(caller: Caller, view: View) -> Analysis:
    """It records no help: the use case does that, whether or not the analysis was remembered."""
    require_search(caller)
    if caller.player is None:
        return analyse(view)
    return Analysis(view, _evals(caller.player, view))


@lru_cache(_REMEMBERED)
def _evals(player: str, view: View) -> tuple[MoveEval, ...]:
    """Players share nothing, or a quick answer would tell one that another held the cards."""
    return analyse(view).evals
