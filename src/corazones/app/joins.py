"""Joins the device's list of games or saves with the server's."""

from collections.abc import Callable
from datetime import datetime
from typing import Protocol, TypeVar


class Identified(Protocol):
    @property
    def id(self) -> str: ...


Entry = TypeVar("Entry", bound=Identified)


def latest_first(
    device: list[Entry], server: list[Entry], time: Callable[[Entry], str]
) -> list[Entry]:
    """Where both have an entry, the device's counts: requests for it go there."""
    held = {entry.id for entry in device}
    both = device + [entry for entry in server if entry.id not in held]
    return sorted(both, key=lambda entry: datetime.fromisoformat(time(entry)), reverse=True)
