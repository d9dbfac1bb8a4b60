"""Downloads of any size, made of a few real games under many ids."""

import json
import secrets
from typing import Any

from .caller import Caller


def sample_download(port: int, games: int = 5) -> Any:
    """Of whole games against beginners."""
    caller = Caller(port)
    for _ in range(games):
        state = caller.new_game("beginner")
        while state["phase"] != "over":
            state = caller.move(state)
    return caller.call("POST", "/api/me/download")


def download_of(sample: Any, games: int) -> bytes:
    picked = [sample["games"][at % len(sample["games"])] for at in range(games)]
    renamed = [one | {"sitting": one["sitting"] | {"id": secrets.token_hex(12)}} for one in picked]
    return json.dumps(sample | {"games": renamed}, separators=(",", ":")).encode()
