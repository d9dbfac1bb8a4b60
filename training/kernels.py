"""The batch engine at many tables at once, on the processor or on a graphics card."""

from functools import cache
from typing import Any

import numba.cuda
import numpy as np
import torch

from corazones.players.engine.bits import IntArray, count, lowest, suit_cards
from corazones.players.engine.hand import (
    END,
    HELD,
    LAST_TRICK,
    PASSED,
    STEP,
    TOTAL,
    TURN,
    begin,
    decided,
    legal,
    may_hold,
    move,
    score,
    use_usual_values,
)
from corazones.players.engine.objective import urgency, win_share, write_standing
from corazones.players.kernel.compiler import Compiler, Kernel, compiled
from corazones.players.network.inputs import PLANES, card_facts, from_the_top, write_inputs

# After a player's planes come the critic's, which show every hand, and then the guesser's.
RIVAL_HANDS, RIVAL_PASSES, CRITIC_PLANES = PLANES, PLANES + 6, PLANES + 8
MAY_HOLD, ALL_PLANES = CRITIC_PLANES, CRITIC_PLANES + 3
THREADS = 64

Array = Any
cuda: Any = numba.cuda


def write_hidden_cards(row: IntArray, rival_seats: int, planes: IntArray) -> None:
    """What the seat to move cannot see. `rival_seats` has a bit for each seat not being trained."""
    live = row[HELD] | row[HELD + 1] | row[HELD + 2] | row[HELD + 3]
    passes = lengths = 0
    for on in range(3):
        rival = (row[TURN] + on + 1) & 3
        hand = row[HELD + rival]
        planes[RIVAL_HANDS + on] = hand
        planes[RIVAL_HANDS + 3 + on] = from_the_top(hand, live)
        planes[MAY_HOLD + on] = may_hold(row, rival)
        passes |= row[PASSED + rival]
        for suit in range(4):
            lengths |= 1 << 16 * on + 4 * suit + min(count(hand & suit_cards(suit)), 3)
    for on in range(4):
        lengths |= (rival_seats >> ((row[TURN] + on) & 3) & 1) << 48 + on
    planes[RIVAL_PASSES] = passes
    planes[RIVAL_PASSES + 1] = lengths


def step_table(
    at: int, step: int, rows: Array, rival_seats: Array, cards: Array, planes: Array, choices: Array
) -> None:
    """Make the move chosen at the step before, and describe the next choice if there is one."""
    row = rows[at]
    if step == 0:
        use_usual_values(row)
        begin(row)
    elif row[STEP] == step - 1:
        move(row, cards[at] if cards[at] >= 0 else lowest(legal(row)))
    if step == LAST_TRICK:
        while row[STEP] < END:
            move(row, lowest(legal(row)))
        return
    options = legal(row)
    deciding = row[STEP] == step and count(options) > 1 and not decided(row)
    write_choices(row, options if deciding else 0, choices[step, at])
    if deciding:
        write_inputs(row, planes[step, at])
        write_hidden_cards(row, rival_seats[at], planes[step, at])


def settle_table(
    at: int, _: int, rows: Array, scores: Array, urgencies: Array, standings: Array, shares: Array
) -> None:
    """Add a finished hand to the totals, and note how the game stood before it and after."""
    row = rows[at]
    urgencies[at] = urgency(row)
    for seat in range(4):
        scores[at, seat] = score(row, seat)
        write_standing(row, seat, standings[0, at, seat])
    for seat in range(4):
        row[TOTAL + seat] += score(row, seat)
    for seat in range(4):
        write_standing(row, seat, standings[1, at, seat])
        shares[at, seat] = win_share(row, seat)


def write_choices(row: IntArray, cards: int, choices: IntArray) -> None:
    left = cards
    for slot in range(13):
        choices[slot] = card_facts(row, cards, lowest(left)) if left else 0
        left &= left - 1


def _step_all(step: int, rows: Array, a: Array, b: Array, c: Array, d: Array) -> None:
    for at in range(len(rows)):
        step_table(at, step, rows, a, b, c, d)


def _settle_all(step: int, rows: Array, a: Array, b: Array, c: Array, d: Array) -> None:
    for at in range(len(rows)):
        settle_table(at, step, rows, a, b, c, d)


_LOOPS: dict[Kernel, Kernel] = {step_table: _step_all, settle_table: _settle_all}


@cache
def card_kernel(function: Kernel) -> Any:
    """A graphics card's kernel, with a thread for each table."""
    one_table = _card_compiler()(function)

    def all_tables(step: int, rows: Array, a: Array, b: Array, c: Array, d: Array) -> None:
        at = cuda.grid(1)
        if at < len(rows):
            one_table(at, step, rows, a, b, c, d)

    return cuda.jit(all_tables)


@cache
def _card_compiler() -> Compiler:
    # numba-cuda 0.30 still looks for this name, which numpy 2.5 dropped.
    vars(np).setdefault("row_stack", np.vstack)

    def popcount(cards: int) -> Any:
        return cuda.popc(cards)

    jit = cuda.jit(device=True)
    return Compiler(jit, {count: jit(popcount)})


class Launcher:
    """Runs a function of one table at all of them, always on the same five tensors."""

    def __init__(self, function: Kernel, *tensors: torch.Tensor) -> None:
        if tensors[0].is_cuda:
            self._arrays = [cuda.as_cuda_array(tensor) for tensor in tensors]
            self._kernel = card_kernel(function)[-(-len(tensors[0]) // THREADS), THREADS]
        else:
            self._arrays = [tensor.numpy() for tensor in tensors]
            self._kernel = compiled(_LOOPS[function])

    def __call__(self, step: int = 0) -> None:
        self._kernel(step, *self._arrays)
