"""What the worker's JavaScript calls. Only text, numbers and buffers cross."""

import json
from array import array
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta, timezone
from typing import Protocol

from ..players.kernel import use_kernel
from ..players.network.forward import use_dense
from ..players.network.weights import Layer
from .dispatch import Device, runtime_at

Multiply = Callable[[bytes, "array[float]", "array[float]"], None]
"""Given weights and inputs, fills its last argument with each output's weighted sum."""
RunKernel = Callable[[str, int, int], int]
"""Runs an entry of the kernel, given its name, the address of its arguments, and a stack's top."""
_STACK_BYTES = 1 << 16


class Bytes(Protocol):
    """A JavaScript `Uint8Array`."""

    def to_bytes(self) -> bytes: ...


class Bridge:
    def __init__(self, multiply: Multiply, run_kernel: RunKernel | None) -> None:
        """`run_kernel` is None if the browser could not load the kernel."""
        self._device, self._multiply = Device(), multiply
        self._can_search = run_kernel is not None
        use_dense(self._dense)
        if run_kernel:
            self._stack = array("b", bytes(_STACK_BYTES))
            top = (self._stack.buffer_info()[0] + _STACK_BYTES) & -16
            use_kernel(lambda name, arguments: run_kernel(name, arguments, top))

    def load(self, rows: str) -> None:
        self._device = Device(json.loads(rows))

    def answer(
        self, method: str, target: str, data: Bytes, minutes: int, server: str | None
    ) -> str:
        now = datetime.now(timezone(timedelta(minutes=minutes)))
        runtime = runtime_at(now, can_search=self._can_search)
        reply, changes = self._device.answer(runtime, method, target, data.to_bytes(), server)
        return json.dumps(reply._asdict() | {"changes": changes})

    def _dense(self, layer: Layer, inputs: Sequence[float]) -> Sequence[float]:
        sums = array("d", [0.0]) * layer.outputs
        self._multiply(layer.weights, array("d", list(inputs)), sums)
        parts = zip(layer.biases, layer.scales, sums, strict=True)
        outputs = [bias + scale * total for bias, scale, total in parts]
        return [value if value > 0 else 0.0 for value in outputs] if layer.relu else outputs
