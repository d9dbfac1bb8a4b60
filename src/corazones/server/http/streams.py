"""A table's changes, as server-sent events. A stream holds no thread and no database connection."""

import asyncio
import json
import random
import re
import time
from collections.abc import AsyncIterator

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from ...app.routing import Route
from ...match.refusals import Refused
from .answering import answer
from .rooms import KEEP_TIME, Listener, Rooms

_BEAT_SECONDS = 5
_LIFE_SECONDS = (40, 60)
"""A connection can die without a word, so none is believed for longer. The page opens another."""


async def answer_or_stream(route: Route, request: Request) -> Response:
    if "text/event-stream" not in request.headers.get("accept", ""):
        return await answer(route, request)
    after = request.query_params.get("after")
    if after is not None and not re.fullmatch("[0-9]{1,18}", after):
        raise Refused("bad_request", field="after")
    player = json.loads(bytes((await answer(KEEP_TIME, request)).body))
    listener = Listener(request, player, None if after is None else int(after))
    return _Stream(request.app.state.rooms, request.path_params["id"], listener)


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
