"""The rule options of a game."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal, get_args

SEATS = 4
HAND_SIZE = 13
PASS_SIZE = 3
MAX_TARGET = 1000

FirstLead = Literal["two_of_clubs", "random"]
Moon = Literal["add", "subtract"]
Tie = Literal["share", "play_on"]

_CHOICES = {"first_lead": get_args(FirstLead), "moon": get_args(Moon), "tie": get_args(Tie)}
_PASS_CYCLE = (1, 3, 2, 0)  # left, right, across, none


class BadRule(ValueError):
    """A rule that does not exist, or a value that it cannot take."""

    def __init__(self, rule: str, allowed: str | None = None) -> None:
        self.rule = rule[:40]
        self.unknown = allowed is None
        problem = "does not exist" if allowed is None else f"must be {allowed}"
        super().__init__(f"The rule {self.rule!r} {problem}.")


@dataclass(frozen=True, kw_only=True, slots=True)
class Rules:
    """The defaults are the standard rules, and never change."""

    target: int = 100
    passing: bool = True
    first_lead: FirstLead = "two_of_clubs"
    points_on_first_trick: bool = False
    moon: Moon = "add"
    queen_breaks_hearts: bool = False
    queen_locked: bool = False
    jack_of_diamonds: bool = False
    tie: Tie = "share"

    def __post_init__(self) -> None:
        if type(self.target) is not int or not 1 <= self.target <= MAX_TARGET:
            raise BadRule("target", f"a whole number from 1 to {MAX_TARGET}")
        for option in fields(self):
            value = getattr(self, option.name)
            if option.type is bool and not isinstance(value, bool):
                raise BadRule(option.name, "true or false")
            if option.name in _CHOICES and value not in _CHOICES[option.name]:
                raise BadRule(option.name, " or ".join(map(repr, _CHOICES[option.name])))

    @property
    def standard(self) -> bool:
        return self == STANDARD

    def pass_offset(self, hand_number: int) -> int:
        """How many seats on the receiver sits in this hand; 0 when there is no pass."""
        return _PASS_CYCLE[(hand_number - 1) % len(_PASS_CYCLE)] if self.passing else 0


STANDARD = Rules()
_NAMES = tuple(option.name for option in fields(Rules))


def parse_rules(options: Mapping[str, Any]) -> Rules:
    """Rules from JSON, refusing an unknown one by name."""
    for name in options:
        if name not in _NAMES:
            raise BadRule(name)
    return Rules(**options)


def make_rules(rules: Rules) -> dict[str, Any]:
    return {name: getattr(rules, name) for name in _NAMES}
