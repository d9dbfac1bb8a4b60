"""The player's puzzle rating: Glicko's update, against puzzles whose ratings are fixed.

It is worked out afresh from the first tries, in the order that they were made, so it does not
depend on how two devices' tries were merged. `rating.py` needs openskill, which a device lacks.
"""

from collections.abc import Mapping

from ..coach.puzzles import listings
from ..players.kernel.arithmetic import exp, log
from .practice import FirstAnswer

SCALE = 400 / log(10)
"""Elo's scale, as in the ranking: 400 points more are ten to one on solving the puzzle."""
FIRST_RATING, FIRST_DEVIATION = 1100, 400
"""A newcomer starts among the easy puzzles, and the first few answers move them far."""
DRIFT = 10
"""How far a player's strength may move between puzzles, so the rating never stops following."""


def chance_of_solving(player: float, puzzle: float) -> float:
    # The kernel's `exp` gives the same bits on every host.
    return 1 / (1 + exp((puzzle - player) / SCALE))


def puzzle_rating(first_tries: Mapping[str, FirstAnswer]) -> int:
    """A try at a puzzle that no longer ships counts for nothing."""
    rating, variance = float(FIRST_RATING), float(FIRST_DEVIATION * FIRST_DEVIATION)
    for key in sorted(first_tries.keys() & listings(), key=lambda key: (first_tries[key], key)):
        expected = chance_of_solving(rating, listings()[key].rating)
        information = expected * (1 - expected) / (SCALE * SCALE)
        variance = 1 / (1 / (variance + DRIFT * DRIFT) + information)
        rating += variance / SCALE * (first_tries[key].solved - expected)
    return round(rating)
