"""The advised card against one other: what it is for, and what speaks against the other."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from . import table
from .causes import MOON_IN_HAND, MOON_IN_VIEW, Cause, cause, cause_in_the_hand, moon_chance
from .claim import Advice, Remark, Row, Topic, first_true
from .moons import needs_a_stopper, threatens
from .plans import Plan, allowed, borne_out
from .reminders import takes_points
from .required import topics

_ONLY_IF_AHEAD = (
    *(Plan.STOP_A_MOON, Plan.FEED_THE_LEADER, Plan.WIN_THE_BONUS, Plan.DODGE_A_PENALTY),
    Plan.TAKE_OVER,
)
"""These are beside the point unless the choice makes a difference to them."""
_REASONS_TO_DUCK = Plan.GET_OFF_LEAD, Plan.DUCK_THE_POINTS, Plan.DODGE_THE_QUEEN
_ABOUT_THE_QUEEN = (
    *(Plan.FLUSH_THE_QUEEN, Plan.GUARD_THE_QUEEN, Plan.DODGE_THE_QUEEN),
    *(Plan.UNLOAD_THE_QUEEN, Plan.VOID_FOR_THE_QUEEN),
)


class Point(NamedTuple):
    """A sentence, with the plan in which it shows the advised move to be ahead, if any."""

    remark: Remark
    plan: Plan | None = None


def main_cause(advice: Advice) -> Cause:
    return "points" if advice.equal else cause(advice.analysis, advice.other)


def contrast(advice: Advice, main: Cause) -> tuple[Point | None, Point]:
    """What the advised card is for, if any rule says, and what speaks against the other."""
    ahead, shared = _purposes(advice, main)
    if needs_a_stopper(advice) and not (ahead and ahead.plan is Plan.STOP_A_MOON):
        stopper = table.SPARE_A_STOPPER.remarks(advice)
        beside_the_point = advice.equal or main == "rival_moon" or not (ahead and ahead.plan)
        if stopper and beside_the_point and allowed(Plan.STOP_A_MOON, advice.best, advice.other):
            ahead, shared = None, Point(stopper[0])
    if not ahead and shared:
        shared = _unless_both_duck(advice, shared)
    first = ahead or shared
    against = _objection(advice, main, topics(first.remark) if first else Topic.NONE)
    if main == "queen" and not any(names_the_queen(one.remark) for one in (first, against) if one):
        # Only the risk of taking her is an excuse for many points, and no rule of thumb is.
        rows = (table.RISKS_THE_QUEEN,) if takes_more(advice) else table.OBJECTIONS[main]
        against = _first(rows, advice, Topic.NONE, names_the_queen) or against
    if not ahead and not against.plan and (alike := _alike(advice, shared)):
        return Point(alike[0]), against
    # Two low leads often have the same purpose, and then the objection explains the choice.
    low_lead = not advice.view.trick and advice.play.above > advice.play.below
    return shared if shared and low_lead and against.plan else first, against


def names_the_queen(said: Remark) -> bool:
    by_plan = table.PLANS.get(said.reason) in _ABOUT_THE_QUEEN or said.reason == "queen_anyway"
    return by_plan or said.arguments.get("queen") == "yes" or said.arguments.get("kind") == "queen"


def _unless_both_duck(advice: Advice, shared: Point) -> Point | None:
    """A reason to duck is no answer to a card that ducks too."""
    if table.PLANS[shared.remark.reason] in _REASONS_TO_DUCK:
        if both := table.BOTH_DUCK.remarks(advice):
            return Point(both[0])
        if shared.remark.reason == "duck" and not advice.other_play.on_top:
            return None
    return shared


def _alike(advice: Advice, shared: Point | None) -> list[Remark]:
    """What the two cards have in common, unless that is beside the point or the other is dear."""
    plan = table.PLANS.get(shared.remark.reason) if shared else None
    ducks = advice.knowledge.following and not advice.other_play.on_top
    costly = advice.analysis.cost(advice.other) >= advice.analysis.scale
    if costly or plan in (Plan.STOP_A_MOON, Plan.SHOOT_THE_MOON):
        return []
    return first_true(table.ALIKE, advice) if ducks or plan in (None, Plan.SHED_A_DANGER) else []


def _purposes(advice: Advice, main: Cause) -> tuple[Point | None, Point | None]:
    """The first rule that the advised card serves better, and any higher one that both serve."""
    best, other, shared = advice.best, advice.other, None
    for row in _rules(advice, main):
        if main == "rival_moon" and row.plan is Plan.SHED_A_DANGER:
            # Against a moon, a card that could win is no danger.
            continue
        if not (remarks := row.remarks(advice)) or not allowed(row.plan, best, other):
            continue
        if borne_out(row.plan, best, other) and row.apart(advice):
            return Point(remarks[0], row.plan), shared
        if shared is None and row.plan not in _ONLY_IF_AHEAD:
            shared = Point(remarks[0])
    return None, shared


def _objection(advice: Advice, main: Cause, told: Topic) -> Point:
    analysis, other = advice.analysis, advice.other
    for_the_moon = moon_chance(analysis) >= MOON_IN_HAND
    if advice.equal:
        ordinary = not for_the_moon and not takes_more(advice) and not threatens(advice)
        mild = _first(table.MILD_OBJECTIONS, advice, told) if ordinary else None
        return mild or _excuse(advice) or Point(verdict(advice))
    if analysis.buys_chances(other):
        return Point(verdict(advice))
    if main == "ending":
        main = cause_in_the_hand(analysis, other)
        if main == "points" and other.gap <= other.error:
            return Point(first_true((*table.FOR_THE_GAME, *table.VERDICTS), advice)[0])
    if for_the_moon:
        main = "own_moon"
    if main in ("queen", "points") and takes_more(advice):
        # No rule of thumb is an excuse for taking many points.
        return _excuse(advice) or Point(verdict(advice))
    return _first(table.OBJECTIONS[main], advice, told) or Point(verdict(advice))


def _excuse(advice: Advice) -> Point | None:
    """Why many points are worth taking: the queen would come anyway, or a rival might shoot."""
    return _first(table.EXCUSES, advice, Topic.NONE) if takes_more(advice) else None


def takes_more(advice: Advice) -> bool:
    """Whether the advised card is sure to take many points, and the other to take fewer."""
    return advice.play.sure_points > advice.other_play.sure_points and bool(takes_points(advice))


def verdict(advice: Advice) -> Remark:
    """How the other card stands to the advised one, in a few words."""
    return first_true(table.VERDICTS, advice)[0]


def figures(advice: Advice, main: Cause) -> list[Remark]:
    """The chances that tell the two moves apart, and the points."""
    if advice.equal:
        return []
    causes = [main]
    if main == "ending":
        causes.append(cause_in_the_hand(advice.analysis, advice.other))
    rows = [table.FIGURES[one] for one in dict.fromkeys(causes) if one in table.FIGURES]
    points = table.IN_POINTS if main == "ending" else table.IN_POINTS[:1]
    return [one for row in rows for one in row.remarks(advice)] + first_true(points, advice)


def _rules(advice: Advice, main: Cause) -> tuple[Row, ...]:
    moon, turn = moon_chance(advice.analysis), table.turn_of(advice)
    own_moon = table.OWN_MOON_RULES[turn]
    if moon >= MOON_IN_HAND or (main == "own_moon" and moon >= MOON_IN_VIEW):
        return own_moon
    return (*(table.GAME_RULES if main == "ending" else ()), *table.RULES[turn])


def _first(
    rows: Iterable[Row], advice: Advice, told: Topic, wanted: Callable[[Remark], bool] = bool
) -> Point | None:
    for row in rows:
        remarks = list(filter(wanted, row.remarks(advice)))
        if remarks and not row.topics & told and borne_out(row.plan, advice.best, advice.other):
            return Point(remarks[0], row.plan)
    return None
