"""A match as its row's text. The latest written are remembered, to spare a move its replay."""

import json
from collections import OrderedDict

from ...formats.codec import to_text
from ...match.model import Match
from ...match.stored import make_match, parse_match

_REMEMBERED = 600
_LONGEST = 8000

# By the whole text, so another process's write or a rollback can only make an entry go unused.
_written: OrderedDict[str, Match] = OrderedDict()


def make_body(match: Match) -> str:
    body = to_text(make_match(match))
    if match.open and len(body) <= _LONGEST:
        _written[body] = match
        if len(_written) > _REMEMBERED:
            _written.popitem(last=False)
    return body


def parse_body(body: str) -> Match:
    return _written.pop(body, None) or parse_match(json.loads(body))
