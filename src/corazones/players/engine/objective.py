"""What a hand is played for: points early in a game, and more and more the chance of winning."""

from typing import Protocol

from .bits import Words, count
from .hand import (
    JACK_COUNTS,
    MOON_SUBTRACTS,
    PLAY_ON,
    RULES,
    TARGET,
    TOTAL,
    distance,
    in_usual_points,
    winners,
)

STANDING = 12
# Once the end is in sight a sure win is worth this many points, and a point keeps this weight,
# so that a seat which cannot win, or cannot lose, still plays sensibly.
WIN_WORTH, POINT_WORTH = 40.0, 0.15
LOSING_MOON_WORTH = -13.0
"""Of the seat's own moon that loses the game: far less than any other end of the hand."""


class Reals(Protocol):
    def __setitem__(self, index: int, value: float, /) -> None: ...


def urgency(row: Words) -> float:
    """0 while the target is 100 points off, and 1 from 60 points off."""
    return min(max((100 - in_usual_points(row, distance(row))) / 40, 0.0), 1.0)


def win_share(row: Words, seat: int) -> float:
    """A seat's part of the win, or -1 if the totals do not end the game."""
    seats = winners(row)
    return (seats >> seat & 1) / count(seats) if seats else -1.0


def write_standing(row: Words, seat: int, standing: Reals) -> None:
    """The inputs of the network that turns the totals into a seat's chance of winning."""
    own, left = _total(row, seat), in_usual_points(row, distance(row))
    a, b, c = _total(row, seat ^ 1), _total(row, seat ^ 2), _total(row, seat ^ 3)
    best, worst = min(min(a, b), c), max(max(a, b), c)
    middle = a + b + c - best - worst
    # Training sees no longer games than this, so a farther target is brought nearer.
    target = in_usual_points(row, row[TARGET]) - max(left - 150, 0)
    standing[0] = _scaled(target - own, 50)
    standing[1] = _scaled(target - best, 50)
    standing[2] = _scaled(target - middle, 50)
    standing[3] = _scaled(target - worst, 50)
    standing[4] = _scaled(best - own, 25)
    standing[5] = _scaled(middle - own, 25)
    standing[6] = _scaled(worst - own, 25)
    standing[7] = _scaled(best - own, 3) / 4
    standing[8] = _scaled(left, 8) / 2
    standing[9] = count(row[RULES] & MOON_SUBTRACTS)
    standing[10] = count(row[RULES] & JACK_COUNTS)
    standing[11] = count(row[RULES] & PLAY_ON)


def _total(row: Words, seat: int) -> int:
    return in_usual_points(row, row[TOTAL + seat])


def _scaled(amount: int, unit: int) -> float:
    return min(max(amount / unit, -4.0), 4.0)
