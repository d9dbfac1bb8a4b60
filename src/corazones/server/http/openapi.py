"""The OpenAPI description, made from the use cases' declarations.

It is slow to build, so the server builds it only when someone asks for it.
"""

from collections.abc import Callable
from typing import Any

from fastapi import FastAPI
from pydantic import BaseModel, ConfigDict

from ...app.routing import Download, Route
from ...rules.release import RELEASE
from .routes import served_routes

_PRIVATE = "/api/uploads"
"""The routes under it keep a page's device in step, and may change with any release."""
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


_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": description}
    for status, description in {
        400: "The body cannot be read",
        403: "A write from another site, a wrong Host, or for a table's host or the owner alone",
        404: "No such thing, or someone else's",
        409: "Not at this moment: a stale version, say",
        413: "The body is too large",
        422: "Bad input: an illegal move, say",
        429: "Too many requests",
        503: "Busy, or the database does not answer; nothing was changed",
    }.items()
}


def describe_api(*, all_routes: bool = False) -> dict[str, Any]:
    """Leaves out the page's own routes, unless `all_routes` is set."""
    app = FastAPI(title="Corazones", version=RELEASE, responses=_REFUSALS)
    for route in served_routes():
        result, name = route.signature.return_annotation, route.use_case.__name__
        app.add_api_route(
            route.path,
            _described(route),
            methods=[route.method],
            name=name,
            operation_id=name,
            description=route.use_case.__doc__,
            status_code=route.status,
            response_model=dict[str, Any] if result is Download else result,
            openapi_extra=_FILE_BODY if "file" in route.signature.parameters else None,
            include_in_schema=all_routes or not route.path.startswith(_PRIVATE),
        )
    return app.openapi()


def _described(route: Route) -> Callable[..., None]:
    """A function that is never called, whose signature FastAPI reads."""

    def endpoint() -> None:
        raise NotImplementedError

    named = [one for one in route.signature.parameters.values() if one.name != "file"]
    vars(endpoint).update(__signature__=route.signature.replace(parameters=named))
    return endpoint
