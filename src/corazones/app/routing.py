"""The table of routes, and how a request becomes a call of its use case and then a reply.

A use case takes the `Caller`, then any of: the names in its path; `body`, a dataclass read from
JSON; `file`, the body's bytes; and query parameters. It returns a dataclass, a `Download` or None.
"""

import inspect
import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from ..formats.codec import BadField, from_json, to_text
from ..match.refusals import BadInput, Refused, TooLarge, Unreadable, refusal_of
from . import limits
from .caller import Caller
from .matches import load_game
from .store import retry

UseCase = TypeVar("UseCase", bound=Callable[..., object])

Where = Literal["holder", "device", "server", "server_first", "joined", "both", "server_only"]
"""Where a page with offline play on sends a request. A static site has only the device.

holder: the device, unless it lacks the game, the save or the level.
device: the device, once it has caught up with the server.
server: the server.
server_first: the server, or the device if that is out of reach.
joined: the server; then the device, which joins that reply to its own.
both: the server and, if that agrees, the device.
server_only: the server. A device cannot do it.
"""

QueueName = Literal["hints", "reviews", "transfers", "merges"]
"""The server's queues for slow work. A device has one player, and so needs none."""


class Download(NamedTuple):
    """A JSON file to save. The name is ours, never a player's text."""

    text: str
    file_name: str


class Reply(NamedTuple):
    status: int
    text: str | None
    file_name: str | None = None


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    use_case: Callable[..., Any]
    status: int = 200
    where: Where = "holder"
    join: Callable[[Any, Any], Any] | None = None
    """From the device's result and the server's, or None if that is away, to the reply."""
    queue: QueueName | None = None
    """The use case is slow, so a server runs it as a job in this queue."""
    quick_if: Callable[..., object] | None = None
    """Takes arguments as a use case does. A request for which it is true skips the queue."""
    body_bytes: int = limits.BODY_BYTES
    too_large: str = "too_large"

    @cached_property
    def signature(self) -> inspect.Signature:
        """The use case's, without its caller."""
        whole = inspect.signature(self.use_case)
        return whole.replace(parameters=list(whole.parameters.values())[1:])

    @cached_property
    def pattern(self) -> str:
        """A regular expression for the path, with a group for each of its names."""
        return re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", self.path)

    def check_size(self, size: int) -> None:
        if size > self.body_bytes:
            raise TooLarge(self.too_large, limit=self.body_bytes)


ROUTES: list[Route] = []


def route(method: str, path: str, status: int = 200, **more: Any) -> Callable[[UseCase], UseCase]:
    """Declares a use case. `more` are the other fields of `Route`."""

    def declare(use_case: UseCase) -> UseCase:
        ROUTES.append(Route(method, path, use_case, status, **more))
        return use_case

    return declare


def call(route: Route, caller: Caller, named: Mapping[str, str], data: bytes) -> Any:
    """The use case's result. `named` has the query's and the path's values. Raises `Refused`."""
    with _refusing_bad_input():
        arguments = _arguments(route, named, data)
        return retry(lambda: route.use_case(caller, **arguments))


def is_slow(route: Route, caller: Caller, named: Mapping[str, str], data: bytes) -> bool:
    """Whether a request must wait in its route's queue.

    One that cannot be read, or whose game is not the caller's, is refused here without waiting.
    """
    if route.quick_if and call(replace(route, use_case=route.quick_if), caller, named, data):
        return False
    with _refusing_bad_input():
        _arguments(route, named, data)
    if route.path.startswith("/api/games/{id}"):
        load_game(caller, named["id"])
    return True


def reply_with(route: Route, result: object) -> Reply:
    if isinstance(result, Download):
        return Reply(route.status, *result)
    return Reply(route.status, None if result is None else to_text(result))


@contextmanager
def _refusing_bad_input() -> Iterator[None]:
    try:
        yield
    except get_args(BadInput) as error:
        raise refusal_of(error) from None


def _arguments(route: Route, named: Mapping[str, str], data: bytes) -> dict[str, object]:
    route.check_size(len(data))
    parameters = route.signature.parameters
    return {name: _argument(parameters[name], named.get(name), data) for name in parameters}


def _argument(parameter: inspect.Parameter, text: str | None, data: bytes) -> object:
    name, kind = parameter.name, parameter.annotation
    if name == "file":
        return data
    if (not data if name == "body" else text is None) and parameter.default is not parameter.empty:
        return parameter.default
    value: object = text
    if name == "body":
        value = _read_json(data)
    elif int in (kind, *get_args(kind)) and re.fullmatch(r"-?[0-9]{1,100}", text or ""):
        value = int(text or "")
    try:
        return from_json(kind, value)
    except BadField as error:
        field = error.path[:60] or name
        if field == "level":
            raise Refused("unknown_level", level=str(error.value)[:40]) from None
        raise Refused("bad_request", field=field) from None


def _read_json(data: bytes) -> object:
    try:
        return json.loads(data)
    except json.JSONDecodeError:
        raise Refused("bad_request", field="body") from None
    except (ValueError, RecursionError):
        raise Unreadable("bad_request") from None
