"""From a request to a reply, and the rows that the worker must commit before it passes it on."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import NamedTuple, get_args
from urllib.parse import parse_qsl

from ..table.refusals import Fault, Refused, refusal_of
from ..table.sitting import Host
from .asking import Asking, Download, find_route
from .routes import coach, games, me, saves, uploads
from .shelf import Changes, Shelf

ROUTES = [route for part in (games, coach, saves, me, uploads) for route in part.route.routes]


class Reply(NamedTuple):
    status: int
    text: str | None
    file_name: str | None
    changes: Changes


class Device:
    def __init__(self, rows: Mapping[str, str] | None = None) -> None:
        self.rows = dict(rows or {})

    def answer(self, host: Host, method: str, target: str, data: bytes = b"") -> Reply:
        """A refused request changes nothing."""
        path, _, query = target.partition("?")
        asking = Asking(Shelf(self.rows), host, dict(parse_qsl(query)), data)
        try:
            route, arguments = find_route(ROUTES, method, path)
            result = route.answer(asking, *arguments)
        except Refused as refusal:
            return _refused(refusal)
        except get_args(Fault) as fault:
            return _refused(refusal_of(fault))
        text: str | None
        if isinstance(result, Download):
            text, file_name = result
        else:
            text, file_name = None if result is None else json.dumps(result, default=asdict), None
        return Reply(route.status, text, file_name, self._apply(asking.shelf.changes))

    def _apply(self, changes: Changes) -> Changes:
        """Gives those that change something."""
        real = {key: row for key, row in changes.items() if row != self.rows.get(key)}
        for key, row in real.items():
            if row is None:
                del self.rows[key]
            else:
                self.rows[key] = row
        return real


def _refused(refusal: Refused) -> Reply:
    return Reply(refusal.status, json.dumps(refusal.body), None, {})
