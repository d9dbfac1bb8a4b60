"""FastAPI's routes, made from the use cases' declarations. It only finds and describes them."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict

from ...app.routing import ROUTES, Download, Route
from ..accounts import codes, ranking
from ..tables import lobbies, playing, results
from . import health
from .answering import answer
from .streams import answer_or_stream

_DECLARING = (codes, ranking, health, lobbies, playing, results)
"""The modules, besides those of `app`, whose import declares routes."""

_FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


class Refusal(BaseModel):
    """A reason code. Its arguments, if it has any, are the other fields."""

    model_config = ConfigDict(extra="allow")

    reason: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": description}
    for status, description in {
        400: "The body cannot be read",
        403: "A write from another site, a wrong Host, or for a table's host alone",
        404: "No such thing, or someone else's",
        409: "Not at this moment: a stale version, say",
        413: "The body is too large",
        422: "Bad input: an illegal move, say",
        429: "Too many requests",
        503: "Busy, or the database does not answer; nothing was changed",
    }.items()
}


class _Declared(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        route: Route = vars(self.endpoint)["route"]
        return partial(answer_or_stream if route.use_case is playing.live else answer, route)


def served_routes() -> list[Route]:
    return [route for route in ROUTES if not route.path.startswith("/device/")]


def is_public(route: Route) -> bool:
    """The other routes keep a page's device in step, and may change with any release."""
    return not route.path.startswith("/api/uploads")


def add_routes(app: FastAPI, *, describe_all: bool) -> None:
    for route in served_routes():
        result, name = route.signature.return_annotation, route.use_case.__name__
        app.router.add_api_route(
            route.path,
            _described(route),
            methods=[route.method],
            name=name,
            operation_id=name,
            description=route.use_case.__doc__,
            status_code=route.status,
            response_model=dict[str, Any] if result is Download else result,
            openapi_extra=_FILE_BODY if "file" in route.signature.parameters else None,
            include_in_schema=describe_all or is_public(route),
            route_class_override=_Declared,
        )


def _described(route: Route) -> Callable[..., None]:
    """A function that is never called, whose signature FastAPI reads."""

    def endpoint() -> None:
        raise NotImplementedError

    named = [one for one in route.signature.parameters.values() if one.name != "file"]
    vars(endpoint).update(route=route, __signature__=route.signature.replace(parameters=named))
    return endpoint
