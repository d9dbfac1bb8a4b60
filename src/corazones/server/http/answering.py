"""From an HTTP request to its use case, through any queue that it needs, and back."""

import asyncio
from concurrent.futures import Future
from contextlib import AsyncExitStack, nullcontext
from tempfile import SpooledTemporaryFile
from typing import IO

from anyio import to_thread
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from ...app.caller import QueueName
from ...app.routing import Reply, Route, call, reply_with
from ...formats.savetext import MAX_SAVE_BYTES
from ...match.refusals import Refused, Unavailable
from .. import limits
from ..accounts.visitor import Visitor
from ..queues import BACKGROUND, NeedsTurn

COOKIE_SECONDS = limits.COOKIE_DAYS * 86_400


async def answer(route: Route, request: Request) -> Response:
    visitor = Visitor(request.app.state.service, request)
    async with AsyncExitStack() as held:
        # A large body waits on disk, so that many at once cannot fill the memory.
        body = held.enter_context(SpooledTemporaryFile(max_size=MAX_SAVE_BYTES))  # noqa: SIM115
        if route.signature.parameters.keys() & {"body", "file"}:
            await _receive(route, visitor, body, held)
        try:
            reply = await to_thread.run_sync(_run, route, visitor, body)
        except NeedsTurn as need:
            slow = _shared if route.method == "GET" else _in_turn
            reply = await slow(route, visitor, body, need.queue)
    return _response(reply, visitor)


async def _receive(route: Route, visitor: Visitor, body: IO[bytes], held: AsyncExitStack) -> None:
    length = visitor.request.headers.get("content-length", "")
    route.check_size(int(length) if length.isdecimal() else 0)
    large_files, who = visitor.service.queues["large_files"], None
    try:
        async for chunk in visitor.request.stream():
            route.check_size(body.tell() + len(chunk))
            if who is None and body.tell() > limits.LARGE_FILE_BYTES:
                who = await _who(visitor)
                held.enter_context(large_files.place(who))
            body.write(chunk)
    except ClientDisconnect:
        raise Refused("bad_request", field="body") from None
    except OSError:
        raise Unavailable("storage_unavailable") from None
    if who is not None:
        await held.enter_async_context(large_files.turn(who))


def _run(route: Route, visitor: Visitor, body: IO[bytes]) -> Reply:
    request, priority_gate = visitor.request, visitor.service.priority_gate
    background = any(queue in BACKGROUND for queue in visitor.turns)
    with nullcontext() if background else priority_gate.held(visitor.token or ""):
        body.seek(0)
        named = {**request.query_params, **request.path_params}
        return reply_with(route, call(route, visitor, named, body.read()))


async def _in_turn(route: Route, visitor: Visitor, body: IO[bytes], name: QueueName) -> Reply:
    queue, who = visitor.service.queues[name], await _who(visitor)
    with queue.place(who):
        async with queue.turn(who):
            visitor.took_turn(name)
            try:
                return await to_thread.run_sync(_run, route, visitor, body)
            except NeedsTurn as need:
                return await _in_turn(route, visitor, body, need.queue)


async def _shared(route: Route, visitor: Visitor, body: IO[bytes], name: QueueName) -> Reply:
    """Equal reads by one player take one place in the queue, and get one answer."""
    in_hand, key = visitor.service.being_answered, (await _who(visitor), str(visitor.request.url))
    mine: Future[Reply] = Future()
    mine.set_running_or_notify_cancel()
    if (first := in_hand.setdefault(key, mine)) is not mine:
        return await asyncio.wrap_future(first)
    try:
        mine.set_result(await _in_turn(route, visitor, body, name))
    except BaseException as error:
        mine.set_exception(error)
    finally:
        del in_hand[key]
    return mine.result()


async def _who(visitor: Visitor) -> str:
    return await to_thread.run_sync(lambda: visitor.who)


def _response(reply: Reply, visitor: Visitor) -> Response:
    response = Response(reply.text, reply.status, media_type=reply.text and "application/json")
    if reply.file_name:
        response.headers["content-disposition"] = f'attachment; filename="{reply.file_name}"'
    if (token := visitor.cookie) is not None:
        service, seconds = visitor.service, COOKIE_SECONDS if token else 0
        public = (service.config.public_url or "").lower()
        secure = public.startswith("https:") or visitor.request.scope["scheme"] == "https"
        response.set_cookie(
            service.cookie, token, seconds, secure=secure, httponly=True, samesite="lax"
        )
    return response
