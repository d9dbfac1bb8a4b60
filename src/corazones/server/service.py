"""What one server process shares between its requests, and how it runs their slow work."""

import os
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from anyio import from_thread

from ..app.routing import QueueName
from ..app.store import Stale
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

    def runtime(self, now: datetime, who: Callable[[], str], held: AsyncExitStack) -> Runtime:
        """For one request, which waits for a turn among the hints when the master first thinks.

        It keeps that turn until `held` closes, so that the master's replies wait only once. A route
        that is itself in that queue must not let the computers move: it would wait for itself.
        """
        queue, has_turn = self.queues["hints"], False

        def take_turn() -> None:
            nonlocal has_turn
            if has_turn:
                return
            behind_own_job = from_thread.run(held.enter_async_context, queue.place_and_turn(who()))
            has_turn = True
            self.warmup.wait()
            if behind_own_job:
                # That may have been this same move, which the page sends again after a long wait.
                raise Stale

        def rival(level: Level, seed: int) -> Player:
            if level == "expert" and self.warmup.expert:
                return self.warmup.expert
            player = computer(level, seed=seed)
            return _QueuedPlayer(player, take_turn) if level == "master" else player

        return Runtime(now, computer=rival)


@dataclass(frozen=True)
class _QueuedPlayer:
    player: Player
    take_turn: Callable[[], None]

    def choose(self, view: View) -> Cards:
        if len(view.legal) == 1:
            return view.legal
        self.take_turn()
        return self.player.choose(view)
