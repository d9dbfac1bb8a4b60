"""What it costs a process to hold connections open: those of players, and those of watchers."""

import asyncio
from pathlib import Path

from harness.servers import Server

from ..server.caller import cpu_seconds, megabytes
from .wire import Browser, play_cards, start_table, watcher_at


class Listeners:
    """Streams that are opened one at a time, so that no crowd of requests adds threads."""

    def __init__(self, server: Server) -> None:
        self.pid = server.process.pid
        self.before = megabytes(self.pid), self.threads()
        self.tasks: list[asyncio.Task[None]] = []

    def threads(self) -> int:
        return len(list(Path(f"/proc/{self.pid}/task").iterdir()))

    async def add(self, browser: Browser, game_id: str) -> None:
        heard = asyncio.Event()

        async def listen() -> None:
            try:
                async for _ in browser.listen(game_id):
                    heard.set()
            finally:
                heard.set()

        self.tasks.append(asyncio.create_task(listen()))
        await heard.wait()

    async def report(self, who: str, seconds: float) -> str:
        worked = cpu_seconds(self.pid)
        await asyncio.sleep(seconds)
        cores, count = (cpu_seconds(self.pid) - worked) / seconds, len(self.tasks)
        each, threads = (megabytes(self.pid) - self.before[0]) * 1024 / count, self.threads()
        for task in self.tasks:
            if task.done():
                task.result()
        return (
            f"{count:,} {who}: {each:.0f} KB each, {threads} threads against"
            f" {self.before[1]} before, {cores:.2f} cores"
        )


async def hold_players(server: Server, tables: int, seconds: float) -> str:
    people = [[Browser(server.port) for _ in range(4)] for _ in range(tables)]
    ids = [(await start_table(browsers, turn_seconds=600))["id"] for browsers in people]
    listeners = Listeners(server)
    for browsers, game_id in zip(people, ids, strict=True):
        for browser in browsers:
            await listeners.add(browser, game_id)
    return await listeners.report("waiting players", seconds)


async def hold_watchers(server: Server, tables: int, each: int, seconds: float) -> str:
    """Their memory is read after they have been sent two tricks."""
    people = [[Browser(server.port) for _ in range(4)] for _ in range(tables)]
    games = [(browsers, await start_table(browsers, turn_seconds=600)) for browsers in people]
    # What the first move, watcher and stream make the server load is no watcher's own.
    for browsers, table in games:
        await play_cards(browsers, table["id"], 1)
        await (first := Listeners(server)).add(await watcher_at(server.port, table), table["id"])
        first.tasks[0].cancel()
    listeners = Listeners(server)
    for browsers, table in games:
        for _ in range(each):
            await listeners.add(await watcher_at(server.port, table), table["id"])
        await play_cards(browsers, table["id"], 8)
    return await listeners.report(f"watchers, {each} at a table", seconds)
