"""Queues for slow work. Under load it waits or is refused; it is never done worse."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from anyio import to_thread

from ..match.refusals import Unavailable

T = TypeVar("T")


class Queue:
    """Players take turns, and each has at most one job at work. Only the event loop uses it."""

    def __init__(
        self, at_once: int, for_one: int, for_all: int, paired_with: "Queue | None" = None
    ) -> None:
        """In two queues that are paired, a player has at most one job at work between them."""
        self.at_once, self._for_one, self._for_all = at_once, for_one, for_all
        self._places: Counter[str] = Counter()
        self._workers = asyncio.Semaphore(at_once)
        self._player_locks: WeakValueDictionary[str, asyncio.Lock] = (
            paired_with._player_locks if paired_with else WeakValueDictionary()
        )
        self._jobs: WeakValueDictionary[tuple[str, str], asyncio.Task[Any]] = WeakValueDictionary()

    async def run(self, who: str, job: Callable[[], T], key: str | None = None) -> T:
        """Runs a job in a thread, in its turn. A player's jobs with the same key are run as one."""
        if key is None:
            async with self.place_and_turn(who):
                return await to_thread.run_sync(job)
        task: asyncio.Task[T] | None = self._jobs.get((who, key))
        if task is None or task.done():
            task = self._jobs[who, key] = asyncio.create_task(self.run(who, job))
        return await task

    @asynccontextmanager
    async def place_and_turn(self, who: str) -> AsyncIterator[None]:
        with self.place(who):
            async with self.turn(who):
                yield

    @contextmanager
    def place(self, who: str) -> Iterator[None]:
        """Room in the queue: refused at once if the player's share, or the whole, is full."""
        if self._places[who] >= self._for_one or self._places.total() >= self._for_all:
            raise Unavailable("busy")
        self._places[who] += 1
        try:
            yield
        finally:
            self._places -= Counter([who])

    @asynccontextmanager
    async def turn(self, who: str) -> AsyncIterator[None]:
        # A player's next job joins the line for a worker only when their last has ended.
        async with self._player_locks.setdefault(who, asyncio.Lock()), self._workers:
            yield
