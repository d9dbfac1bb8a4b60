"""Plays hands out with a network in every seat, each seeing only its own cards.

The functions below `play_out_kinds` only run compiled.
"""

import math
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..engine.bits import lowest, members
from ..engine.compiler import compiled
from ..engine.hand import (
    END,
    PENALTY,
    STEP,
    TAKEN,
    TRICK,
    TURN,
    UNUSUAL,
    all_equivalent,
    decided,
    legal,
    move,
    played,
    score,
)
from ..network.house_values import shift, shift_weights
from ..network.inputs import FACTS, INPUTS, OUTPUTS, PLANES, card_facts, write_inputs
from ..network.kinds import CLUB, EXPERT, SHOOTER
from ..network.losing_moon import write_policy_inputs
from ..network.matrices import matrix
from ..network.preferences import with_preferences
from ..network.vectors import FLOAT_BLOCK, INT_BLOCK, add_rows, add_scaled_rows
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
    shift_weights: Array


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
    if widths[0] % INT_BLOCK or (widths % FLOAT_BLOCK).any() or widths.max() > INPUTS:
        raise ValueError(f"Layers of {widths.tolist()} outputs do not fit the compiled network.")
    weights = np.frombuffer(b"".join(layer.weights for layer in hidden), np.int8)
    scales = np.concatenate([layer.scales for layer in hidden])
    biases = np.concatenate([layer.biases for layer in hidden])
    by_output = _aligned(matrix(last).T)
    rest = by_output, np.array(last.biases), np.array(shift_weights())
    return Packed(widths, _aligned(weights), scales, biases, *rest)


def _aligned(data: Array) -> Array:
    """A copy that starts on a cache line, as loads that straddle two are slower."""
    room = np.empty(data.nbytes + 64, np.int8)
    copy = room[-room.ctypes.data % 64 :][: data.nbytes].view(data.dtype).reshape(data.shape)
    copy[:] = data
    return copy


def new_scratch() -> Scratch:
    planes, starts = np.zeros(PLANES, np.int64), np.zeros(INPUTS, np.int64)
    return Scratch(planes, starts, *np.zeros((3, INPUTS), np.float32))


def compiled_scores(network: Network, row: list[int]) -> dict[int, float]:
    """The same scores as `card_scores`, from compiled code that is several times faster."""
    scratch = new_scratch()
    cards = compiled(_score_cards)(packed(network), scratch, np.array(row))
    return with_preferences(row, {c: float(scratch.odds[c]) for c in members(cards)})


def play_out(
    network: Network, rows: Rows, rng: np.random.Generator | None = None
) -> tuple[Rows, int]:
    """Finish each row's hand, with the network's favourite cards or drawing them with `rng`.

    Returns every seat's score, and the work done: how often the network was asked.
    """
    draws = rng.random((len(rows), END)) if rng else np.empty((len(rows), END))
    kinds = np.full((len(rows), 4), EXPERT)
    return play_out_kinds(network, network, rows, kinds, draws, greedy=rng is None)[:2]


def play_out_kinds(
    policy: Network, rivals: Network, rows: Rows, kinds: Rows, draws: Array, greedy: bool = True
) -> tuple[Rows, int, int]:
    """Finish each row's hand, with a player of the given kind in each seat.

    Experts play by `policy`, and take its favourite card if `greedy`. The other kinds play by
    `rivals`, and draw their cards with that step's number in `draws`.
    Returns every seat's score, and how often each of the two networks was asked.
    """
    scores, calls = np.empty((len(rows), 4), np.int64), np.zeros(2, np.int64)
    networks = packed(policy), packed(rivals)
    compiled(_play_all)(networks, new_scratch(), rows, kinds, greedy, draws, scores, calls)
    return scores, int(calls[0]), int(calls[1])


def _play_all(
    networks: tuple[Packed, Packed],
    scratch: Scratch,
    rows: Array,
    kinds: Array,
    greedy: bool,
    draws: Array,
    scores: Array,
    calls: Array,
) -> None:
    for at in range(len(rows)):
        row = rows[at]
        while not decided(row):
            cards, kind, draw = legal(row), kinds[at, row[TURN]], draws[at, row[STEP]]
            if all_equivalent(row, cards):
                move(row, lowest(cards))
            elif kind == EXPERT:
                move(row, choose(networks[0], scratch, row, -1.0 if greedy else draw))
                calls[0] += 1
            else:
                run_layers(networks[1], scratch, row)
                first = outputs_for(row, kind)
                # A shooter that drew its cards would spoil its own moon, and seem no threat.
                draw = -1.0 if kind == SHOOTER else draw
                move(row, pick(networks[1], scratch, row, first, draw))
                calls[1] += 1
        for seat in range(4):
            scores[at, seat] = score(row, seat)


def _score_cards(network: Packed, scratch: Scratch, row: Array) -> int:
    choose(network, scratch, row, -1.0)
    return legal(row)


def choose(network: Packed, scratch: Scratch, row: Array, draw: float) -> int:
    """The network's favourite card or, for a `draw` from 0 to 1, a card by its chances.

    `scratch.odds` is left with each legal card's score or, after a draw, its odds.
    """
    write_policy_inputs(row, scratch.planes)
    _run_on_planes(network, scratch)
    return pick(network, scratch, row, 0, draw)


def outputs_for(row: Array, kind: int) -> int:
    """Where the rivals network's outputs for a kind start. A shooter who has failed plays safe."""
    others = played(row) & ~row[TRICK] & ~row[TAKEN + row[TURN]]
    return OUTPUTS * (CLUB if kind == SHOOTER and others & row[PENALTY] else kind)


def pick(network: Packed, scratch: Scratch, row: Array, first: int, draw: float) -> int:
    """The second half of `choose`, after the hidden layers. It uses the outputs from `first` on."""
    cards = left = legal(row)
    best, top = -1, 0.0
    while left:
        card = lowest(left)
        facts = card_facts(row, cards, card)
        logit = _logit(network, scratch.values, first, facts)
        if row[UNUSUAL]:
            logit += shift(row, card, network.shift_weights)
        scratch.odds[card] = logit
        if best < 0 or logit > top:
            best, top = card, logit
        left &= left - 1
    if draw < 0:
        return best
    left = cards
    while left:
        scratch.odds[lowest(left)] = math.exp(scratch.odds[lowest(left)] - top)
        left &= left - 1
    return drawn(scratch.odds, cards, draw)


def drawn(odds: Array, among: int, draw: float) -> int:
    """A member of the set, sampled in proportion to its odds by a `draw` from 0 to 1."""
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


def run_layers(network: Packed, scratch: Scratch, row: Array) -> None:
    """Leave the last hidden layer in `scratch.values`."""
    write_inputs(row, scratch.planes)
    _run_on_planes(network, scratch)


def _run_on_planes(network: Packed, scratch: Scratch) -> None:
    """Run the hidden layers. Most inputs are 0, so only the weights of the others are added."""
    planes, starts, amounts, values, _ = scratch
    width, active = network.widths[0], 0
    for index in range(PLANES):
        plane = planes[index]
        while plane:
            starts[np.uint64(active)] = (52 * index + lowest(plane)) * width
            active += 1
            plane &= plane - 1
    for column in range(0, width, INT_BLOCK):
        add_rows(values, column, network.weights, starts, active)
    start, unit = INPUTS * width, 0
    for layer in range(1, len(network.widths)):
        _rescale(values, network.scales[unit:], network.biases[unit:], width)
        inputs, width, active = width, network.widths[layer], 0
        for index in range(inputs):
            value = values[np.uint64(index)]
            starts[np.uint64(active)], amounts[np.uint64(active)] = start, value
            active += value > 0
            start += width
        for column in range(0, width, FLOAT_BLOCK):
            add_scaled_rows(values, column, network.weights, starts, amounts, active)
        unit += inputs
    _rescale(values, network.scales[unit:], network.biases[unit:], width)


def _logit(network: Packed, values: Array, first: int, facts: int) -> float:
    """A card's score. Only the outputs for that card's facts are worked out."""
    logit = np.float32(0)
    for index in range(np.uint64(network.last_weights.shape[1])):
        weight = np.float32(0)
        for fact in range(FACTS):
            weight += network.last_weights[first + (facts >> 8 * fact & 255), index]
        logit += weight * values[index]
    for fact in range(FACTS):
        logit += network.last_biases[first + (facts >> 8 * fact & 255)]
    return float(logit)


def _rescale(values: Array, scales: Array, biases: Array, width: int) -> None:
    # numba checks a signed index for being negative, which keeps a loop from becoming vector code.
    for index in range(np.uint64(width)):
        values[index] = max(values[index] * scales[index] + biases[index], np.float32(0))
