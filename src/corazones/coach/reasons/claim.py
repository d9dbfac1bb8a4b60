"""What reasons are made of: a row of the table, what its test is given, and the sentence."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Flag, auto
from typing import NamedTuple, TypeAlias

from ...rules.cards import Card, format_cards
from ..analysis import Analysis, MoveEval
from .facts import Play, play_of
from .plans import Plan

Arguments: TypeAlias = dict[str, str | int | float]
Found: TypeAlias = list[Arguments]
"""What a test gives: the arguments of each sentence that it finds true. Most find one or none."""


@dataclass(frozen=True)
class Remark:
    """One sentence. The page has its words."""

    reason: str
    arguments: Arguments


class Topic(Flag):
    """What a sentence tells the player, where another sentence could tell the same."""

    NONE = 0
    POINTS_TAKEN = auto()
    POINTS_AVOIDED = auto()
    EVERY_TRICK_LEFT = auto()
    SURE_WINNER = auto()
    QUEEN_IN_TRICK = auto()
    QUEEN_ON_A_LEAD = auto()
    HIGH_PENALTY_IN_TRICK = auto()
    DISCARDS_TO_COME = auto()
    BONUS = auto()
    OWN_MOON = auto()
    RIVAL_MOON = auto()
    DECIDING_MOON = auto()
    TARGET_REACHED = auto()
    TARGET_AVOIDED = auto()
    GAME_END = auto()
    END_CHANCE = auto()


class Advice:
    """The advised move beside one `other`, or beside itself where none is in question."""

    def __init__(self, analysis: Analysis, other: MoveEval, told: Topic = Topic.NONE) -> None:
        self.analysis, self.view, self.knowledge = analysis, analysis.view, analysis.knowledge
        self.best, self.play = analysis.best, play_of(self.knowledge, analysis.best.cards[0])
        self.other, self.other_play = other, play_of(self.knowledge, other.cards[0])
        self.other_name = format_cards(other.cards)
        self.alone = other == analysis.best
        self.equal = analysis.equal(other)
        self.told = told
        """The topics of the sentences that are chosen already."""


class Row(NamedTuple):
    """A reason in the table. The API sends its `code`, and its words are `reason-CODE`."""

    code: str
    test: Callable[[Advice], Found]
    topics: Topic = Topic.NONE
    plan: Plan | None = None
    apart: Callable[[Advice], object] = bool
    """Whether the advised move serves the plan better than the other. Most tests see to that."""

    def remarks(self, advice: Advice) -> list[Remark]:
        found = self.test(advice)
        return [Remark(self.code, arguments) for arguments in found] if found else []


def first_true(rows: Iterable[Row], advice: Advice) -> list[Remark]:
    for row in rows:
        if remarks := row.remarks(advice):
            return remarks
    return []


def remark(reason: str, **arguments: str | int | float) -> Remark:
    return Remark(reason, arguments)


def given(true: object, **arguments: str | int | float) -> Found:
    return [arguments] if true else []


def valued(play: Play, cards: list[Card]) -> Found:
    """Each `card`, with the `points` that it adds or takes off."""
    return [{"card": card.name, "points": abs(play.view.rules.scores[card])} for card in cards]


def yes(true: bool) -> str:
    return "yes" if true else "no"


def tenths(chance: float) -> int:
    """A chance as "so many times in 10". The page reads 0 and 10 as almost never and always."""
    return round(10 * chance)
