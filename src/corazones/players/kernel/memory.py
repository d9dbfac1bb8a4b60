"""The arrays that the kernel works on. In compiled code each is a bare pointer, with no length."""

from array import array
from collections.abc import Iterable
from typing import Any, NewType, TypeVar, cast

from ..engine.hand import COLUMNS

Ints = NewType("Ints", "array[int]")
Shorts = NewType("Shorts", "array[int]")
Bytes = NewType("Bytes", "array[int]")
Floats = NewType("Floats", "array[float]")
Doubles = NewType("Doubles", "array[float]")
Array = TypeVar("Array", Ints, Shorts, Bytes, Floats, Doubles)


def ints(values: Iterable[int] = (0,), times: int = 1) -> Ints:
    return Ints(array("q", values) * times)


def doubles(values: Iterable[float] = (0,), times: int = 1) -> Doubles:
    return Doubles(array("d", values) * times)


def floats(values: Iterable[float] = (0,), times: int = 1) -> Floats:
    return Floats(array("f", values) * times)


def shorts(times: int) -> Shorts:
    return Shorts(array("h", [0]) * times)


def skip(values: Array, start: int) -> Array:
    """The same memory, from `start` on. Compiled code replaces this with pointer arithmetic."""
    return cast(Any, memoryview(values)[start:])  # type: ignore[no-any-return]


def row_at(rows: Ints, index: int) -> Ints:
    """One of the engine's rows, where they lie end to end."""
    return skip(rows, COLUMNS * index)


def copy(source: Array, target: Array, length: int) -> None:
    for index in range(length):
        target[index] = source[index]
