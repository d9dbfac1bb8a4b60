"""Why the advised move is best, in 40 words that a player can check at the table.

A reason says what the advised card is for, and what speaks against the card that it is compared
with. `table.py` has the sentences as codes, and `web/src/ui/words/*/reasons.ftl` has their words.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ...rules.cards import format_cards
from ..analysis import Analysis, MoveEval
from . import passing, table
from .causes import Cause
from .claim import Advice, Arguments, Remark, Topic, first_true, remark
from .contrast import Point, contrast, figures, main_cause, names_the_queen, takes_more, verdict
from .length import MOST_WORDS, WITH_PARTNERS, length
from .plans import Plan
from .required import Draft, Room, fitted, topics
from .tempting import compared, costliest

__all__ = [
    "MOST_WORDS",
    "Arguments",
    "Explanation",
    "Plan",
    "Reasoning",
    "Remark",
    "Room",
    "Topic",
    "briefly",
    "explain",
    "explanation",
    "length",
    "reasoning",
    "remark",
    "topics",
    "why_not",
]


class Explanation(NamedTuple):
    why: list[Remark]
    """The reason. It is never empty, and has 40 words at most in either language."""
    odds: list[Remark]
    """The figures behind it, which the page shows one tap further."""


class Reasoning(NamedTuple):
    """An explanation, with what a check of its plans needs."""

    why: list[Remark]
    odds: list[Remark]
    against: MoveEval
    """The move that the advised one is compared with. With no choice, it is that move itself."""
    plans: list[Point]
    """The sentences of `why` that name a plan in which the advised move is ahead. A close call
    has none, since it claims no lead."""


def explanation(analysis: Analysis, other: MoveEval) -> Explanation:
    """The advised move against this one or, given the advised move, against the likeliest."""
    return Explanation(*reasoning(analysis, other)[:2])


def explain(analysis: Analysis) -> list[Remark]:
    """The advised move against the one that a club player would likeliest make. Never empty."""
    return why_not(analysis, analysis.best)


def why_not(analysis: Analysis, other: MoveEval) -> list[Remark]:
    """The advised move against this one. Never empty."""
    return reasoning(analysis, other).why


def briefly(analysis: Analysis, room: Room) -> list[Remark]:
    """The hint's reason in this room, with the other card only if the plan lies there."""
    return _reasoning(Advice(analysis, analysis.best), room, brief=True).why


def reasoning(analysis: Analysis, other: MoveEval) -> Reasoning:
    return _reasoning(Advice(analysis, other), Room(), brief=False)


def _reasoning(asked: Advice, room: Room, brief: bool) -> Reasoning:
    analysis, (naming,) = asked.analysis, table.PLAY_THIS.remarks(asked)
    if asked.view.rules.partners:
        room = room._replace(kinds=WITH_PARTNERS)
    rival, points, odds = asked, list[Point](), list[Remark]()
    no_choice = table.NO_CHOICE if asked.alone else (table.TOUCHING, *table.NO_CHOICE)
    if asked.view.phase == "pass":
        if asked.alone:
            rival = Advice(analysis, costliest(analysis))
        missed = [] if rival.alone else passing.missed(rival)
        points = [Point(one, passing.PASS_PLANS.get(one.reason)) for one in missed]
        drafts = _pass_drafts(asked, brief) if asked.alone else _other_pass_drafts(asked, missed)
        odds = [] if asked.alone else figures(asked, main_cause(asked))
    elif plain := first_true(no_choice, asked):
        if not asked.alone:
            return Reasoning(_named(analysis, plain), [], asked.other, [])
        drafts = iter([Draft(plain, []), Draft([], [])])
    else:
        rival = Advice(analysis, compared(analysis)) if asked.alone else asked
        main: Cause = main_cause(rival)
        why_this, why_not_that = contrast(rival, main)
        points = [why_this, why_not_that] if why_this else [why_not_that]
        drafts, odds = (
            _drafts(rival, why_this, why_not_that, not asked.alone, brief),
            figures(rival, main),
        )
    why, left_out = fitted(asked, drafts, naming, room)
    odds = [*left_out, *odds, *_chances(asked, odds)]
    plans = [point for point in points if point.plan and point.remark in why and not rival.equal]
    return Reasoning(_named(analysis, why), _named(analysis, odds), rival.other, plans)


def _drafts(
    rival: Advice, why_this: Point | None, why_not_that: Point, asked: bool, brief: bool
) -> Iterator[Draft]:
    """From the fullest. Where only one of the two sentences fits, the one with a plan is kept."""
    this, that = [why_this.remark] if why_this else [], [why_not_that.remark]
    has_plan, owed = bool(why_this and why_this.plan), takes_more(rival)
    if this and rival.other_name in map(this[0].arguments.get, ("card", "other")) and not owed:
        # The first sentence has answered the other card already.
        if rival.equal and not brief:
            yield Draft(this, table.CLOSE_CALL.remarks(rival))
        elif has_plan or rival.equal:
            yield Draft(this, [])
    if rival.equal and why_not_that.remark.reason != "about_equal":
        that += table.CLOSE_CALL.remarks(rival)
    if not this and rival.equal and not why_not_that.plan and not owed:
        yield Draft(table.WHAT_IS_LEFT.remarks(rival), [] if brief else that)
    # A beginner is spared the other card, unless it has a lesson or points need an excuse.
    telling = why_not_that.plan and (
        rival.analysis.mistake(rival.other) or not (has_plan or rival.equal)
    )
    if brief and this and not owed and not telling:
        yield Draft(this, [])
    yield Draft(this, that)
    # Where the queen is the cost, or the excuse for points, she comes before any other plan.
    hers = names_the_queen(why_not_that.remark) and not any(map(names_the_queen, this))
    if (why_not_that.plan and not has_plan) or (hers and (owed or main_cause(rival) == "queen")):
        yield Draft([], that)
    stands = [verdict(rival)]
    briefest = stands if owed else table.NOT_THAT.remarks(rival) or stands
    yield Draft(this, stands)
    # That a card "does worse" tells nothing to a player who has not asked about it.
    if not asked and not owed:
        yield Draft(this, [])
    yield Draft(this, briefest)
    yield from (Draft([], that), Draft([], stands))
    if asked or owed:
        yield Draft([], briefest)
    if not asked:
        yield Draft([], [])


def _pass_drafts(advice: Advice, brief: bool) -> Iterator[Draft]:
    """Every card is named. The last aims lose their sentences first."""
    aims = passing.aims(advice)
    if not brief:
        yield Draft([aim.remark for aim in aims], passing.kept_back(advice))
    for told in range(len(aims), -1, -1):
        rest = passing.the_rest(aims[told:], first=not told)
        yield Draft([*(aim.remark for aim in aims[:told]), *rest], [])
    yield Draft([remark("pass_as_advised")], [])


def _other_pass_drafts(advice: Advice, missed: list[Remark]) -> Iterator[Draft]:
    stands = passing.verdict(advice, verdict(advice))
    for told in range(len(missed), 0, -1):
        yield Draft([stands, *missed[:told]], [])
    yield from (Draft([stands, one], []) for one in missed[1:])
    yield Draft([stands], [])


def _chances(asked: Advice, told: list[Remark]) -> list[Remark]:
    """The figures for the moons and the game's end that a reason has to mention."""
    codes = {one.reason for one in told}
    rows = [
        *([] if "more_moons" in codes else [table.OWN_MOON_CHANCE]),
        *([] if "fewer_moons" in codes else [table.RIVAL_MOON_CHANCE]),
        table.ENDING_CHANCES,
    ]
    return [one for row in rows for one in row.remarks(asked)]


def _named(analysis: Analysis, said: list[Remark]) -> list[Remark]:
    """Each sentence is given the advised `move`, so that its words may name it.

    With partners it is also given `partners`, by which the page chooses its words.
    """
    given = {"move": format_cards(analysis.best.cards)}
    if analysis.view.rules.partners:
        given["partners"] = "yes"
    return [Remark(one.reason, {**given, **one.arguments}) for one in said]
