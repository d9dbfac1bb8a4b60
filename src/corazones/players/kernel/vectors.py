"""The networks' inner loops, as plain definitions. `vector_code` has what is compiled for each.

Weights have 8 bits and a layer's values have 16, so every sum is exact in whatever order it is
taken, and each processor can use the vectors that suit it.
"""

from .memory import Bytes, Floats, Ints, Shorts

BLOCK = 64
"""The width of every hidden layer is a multiple of this."""
MAX_WIDTH = 1024
MAX_VALUE = 32767
FLOAT_LANES = 16
"""How many partial sums the compiled `positive_dot` keeps. Its last bits depend on this."""


def add_rows(sums: Shorts, width: int, weights: Bytes, starts: Ints, added: int, rows: int) -> None:
    """Add the rows of weights at the first `added` of `starts`, and subtract the rest of `rows`."""
    for column in range(width):
        terms = [weights[starts[row] + column] for row in range(rows)]
        sums[column] += sum(terms[:added]) - sum(terms[added:])


def activate(values: Shorts, width: int, sums: Shorts, scales: Floats, biases: Floats) -> None:
    for column in range(width):
        values[column] = _value(sums[column], scales[column], biases[column])


def run_layer(
    values: Shorts, inputs: int, width: int, weights: Bytes, scales: Floats, biases: Floats
) -> None:
    """Replace a layer's inputs with its outputs.

    The weights come a block of columns at a time. In a block, each two inputs' are interleaved.
    """
    active = [((at & -2) * BLOCK + at % 2, values[at]) for at in range(inputs) if values[at]]
    for column in range(width):
        first = column // BLOCK * BLOCK * inputs + 2 * (column % BLOCK)
        total = sum(value * weights[first + place] for place, value in active)
        values[column] = _value(total, scales[column], biases[column])


def dot(values: Shorts, weights: Bytes, width: int) -> int:
    return sum(values[column] * weights[column] for column in range(width))


def positive_dot(values: Floats, weights: Floats, width: int) -> float:
    """A dot product in which the negative values count as 0."""
    return sum(max(values[column], 0) * weights[column] for column in range(width))


def _value(total: int, scale: float, bias: float) -> int:
    return min(max(int(total * scale + bias), 0), MAX_VALUE)
