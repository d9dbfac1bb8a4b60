"""Queues for slow work. Under load it waits or is refused; it is never done worse."""

import asyncio
import os
import threading
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager, contextmanager

from ..app.caller import QueueName
from ..match.refusals import Unavailable
from . import limits

BACKGROUND: tuple[QueueName, ...] = ("pars", "reviews", "transfers", "large_files")
"""Nobody's turn at the table waits for these, so they give way to all other requests."""
SEARCHING: tuple[QueueName, ...] = ("moves", "hints", "pars", "reviews")


class NeedsTurn(Exception):
    def __init__(self, queue: QueueName) -> None:
        self.queue = queue


class Queue:
    """Players take turns, and each has at most one request at work. Waiting holds no thread."""

    def __init__(self, at_once: int, for_one: int, for_all: int) -> None:
        self.at_once, self._for_one, self._for_all = at_once, for_one, for_all
        self._lock = threading.Lock()
        self._places: Counter[str] = Counter()
        self._working: set[str] = set()
        self._waiting: dict[str, list[Future[None]]] = {}

    @contextmanager
    def place(self, who: str) -> Iterator[None]:
        """Room in the queue: refused at once if the player's share, or the whole, is full."""
        with self._lock:
            if self._places[who] >= self._for_one or self._places.total() >= self._for_all:
                raise Unavailable("busy")
            self._places[who] += 1
        try:
            yield
        finally:
            with self._lock:
                self._places -= Counter([who])

    @asynccontextmanager
    async def turn(self, who: str) -> AsyncIterator[None]:
        called: Future[None] = Future()
        with self._lock:
            self._waiting.setdefault(who, []).append(called)
            self._call_next()
        try:
            await asyncio.wrap_future(called)
            yield
        finally:
            with self._lock:
                if not called.cancel():
                    self._working.remove(who)
                    # To the back of the line.
                    self._waiting[who] = self._waiting.pop(who, [])
                self._call_next()

    def _call_next(self) -> None:
        for who, line in list(self._waiting.items()):
            while line and who not in self._working and len(self._working) < self.at_once:
                if (called := line.pop(0)).set_running_or_notify_cancel():
                    self._working.add(who)
                    called.set_result(None)
            if not line:
                del self._waiting[who]


def new_queues() -> dict[QueueName, Queue]:
    """Each takes two at once or more, so that no one player can keep another waiting.

    Kinds of work that share a queue leave one player fewer cores to fill.
    """
    share = limits.WAITING_FOR_ONE_PLAYER, limits.WAITING_FOR_ALL
    at_the_table, appraisals = Queue(max(2, os.cpu_count() or 1), *share), Queue(3, *share)
    return {
        "moves": at_the_table,
        "hints": at_the_table,
        "pars": appraisals,
        "reviews": appraisals,
        "transfers": Queue(2, *share),
        "sign_ins": Queue(2, *share),
        # One at a time, as each may take some hundreds of megabytes.
        "large_files": Queue(1, limits.LARGE_FILES_FOR_ONE_PLAYER, limits.LARGE_FILES_FOR_ALL),
    }


class PriorityGate:
    """Python runs one thread at a time, so background work steps aside for other requests."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._in_hand: Counter[str] = Counter()

    @contextmanager
    def held(self, who: str) -> Iterator[None]:
        with self._changed:
            self._in_hand[who] += 1
        try:
            yield
        finally:
            with self._changed:
                self._in_hand -= Counter([who])
                self._changed.notify_all()

    def give(self, who: str, seconds: float) -> None:
        """Wait, for so long at most, until nobody else has a request in hand."""
        with self._changed:
            self._changed.wait_for(lambda: self._in_hand.keys() <= {who}, seconds)
