"""Runs a network on one position, through a dense-layer function that the host may replace."""

from collections.abc import Callable, Sequence
from math import fsum
from operator import add

from ..engine.bits import IntArray, members
from ..engine.hand import UNUSUAL, legal
from ..kernel.arithmetic import exp
from . import any_table
from .house_values import shift, shift_weights
from .inputs import FACTS, PLANES, card_facts, write_inputs
from .losing_moon import write_policy_inputs
from .preferences import with_preferences
from .weights import Layer, Network

NEAR_TIE = 1e-3
"""Between scores this close the lowest card is chosen."""
FLOAT_ROUNDING = 2e-4
"""How far single precision may move one card's score from another's."""

Dense = Callable[[Layer, Sequence[float]], Sequence[float]]


def _with_numpy(layer: Layer, inputs: Sequence[float]) -> Sequence[float]:
    from .matrices import dense

    return dense(layer, inputs)  # type: ignore[return-value]


def _in_double_precision(layer: Layer, inputs: Sequence[float]) -> Sequence[float]:
    weights, width, sums = memoryview(layer.weights).cast("b"), layer.outputs, [0.0] * layer.outputs
    for at, value in enumerate(inputs):
        if value:
            row = weights[at * width : (at + 1) * width]
            sums = [total + value * weight for total, weight in zip(sums, row, strict=True)]
    parts = zip(layer.biases, layer.scales, sums, strict=True)
    values = [bias + scale * total for bias, scale, total in parts]
    return [max(value, 0.0) for value in values] if layer.relu else values


_dense: Dense = _with_numpy


def use_dense(dense: Dense) -> Dense:
    """Compute layers with `dense`, where there is no numpy. Returns the function it replaces."""
    global _dense
    replaced, _dense = _dense, dense
    return replaced


def outputs(
    network: Network,
    row: list[int],
    write: Callable[[IntArray, IntArray], None] = write_inputs,
    dense: Dense | None = None,
) -> Sequence[float]:
    """The network's outputs for the seat to move."""
    planes = [0] * PLANES
    write(row, planes)
    return _run(network, _bits(planes), dense)


def _bits(planes: list[int]) -> bytearray:
    bits = bytearray(52 * len(planes))
    for index, plane in enumerate(planes):
        while plane:
            bits[52 * index + (plane & -plane).bit_length() - 1] = 1
            plane &= plane - 1
    return bits


def _run(network: Network, values: Sequence[float], dense: Dense | None) -> Sequence[float]:
    for layer in network:
        values = (dense or _dense)(layer, values)
    return values


def card_scores(network: Network, row: list[int], dense: Dense | None = None) -> dict[int, float]:
    """A logit for each legal card, in card order."""
    score = _by_head if any_table.has_head(network) else _by_facts
    return with_preferences(row, score(network, row, dense))


def _by_head(network: Network, row: list[int], dense: Dense | None) -> dict[int, float]:
    trunk, head = any_table.trunk_and_head(network)
    planes, facts, cards = [0] * any_table.PLANES, [0] * any_table.CARD_PLANES, legal(row)
    any_table.write_state(row, planes)
    summary, scores = _run(trunk, _bits(planes), dense), {}
    for card in members(cards):
        any_table.write_card(row, planes, cards, card, facts)
        sums = map(add, summary, _run(head[:1], _bits(facts), dense))
        scores[card] = float(_run(head[1:], [it if it > 0 else 0.0 for it in sums], dense)[0])
    return scores


def _by_facts(network: Network, row: list[int], dense: Dense | None) -> dict[int, float]:
    values, cards = outputs(network, row, write_policy_inputs, dense), legal(row)
    scores = {
        card: fsum(values[i] for i in card_facts(row, cards, card).to_bytes(FACTS, "little"))
        for card in members(cards)
    }
    if row[UNUSUAL]:
        scores = {card: score + shift(row, card, shift_weights()) for card, score in scores.items()}
    return scores


def precise_scores(network: Network, row: list[int]) -> dict[int, float]:
    """`card_scores` in plain Python, which is slow but gives the same result on every machine."""
    return card_scores(network, row, _in_double_precision)


def is_close_call(scores: dict[int, float], rounding: float) -> bool:
    """Whether errors of this size in the scores' differences could change the `favourite`."""
    *others, top = sorted(scores.values())
    return any(abs(top - score - NEAR_TIE) <= rounding for score in others)


def favourite(scores: dict[int, float]) -> int:
    top = max(scores.values())
    return next(card for card, score in scores.items() if score >= top - NEAR_TIE)


def chances(scores: dict[int, float]) -> dict[int, float]:
    top = max(scores.values())
    odds = {card: exp(score - top) for card, score in scores.items()}
    total = fsum(odds.values())
    return {card: odd / total for card, odd in odds.items()}
