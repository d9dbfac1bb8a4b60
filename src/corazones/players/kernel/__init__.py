"""The kernel: the part of the search that is compiled, and the way to call it from plain Python.

It is the functions marked `@entry` and all that they call. numba compiles them for the processor,
and `scripts/build_kernel.py` for a browser. Both give the same bits, because the kernel adds floats
in a fixed order, never fuses a product with a sum, and has its own `exp`, `log` and random numbers.
Nothing in it allocates or checks an index: it works on the arrays that its caller hands it.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., int])
Run = Callable[[str, int], int]
"""Runs the entry of this name, given the address of its arguments."""

ENTRIES: dict[str, Callable[..., int]] = {}
"""The plain function behind each entry that has been imported."""


def _run_natively(name: str, arguments: int) -> int:
    from .compiler import compiled, entry_point

    result: int = compiled(entry_point(ENTRIES[name]))(arguments)
    return result


_run: Run = _run_natively


def use_kernel(run: Run) -> None:
    """Run the entries with `run`, where there is no numba. It must share Python's memory."""
    global _run
    _run = run


def entry(function: Function) -> Function:
    """Makes calls to the function run its compiled code. Compiled code cannot call an entry.

    Its parameters are integers, the arrays of `memory`, and named tuples of those.
    """
    if ENTRIES.setdefault(function.__name__, function) is not function:
        raise ValueError(f"Two entries are named {function.__name__}.")

    @wraps(function)
    def call(*arguments: Any) -> int:
        flat = array("q", _flattened(arguments))
        return _run(function.__name__, flat.buffer_info()[0])

    return cast(Function, call)


def _flattened(values: Iterable[Any]) -> Iterator[int]:
    for value in values:
        if isinstance(value, tuple):
            yield from _flattened(value)
        else:
            yield value.buffer_info()[0] if isinstance(value, array) else value
