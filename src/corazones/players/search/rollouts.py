"""Plays hands out with a network in every seat, each seeing only its own cards.

The functions below `play_out` only run compiled.
"""

import math
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..engine.bits import ALL_CARDS, JACK, QUEEN, above, below, lowest
from ..engine.compiler import compiled
from ..engine.hand import (
    BEST,
    END,
    FIRST_PLAY,
    HELD,
    STEP,
    TRICK,
    TURN,
    decided,
    legal,
    move,
    played,
    score,
    scoring_cards,
)
from ..network.inputs import FACTS, INPUTS, PLANES, card_facts, write_inputs
from ..network.matrices import matrix
from ..network.vectors import REAL_BLOCK, WHOLE_BLOCK, add_rows, add_scaled_rows
from ..network.weights import Network

Array = Any
Rows = NDArray[np.int64]


class Packed(NamedTuple):
    """A network's hidden layers, end to end, and its last one with a row for each output."""

    widths: Array
    weights: Array
    scales: Array
    biases: Array
    last_weights: Array
    last_biases: Array


class Scratch(NamedTuple):
    """One thread's working memory."""

    planes: Array
    starts: Array
    amounts: Array
    values: Array
    odds: Array


@cache
def packed(network: Network) -> Packed:
    *hidden, last = network
    widths = np.array([layer.outputs for layer in hidden])
    if widths[0] % WHOLE_BLOCK or (widths % REAL_BLOCK).any() or widths.max() > INPUTS:
        raise ValueError(f"Layers of {widths.tolist()} outputs do not fit the compiled network.")
    weights = np.frombuffer(b"".join(layer.weights for layer in hidden), np.int8)
    scales = np.concatenate([layer.scales for layer in hidden])
    biases = np.concatenate([layer.biases for layer in hidden])
    by_output = _aligned(matrix(last).T)
    return Packed(widths, _aligned(weights), scales, biases, by_output, np.array(last.biases))


def _aligned(data: Array) -> Array:
    """A copy that starts on a cache line, as loads that straddle two are slower."""
    room = np.empty(data.nbytes + 64, np.int8)
    copy = room[-room.ctypes.data % 64 :][: data.nbytes].view(data.dtype).reshape(data.shape)
    copy[:] = data
    return copy


def new_scratch() -> Scratch:
    planes, starts = np.zeros(PLANES, np.int64), np.zeros(INPUTS, np.int64)
    return Scratch(planes, starts, *np.zeros((3, INPUTS), np.float32))


def play_out(
    network: Network, rows: Rows, rng: np.random.Generator | None = None
) -> tuple[Rows, int]:
    """Finish each row's hand, with the network's favourite cards or drawing them with `rng`.

    Returns every seat's score, and the work done: how often the network was asked.
    """
    scores = np.empty((len(rows), 4), np.int64)
    draws = rng.random((len(rows), END)) if rng else np.empty((0, END))
    return scores, compiled(_play_all)(packed(network), new_scratch(), rows, draws, scores)


def _play_all(network: Packed, scratch: Scratch, rows: Array, draws: Array, scores: Array) -> int:
    work = 0
    for at in range(len(rows)):
        row = rows[at]
        while not decided(row):
            cards = legal(row)
            if all_alike(row, cards):
                move(row, lowest(cards))
            else:
                draw = draws[at, row[STEP]] if len(draws) else -1.0
                move(row, choose(network, scratch, row, draw))
                work += 1
        for seat in range(4):
            scores[at, seat] = score(row, seat)
    return work


def all_alike(row: Array, cards: int) -> bool:
    """Whether it makes no difference which of these cards is played, as with a 7 and an 8."""
    if cards & (cards - 1) == 0:
        return True
    first = lowest(cards)
    special = scoring_cards(row) & (QUEEN | JACK)
    if row[STEP] < FIRST_PLAY or cards & (special | ~(above(first) | 1 << first)):
        return False
    others = ALL_CARDS & ~(played(row) | row[HELD + row[TURN]])
    if row[TRICK]:
        others |= 1 << row[BEST]
    others &= above(first)
    return bool(others == 0 or cards & ~below(lowest(others)) == 0)


def choose(network: Packed, scratch: Scratch, row: Array, draw: float) -> int:
    """The network's favourite card or, for a `draw` from 0 to 1, a card by its chances.

    `scratch.odds` is left with each legal card's score or, after a draw, its odds.
    """
    _run(network, scratch, row)
    cards = left = legal(row)
    best, top = -1, 0.0
    while left:
        card = lowest(left)
        scratch.odds[card] = logit = _logit(network, scratch.values, card_facts(row, cards, card))
        if best < 0 or logit > top:
            best, top = card, logit
        left &= left - 1
    if draw < 0:
        return best
    for card in range(52):
        scratch.odds[card] = math.exp(scratch.odds[card] - top) if cards >> card & 1 else 0
    return drawn(scratch.odds, cards, draw)


def drawn(odds: Array, among: int, draw: float) -> int:
    """One of the set's members, each as often as its odds say."""
    total, left = 0.0, among
    while left:
        total += odds[lowest(left)]
        left &= left - 1
    total *= draw
    while among & (among - 1):
        total -= odds[lowest(among)]
        if total < 0:
            break
        among &= among - 1
    return lowest(among)


def _run(network: Packed, scratch: Scratch, row: Array) -> None:
    """Leave the last hidden layer in `scratch.values`. Most inputs are 0, and are skipped."""
    planes, starts, amounts, values, _ = scratch
    write_inputs(row, planes)
    width, lit = network.widths[0], 0
    for index in range(PLANES):
        plane = planes[index]
        while plane:
            starts[np.uint64(lit)] = (52 * index + lowest(plane)) * width
            lit += 1
            plane &= plane - 1
    for column in range(0, width, WHOLE_BLOCK):
        add_rows(values, column, network.weights, starts, lit)
    start, unit = INPUTS * width, 0
    for layer in range(1, len(network.widths)):
        _rescale(values, network.scales[unit:], network.biases[unit:], width)
        inputs, width, lit = width, network.widths[layer], 0
        for index in range(inputs):
            value = values[np.uint64(index)]
            starts[np.uint64(lit)], amounts[np.uint64(lit)] = start, value
            lit += value > 0
            start += width
        for column in range(0, width, REAL_BLOCK):
            add_scaled_rows(values, column, network.weights, starts, amounts, lit)
        unit += inputs
    _rescale(values, network.scales[unit:], network.biases[unit:], width)


def _logit(network: Packed, values: Array, facts: int) -> float:
    """Only the outputs for this card's facts are worked out."""
    logit = np.float32(0)
    for index in range(np.uint64(network.last_weights.shape[1])):
        weight = np.float32(0)
        for fact in range(FACTS):
            weight += network.last_weights[facts >> 8 * fact & 255, index]
        logit += weight * values[index]
    for fact in range(FACTS):
        logit += network.last_biases[facts >> 8 * fact & 255]
    return float(logit)


def _rescale(values: Array, scales: Array, biases: Array, width: int) -> None:
    # numba checks a signed index for being negative, which keeps a loop from becoming vector code.
    for index in range(np.uint64(width)):
        values[index] = max(values[index] * scales[index] + biases[index], np.float32(0))
