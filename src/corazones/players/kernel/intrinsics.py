"""What compiled code has in place of some plain functions, written as LLVM's instructions."""

from collections.abc import Callable, Iterator
from functools import cache
from inspect import signature
from itertools import count as counting
from typing import Any, get_type_hints

import numba
import numba.extending

from ..engine.bits import count
from . import vectors
from .memory import Bytes, Doubles, Floats, Ints, Shorts, skip
from .vector_code import VectorCode

Kernel = Callable[..., Any]
types: Any = numba.types
_TYPES = {
    type(None): types.void,
    int: types.int64,
    float: types.float64,
    Ints: types.CPointer(types.int64),
    Shorts: types.CPointer(types.int16),
    Bytes: types.CPointer(types.int8),
    Floats: types.CPointer(types.float32),
    Doubles: types.CPointer(types.float64),
}
_VECTORS = vectors.add_rows, vectors.activate, vectors.run_layer, vectors.dot, vectors.positive_dot


@cache
def replacements(for_browser: bool) -> dict[Kernel, Kernel]:
    def as_vector_code(plain: Kernel) -> Kernel:
        *parameters, result = map(_type_of, get_type_hints(plain).values())
        code = getattr(VectorCode, plain.__name__)
        return _intrinsic(
            plain,
            lambda *_: result(*parameters),
            lambda _, builder, values: code(VectorCode(builder, for_browser), *values),
        )

    return {
        count: _intrinsic(
            count, lambda _: types.int64(types.int64), lambda _, builder, it: builder.ctpop(it[0])
        ),
        skip: _intrinsic(
            skip,
            lambda values, _: values(values, types.int64),
            lambda _, builder, it: builder.gep(it[0], [it[1]]),
        ),
        **{plain: as_vector_code(plain) for plain in _VECTORS},
    }


def argument_reader(function: Kernel) -> Kernel:
    """Given the address at which `entry` has put them in a row, it reads a function's arguments."""
    *parameters, _ = get_type_hints(function).values()
    whole = types.BaseTuple.from_types([_type_of(parameter) for parameter in parameters])

    def generate(context: Any, builder: Any, values: Any) -> Any:
        word = values[0].type
        first = builder.inttoptr(values[0], word.as_pointer())
        words = (builder.load(builder.gep(first, [word(at)])) for at in counting())
        return _read(context, builder, whole, words)

    return _intrinsic(lambda address: None, lambda _: whole(types.int64), generate)


def _type_of(hint: Any) -> Any:
    if hint in _TYPES:
        return _TYPES[hint]
    return types.BaseTuple.from_types([*map(_type_of, get_type_hints(hint).values())], hint)


def _read(context: Any, builder: Any, kind: Any, words: Iterator[Any]) -> Any:
    if isinstance(kind, types.BaseTuple):
        members = [_read(context, builder, member, words) for member in kind]
        return context.make_tuple(builder, kind, members)
    if isinstance(kind, types.CPointer):
        return builder.inttoptr(next(words), context.get_value_type(kind))
    return next(words)


def _intrinsic(plain: Kernel, typed: Kernel, generate: Kernel) -> Kernel:
    """`typed` gives its signature for the types of some arguments, and `generate` its code."""

    def define(_: Any, *kinds: Any) -> Any:
        return typed(*kinds), lambda context, builder, _, values: generate(context, builder, values)

    # numba reads the parameters from here, and takes the first for its own.
    own = signature(define).parameters["_"]
    parameters = [own, *signature(plain).parameters.values()]
    define.__dict__["__signature__"] = signature(define).replace(parameters=parameters)
    intrinsic: Any = numba.extending.intrinsic
    return intrinsic(define)  # type: ignore[no-any-return]
