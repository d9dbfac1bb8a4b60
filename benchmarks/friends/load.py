"""How long a card takes to reach the other people and the watchers, and what a connection costs.

python -m benchmarks.friends.load [--quick] [--postgresql] [--workers N] [--seconds N]
                                  [--watchers N] [TABLES ...]
python -m benchmarks.friends.load --memory players|watchers

With --watchers, so many watch the first of the tables. --quick only shows that it runs, since it
counts the server's start.
"""

import argparse
import asyncio
import random
import resource
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from typing import Any

from harness.postgres import Postgres
from harness.servers import Server

from ..server.caller import cpu_seconds, percentile, wait_until_idle
from .waiting import hold_players, hold_watchers
from .wire import Browser, choose, play_cards, start_table, watcher_at

THINKING = (1.0, 3.0)
"""Seconds from hearing of one's turn to the tap."""
CARDS_A_HAND = 52
PATIENCE_SECONDS = 60
"""A card that has not reached everyone after so long is a fault."""


class Table:
    """Four people who play on, and note when each card was tapped and when the others had it."""

    def __init__(self, browsers: list[Browser], game_id: str) -> None:
        self.browsers, self.id, self.rng = browsers, game_id, random.Random(game_id)
        self.watchers: list[Browser] = []
        self.listening: set[Browser] = set()
        self.measuring, self.cards = False, 0
        self.tapped: dict[str, float | None] = {}
        """None for a card that does not count."""
        self.waits: dict[str, list[float]] = {"player": [], "watcher": []}

    @property
    def all_arrived(self) -> bool:
        others = len(self.browsers) - 1 + len(self.watchers)
        return sum(map(len, self.waits.values())) == self.cards * others

    async def follow(self, browser: Browser, tasks: asyncio.TaskGroup) -> None:
        moved, ready_for = -1, 1
        async for message in browser.listen(self.id):
            state, role, now = message["state"], message["table"]["role"], time.monotonic()
            self.listening.add(browser)
            for one in state["events"]:
                if one["type"] == "play" and (one["seat"] or role == "watcher"):
                    due = self.tapped[one["card"]]
                    self.waits[role] += [1000 * (now - due)] if due else []
            if state["legal"] and state["version"] > moved:
                tasks.create_task(self.move(browser, state, ready=state["hand_number"] > ready_for))
                moved, ready_for = state["version"], state["hand_number"]

    async def move(self, browser: Browser, state: Any, *, ready: bool) -> None:
        body = choose(state, self.rng)
        # From when the tap was due, so that a busy benchmark cannot flatter the server.
        due = time.monotonic() + self.rng.uniform(*THINKING)
        if state["phase"] != "pass":
            self.tapped[body["cards"][0]] = due if self.measuring else None
            self.cards += self.measuring
        if ready:
            await browser.call("POST", f"/api/tables/{self.id}/ready")
        await asyncio.sleep(due - time.monotonic())
        await browser.call("POST", f"/api/games/{self.id}/moves", body)


async def seat_tables(port: int, count: int, watchers: int) -> list[Table]:
    """They are spread evenly over a hand, so that a due share of them come to a deal."""
    tables = []
    for number in range(count):
        browsers = [Browser(port) for _ in range(4)]
        made = await start_table(browsers, turn_seconds=600)
        await play_cards(browsers, made["id"], 1 + number * (CARDS_A_HAND - 1) // count)
        tables.append(Table(browsers, made["id"]))
        if number == 0:
            tables[0].watchers = [await watcher_at(port, made) for _ in range(watchers)]
    return tables


class Finished(Exception):
    pass


async def until(condition: Callable[[], bool]) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.05)


@asynccontextmanager
async def playing(tables: list[Table]) -> AsyncIterator[None]:
    """Everyone listens, and the players play on, for as long as the block lasts."""
    try:
        async with asyncio.TaskGroup() as tasks:
            for table in tables:
                for browser in (*table.watchers, *table.browsers):
                    tasks.create_task(table.follow(browser, tasks))
                    while browser not in table.listening:
                        await asyncio.sleep(0.002)
            yield
            raise Finished
    except* Finished:
        pass


async def play(server: Server, count: int, watchers: int, seconds: float) -> str:
    tables = await seat_tables(server.port, count, watchers)
    async with playing(tables):
        began, worked = time.monotonic(), cpu_seconds(server.process.pid)
        for table in tables:
            table.measuring = True
        await asyncio.sleep(seconds)
        await until(lambda: all(table.cards for table in tables))
        seconds = time.monotonic() - began
        cores = (cpu_seconds(server.process.pid) - worked) / seconds
        for table in tables:
            table.measuring = False
        await until(lambda: all(table.all_arrived for table in tables))
    return report(tables, seconds, cores)


def report(tables: list[Table], seconds: float, cores: float) -> str:
    def line(who: str, some: list[Table], role: str) -> str:
        waits = [wait for table in some for wait in table.waits[role]]
        times = f"p50 {percentile(waits, 0.5):.0f} ms, p99 {percentile(waits, 0.99):.0f} ms"
        return f"  {who}: {times}, over {sum(table.cards for table in some):,} cards"

    rate, watched = sum(table.cards for table in tables) / seconds, tables[:1]
    lines = [f"{len(tables)} tables, {rate:.0f} cards a second, {cores:.2f} cores"]
    lines.append(line("all players", tables, "player"))
    if watchers := len(tables[0].watchers):
        lines.append(line("the players who are watched", watched, "player"))
        lines.append(line(f"their {watchers} watchers", watched, "watcher"))
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--workers", default="1")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--watchers", type=int, default=0)
    parser.add_argument("--memory", choices=["players", "watchers"])
    parser.add_argument("tables", type=int, nargs="*", default=[100])
    asked = parser.parse_args()
    if asked.memory and asked.workers != "1":
        parser.error("--memory measures one process.")
    # The server inherits it.
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with ExitStack() as held:
        flags = ["--workers", asked.workers]
        if asked.postgresql:
            flags += ["--database-url", held.enter_context(Postgres(fsync=True)).new_database()]
        folder = held.enter_context(tempfile.TemporaryDirectory())
        server = held.enter_context(Server(folder, *flags))
        if asked.quick:
            print(asyncio.run(hold_players(server, 2, 0.1)))
            print(asyncio.run(hold_watchers(server, 1, 5, 0.1)))
            print(asyncio.run(play(server, 2, 5, 0)))
            return
        wait_until_idle(server.process.pid)
        # Each on a new server: a process that has grown once would seem to need no more.
        if asked.memory == "players":
            print(asyncio.run(hold_players(server, 500, 10)))
        elif asked.memory == "watchers":
            print(asyncio.run(hold_watchers(server, 3, 200, 10)))
        for count in [] if asked.memory else asked.tables:
            print(asyncio.run(play(server, count, asked.watchers, asked.seconds)), flush=True)


if __name__ == "__main__":
    main()
