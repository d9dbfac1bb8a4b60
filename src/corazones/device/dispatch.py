"""From a request to its reply, and the rows that the worker must commit before it passes it on."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any
from urllib.parse import parse_qsl

from ..app.caller import Caller
from ..app.routing import ROUTES, Download, Reply, Route, call, reply_with
from ..app.sync import PLAYER
from ..formats.codec import from_json, to_text
from ..match.model import Runtime
from ..match.refusals import Conflict, NotFound, Refused
from ..rules.levels import LEVELS
from .store import DeviceStore


def runtime_at(now: datetime, *, can_search: bool = True) -> Runtime:
    """Without the search a game against masters is kept, but cannot be played on here.

    Asking a device again costs next to nothing, so it never makes two searches for one `/step`.
    """
    levels = tuple(level for level in LEVELS if can_search or level != "master")
    return Runtime(now, levels=levels, has_ranking=False, most_think_ms=0)


class Device:
    def __init__(self, rows: Mapping[str, str] | None = None) -> None:
        self.rows = dict(rows or {})

    def answer(
        self,
        runtime: Runtime,
        method: str,
        target: str,
        data: bytes = b"",
        server: str | None = None,
    ) -> tuple[Reply, dict[str, str | None]]:
        """Also gives the rows that changed, with None for each that is deleted.

        `server` is the server's reply, to join with ours; it is empty if that is out of reach.
        """
        path, _, query = target.partition("?")
        store = DeviceStore(self.rows, runtime.now.timestamp())
        try:
            route, named = _find(method, path)
            named = dict(parse_qsl(query, keep_blank_values=True)) | named
            result = call(route, Caller(store, runtime, PLAYER), named, data)
        except Refused as refusal:
            return Reply(refusal.status, to_text(refusal.body)), {}
        if route.join and server is not None:
            result = route.join(result, _read(type(result), server))
        before, self.rows = self.rows, store.rows
        changed = [key for key in {**before, **self.rows} if before.get(key) != self.rows.get(key)]
        return reply_with(route, result), {key: self.rows.get(key) for key in changed}


def _find(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for route in ROUTES:
        if route.method == method and (found := re.fullmatch(route.pattern, path)):
            if route.where == "server_only":
                raise Conflict("needs_server")
            return route, found.groupdict()
    raise NotFound("not_found")


def _read(kind: Any, text: str) -> object:
    with suppress(ValueError):
        return (
            Download(text, "") if text and kind is Download else from_json(kind, json.loads(text))
        )
    return None
