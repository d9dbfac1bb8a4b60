"""A request as a route sees it, and the table of routes."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from ..table.refusals import NotFound, Refused
from ..table.sitting import Host
from .shelf import Shelf

T = TypeVar("T")
Answer = TypeVar("Answer", bound=Callable[..., object])


@dataclass(frozen=True)
class Asking:
    shelf: Shelf
    host: Host
    query: dict[str, str]
    data: bytes

    @cached_property
    def body(self) -> dict[str, Any]:
        try:
            body = json.loads(self.data or b"{}")
        except (ValueError, RecursionError):
            body = None
        if not isinstance(body, dict):
            raise Refused("bad_request", field="body")
        return body

    def field(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self.body.get(name, default)
        if type(value) is not kind:
            raise Refused("bad_request", field=name)
        return value

    @property
    def milliseconds(self) -> int:
        return int(self.host.now.timestamp() * 1000)


class Download(NamedTuple):
    text: str
    file_name: str


class Route(NamedTuple):
    method: str
    path: str
    """As OpenAPI writes it. `{id}` is passed on as text, and `{n}` as a number."""
    status: int
    answer: Callable[..., object]


class Router:
    def __init__(self) -> None:
        self.routes: list[Route] = []

    def __call__(self, method: str, path: str, status: int = 200) -> Callable[[Answer], Answer]:
        def add(answer: Answer) -> Answer:
            self.routes.append(Route(method, path, status, answer))
            return answer

        return add


def find_route(routes: list[Route], method: str, path: str) -> tuple[Route, list[str | int]]:
    """The route for a request, and the arguments in its path."""
    given = path.split("/")
    for route in routes:
        wanted = route.path.split("/")
        if route.method != method or len(wanted) != len(given):
            continue
        pairs = list(zip(wanted, given, strict=True))
        if all(_fits(*pair) for pair in pairs):
            named = [(name, part) for name, part in pairs if name.startswith("{")]
            return route, [int(part) if name == "{n}" else part for name, part in named]
    raise NotFound("not_found")


def _fits(wanted: str, given: str) -> bool:
    if wanted == "{n}":
        return re.fullmatch(r"-?[0-9]{1,9}", given) is not None
    return wanted in ("{id}", given)
