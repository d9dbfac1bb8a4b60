"""A match as its row's text. The latest written are remembered, to spare a move its replay."""

import json
from collections import OrderedDict

from ...formats.codec import to_text
from ...match.model import Match
from ...match.stored import match_to_json, parse_match

_REMEMBERED = 1500
_LONGEST = 8000

# By the whole text, so another process's write or a rollback can only make an entry go unused.
_written: OrderedDict[str, Match] = OrderedDict()


def format_body(match: Match) -> str:
    body = to_text(match_to_json(match))
    _remember(body, match)
    return body


def parse_body(body: str) -> Match:
    match = _written.pop(body, None) or parse_match(json.loads(body))
    if match.shared:
        # It is read again: for those who listen, and by the next to move.
        _remember(body, match)
    return match


def _remember(body: str, match: Match) -> None:
    if match.open and len(body) <= _LONGEST:
        _written[body] = match
        if len(_written) > _REMEMBERED:
            _written.popitem(last=False)
