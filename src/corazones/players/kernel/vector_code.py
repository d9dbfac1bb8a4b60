"""The functions of `vectors` as LLVM's vector code, which keeps a block of sums in registers.

Left to itself, numba would keep the sums in memory and take several times as long.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numba.core.cgutils
from llvmlite import ir  # type: ignore[import-untyped,unused-ignore]

from .vectors import BLOCK, FLOAT_LANES, MAX_VALUE, MAX_WIDTH

cgutils: Any = numba.core.cgutils
Value = Any
I8, I16, I32, I64 = (ir.IntType(bits) for bits in (8, 16, 32, 64))
WASM_DOT = "wasm_dot"
"""It stands for `llvm.wasm.dot` until numba, which also compiles for the processor, is done."""


class VectorCode:
    """Each public method is handed the arguments of its namesake in `vectors`."""

    def __init__(self, builder: Any, for_browser: bool) -> None:
        self._builder, self._for_browser = builder, for_browser
        # WebAssembly's registers hold 128 bits, so half a block fills most of them.
        self._block = BLOCK // 2 if for_browser else BLOCK

    def add_rows(
        self, sums: Value, width: Value, weights: Value, starts: Value, added: Value, rows: Value
    ) -> None:
        builder = self._builder
        with self._loop(0, width, BLOCK) as column:
            total = cgutils.alloca_once_value(builder, self._load(sums, column, BLOCK))
            for start, stop, combine in (0, added, builder.add), (added, rows, builder.sub):
                with self._loop(start, stop) as row:
                    place = builder.add(builder.load(builder.gep(starts, [row])), column)
                    terms = builder.sext(self._load(weights, place, BLOCK), total.type.pointee)
                    self._update(total, combine, terms)
            self._store(builder.load(total), sums, column)

    def activate(
        self, values: Value, width: Value, sums: Value, scales: Value, biases: Value
    ) -> None:
        with self._loop(0, width, 16) as column:
            self._activate(values, column, self._load(sums, column, 16), scales, biases)

    def run_layer(
        self,
        values: Value,
        inputs: Value,
        width: Value,
        weights: Value,
        scales: Value,
        biases: Value,
    ) -> None:
        builder, block = self._builder, self._block
        pairs, starts, active = self._active_pairs(values, inputs)
        with self._loop(0, width, block) as column:
            total = cgutils.alloca_once_value(builder, ir.VectorType(I32, block)(None))
            within = builder.urem(column, I64(BLOCK))
            before = builder.mul(builder.sub(column, within), inputs)
            columns = builder.gep(weights, [builder.add(before, builder.add(within, within))])
            with self._loop(0, active) as at:
                pair = self._splat(builder.load(builder.gep(pairs, [at])), block)
                row = self._load(columns, builder.load(builder.gep(starts, [at])), 2 * block)
                both = builder.bitcast(pair, ir.VectorType(I16, 2 * block))
                self._update(total, builder.add, self._pair_products(both, row))
            self._activate(values, column, builder.load(total), scales, biases)

    def dot(self, values: Value, weights: Value, width: Value) -> Value:
        builder = self._builder
        total = cgutils.alloca_once_value(builder, ir.VectorType(I32, 16)(None))
        with self._loop(0, width, 32) as column:
            factors = self._load(values, column, 32), self._load(weights, column, 32)
            self._update(total, builder.add, self._pair_products(*factors))
        return builder.sext(self._sum_of_lanes(builder.load(total), builder.add), I64)

    def positive_dot(self, values: Value, weights: Value, width: Value) -> Value:
        builder, zero = self._builder, ir.VectorType(ir.FloatType(), FLOAT_LANES)(None)
        total = cgutils.alloca_once_value(builder, zero)
        with self._loop(0, width, FLOAT_LANES) as column:
            some = self._load(values, column, FLOAT_LANES)
            positive = builder.select(builder.fcmp_ordered("<", some, zero), zero, some)
            products = builder.fmul(positive, self._load(weights, column, FLOAT_LANES))
            self._update(total, builder.fadd, products)
        return builder.fpext(self._sum_of_lanes(builder.load(total), builder.fadd), ir.DoubleType())

    def _active_pairs(self, values: Value, inputs: Value) -> tuple[Value, ...]:
        """The pairs of inputs that are not both 0, where their weights start, and their number."""
        builder = self._builder
        pairs, starts = (cgutils.alloca_once(builder, I32, MAX_WIDTH // 2) for _ in range(2))
        active = cgutils.alloca_once_value(builder, I64(0))
        with self._loop(0, inputs, 2) as at:
            pair, place = builder.bitcast(self._load(values, at, 2), I32), builder.load(active)
            builder.store(pair, builder.gep(pairs, [place]))
            start = builder.trunc(builder.mul(at, I64(BLOCK)), I32)
            builder.store(start, builder.gep(starts, [place]))
            counts = builder.icmp_unsigned("!=", pair, I32(0))
            self._update(active, builder.add, builder.zext(counts, I64))
        return pairs, starts, builder.load(active)

    def _pair_products(self, values: Value, weights: Value) -> Value:
        """The sums of neighbouring products, which most processors have an instruction for."""
        builder, lanes = self._builder, values.type.count
        if not self._for_browser:
            wide = ir.VectorType(I32, lanes)
            products = builder.mul(builder.sext(values, wide), builder.sext(weights, wide))
            return builder.add(*(self._lanes(products, range(at, lanes, 2)) for at in (0, 1)))
        if lanes > 8:
            halves = range(lanes // 2), range(lanes // 2, lanes)
            low, high = (
                self._pair_products(self._lanes(values, half), self._lanes(weights, half))
                for half in halves
            )
            return self._lanes(low, halves[0], high)
        kind = ir.FunctionType(ir.VectorType(I32, 4), [values.type] * 2)
        instruction = cgutils.get_or_insert_function(builder.module, kind, WASM_DOT)
        return builder.call(instruction, [values, builder.sext(weights, values.type)])

    def _activate(
        self, values: Value, column: Value, sums: Value, scales: Value, biases: Value
    ) -> None:
        builder, lanes = self._builder, sums.type.count
        reals = builder.sitofp(sums, ir.VectorType(ir.FloatType(), lanes))
        scaled = builder.fmul(reals, self._load(scales, column, lanes))
        reals = builder.fadd(scaled, self._load(biases, column, lanes))
        whole = builder.fptosi(reals, ir.VectorType(I32, lanes))
        for beyond, limit in ("<", 0), (">", MAX_VALUE):
            bound = whole.type([limit] * lanes)
            whole = builder.select(builder.icmp_signed(beyond, whole, bound), bound, whole)
        self._store(builder.trunc(whole, ir.VectorType(I16, lanes)), values, column)

    def _sum_of_lanes(self, vector: Value, add: Callable[[Value, Value], Value]) -> Value:
        while half := vector.type.count // 2:
            vector = add(*(self._lanes(vector, range(at, at + half)) for at in (0, half)))
        return self._builder.extract_element(vector, I32(0))

    def _lanes(self, vector: Value, chosen: Any, second: Value = None) -> Value:
        mask = ir.VectorType(I32, len(chosen))(list(chosen))
        return self._builder.shuffle_vector(vector, second or vector, mask)

    def _splat(self, value: Value, lanes: int) -> Value:
        one = self._builder.insert_element(ir.VectorType(value.type, 1)(None), value, I32(0))
        return self._lanes(one, [0] * lanes)

    def _update(self, total: Value, combine: Callable[[Value, Value], Value], term: Value) -> None:
        self._builder.store(combine(self._builder.load(total), term), total)

    def _load(self, array: Value, index: Value, lanes: int) -> Value:
        return self._builder.load(self._place(array, index, lanes), align=1)

    def _store(self, vector: Value, array: Value, index: Value) -> None:
        self._builder.store(vector, self._place(array, index, vector.type.count), align=1)

    def _place(self, array: Value, index: Value, lanes: int) -> Value:
        kind = ir.VectorType(array.type.pointee, lanes)
        return self._builder.bitcast(self._builder.gep(array, [index]), kind.as_pointer())

    @contextmanager
    def _loop(self, start: Value, stop: Value, step: int = 1) -> Iterator[Value]:
        first = I64(start) if isinstance(start, int) else start
        with cgutils.for_range_slice(self._builder, first, stop, I64(step)) as (index, _):
            yield index
