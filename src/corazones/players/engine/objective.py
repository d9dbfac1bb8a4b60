"""What a hand is played for: points early in a game, and more and more the chance of winning."""

from typing import Protocol

from .bits import IntArray, count
from .hand import (
    JACK_COUNTS,
    MOON_SUBTRACTS,
    PLAY_ON,
    RULES,
    SEATS,
    SIDES,
    TARGET,
    TOTAL,
    distance,
    in_usual_points,
    seat_on,
    sides_among,
    winners,
)

STANDING = 12
"""How many inputs `write_standing` writes."""
ANY_STANDING = STANDING + 4
"""The network for any table is also told which table it is."""
# Late in a game, a certain win is worth WIN_WORTH points. A point still counts for POINT_WORTH,
# so that a seat which cannot win, or cannot lose, still plays sensibly.
WIN_WORTH, POINT_WORTH = 40.0, 0.15
LOSING_MOON_WORTH = -13.0
"""The value of the seat's own moon when it loses the game, far below any other outcome."""


class FloatArray(Protocol):
    """A list of floats in plain Python, and an array or a pointer in compiled code."""

    def __setitem__(self, index: int, value: float, /) -> None: ...


def urgency(row: IntArray) -> float:
    """How much winning counts: 0 while the target is 100 points off, and 1 from 60 points off."""
    return min(max((100 - in_usual_points(row, distance(row))) / 40, 0.0), 1.0)


def win_share(row: IntArray, seat: int) -> float:
    """A side's part of the win, or -1 if the totals do not end the game."""
    seats = winners(row)
    return (seats >> seat & 1) / sides_among(row, seats) if seats else -1.0


def write_standing(row: IntArray, seat: int, standing: FloatArray) -> None:
    """The inputs of the network that turns the totals into a seat's chance of winning."""
    own, left = _total(row, seat), in_usual_points(row, distance(row))
    best = worst = _total(row, seat_on(row, seat, 1))
    second = best if row[SIDES] == 2 else 1 << 40
    for on in range(2, row[SIDES]):
        total = _total(row, seat_on(row, seat, on))
        best, second, worst = min(best, total), min(second, max(best, total)), max(worst, total)
    # Training sees no longer games than this, so a farther target is brought nearer.
    target = in_usual_points(row, row[TARGET]) - max(left - 150, 0)
    standing[0] = _scaled(target - own, 50)
    standing[1] = _scaled(target - best, 50)
    standing[2] = _scaled(target - second, 50)
    standing[3] = _scaled(target - worst, 50)
    standing[4] = _scaled(best - own, 25)
    standing[5] = _scaled(second - own, 25)
    standing[6] = _scaled(worst - own, 25)
    standing[7] = _scaled(best - own, 3) / 4
    standing[8] = _scaled(left, 8) / 2
    standing[9] = count(row[RULES] & MOON_SUBTRACTS)
    standing[10] = count(row[RULES] & JACK_COUNTS)
    standing[11] = count(row[RULES] & PLAY_ON)


def write_table(row: IntArray, standing: FloatArray) -> None:
    """The inputs after those of `write_standing`, for the network that knows every table."""
    standing[STANDING] = int(row[SIDES] == 2)
    standing[STANDING + 1] = int(row[SEATS] == 3)
    standing[STANDING + 2] = int(row[SEATS] == 5)
    standing[STANDING + 3] = int(row[SEATS] == 6)


def _total(row: IntArray, seat: int) -> int:
    return in_usual_points(row, row[TOTAL + seat])


def _scaled(amount: int, unit: int) -> float:
    return min(max(amount / unit, -4.0), 4.0)
