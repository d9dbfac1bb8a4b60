"""What a move leads to on guessed deals: points, and a chance of winning the game."""

import numpy as np
from numpy.typing import NDArray

from ..engine.bits import QUEEN, lowest
from ..engine.compiler import compiled
from ..engine.hand import (
    FIRST_PLAY,
    HELD,
    MOON,
    PASSED,
    PENALTY,
    STEP,
    TAKEN,
    TOTAL,
    TURN,
    move,
    open_play,
)
from ..engine.objective import (
    LOSING_MOON_WORTH,
    POINT_WORTH,
    STANDING,
    WIN_WORTH,
    urgency,
    win_share,
    write_standing,
)
from ..network.matrices import dense
from ..network.model import SHIPPED, Model
from .rollouts import Array, Rows

Outcomes = NDArray[np.float64]
"""A row for each deal, with these columns."""
POINTS, MARGIN, WIN, VALUE, TAKES_QUEEN, MOON_FOR, MOON_AGAINST, GAME_ENDS = range(8)


def after(deals: Rows, cards: int) -> Rows:
    """Copies of the deals, in which the seat to move has played or passed this set of cards."""
    rows = deals.copy()
    compiled(_move_all)(rows, cards)
    return rows


def outcomes(row: list[int], finished: Rows, scores: Rows, model: Model = SHIPPED) -> Outcomes:
    """What each `finished` hand means to the seat to move in `row`."""
    seat = row[TURN]
    standings = np.empty((len(scores), 4, STANDING), np.float32)
    shares = np.empty(len(scores))
    compiled(_write_standings)(np.array(row), scores + row[TOTAL : TOTAL + 4], standings, shares)
    values = standings.reshape(-1, STANDING)
    for layer in model.network("chances"):
        values = dense(layer, values)
    logits = values.reshape(-1, 4)
    odds = np.exp(logits - logits.max(1, keepdims=True))
    win = np.where(shares < 0, odds[:, seat] / odds.sum(1), shares)
    margin = scores.mean(1) - scores[:, seat]
    win_worth = WIN_WORTH * row[MOON] / 26
    value = margin + urgency(row) * (POINT_WORTH * margin + win_worth * win - margin)
    taken = finished[:, TAKEN : TAKEN + 4]
    moons = taken & row[PENALTY] == row[PENALTY]
    # Without this, a seat with little hope of winning would give that up for the moon's points.
    value[moons[:, seat] & (shares == 0)] = LOSING_MOON_WORTH * row[MOON] / 26
    events = taken[:, seat] & QUEEN != 0, moons[:, seat], moons.any(1) & ~moons[:, seat]
    return np.stack([scores[:, seat], margin, win, value, *events, shares >= 0], 1)


def _move_all(rows: Array, cards: int) -> None:
    for at in range(len(rows)):
        row = rows[at]
        if row[STEP] >= FIRST_PLAY:
            move(row, lowest(cards))
        else:
            row[HELD + row[TURN]] &= ~cards
            row[PASSED + row[TURN]] = cards
            open_play(row)


def _write_standings(row: Array, totals: Array, standings: Array, shares: Array) -> None:
    for at in range(len(totals)):
        for seat in range(4):
            row[TOTAL + seat] = totals[at, seat]
        for seat in range(4):
            write_standing(row, seat, standings[at, seat])
        shares[at] = win_share(row, row[TURN])
