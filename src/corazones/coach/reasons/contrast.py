"""The advised move against one other: a rule of thumb that is the real cause, or the figures."""

from ...knowledge.certainties import queen_is_high_penalty
from . import table
from .causes import MOON_IN_HAND, Cause, cause, cause_in_the_hand, moon_chance
from .claim import Advice, Remark, first_true, tenths

CONTRADICTION = 0.05
"""A rule about the queen or a moon is a reason only if the chances lean its way."""


def contrast(advice: Advice) -> list[Remark]:
    """Empty when nothing but the points tells the two apart."""
    main = cause(advice.analysis, advice.other)
    if main == "points":
        return rule_of_thumb(advice)
    figure = _figure(advice, main)
    if main == "ending":
        return figure + _behind_the_chances(advice) if figure else []
    if advice.view.phase == "pass":
        return figure
    if main != "queen":
        rules = table.OWN_MOON_RULES if main == "own_moon" else table.RIVAL_MOON_RULES
        return first_true(rules, advice) + figure
    if rule := first_true(table.HOUSE_RULES, advice):
        return rule + figure
    if rule := first_true(table.QUEEN_RULES, advice):
        goes_without_saying = (tenths(advice.best.queen), tenths(advice.other.queen)) == (0, 10)
        return rule if goes_without_saying else rule + figure
    # The figure says what is at stake, and a plain rule can still say how.
    return figure + rule_of_thumb(advice)


def rule_of_thumb(advice: Advice) -> list[Remark]:
    """The first that tells the two cards apart, and that the chances bear out."""
    best, other = advice.best, advice.other
    if advice.view.phase == "pass" or moon_chance(advice.analysis) >= MOON_IN_HAND:
        return []
    moon = other.moon_against > best.moon_against + CONTRADICTION
    queen = queen_is_high_penalty(advice.view.rules) and best.queen < other.queen + CONTRADICTION
    rules = (
        *(table.RIVAL_MOON_RULES if moon else ()),
        *table.HOUSE_RULES,
        *(table.QUEEN_RULES if queen else ()),
        *table.POINTS_RULES,
    )
    return first_true(rules, advice)


def _figure(advice: Advice, main: Cause) -> list[Remark]:
    return table.FIGURES[main].remarks(advice) if main in table.FIGURES else []


def _behind_the_chances(advice: Advice) -> list[Remark]:
    """What happens in this hand that makes the game likelier to be won, or what that costs."""
    return (
        _figure(advice, cause_in_the_hand(advice.analysis, advice.other))
        or table.WORTH_THE_POINTS.remarks(advice)
        or (rule_of_thumb(advice) if advice.other.gap > advice.other.error else [])
    )
