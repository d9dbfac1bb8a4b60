"""The rule options of a game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Literal, NoReturn, get_args

from .cards import DECK, JACK_OF_DIAMONDS, Card, Cards, UnknownCard

SEATS = 4
HAND_SIZE = 13
MAX_TARGET = 1000
PASS_SIZES = range(2, 6)
CYCLE_LENGTHS = range(1, 9)
CARD_VALUES = range(-30, 31)
JACK_POINTS = -10

FirstLead = Literal["two_of_clubs", "random", "any_club", "rotating"]
Moon = Literal["add", "subtract", "best"]
Tie = Literal["share", "play_on"]
Direction = Literal["none", "left", "across", "right"]

DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
"""A direction's index is how many seats after the passer its receiver sits."""
_CHOICES = {"first_lead": get_args(FirstLead), "moon": get_args(Moon), "tie": get_args(Tie)}
_EMPTY_IN_OPENAPI: dict[str, object] = {"json_schema_extra": {"default": {}}}
_NUMBERS = {"target": range(1, MAX_TARGET + 1), "pass_size": PASS_SIZES}


class BadRule(ValueError):
    """A rule that does not exist, or a value that it cannot take."""

    def __init__(self, rule: str, allowed: str | None = None, **about: str) -> None:
        self.rule = rule[:40]
        self.unknown = allowed is None
        self.about = about
        """For `values`: the `problem`, and the `card` if it lies with one."""
        problem = "does not exist" if allowed is None else f"must be {allowed}"
        super().__init__(f"The rule {self.rule!r} {problem}.")


class PointsByCard(dict[str, int]):
    """Points by card name. It cannot be changed, so that rules can be hashed."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.items()))

    def __reduce__(self) -> tuple[type, tuple[dict[str, int]]]:
        return PointsByCard, (dict(self),)

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("A game's rules cannot be changed.")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Rules:
    """The defaults are the standard rules, and never change.

    The options stay as they were written, and rules that play alike are equal.
    """

    target: int = 100
    passing: bool = True
    first_lead: FirstLead = "two_of_clubs"
    points_on_first_trick: bool = False
    moon: Moon = "add"
    queen_breaks_hearts: bool = False
    queen_locked: bool = False
    jack_of_diamonds: bool = False
    tie: Tie = "share"
    pass_size: int = 3
    pass_cycle: Sequence[Direction] = ("left", "right", "across", "none")
    hearts_any_time: bool = False
    values: Mapping[str, int] = field(default_factory=dict, metadata=_EMPTY_IN_OPENAPI)
    sun: bool = False
    no_trick_bonus: bool = False
    exact_target_halves: bool = False

    def __post_init__(self) -> None:
        for option in fields(self):
            name, value = option.name, getattr(self, option.name)
            if option.type is bool and not isinstance(value, bool):
                raise BadRule(name, "true or false")
            if name in _CHOICES and value not in _CHOICES[name]:
                raise BadRule(name, " or ".join(map(repr, _CHOICES[name])))
            if name in _NUMBERS and (type(value) is not int or value not in _NUMBERS[name]):
                raise BadRule(name, f"a whole number {_span(_NUMBERS[name])}")
        object.__setattr__(self, "pass_cycle", _checked_cycle(self.pass_cycle))
        object.__setattr__(self, "values", _checked_values(self.values, self.jack_of_diamonds))
        if self.values and not self.moon_points:
            allowed = "such that some card is worth more than 0"
            raise BadRule("values", allowed, problem="no_penalty_card")

    def __repr__(self) -> str:
        # Stored fingerprints of games hash this text.
        options = [f"{name}={value!r}" for name, value in brief_rules_to_json(self).items()]
        return f"Rules({', '.join(options)})"

    def __eq__(self, other: object) -> bool:
        return self._options == other._options if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._options)

    @cached_property
    def _options(self) -> tuple[object, ...]:
        return tuple([getattr(self.simplest, name) for name in _NAMES])

    @cached_property
    def simplest(self) -> "Rules":
        """One way of writing these rules. An option that has no effect is at its default."""
        passing = self.passing and {*self.pass_cycle} != {"none"}
        return replace(
            self,
            passing=passing,
            pass_size=(self if passing else STANDARD).pass_size,
            pass_cycle=_one_round(self.pass_cycle) if passing else STANDARD.pass_cycle,
            queen_breaks_hearts=self.queen_breaks_hearts and not self.hearts_any_time,
            queen_locked=self.queen_locked and not self.hearts_any_time,
            jack_of_diamonds=self.scores[JACK_OF_DIAMONDS] == JACK_POINTS,
        )

    @property
    def seats(self) -> int:
        """How many seats the table has."""
        return SEATS

    @property
    def standard(self) -> bool:
        return self == STANDARD

    @cached_property
    def scores(self) -> tuple[int, ...]:
        """By card: what it adds to the score of whoever takes it, moons aside."""
        usual = _USUAL[self.jack_of_diamonds]
        return tuple([self.values.get(c.name, usual[c]) for c in DECK]) if self.values else usual

    @cached_property
    def penalties(self) -> tuple[int, ...]:
        """By card: its score if that is above 0. A moon takes all such cards."""
        return tuple([max(score, 0) for score in self.scores])

    @cached_property
    def bonus_cards(self) -> Cards:
        """Those worth less than 0."""
        return tuple([card for card in DECK if self.scores[card] < 0])

    @cached_property
    def moon_points(self) -> int:
        return sum(self.penalties)

    @property
    def leader_known_at_the_deal(self) -> bool:
        return self.first_lead in ("random", "rotating")

    def points(self, cards: Iterable[Card]) -> int:
        """The penalty points among these cards."""
        penalties = self.penalties
        return sum([penalties[card] for card in cards])

    def pass_offset(self, hand_number: int) -> int:
        """How many seats on the receiver sits in this hand; 0 when there is no pass."""
        cycle = self.pass_cycle
        return DIRECTIONS.index(cycle[(hand_number - 1) % len(cycle)]) if self.passing else 0


def _span(numbers: range) -> str:
    return f"from {numbers[0]} to {numbers[-1]}"


def _one_round(cycle: Sequence[Direction]) -> Sequence[Direction]:
    """The shortest cycle that this one only repeats."""
    rounds = (cycle[:hands] for hands in CYCLE_LENGTHS)
    return next(one for one in rounds if [*one] * (len(cycle) // len(one)) == [*cycle])


def _checked_cycle(cycle: object) -> tuple[Direction, ...]:
    if not (
        isinstance(cycle, list | tuple)
        and len(cycle) in CYCLE_LENGTHS
        and all(word in DIRECTIONS for word in cycle)
    ):
        words = "'left', 'right', 'across' and 'none'"
        raise BadRule("pass_cycle", f"a list of one to {CYCLE_LENGTHS[-1]} of {words}")
    return tuple(cycle)


def _checked_values(written: object, jack: bool) -> PointsByCard:
    """In card order, and without the cards that are given their usual value."""
    if not isinstance(written, Mapping):
        raise BadRule("values", 'points by card, such as {"KS": 10}', problem="not_by_card")
    values: dict[Card, int] = {}
    for name, value in written.items():
        try:
            card = Card.parse(str(name))
        except UnknownCard as error:
            allowed = f"points by card: {str(error).rstrip('.')}"
            raise BadRule("values", allowed, problem="unknown_card", card=error.text) from None
        if card in values:
            raise BadRule("values", f"one value for {card}", problem="card_twice", card=card.name)
        if type(value) is not int or value not in CARD_VALUES:
            allowed = f"a whole number {_span(CARD_VALUES)} for {card}"
            raise BadRule("values", allowed, problem="bad_points", card=card.name)
        values[card] = value
    usual = _USUAL[jack]
    return PointsByCard({c.name: values[c] for c in sorted(values) if values[c] != usual[c]})


_USUAL = {
    jack: tuple([JACK_POINTS if jack and c == JACK_OF_DIAMONDS else c.points for c in DECK])
    for jack in (False, True)
}
STANDARD = Rules()
_NAMES = tuple(option.name for option in fields(Rules))
_LATER = _NAMES[_NAMES.index("pass_size") :]
"""The options that were added after fingerprints and settings were first stored."""


def parse_rules(options: Mapping[str, Any]) -> Rules:
    """Rules from JSON, refusing an unknown one by name."""
    for name in options:
        if name not in _NAMES:
            raise BadRule(name)
    return Rules(**options)


def rules_to_json(rules: Rules) -> dict[str, Any]:
    options = {name: getattr(rules, name) for name in _NAMES}
    return options | {"pass_cycle": [*rules.pass_cycle], "values": {**rules.values}}


def brief_rules_to_json(rules: Rules) -> dict[str, Any]:
    """Without the later options that are at their defaults, as stored fingerprints have them."""
    return {
        name: value
        for name, value in rules_to_json(rules).items()
        if name not in _LATER or getattr(rules, name) != getattr(STANDARD, name)
    }
