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
from ..players import computer
from ..rules.levels import LEVELS, Level
from ..rules.view import Player
from .store import DeviceStore

_LEVELS = tuple(level for level in LEVELS if level != "master")
"""The master's search needs numba. A game against it is kept, but cannot be played on here."""


def runtime_at(now: datetime) -> Runtime:
    return Runtime(now, computer=_at_hand, levels=_LEVELS, has_ranking=False)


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


def _at_hand(level: Level, seed: int) -> Player:
    if level not in _LEVELS:
        raise Conflict("needs_server")
    return computer(level, seed=seed)
