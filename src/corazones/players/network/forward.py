"""Runs a network on one position, through a dense-layer function that the host may replace."""

import math
from collections.abc import Callable, Sequence

from ..engine.bits import Words, members
from ..engine.hand import UNUSUAL, legal
from .house_values import shift, shift_weights
from .inputs import FACTS, INPUTS, PLANES, card_facts, write_inputs
from .losing_moon import write_policy_inputs
from .preferences import with_preferences
from .weights import Layer, Network

# Sums of floats differ between machines, so scores this close go by card order.
NEAR_TIE = 1e-3

Dense = Callable[[Layer, Sequence[float]], Sequence[float]]


def _with_numpy(layer: Layer, inputs: Sequence[float]) -> Sequence[float]:
    from .matrices import dense

    return dense(layer, inputs)  # type: ignore[return-value]


_dense: Dense = _with_numpy


def use_dense(dense: Dense) -> Dense:
    """Compute layers with `dense`, where there is no numpy. Returns the function it replaces."""
    global _dense
    replaced, _dense = _dense, dense
    return replaced


def outputs(
    network: Network, row: list[int], write: Callable[[Words, Words], None] = write_inputs
) -> Sequence[float]:
    """The network's outputs for the seat to move."""
    planes = [0] * PLANES
    write(row, planes)
    bits = bytearray(INPUTS)
    for index, plane in enumerate(planes):
        while plane:
            bits[52 * index + (plane & -plane).bit_length() - 1] = 1
            plane &= plane - 1
    values: Sequence[float] = bits
    for layer in network:
        values = _dense(layer, values)
    return values


def card_scores(network: Network, row: list[int]) -> dict[int, float]:
    """A logit for each legal card, in card order."""
    values, cards = outputs(network, row, write_policy_inputs), legal(row)
    scores = {
        card: sum(float(values[i]) for i in card_facts(row, cards, card).to_bytes(FACTS, "little"))
        for card in members(cards)
    }
    if row[UNUSUAL]:
        scores = {card: score + shift(row, card, shift_weights()) for card, score in scores.items()}
    return with_preferences(row, scores)


def favourite(scores: dict[int, float]) -> int:
    top = max(scores.values())
    return next(card for card, score in scores.items() if score >= top - NEAR_TIE)


def chances(scores: dict[int, float]) -> dict[int, float]:
    top = max(scores.values())
    odds = {card: math.exp(score - top) for card, score in scores.items()}
    total = sum(odds.values())
    return {card: odd / total for card, odd in odds.items()}
