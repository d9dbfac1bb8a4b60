"""A person's browser, as little of it as will do: thousands share the cores with the server."""

import asyncio
import json
import random
from collections.abc import AsyncIterator
from typing import Any

from ..server.caller import Refusal

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Browser:
    def __init__(self, port: int) -> None:
        self.port, self.cookie = port, ""
        self._connection: Connection | None = None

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

    async def listen(self, table_id: str) -> AsyncIterator[Any]:
        """A table's messages. Like the page, it opens another stream when the server ends one."""
        cursor = 0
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

    async def _ask(
        self, connection: Connection, method: str, path: str, body: object, accept: str
    ) -> dict[str, str]:
        reader, writer = connection
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookie}\r\n"
        writer.write(
            f"{head}Accept: {accept}\r\nContent-Length: {len(data)}\r\n\r\n".encode() + data
        )
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        if (code := int(status.split()[1])) >= 300:
            raise Refusal(code, await reader.readexactly(int(headers["content-length"])))
        self.cookie = headers.get("set-cookie", self.cookie).partition(";")[0]
        return headers


async def start_table(browsers: list[Browser], **options: object) -> str:
    """The id of a game in which all of them sit."""
    host, *guests = browsers
    table = await host.call("POST", "/api/tables", {"name": "Host", **options})
    for guest in guests:
        await guest.call("POST", "/api/tables/join", {"code": table["code"], "name": "Guest"})
    return str((await host.call("POST", f"/api/tables/{table['id']}/start"))["game"])


def choose(state: Any, rng: random.Random) -> dict[str, Any]:
    cards = rng.sample(state["legal"], 3 if state["phase"] == "pass" else 1)
    return {"version": state["version"], "cards": cards, "after": state["cursor"]}
