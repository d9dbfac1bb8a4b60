"""From an HTTP request to its use case, through any queue that it needs, and back."""

from tempfile import SpooledTemporaryFile
from typing import IO

from anyio import to_thread
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from ...app.routing import QueueName, Reply, Route, call, is_slow, reply_with
from ...formats.savetext import MAX_SAVE_BYTES
from ...match.refusals import Refused, Unavailable
from .. import limits
from ..accounts.visitor import Visitor

COOKIE_SECONDS = limits.COOKIE_DAYS * 86_400


async def answer(route: Route, request: Request) -> Response:
    visitor = Visitor(request.app.state.service, request)
    async with visitor.held as held:
        # A large body waits on disk, so that many at once cannot fill the memory.
        body = held.enter_context(SpooledTemporaryFile(max_size=MAX_SAVE_BYTES))  # noqa: SIM115
        if route.signature.parameters.keys() & {"body", "file"}:
            await _receive(route, visitor, body)

        def work() -> Reply:
            return reply_with(route, call(route, visitor, *_inputs(visitor, body)))

        if body.tell() > limits.LARGE_FILE_BYTES:
            async with visitor.service.large_files.turn(await _who(visitor)):
                reply = await to_thread.run_sync(work)
        elif queue := await _queue_for(route, visitor, body):
            # Equal reads by one player take one place in the queue, and get one answer.
            key = str(request.url) if route.method == "GET" else None
            reply = await visitor.service.run_job(queue, await _who(visitor), work, key)
        else:
            reply = await to_thread.run_sync(work)
    return _response(reply, visitor)


async def _receive(route: Route, visitor: Visitor, body: IO[bytes]) -> None:
    length = visitor.request.headers.get("content-length", "")
    route.check_size(int(length) if length.isdecimal() else 0)
    try:
        async for chunk in visitor.request.stream():
            size = body.tell() + len(chunk)
            route.check_size(size)
            if body.tell() <= limits.LARGE_FILE_BYTES < size:
                visitor.held.enter_context(visitor.service.large_files.place(await _who(visitor)))
            body.write(chunk)
    except ClientDisconnect:
        raise Refused("bad_request", field="body") from None
    except OSError:
        raise Unavailable("storage_unavailable") from None


async def _queue_for(route: Route, visitor: Visitor, body: IO[bytes]) -> QueueName | None:
    if body.tell() > limits.QUICK_BYTES:
        return "transfers"
    if route.queue is None:
        return None
    slow = await to_thread.run_sync(is_slow, route, visitor, *_inputs(visitor, body))
    return route.queue if slow else None


def _inputs(visitor: Visitor, body: IO[bytes]) -> tuple[dict[str, str], bytes]:
    body.seek(0)
    return {**visitor.request.query_params, **visitor.request.path_params}, body.read()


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
