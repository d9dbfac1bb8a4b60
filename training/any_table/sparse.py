"""A layer whose inputs are planes of bits. Few are set, so it only adds up their rows."""

from typing import Any

import torch
from torch import Tensor

from corazones.players.engine.bits import lowest
from corazones.players.kernel import entry
from corazones.players.kernel.memory import Floats, Ints, ints, skip


def address(tensor: Tensor) -> Any:
    """What an entry of the kernel takes in place of an array."""
    if not tensor.is_contiguous():
        raise ValueError("The kernel needs a tensor that lies in one piece.")
    return tensor.data_ptr()


class _AddRows(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, sums: Tensor, weights: Tensor, planes: Tensor) -> Tensor:
        context.planes, context.shape = planes, weights.shape
        context.mark_dirty(sums)
        _run(_sum_rows, planes, weights, sums)
        return sums

    @staticmethod
    def backward(context: Any, slopes: Tensor) -> tuple[Tensor, Tensor, None]:
        by_weight = torch.zeros(context.shape)
        _run(_spread_slopes, context.planes, by_weight, slopes.contiguous())
        return slopes, by_weight, None


def add_rows(sums: Tensor, weights: Tensor, planes: Tensor) -> Tensor:
    """`sums += bits @ weights`, where each row of `planes` has the bits for a row of `sums`."""
    return _AddRows.apply(sums, weights, planes)  # type: ignore[no-any-return,no-untyped-call]


def _run(function: Any, planes: Tensor, weights: Tensor, sums: Tensor) -> None:
    starts = ints(times=len(weights))
    function(address(planes), *planes.shape, starts, address(weights), address(sums), sums.shape[1])


def _list_rows(planes: Ints, size: int, width: int, starts: Ints) -> int:
    listed = 0
    for index in range(size):
        left = planes[index]
        while left:
            starts[listed] = (52 * index + lowest(left)) * width
            left, listed = left & left - 1, listed + 1
    return listed


@entry
def _sum_rows(
    planes: Ints, number: int, size: int, starts: Ints, weights: Floats, sums: Floats, width: int
) -> int:
    for at in range(number):
        listed = _list_rows(skip(planes, size * at), size, width, starts)
        own = skip(sums, width * at)
        # Four rows at a time spare most of the stores.
        for row in range(0, listed - 3, 4):
            a, b = skip(weights, starts[row]), skip(weights, starts[row + 1])
            c, d = skip(weights, starts[row + 2]), skip(weights, starts[row + 3])
            for column in range(width):
                own[column] += a[column] + b[column] + (c[column] + d[column])
        for row in range(listed - listed % 4, listed):
            _add(own, skip(weights, starts[row]), width)
    return number


@entry
def _spread_slopes(
    planes: Ints, number: int, size: int, starts: Ints, weights: Floats, slopes: Floats, width: int
) -> int:
    for at in range(number):
        for row in range(_list_rows(skip(planes, size * at), size, width, starts)):
            _add(skip(weights, starts[row]), skip(slopes, width * at), width)
    return number


def _add(sums: Floats, terms: Floats, width: int) -> None:
    for column in range(width):
        sums[column] += terms[column]
