"""The computers. Each level is imported when it is asked for, so this loads no numpy."""

from ..rules.deals import check_seed, new_seed
from ..rules.levels import LEVELS
from ..rules.view import Player


def computer(level: str, *, seed: int | None = None) -> Player:
    """A computer that remembers nothing: the same level, seed and view give the same move."""
    seed = new_seed() if seed is None else check_seed(seed)
    if level == "beginner":
        from .heuristics.beginner import Beginner

        return Beginner()
    if level == "intermediate":
        from .heuristics.intermediate import Intermediate

        return Intermediate()
    if level == "expert":
        from .expert import Expert

        return Expert(seed)
    if level == "master":
        from .master import Master

        return Master(seed)
    raise ValueError(f"There is no level {str(level)[:40]!r}: choose from {', '.join(LEVELS)}.")
