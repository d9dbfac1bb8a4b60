"""Hearing of Ctrl+C and SIGTERM at once. uvicorn tells the application only after every reply."""

import asyncio
import signal
import threading
from collections.abc import Callable
from types import FrameType


def on_stop_signal(action: Callable[[], None]) -> None:
    """Add to what uvicorn does on those signals. It undoes this when it has stopped."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()
    before = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(action)
        if callable(handler := before[signal.Signals(number)]):
            handler(number, frame)

    for number in filter(lambda number: callable(before[number]), before):
        signal.signal(number, handle)
