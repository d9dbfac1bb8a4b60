"""Queues for slow work. Under load it waits or is refused; it is never done worse."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from ..players import computer
from ..rules.cards import Cards
from ..rules.levels import Level
from ..rules.view import Player, View
from .limits import WAITING_TO_THINK
from .refusals import Unavailable


class Queue:
    def __init__(self, at_once: int) -> None:
        self.threads = at_once + WAITING_TO_THINK
        self._working = threading.Semaphore(at_once)
        self._admitted = threading.Semaphore(self.threads)

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._admitted.acquire(blocking=False):
            raise Unavailable("busy")
        try:
            with self._working:
                yield
        finally:
            self._admitted.release()


class Thinking:
    """A queue for each kind of work, so that a long review delays neither a move nor a hint."""

    def __init__(self) -> None:
        # One core is left for the requests that need no search.
        self.moves = Queue(max(1, (os.cpu_count() or 1) - 1))
        self.hints = Queue(1)
        self.reviews = Queue(1)
        self.transfers = Queue(1)

    @property
    def threads(self) -> int:
        """How many threads the queues can hold at once."""
        return sum(one.threads for one in (self.moves, self.hints, self.reviews, self.transfers))

    def computer(self, level: Level, seed: int) -> Player:
        player = computer(level, seed=seed)
        return _Queued(player, self.moves) if level == "master" else player


class _Queued:
    def __init__(self, player: Player, queue: Queue) -> None:
        self._player, self._queue = player, queue

    def choose(self, view: View) -> Cards:
        if len(view.legal) == 1:
            return view.legal
        with self._queue.turn():
            return self._player.choose(view)
