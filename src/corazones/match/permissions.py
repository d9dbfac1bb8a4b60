"""The one check on what a seat may do besides play."""

from typing import Literal

from .model import Pov
from .refusals import Conflict

Action = Literal["undo", "hint", "save", "export", "see_seeds"]


def may(pov: Pov, action: Action) -> bool:
    match = pov.match
    if action == "see_seeds":
        return not match.open
    if action == "hint":
        return match.table.hints
    if match.shared:
        # An undo, a save or an early export would be help that the others have not agreed to.
        return action == "export" and not match.open
    return True


def require(pov: Pov, action: Action) -> None:
    if not may(pov, action):
        raise Conflict("not_in_shared_game")
