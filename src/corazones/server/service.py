"""What one server process shares between its requests, and how it runs their slow work."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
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
from .queues import Queue
from .rate_limit import RateLimit
from .store import players
from .store.database import Database
from .store.migrate import schema_of
from .warmup import SearchWarmup

T = TypeVar("T")


class Service:
    def __init__(self, config: Config, database: Database) -> None:
        self.config, self.database = config, database
        with database.read() as connection:
            self.database_id = players.fact(connection, "database") or ""
            self.schema = schema_of(connection)
        # Cookies ignore ports, so two servers on one machine would overwrite each other's.
        self.cookie = f"corazones_{self.database_id}"
        self.warmup = SearchWarmup()
        self.new_players = RateLimit(limits.NEW_PLAYERS_PER_HOUR, 3600, "too_many_players")
        self.wrong_codes = RateLimit(limits.WRONG_CODES_PER_HOUR, 3600, "too_many_codes")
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
        self.large_files = Queue(1, limits.LARGE_FILES_FOR_ONE_PLAYER, limits.LARGE_FILES_FOR_ALL)

    async def run_job(
        self, queue: QueueName, who: str, work: Callable[[], T], key: str | None = None
    ) -> T:
        def job() -> T:
            if queue in ("hints", "reviews"):
                self.warmup.wait()
            return work()

        return await self.queues[queue].run(who, job, key)

    def runtime(self, now: datetime, who: Callable[[], str]) -> Runtime:
        """`who` says whose share of a queue the master's moves take."""

        def rival(level: Level, seed: int) -> Player:
            if level == "expert" and self.warmup.expert:
                return self.warmup.expert
            player = computer(level, seed=seed)
            return _QueuedPlayer(player, self, who()) if level == "master" else player

        return Runtime(now, computer=rival)


@dataclass(frozen=True)
class _QueuedPlayer:
    """Each of its choices is a job among the hints, for which the asking thread waits.

    So a route in that queue must not let the computers move, or it would wait for itself.
    """

    player: Player
    service: Service
    who: str

    def choose(self, view: View) -> Cards:
        if len(view.legal) == 1:
            return view.legal
        search = partial(self.player.choose, view)
        return from_thread.run(self.service.run_job, "hints", self.who, search)
