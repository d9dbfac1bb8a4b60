"""The page's settings, which the server keeps but does not read."""

import json
from typing import Any

from ..table.refusals import Refused
from . import limits


def make_settings(settings: dict[str, Any]) -> str:
    """Settings as stored: JSON that any reply can carry back."""
    if _too_deep(settings, limits.SETTINGS_DEPTH):
        raise Refused("bad_request", field="settings")
    try:
        size = len(json.dumps(settings, ensure_ascii=False, allow_nan=False).encode())
    except ValueError:
        raise Refused("bad_request", field="settings") from None
    if size > limits.BODY_BYTES:
        raise Refused("bad_request", field="settings")
    return json.dumps(settings)


def parse_settings(stored: str | None) -> dict[str, Any] | None:
    return json.loads(stored) if stored else None


def _too_deep(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_too_deep(item, levels - 1) for item in inside)
