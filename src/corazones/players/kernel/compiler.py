"""Compiles plain functions with numba, and leaves the originals as they are.

The engine and the inputs are written once. The expert runs them as they stand, the search compiles
them for the processor and for a browser, and training also for a graphics card.
"""

import hashlib
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any, cast

import numba
from numba.core.types import unliteral

from .cache import CheckedCache
from .intrinsics import argument_reader, replacements

Kernel = Callable[..., Any]
_SOURCES = (
    *(f"players/{folder}/*.py" for folder in ("engine", "kernel", "network", "search")),
    *(f"rules/{name}.py" for name in ("cards", "options", "scoring")),
)
"""The files whose functions or constants are compiled."""


class Compiler:
    """Applies `jit` to copies of a function and of all the plain functions that it calls."""

    def __init__(self, jit: Callable[[Kernel], Kernel], replaced: Mapping[Kernel, Kernel]) -> None:
        self._jit, self._done = jit, dict(replaced)

    def __call__(self, function: Kernel) -> Kernel:
        if function not in self._done:
            self._done[function] = self._jit(self.linked(function))
        return self._done[function]

    def linked(self, function: Kernel) -> Kernel:
        """An uncompiled copy of the function, which calls compiled copies of the others."""
        names = dict(function.__globals__)
        for name in function.__code__.co_names:
            if isinstance(names.get(name), FunctionType):
                names[name] = self(names[name])
        copy = FunctionType(function.__code__, names, function.__name__)
        # numba's cache is keyed by this name. Without the digest it would miss changes elsewhere.
        copy.__qualname__ = f"{function.__name__}_{source_digest()}"
        return copy


@cache
def source_digest() -> str:
    package = Path(__file__).parents[2]
    sources = [path for pattern in _SOURCES for path in sorted(package.glob(pattern))]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:8]


# Nothing compiled here allocates, so counting references to arrays would only cost time.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
_INNER: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}


def inner(function: Kernel) -> Kernel:
    """Left to itself, numba compiles a function again for each constant that it is called with."""
    kernel = numba.njit(**_OPTIONS, **_INNER)(function)
    template = kernel.get_call_template
    kernel.get_call_template = lambda types, named: template(tuple(map(unliteral, types)), named)
    return cast(Kernel, kernel)


_for_processor = Compiler(inner, replacements(for_browser=False))
_one_at_a_time = threading.Lock()


def compiled(function: Kernel) -> Kernel:
    """The function as machine code that releases the GIL. It compiles when first called."""
    with _one_at_a_time:
        return _compiled(function)


def is_cached(function: Kernel) -> bool:
    """Whether the machine code seems to be on disk. If it is not, the first call compiles it."""
    kernel: Any = compiled(function)
    return isinstance(kernel._cache, CheckedCache) and kernel._cache.is_whole()


@cache
def _compiled(function: Kernel) -> Kernel:
    kernel: Any = numba.njit(nogil=True, **_OPTIONS)(_for_processor.linked(function))
    # It raises when neither the package's folder nor the user's cache can be written.
    with suppress(RuntimeError):
        kernel._cache = CheckedCache(kernel.py_func)
    return cast(Kernel, kernel)


@cache
def entry_point(function: Kernel) -> Kernel:
    """A function to compile, which calls this one with the arguments that lie at an address."""
    read = argument_reader(function)
    # numba's cache cannot tell that a closure is unchanged, so these two are made globals. It
    # watches the file that the code names, which is therefore the function's own.
    file = function.__code__.co_filename
    code = compile("lambda address: function(*read(address))", file, "eval").co_consts[0]
    names = {"__name__": __name__, "function": function, "read": read}
    return FunctionType(code, names, function.__name__)


def compile_entry(function: Kernel) -> None:
    kernel: Any = compiled(entry_point(function))
    kernel.compile((numba.int64,))
