"""Reviews that release 0.1.0 stored. They are served as they were, with later fields added."""

from typing import Any

from ..formats.codec import from_json
from .review import Review

_UNKNOWN = dict.fromkeys(("queen", "moon_for", "moon_against", "game_ends"))
_ARGUMENTS = {"discard_the_queen": {"points": 13}, "discard_a_heart": {"points": 1}}
"""What those sentences took for granted before cards could have other values."""


def earlier_review(stored: dict[str, Any]) -> Review:
    decisions = {name: list(map(_decision, stored[name])) for name in ("mistakes", "decisions")}
    lost = round(sum(one["cost"] for one in stored["decisions"]), 1)
    return from_json(Review, {**stored, **decisions, "points_lost": lost, "by": "earlier"})


def _decision(stored: dict[str, Any]) -> dict[str, Any]:
    def option(old: dict[str, Any]) -> dict[str, Any]:
        marked = stored["mistake"] and old["cards"] == stored["played"]
        return {**old, **_UNKNOWN, "equal": not old["cost"], "mistake": marked, "why": []}

    move = {"move": " ".join(stored["best"])}
    arguments = {**move, **_ARGUMENTS.get(stored["reason"], {}), **stored["arguments"]}
    options = list(map(option, stored["options"]))
    return {**stored, "arguments": arguments, "options": options, "also": [], "skill": None}
