"""What one server process shares between its requests, and how it runs their slow work."""

import os
import threading
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import datetime
from functools import cache, lru_cache, partial
from typing import TypeVar

from anyio import from_thread

from ..app.routing import QueueName
from ..match.model import Runtime
from ..players import computer
from ..rules.cards import Cards
from ..rules.levels import Level
from ..rules.view import Player, View
from . import limits
from .config import Config
from .home_network import HomeNetwork
from .queues import Queue
from .rate_limit import RateLimit
from .store import players
from .store.database import Database
from .store.migrate import schema_of
from .warmup import SearchWarmup

T = TypeVar("T")

_SEARCHES_KEPT = 1024


class Service:
    def __init__(self, config: Config, database: Database, home: HomeNetwork | None) -> None:
        self.config, self.database, self.home = config, database, home
        with database.read() as connection:
            self.database_id = players.fact(connection, "database") or ""
            self.schema = schema_of(connection)
        # Cookies ignore ports, so two servers on one machine would overwrite each other's.
        self.cookie = f"corazones_{self.database_id}"
        self.warmup = SearchWarmup()
        self.new_players = RateLimit(limits.NEW_PLAYERS_PER_HOUR, 3600, "too_many_players")
        self.wrong_codes = RateLimit(limits.WRONG_CODES_PER_HOUR, 3600, "too_many_codes")
        self.joins = RateLimit(limits.JOINS_PER_MINUTE, 60, "too_many_joins")
        self.seating = threading.Lock()
        """Those who ask to play now wait here, so that only one holds a connection meanwhile."""
        share = limits.WAITING_FOR_ONE_PLAYER, limits.WAITING_FOR_ALL
        # Each takes two at once or more, so that no one player can keep another waiting.
        reviews = Queue(3, *share)
        self.queues: dict[QueueName, Queue] = {
            "hints": Queue(max(2, os.cpu_count() or 1), *share),
            "reviews": reviews,
            # Paired, so that one player's long jobs fill one core at most.
            "transfers": Queue(2, *share, paired_with=reviews),
            "merges": Queue(2, *share),
        }
        # One at a time, as each may take some hundreds of megabytes.
        share = limits.LARGE_FILES_FOR_ONE_PLAYER, limits.LARGE_FILES_FOR_ALL
        self.large_files = Queue(1, *share, paired_with=reviews)
        self._search = lru_cache(_SEARCHES_KEPT)(_Search)

    async def run_job(
        self, queue: QueueName, who: str, work: Callable[[], T], key: str | None = None
    ) -> T:
        def job() -> T:
            if queue in ("hints", "reviews"):
                self.warmup.wait()
            return work()

        return await self.queues[queue].run(who, job, key)

    def runtime(self, now: datetime, who: Callable[[], str], held: AsyncExitStack) -> Runtime:
        """For one request, which waits for a turn among the hints when the master first thinks.

        It keeps that turn until `held` closes, so that the master's replies wait only once. A route
        that is itself in that queue must not let the computers move: it would wait for itself.
        """
        queue, has_turn = self.queues["hints"], False

        def take_turn() -> None:
            nonlocal has_turn
            if not has_turn:
                from_thread.run(held.enter_async_context, queue.place_and_turn(who()))
                has_turn = True
                self.warmup.wait()

        def rival(level: Level, seed: int) -> Player:
            if level == "expert" and self.warmup.expert:
                return self.warmup.expert
            if level == "master":
                return _QueuedMaster(partial(self._search, seed), take_turn)
            return computer(level, seed=seed)

        return Runtime(now, computer=rival)


class _Search:
    """One move of the master's, which depends on the seed and the view alone.

    Several requests may need it at once: a move that the page has sent again, or each friend at a
    table whose clock has run out. The first one searches, and the others take its result.
    """

    def __init__(self, seed: int, view: View) -> None:
        self._lock = threading.Lock()
        self._choose = cache(lambda: computer("master", seed=seed).choose(view))

    def result(self) -> Cards:
        with self._lock:
            return self._choose()


@dataclass(frozen=True)
class _QueuedMaster:
    search: Callable[[View], _Search]
    take_turn: Callable[[], None]

    def choose(self, view: View) -> Cards:
        if len(view.legal) == 1:
            return view.legal
        self.take_turn()
        return self.search(view).result()
