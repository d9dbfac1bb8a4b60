"""The two inner loops of a compiled network, as vector code that LLVM fits to the processor.

Each adds up chosen rows of 8-bit weights, a block of columns at a time, in registers. Left to
itself, numba would keep the sums in memory and take several times as long.
"""

from typing import Any

import numba.core.cgutils
import numba.extending
from llvmlite import ir  # type: ignore[import-untyped,unused-ignore]

cgutils: Any = numba.core.cgutils
intrinsic: Any = numba.extending.intrinsic

INT_BLOCK, FLOAT_BLOCK = 128, 64


@intrinsic  # type: ignore[untyped-decorator]
def add_rows(_: Any, sums: Any, column: Any, weights: Any, starts: Any, rows: Any) -> Any:
    """`sums[column + c]` becomes the sum of `weights[starts[r] + column + c]` over the rows."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        sums, column, weights, starts, rows = _unwrap(context, builder, signature, arguments)
        kind = ir.VectorType(ir.IntType(16), INT_BLOCK)
        total = cgutils.alloca_once_value(builder, ir.Constant(kind, None))
        with cgutils.for_range(builder, rows) as loop:
            row = _row(builder, weights, starts, loop.index, column, INT_BLOCK)
            builder.store(builder.add(builder.load(total), builder.sext(row, kind)), total)
        floats = builder.sitofp(builder.load(total), ir.VectorType(ir.FloatType(), INT_BLOCK))
        _store(builder, floats, sums, column)

    return numba.void(sums, numba.int64, weights, starts, numba.int64), generate


@intrinsic  # type: ignore[untyped-decorator]
def add_scaled_rows(
    _: Any, sums: Any, column: Any, weights: Any, starts: Any, amounts: Any, rows: Any
) -> Any:
    """Like `add_rows`, with each row multiplied by `amounts[r]`."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        sums, column, weights, starts, amounts, rows = _unwrap(
            context, builder, signature, arguments
        )
        kind = ir.VectorType(ir.FloatType(), FLOAT_BLOCK)
        blank, first = ir.Constant(kind, None), ir.Constant(ir.IntType(32), 0)
        everywhere = ir.Constant(ir.VectorType(ir.IntType(32), FLOAT_BLOCK), None)
        total = cgutils.alloca_once_value(builder, blank)
        with cgutils.for_range(builder, rows) as loop:
            row = _row(builder, weights, starts, loop.index, column, FLOAT_BLOCK)
            amount = builder.load(builder.gep(amounts, [loop.index]))
            amount = builder.insert_element(blank, amount, first)
            amount = builder.shuffle_vector(amount, blank, everywhere)
            product = builder.fmul(builder.sitofp(row, kind), amount, flags=["contract"])
            builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
        _store(builder, builder.load(total), sums, column)

    return numba.void(sums, numba.int64, weights, starts, amounts, numba.int64), generate


def _unwrap(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """The arguments, with a pointer to its data in place of each array."""
    return [
        context.make_array(kind)(context, builder, value).data
        if isinstance(kind, numba.types.Array)
        else value
        for kind, value in zip(signature.args, arguments, strict=True)
    ]


def _row(builder: Any, weights: Any, starts: Any, index: Any, column: Any, width: int) -> Any:
    start = builder.add(builder.load(builder.gep(starts, [index])), column)
    kind = ir.VectorType(ir.IntType(8), width)
    return builder.load(builder.bitcast(builder.gep(weights, [start]), kind.as_pointer()), align=1)


def _store(builder: Any, vector: Any, sums: Any, column: Any) -> None:
    place = builder.bitcast(builder.gep(sums, [column]), vector.type.as_pointer())
    builder.store(vector, place, align=4)
