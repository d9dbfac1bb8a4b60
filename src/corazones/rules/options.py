"""The rule options of a game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Literal, NoReturn, get_args

from .cards import DECK, JACK_OF_DIAMONDS, Card, Cards, UnknownCard, parse_cards

SEAT_COUNTS = range(3, 7)
MAX_HAND_SIZE = len(DECK) // SEAT_COUNTS[0]
MAX_TARGET = 1000
PASS_SIZES = range(2, 6)
CYCLE_LENGTHS = range(1, 9)
CARD_VALUES = range(-30, 31)
JACK_POINTS = -10
LEFT_OUT = {3: parse_cards("2D"), 4: (), 5: parse_cards("2C 2D"), 6: parse_cards("2C 3C 2D 3D")}
"""By the number of seats, the cards that are not dealt, so that all seats get equally many."""

FirstLead = Literal["two_of_clubs", "random", "any_club", "rotating"]
Moon = Literal["add", "subtract", "best"]
Tie = Literal["share", "play_on"]
Direction = Literal["none", "left", "across", "right"]

DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
"""Challenge codes store a direction as its place here."""
_CHOICES = {"first_lead": get_args(FirstLead), "moon": get_args(Moon), "tie": get_args(Tie)}
_EMPTY_IN_OPENAPI: dict[str, object] = {"json_schema_extra": {"default": {}}}
_NUMBERS = {"target": range(1, MAX_TARGET + 1), "pass_size": PASS_SIZES, "seats": SEAT_COUNTS}


class BadRule(ValueError):
    """A rule that does not exist, or a value that it cannot take."""

    def __init__(self, rule: str, allowed: str | None = None, **about: str) -> None:
        self.rule = rule[:40]
        self.unknown = allowed is None
        self.about = about
        """The `problem`, where a rule can have several, and the `card` if it lies with one."""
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
    seats: int = 4
    partners: bool = False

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
        if self.partners and self.seats != 4:
            raise BadRule("partners", "false unless there are four seats", problem="not_four_seats")
        if not self.directions:
            allowed = f"more than 'across', since nobody sits across at {self.seats} seats"
            raise BadRule("pass_cycle", allowed, problem="only_across")
        object.__setattr__(self, "values", _checked_values(self))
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
        passing = self.passing and {*self.directions} != {"none"}
        cycle = _one_round(self.directions)
        usual = not passing or cycle == _playable(STANDARD.pass_cycle, self.seats)
        return replace(
            self,
            passing=passing,
            pass_size=(self if passing else STANDARD).pass_size,
            pass_cycle=STANDARD.pass_cycle if usual else cycle,
            queen_breaks_hearts=self.queen_breaks_hearts and not self.hearts_any_time,
            queen_locked=self.queen_locked and not self.hearts_any_time,
            jack_of_diamonds=self.scores[JACK_OF_DIAMONDS] == JACK_POINTS,
            # A side that takes no trick has let the other shoot the moon.
            no_trick_bonus=self.no_trick_bonus and not self.partners,
        )

    @property
    def left_out(self) -> Cards:
        return LEFT_OUT[self.seats]

    @cached_property
    def deck(self) -> Cards:
        """The cards that are dealt, in order."""
        return tuple([card for card in DECK if card not in self.left_out])

    @cached_property
    def hand_size(self) -> int:
        """How many cards each seat is dealt, and so how many tricks a hand has."""
        return len(self.deck) // self.seats

    @property
    def lowest_club(self) -> Card:
        """It stands for the two of clubs where that is left out."""
        return self.deck[0]

    @cached_property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that are scored together. Without partners, each seat is a side."""
        return ((0, 2), (1, 3)) if self.partners else tuple([(it,) for it in range(self.seats)])

    def side(self, seat: int) -> tuple[int, ...]:
        """The seat and any partner, in seat order."""
        return self.sides[seat % len(self.sides)]

    def partner(self, seat: int) -> int | None:
        return seat ^ 2 if self.partners else None

    @property
    def four_alone(self) -> bool:
        """Whether it is the usual table: four seats, and no partners."""
        return len(self.sides) == 4

    @property
    def no_scores(self) -> tuple[int, ...]:
        return (0,) * self.seats

    @cached_property
    def directions(self) -> tuple[Direction, ...]:
        """The pass cycle as it is played. With an odd number of seats, nobody sits across."""
        return _playable(self.pass_cycle, self.seats)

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

    def pass_direction(self, hand_number: int) -> Direction:
        cycle = self.directions
        return cycle[(hand_number - 1) % len(cycle)] if self.passing else "none"

    def pass_offset(self, hand_number: int) -> int:
        """How many seats on the receiver sits in this hand; 0 when there is no pass."""
        return self.offset_of(self.pass_direction(hand_number))

    def offset_of(self, direction: Direction) -> int:
        return (0, 1, self.seats // 2, self.seats - 1)[DIRECTIONS.index(direction)]


def _span(numbers: range) -> str:
    return f"from {numbers[0]} to {numbers[-1]}"


def _playable(cycle: Sequence[Direction], seats: int) -> tuple[Direction, ...]:
    return tuple([word for word in cycle if word != "across" or seats % 2 == 0])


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


def _checked_values(rules: Rules) -> PointsByCard:
    """In card order, and without the cards that are given their usual value."""
    written: object = rules.values
    if not isinstance(written, Mapping):
        raise BadRule("values", 'points by card, such as {"KS": 10}', problem="not_by_card")
    values: dict[Card, int] = {}
    for name, value in written.items():
        try:
            card = Card.parse(str(name))
        except UnknownCard as error:
            allowed = f"points by card: {str(error).rstrip('.')}"
            raise BadRule("values", allowed, problem="unknown_card", card=error.text) from None
        if card in rules.left_out:
            allowed = f"without {card}, which is left out at {rules.seats} seats"
            raise BadRule("values", allowed, problem="left_out", card=card.name)
        if card in values:
            raise BadRule("values", f"one value for {card}", problem="card_twice", card=card.name)
        if type(value) is not int or value not in CARD_VALUES:
            allowed = f"a whole number {_span(CARD_VALUES)} for {card}"
            raise BadRule("values", allowed, problem="bad_points", card=card.name)
        values[card] = value
    usual = _USUAL[rules.jack_of_diamonds]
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
