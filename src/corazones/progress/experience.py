"""Experience points, and the levels that they add up to."""

from dataclasses import dataclass
from math import isqrt
from typing import Literal

Tier = Literal["bronze", "silver", "gold", "legend"]

TIER_XP: dict[Tier, int] = {"bronze": 10, "silver": 25, "gold": 60, "legend": 150}
HAND_XP = 1
GAME_XP = 5
WIN_XP = 10
PARTNERS_WIN_XP = 5
"""One side in two wins, so it comes twice as often as a win at four seats."""
_STEP = 25


@dataclass(frozen=True)
class Bar:
    """Where `xp` stands in its level, which runs from `start` up to `end`."""

    xp: int
    level: int
    start: int
    end: int


def level_start(level: int) -> int:
    return _STEP * level * (level - 1)


def bar(xp: int) -> Bar:
    """The level that so many points reach.

    >>> bar(149).level, bar(150).level
    (2, 3)
    """
    level = (1 + isqrt(1 + 4 * (xp // _STEP))) // 2
    return Bar(xp, level, level_start(level), level_start(level + 1))
