"""A person's browser, as little of it as will do: thousands share the cores with the server."""

import asyncio
import json
import random
from collections.abc import AsyncIterator
from typing import Any

from ..server.caller import Refusal
from ..server.person import THINK_MS

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]

_BETWEEN_STREAMS = 0.25
"""Seconds, as in the page's `feed.ts`."""


class Browser:
    def __init__(self, port: int, cookie: str = "") -> None:
        self.port, self.cookie = port, cookie
        self._connection: Connection | None = None

    async def arrive(self) -> None:
        """A first visit is dealt a game, which makes it a player."""
        await self.call("POST", "/api/games", {"level": "beginner"})

    async def call(self, method: str, path: str, body: object = None) -> Any:
        connection, self._connection = self._connection, None
        if connection is None or connection[0].at_eof():
            connection = await asyncio.open_connection("127.0.0.1", self.port)
        try:
            headers = await self._ask(connection, method, path, body, "application/json")
            reply = await connection[0].readexactly(int(headers.get("content-length", 0)))
        except BaseException:
            connection[1].close()
            raise
        self._connection = connection
        return json.loads(reply) if reply else None

    def hang_up(self) -> None:
        if self._connection:
            self._connection[1].close()
        self._connection = None

    async def open_game(self, table_id: str) -> Any:
        state = await self.call("POST", f"/api/games/{table_id}/resume?think_ms=0")
        await self.call("GET", f"/api/tables?last={table_id}")
        return state

    async def listen(self, table_id: str) -> AsyncIterator[Any]:
        """Opens a table's game as the page does, and gives its messages, stream after stream."""
        cursor = (await self.open_game(table_id))["cursor"]
        self.hang_up()
        while True:
            reader, writer = connection = await asyncio.open_connection("127.0.0.1", self.port)
            try:
                path = f"/api/tables/{table_id}/live?after={cursor}"
                await self._ask(connection, "GET", path, None, "text/event-stream")
                while size := int(await reader.readuntil(b"\r\n"), 16):
                    chunk = await reader.readexactly(size + 2)
                    if chunk.startswith(b"data:"):
                        message = json.loads(chunk[5:])
                        cursor = message["state"]["cursor"]
                        yield message
            finally:
                writer.close()
            await asyncio.sleep(_BETWEEN_STREAMS)

    async def _ask(
        self, connection: Connection, method: str, path: str, body: object, accept: str
    ) -> dict[str, str]:
        reader, writer = connection
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookie}\r\n"
        head += "Origin: http://localhost\r\nX-UTC-Offset: 0\r\n"
        writer.write(
            f"{head}Accept: {accept}\r\nContent-Length: {len(data)}\r\n\r\n".encode() + data
        )
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        if (code := int(status.split()[1])) >= 300:
            raise Refusal(code, await reader.readexactly(int(headers["content-length"])))
        self.cookie = headers.get("set-cookie", self.cookie).partition(";")[0]
        return headers


class Watcher(Browser):
    async def open_game(self, table_id: str) -> Any:
        live = await self.call("GET", f"/api/tables/{table_id}/live")
        await self.call("GET", "/api/tables?last=")
        return live["state"]


async def start_table(browsers: list[Browser], **options: object) -> Any:
    """A table in whose game all of them sit."""
    host, *guests = browsers
    table = await host.call("POST", "/api/tables", {"name": "Host", **options})
    for guest in guests:
        await guest.call("POST", "/api/tables/join", {"code": table["code"], "name": "Guest"})
    table = await host.call("POST", f"/api/tables/{table['id']}/start")
    for browser in browsers:
        browser.hang_up()
    return table


async def watcher_at(port: int, table: Any) -> Browser:
    browser = Watcher(port)
    await browser.call("POST", "/api/tables/watch", {"code": table["code"]})
    return browser


async def play_cards(browsers: list[Browser], game_id: str, count: int) -> None:
    """The passes, if they are due, and so many cards, as fast as the server takes them."""
    rng, path = random.Random(count), f"/api/games/{game_id}"
    seats = {(await one.call("GET", path))["shared"]["seat"]: one for one in browsers}
    seat = 0
    while count:
        state = await seats[seat].call("GET", path)
        if state["legal"]:
            count -= state["phase"] != "pass"
            state = await seats[seat].call("POST", f"{path}/moves", choose(state, rng))
        seat = (seat + state["turn"]) % len(seats)
    for browser in browsers:
        browser.hang_up()


def choose(state: Any, rng: random.Random) -> dict[str, Any]:
    cards = rng.sample(state["legal"], 3 if state["phase"] == "pass" else 1)
    at = {"version": state["version"], "after": state["cursor"]}
    return at | {"cards": cards, "think_ms": THINK_MS}
