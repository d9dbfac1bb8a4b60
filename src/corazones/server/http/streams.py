"""A table's changes, as server-sent events. A stream holds no thread and no database connection."""

import asyncio
import random
import re
import time
from collections.abc import AsyncIterator

from anyio import to_thread
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from ...app.routing import Route
from ...app.store import retry
from ...match.refusals import Refused
from ..accounts.visitor import Visitor
from ..tables.playing import tick_table
from .answering import answer
from .rooms import Listener, Rooms

_BEAT_SECONDS = 5
_LIFE_SECONDS = (40, 60)
"""A connection can die unnoticed, so each stream ends after so long, and the page opens another."""


async def answer_or_stream(route: Route, request: Request) -> Response:
    if "text/event-stream" not in request.headers.get("accept", ""):
        return await answer(route, request)
    after = request.query_params.get("after")
    if after is not None and not re.fullmatch("[0-9]{1,18}", after):
        raise Refused("bad_request", field="after")
    visitor, table_id = Visitor(request.app.state.service, request), request.path_params["id"]
    async with visitor.held:
        await to_thread.run_sync(retry, lambda: tick_table(visitor, table_id))
    cursor = None if after is None else int(after)
    listener = Listener(visitor.known(), visitor.runtime.now.tzinfo, cursor)
    return _Stream(request.app.state.rooms, table_id, listener)


class _Stream(StreamingResponse):
    def __init__(self, rooms: Rooms, table_id: str, listener: Listener) -> None:
        # The header keeps nginx from holding messages back.
        headers = {"x-accel-buffering": "no"}
        super().__init__(_messages(listener), headers=headers, media_type="text/event-stream")
        self._rooms, self._place = rooms, (table_id, listener)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._rooms.enter(*self._place)
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._rooms.leave(*self._place)


async def _messages(listener: Listener) -> AsyncIterator[str]:
    until = time.monotonic() + random.uniform(*_LIFE_SECONDS)
    while time.monotonic() < until:
        try:
            async with asyncio.timeout(_BEAT_SECONDS):
                text = await listener.messages.get()
        except TimeoutError:
            yield ":\n\n"
            continue
        if text is None:
            return
        yield f"data: {text}\n\n"
