"""The computers as release 0.1.0 had them, so that `verify` can follow the games that they played.

They share code with today's, and tests pin their moves.
"""

from ...rules.view import Player
from .. import computer

RELEASE = "0.1.0"


def earlier_computer(level: str, *, seed: int) -> Player:
    if level == "intermediate":
        from .intermediate import EarlierIntermediate

        return EarlierIntermediate()
    if level == "expert":
        from .expert import EarlierExpert

        return EarlierExpert()
    if level == "master":
        from .master import EarlierMaster

        return EarlierMaster(seed)
    return computer(level, seed=seed)
