"""What a move leads to on guessed deals: points, and a chance of winning the game."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.bits import QUEEN, lowest
from ..engine.hand import (
    COLUMNS,
    END,
    FIRST_PLAY,
    HELD,
    MAX_SEATS,
    MOON,
    PASSED,
    PENALTY,
    SEATS,
    SIDES,
    STEP,
    TAKEN,
    TOTAL,
    TURN,
    move,
    open_play,
    score,
    side_of,
)
from ..engine.objective import (
    ANY_STANDING,
    LOSING_MOON_WORTH,
    POINT_WORTH,
    WIN_WORTH,
    urgency,
    win_share,
    write_standing,
    write_table,
)
from ..kernel import entry
from ..kernel.arithmetic import exp
from ..kernel.draws import total_of, uniform
from ..kernel.memory import Doubles, Ints, copy, doubles, ints, row_at, skip
from ..network.packed import UNIT, Packed, output, run_layers
from .deal_sampler import Deals
from .rollouts import Players, roll_out

Outcomes = list[list[float]]
"""These columns, each with a number for every deal."""
POINTS, MARGIN, WIN, VALUE, TAKES_QUEEN, MOON_FOR, MOON_AGAINST, GAME_ENDS = range(8)
_KINDS = 8


class _Room(NamedTuple):
    row: Ints
    scores: Ints
    standing: Doubles


def try_moves(
    players: Players, chances: Packed, deals: Deals, moves: Sequence[int], rng: Ints
) -> tuple[list[Outcomes], int]:
    """Each move's outcomes for the seat to move, and the work done. A move is a set of cards."""
    found = doubles(times=deals.number * len(moves) * _KINDS)
    room = _Room(ints(times=COLUMNS), ints(times=MAX_SEATS), doubles(times=ANY_STANDING))
    work = _try_moves(players, chances, room, deals, ints(moves), len(moves), rng, found)
    columns = [found[at :: len(moves) * _KINDS].tolist() for at in range(len(moves) * _KINDS)]
    return [columns[at : at + _KINDS] for at in range(0, len(columns), _KINDS)], work


@entry
def _try_moves(
    players: Players,
    chances: Packed,
    room: _Room,
    deals: Deals,
    moves: Ints,
    move_count: int,
    rng: Ints,
    found: Doubles,
) -> int:
    work = 0
    for at in range(deals.number):
        deal = row_at(deals.rows, at)
        # Every move meets the same rivals, with the same luck.
        for step in range(max(deal[STEP], 0), END):
            players.luck[step] = uniform(rng)
        for index in range(move_count):
            copy(deal, room.row, COLUMNS)
            _make(room.row, moves[index])
            work += roll_out(players, room.row, skip(deals.kinds, deal[SEATS] * at))
            _write_outcome(chances, room, deal[TURN], found)
            found = skip(found, _KINDS)
    return work


def _make(row: Ints, cards: int) -> None:
    if row[STEP] >= FIRST_PLAY:
        move(row, lowest(cards))
    else:
        row[HELD + row[TURN]] &= ~cards
        row[PASSED + row[TURN]] = cards
        open_play(row)


def _write_outcome(chances: Packed, room: _Room, seat: int, found: Doubles) -> None:
    """What the finished hand means to a seat. Its scores are added to the row's totals."""
    row, scores, moons, total = room.row, room.scores, 0, 0
    pressure, scale = urgency(row), row[MOON] / 26
    for other in range(row[SEATS]):
        scores[other] = score(row, other)
        moons |= int(row[TAKEN + other] & row[PENALTY] == row[PENALTY]) << other
    for other in range(row[SEATS]):
        row[TOTAL + other] += scores[other]
        total += scores[other]
    share, own_moon = win_share(row, seat), moons >> seat & 1
    win = _chance_of_winning(chances, room, seat) if share < 0 else share
    margin = total / row[SEATS] - scores[seat]
    value = margin + pressure * (POINT_WORTH * margin + WIN_WORTH * scale * win - margin)
    found[POINTS], found[MARGIN], found[WIN] = scores[seat], margin, win
    # Without this, a seat with little hope of winning would give that up for the moon's points.
    found[VALUE] = LOSING_MOON_WORTH * scale if own_moon and share == 0 else value
    found[TAKES_QUEEN] = row[TAKEN + seat] & QUEEN != 0
    found[MOON_FOR], found[MOON_AGAINST] = own_moon, moons != 0 and not own_moon
    found[GAME_ENDS] = share >= 0


def _chance_of_winning(chances: Packed, room: _Room, seat: int) -> float:
    odds, top, sides = chances.odds, -1e30, room.row[SIDES]
    write_table(room.row, room.standing)
    for other in range(sides):
        write_standing(room.row, other, room.standing)
        for index in range(chances.widths[0]):
            chances.values[index] = int(UNIT * room.standing[index])
        run_layers(chances, 0)
        odds[other] = output(chances, 0)
        top = max(top, odds[other])
    for other in range(sides):
        odds[other] = exp(odds[other] - top)
    return odds[side_of(room.row, seat)] / total_of(odds, (1 << sides) - 1)
