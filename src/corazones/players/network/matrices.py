"""Layers as numpy arrays."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from .weights import Layer

Floats = NDArray[np.float32]


@cache
def _int_weights(layer: Layer) -> NDArray[np.int8]:
    return np.frombuffer(layer.weights, np.int8).reshape(layer.inputs, layer.outputs)


@cache
def matrix(layer: Layer) -> Floats:
    """The weights, a row for each input."""
    return _int_weights(layer).astype(np.float32) * np.asarray(layer.scales, np.float32)


def dense(layer: Layer, inputs: Sequence[float] | Floats) -> Floats:
    """A layer's outputs for one position, or for a row of inputs per position."""
    values = np.asarray(inputs, np.float32)
    if values.ndim == 1:
        # Most inputs are 0, and reading their weights would take most of the time.
        active = values.nonzero()[0]
        result: Floats = np.einsum("i,io->o", values[active], _int_weights(layer).take(active, 0))
        result *= np.asarray(layer.scales, np.float32)
    else:
        result = values @ matrix(layer)
    result += np.asarray(layer.biases, np.float32)
    return np.maximum(result, 0, out=result) if layer.relu else result
