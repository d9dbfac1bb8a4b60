"""What the coach has worked out about a finished hand, kept in the store beside its game."""

import json
from contextlib import suppress
from typing import TypeVar

from ..formats.codec import from_stored, to_text
from ..match.stored import DAMAGE
from .caller import Caller

T = TypeVar("T")


def read_cached(caller: Caller, game_id: str, n: int, name: str, kind: type[T]) -> T | None:
    body = caller.store.cached_analysis(caller.player, game_id, n, name) if caller.player else None
    # A damaged one is worked out again.
    with suppress(*DAMAGE):
        return from_stored(kind, json.loads(body)) if body else None
    return None


def put_cached(caller: Caller, game_id: str, n: int, name: str, result: object) -> None:
    """Only beside a stored game, so that what is kept stays within the player's limits."""
    store, player = caller.store, caller.known()
    if store.game(player, game_id):
        with store.transaction(player):
            store.put_cached_analysis(player, game_id, n, name, to_text(result) if result else None)
