"""A network as the kernel runs it: in integers, and skipping the inputs that are 0."""

from array import array
from functools import cache
from typing import NamedTuple

from ..engine.bits import count, lowest
from ..engine.hand import END, UNUSUAL, legal
from ..kernel.memory import (
    Bytes,
    Doubles,
    Floats,
    Ints,
    Shorts,
    doubles,
    floats,
    ints,
    shorts,
    skip,
)
from ..kernel.vectors import BLOCK, MAX_WIDTH, activate, add_rows, dot, run_layer
from .house_values import shift, shift_weights
from .inputs import FACTS, INPUTS, PLANES, card_facts
from .weights import Layer, Network

UNIT = 2048
"""A layer's values are kept in 16 bits, as this many times themselves. So they stop at 16, where
the shipped networks' reach about 14."""
MAX_ROUNDING = 0.05
"""How far this rounding may move one card's score from another's: 3 times the most seen."""


class Packed(NamedTuple):
    """The layers end to end, and one thread's working memory."""

    hidden: int
    plane_count: int
    """How many planes of bits it takes. It is 0 if the inputs are numbers."""
    widths: Ints
    """The number of inputs, and then each hidden layer's outputs."""
    weights: Bytes
    scales: Floats
    biases: Floats
    last_weights: Bytes
    """A row for each output, since only a few outputs are ever needed."""
    last_scales: Floats
    last_biases: Floats
    shift_weights: Doubles
    planes: Ints
    earlier_planes: Ints
    earlier_sums: Shorts
    """In each of `END` slots, the first layer's sums for the planes that were last run there."""
    starts: Ints
    values: Shorts
    odds: Doubles


def packed(network: Network) -> Packed:
    shared = _shared(network)
    return shared._replace(
        planes=ints(times=PLANES),
        earlier_planes=ints(times=END * PLANES),
        earlier_sums=shorts(END * shared.widths[1]),
        starts=ints(times=INPUTS),
        values=shorts(MAX_WIDTH),
        odds=doubles(times=52),
    )


@cache
def _shared(network: Network) -> Packed:
    *hidden, last = network
    plane_count = 0 if network[0].inputs % 52 else network[0].inputs // 52
    widths, weights, scales, biases = ints([network[0].inputs]), bytearray(), floats(()), floats(())
    for layer in hidden:
        padding = -layer.outputs % BLOCK
        widths.append(layer.outputs + padding)
        of_bits = layer is network[0] and plane_count > 0
        rows = _rows(layer, widths[-2], padding)
        weights += b"".join(rows) if of_bits else _interleaved(rows)
        scales.extend([scale * (UNIT if of_bits else 1) for scale in layer.scales] + [0] * padding)
        # The half turns cutting a fraction off into rounding.
        biases.extend([bias * UNIT + 0.5 for bias in layer.biases] + [0] * padding)
    if max(widths[1:]) > MAX_WIDTH:
        raise ValueError(f"The kernel cannot run a layer of more than {MAX_WIDTH} outputs.")
    padded = b"".join(_rows(last, widths[-1], 0))
    by_output = b"".join(padded[output :: last.outputs] for output in range(last.outputs))
    return Packed(
        len(hidden),
        plane_count,
        widths,
        Bytes(array("b", weights)),
        scales,
        biases,
        Bytes(array("b", by_output)),
        floats(scale / UNIT for scale in last.scales),
        floats(last.biases),
        doubles(shift_weights()),
        *(ints(), ints(), shorts(0), ints(), shorts(0), doubles()),
    )


def _rows(layer: Layer, number: int, padding: int) -> list[bytes]:
    width = layer.outputs
    rows = (layer.weights[width * at : width * (at + 1)] for at in range(number))
    return [row.ljust(width + padding, b"\0") for row in rows]


def _interleaved(rows: list[bytes]) -> bytearray:
    starts, weights = range(0, len(rows[0]), BLOCK), bytearray(len(rows) * len(rows[0]))
    for odd in 0, 1:
        weights[odd::2] = b"".join(row[at : at + BLOCK] for at in starts for row in rows[odd::2])
    return weights


def run_on_planes(network: Packed, slot: int) -> None:
    """Leave the last hidden layer in `values`, for the inputs in `planes`.

    Only the inputs that differ from those last run in this slot cost any work, so a slot should
    be given positions that are alike. The result does not depend on it.
    """
    planes, earlier = network.planes, skip(network.earlier_planes, slot * PLANES)
    width, added = network.widths[1], 0
    for index in range(network.plane_count):
        added += count(planes[index] & ~earlier[index])
    rows, listed = added, 0
    for index in range(network.plane_count):
        changed = planes[index] ^ earlier[index]
        while changed:
            on = planes[index] >> lowest(changed) & 1
            network.starts[listed if on else rows] = (52 * index + lowest(changed)) * width
            listed, rows = listed + on, rows + 1 - on
            changed &= changed - 1
        earlier[index] = planes[index]
    sums = skip(network.earlier_sums, slot * width)
    add_rows(sums, width, network.weights, network.starts, added, rows)
    activate(network.values, width, sums, network.scales, network.biases)
    run_layers(network, 1)


def run_layers(network: Packed, first: int) -> None:
    """Run the hidden layers from this one on, with its inputs in `values`."""
    weights, scales, biases = network.weights, network.scales, network.biases
    for layer in range(network.hidden):
        inputs, width = network.widths[layer], network.widths[layer + 1]
        if layer >= first:
            run_layer(network.values, inputs, width, weights, scales, biases)
        weights = skip(weights, inputs * width)
        scales, biases = skip(scales, width), skip(biases, width)


def output(network: Packed, index: int) -> float:
    width = network.widths[network.hidden]
    total = dot(network.values, skip(network.last_weights, index * width), width)
    return total * network.last_scales[index] + network.last_biases[index]


def score_cards(network: Packed, row: Ints, first: int) -> int:
    """Leave each legal card's score in `odds`, by the outputs from `first` on. Returns the best."""
    cards = left = legal(row)
    best = lowest(cards)
    while left:
        card = lowest(left)
        facts, logit = card_facts(row, cards, card), 0.0
        for fact in range(FACTS):
            logit += output(network, first + (facts >> 8 * fact & 255))
        if row[UNUSUAL]:
            logit += shift(row, card, network.shift_weights)
        network.odds[card] = logit
        if logit > network.odds[best]:
            best = card
        left &= left - 1
    return best
