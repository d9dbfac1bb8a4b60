"""Refusals, as codes that the page puts into words."""

from ..coach.entry import InvalidEntry
from ..coach.finished import HandNotFinished
from ..formats.challenge import InvalidChallenge
from ..formats.savetext import InvalidSave
from ..rules.legal import IllegalMove
from ..rules.options import BadRule


class Refused(Exception):
    """A request that makes no sense. Both hosts answer with `status` and `body`."""

    status = 422

    def __init__(self, reason: str, **arguments: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.body = {**arguments, "reason": reason}


class Unreadable(Refused):
    status = 400


class Forbidden(Refused):
    status = 403


class NotFound(Refused):
    status = 404


class Conflict(Refused):
    """A request that would make sense at another moment."""

    status = 409


class TooLarge(Refused):
    status = 413


class TooMany(Refused):
    status = 429


class Unavailable(Refused):
    """Nothing was changed, and the same request may be sent again."""

    status = 503


BadInput = IllegalMove | InvalidSave | BadRule | HandNotFinished | InvalidChallenge | InvalidEntry
"""What the packages below raise for a player's bad input."""


def refusal_of(error: BadInput) -> Refused:
    if isinstance(error, HandNotFinished):
        return NotFound(error.reason, **error.arguments)
    if isinstance(error, BadRule):
        return Refused(
            "unknown_rule" if error.unknown else "bad_rule", rule=error.rule, **error.about
        )
    # `detail` is an English sentence, for the command line.
    arguments = {name: value for name, value in error.arguments.items() if name != "detail"}
    return Refused(str(error.reason), **arguments)
