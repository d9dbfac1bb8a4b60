"""When to offer a player another level: after a run that luck alone would seldom bring."""

from itertools import count

from ..rules.levels import LEVELS, Level
from .tallies import Tallies

ODDS_TO_MOVE_UP = 4**2
"""Among equals, two wins in a row at four seats come once in so many tries."""
ODDS_TO_MOVE_DOWN = 4**3


def suggestion(tallies: Tallies, level: Level) -> Level | None:
    tally, at = tallies.at(level), LEVELS.index(level)
    sides = len(tally.places)
    if tally.win_streak.current >= _run(ODDS_TO_MOVE_UP, sides) and level != LEVELS[-1]:
        return LEVELS[at + 1]
    if tally.last_places_in_a_row >= _run(ODDS_TO_MOVE_DOWN, sides) and level != LEVELS[0]:
        return LEVELS[at - 1]
    return None


def _run(odds: int, sides: int) -> int:
    """The fewest games in a row in one place that are at least that unlikely among equals."""
    return next(games for games in count(1) if sides**games >= odds)
