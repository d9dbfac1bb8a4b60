"""How long a card takes to reach the other three people, and what waiting connections cost.

python -m benchmarks.friends.load [--quick] [--postgresql] [--workers N] [TABLES ...]
"""

import argparse
import asyncio
import random
import resource
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from harness.postgres import Postgres
from harness.servers import Server

from ..server.caller import cpu_seconds, megabytes, percentile
from .wire import Browser, choose, start_table

THINKING = (1.0, 3.0)
"""Seconds from hearing of one's turn to the tap."""


class Table:
    """Four people who play on, and note when each card was tapped and when the others had it."""

    def __init__(self, browsers: list[Browser], game_id: str) -> None:
        self.browsers, self.id, self.rng = browsers, game_id, random.Random(game_id)
        self.tapped: dict[str, float] = {}
        self.waits: list[float] = []

    async def sit(self, browser: Browser, tasks: asyncio.TaskGroup) -> None:
        moved = -1
        async for message in browser.listen(self.id):
            state, now = message["state"], time.monotonic()
            plays = [one for one in state["events"] if one["type"] == "play" and one["seat"]]
            self.waits += [now - self.tapped[one["card"]] for one in plays]
            if state["legal"] and state["version"] > moved:
                moved = state["version"]
                tasks.create_task(self.move(browser, state))

    async def move(self, browser: Browser, state: Any) -> None:
        body, thinking = choose(state, self.rng), self.rng.uniform(*THINKING)
        # From when the tap was due, so that a busy benchmark cannot flatter the server.
        self.tapped[body["cards"][0]] = time.monotonic() + thinking
        await asyncio.sleep(thinking)
        await browser.call("POST", f"/api/games/{self.id}/moves", body)


async def seat_tables(port: int, count: int) -> list[Table]:
    tables = []
    for _ in range(count):
        browsers = [Browser(port) for _ in range(4)]
        tables.append(Table(browsers, await start_table(browsers, turn_seconds=600)))
        for browser in browsers:
            browser.hang_up()
    return tables


async def play(server: Server, count: int, seconds: float) -> str:
    tables, warm_up = await seat_tables(server.port, count), max(4, seconds / 6)
    try:
        async with asyncio.timeout(warm_up + seconds), asyncio.TaskGroup() as tasks:
            for table in tables:
                for browser in table.browsers:
                    tasks.create_task(table.sit(browser, tasks))
                await asyncio.sleep(THINKING[1] / count)
            await asyncio.sleep(warm_up - THINKING[1])
            for table in tables:
                table.waits.clear()
            began, worked = time.monotonic(), cpu_seconds(server.process.pid)
    except TimeoutError:
        seconds = time.monotonic() - began
    waits = [1000 * wait for table in tables for wait in table.waits]
    cores = (cpu_seconds(server.process.pid) - worked) / seconds
    return (
        f"{count} tables, {len(waits) / 3 / seconds:.0f} cards a second: p50"
        f" {percentile(waits, 0.5):.0f} ms, p99 {percentile(waits, 0.99):.0f} ms, {cores:.2f} cores"
    )


async def wait(server: Server, count: int, seconds: float) -> str:
    def threads() -> int:
        return len(list(Path(f"/proc/{pid}/task").iterdir()))

    async def listen(browser: Browser, game_id: str) -> None:
        async for _ in browser.listen(game_id):
            heard.add(browser)

    pid, tables = server.process.pid, await seat_tables(server.port, count // 4)
    heard: set[Browser] = set()
    before, listening = (megabytes(pid), threads()), []
    for table in tables:
        listening += [asyncio.create_task(listen(one, table.id)) for one in table.browsers]
        while len(heard) < len(listening):
            await asyncio.wait(listening[-4:], timeout=0.005)
            for task in listening[-4:]:
                if task.done():
                    task.result()
    worked = cpu_seconds(pid)
    await asyncio.sleep(seconds)
    cores, held = (cpu_seconds(pid) - worked) / seconds, sum(not one.done() for one in listening)
    return (
        f"{held:,} waiting connections: {megabytes(pid) - before[0]:.0f} MB more, {threads()}"
        f" threads against {before[1]} before, {cores:.2f} cores"
    )


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--workers", default="1")
    parser.add_argument("tables", type=int, nargs="*")
    asked = parser.parse_args()
    # The server inherits it.
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    usual, seconds, waiting = ([5], 4, 40) if asked.quick else ([100], 40, 2000)
    with ExitStack() as held:
        flags = ["--workers", asked.workers]
        if asked.postgresql:
            flags += ["--database-url", held.enter_context(Postgres(fsync=True)).new_database()]
        folder = held.enter_context(tempfile.TemporaryDirectory())
        server = held.enter_context(Server(folder, *flags))
        # A new server loads the master in its first seconds, which is no part of what is measured.
        time.sleep(0 if asked.quick else 15)
        if not asked.tables:
            print(asyncio.run(wait(server, waiting, seconds / 4)), flush=True)
        for count in asked.tables or usual:
            print(asyncio.run(play(server, count, seconds)), flush=True)


if __name__ == "__main__":
    main()
