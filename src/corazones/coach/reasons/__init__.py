"""Why the advised move is best, in a few sentences that a player can check at the table.

The largest difference between that move and its rival chooses the first sentence, from `table.py`.
The sentences are codes with arguments, and `web/src/ui/words/*/reasons.ftl` has their words.
"""

from typing import NamedTuple

from ...players.heuristics.intermediate import Intermediate
from ...rules.cards import format_cards
from ..analysis import Analysis, MoveEval
from . import passing, table
from .causes import MOON_IN_HAND, cause, moon_chance
from .claim import Advice, Arguments, Remark, Topic, first_true, remark
from .contrast import contrast, rule_of_thumb
from .facts import queen_on_the_trick
from .reminders import takes_points
from .required import briefly, topics, with_required

__all__ = [
    "Arguments",
    "Remark",
    "Topic",
    "briefly",
    "explain",
    "explanation",
    "remark",
    "topics",
    "why_not",
]


class Explanation(NamedTuple):
    why: list[Remark]
    """The reason. It is never empty."""
    odds: list[Remark]
    """The figures behind it, which the page shows one tap further."""


def explanation(analysis: Analysis, other: MoveEval) -> Explanation:
    return Explanation(why_not(analysis, other), [])


def explain(analysis: Analysis) -> list[Remark]:
    """The advised move against the likeliest rival that is really worse. Never empty."""
    return why_not(analysis, analysis.best)


def why_not(analysis: Analysis, other: MoveEval) -> list[Remark]:
    """The advised move against this one. Never empty."""
    advice = Advice(analysis, other)
    said = with_required(advice, _why(advice)) if advice.alone else _why_not(advice)
    # A sentence may be shown beside any card, so each is given the advised `move` to name.
    move = format_cards(analysis.best.cards)
    return [Remark(one.reason, {"move": move, **one.arguments}) for one in said]


def _why(advice: Advice) -> list[Remark]:
    if advice.view.phase == "pass":
        return _plan(advice)
    if plain := first_true(table.NO_CHOICE, advice):
        return plain
    rivals = _rivals(advice)
    if takes_points(advice):
        return _worth_it(rivals[0])
    if close_call := table.CLOSE_CALL.remarks(advice):
        return next(filter(None, map(rule_of_thumb, rivals)), []) + close_call
    worse = [rival for rival in rivals if not advice.analysis.equal(rival.other)]
    for rival in worse:
        if said := contrast(rival):
            return _with_the_suit(said, rival, rivals)
    return _in_points(worse[0])


def _why_not(advice: Advice) -> list[Remark]:
    analysis, playing = advice.analysis, advice.view.phase == "play"
    if playing and (plain := first_true((table.TOUCHING, *table.NO_CHOICE), advice)):
        return plain
    if analysis.equal(advice.other) or analysis.buys_chances(advice.other):
        return first_true(table.IN_POINTS, advice)
    if takes_points(advice):
        return with_required(advice, _worth_it(advice))
    said = contrast(advice) or first_true(table.IN_POINTS, advice)
    if not playing and len(said) == 1:
        said += _plan(advice)[:1]
    return with_required(advice, said)


def _rivals(advice: Advice) -> list[Advice]:
    """The advised move paired with each other move, from the one that most needs an answer."""
    analysis, knowledge = advice.analysis, advice.knowledge
    # What rules of thumb would play is what a player is likeliest to have in mind.
    tempting = Intermediate().choose(advice.view)

    def order(rival: Advice) -> tuple[bool, bool, bool]:
        play, other = rival.play, rival.other_play
        if queen_on_the_trick(knowledge):
            other_taker = other.on_top != play.on_top
        else:
            other_taker = other.sure_points < play.sure_points
        absurd = other.queen and not knowledge.trick
        return not other_taker, rival.other.cards != tempting, absurd

    others = [other for other in analysis.ranked if not analysis.touches(other)]
    return sorted((Advice(analysis, other) for other in others), key=order)


def _with_the_suit(said: list[Remark], answered: Advice, rivals: list[Advice]) -> list[Remark]:
    """A sentence that only says which card to save leaves the choice of suit to explain."""
    if Topic.CARD_TO_SAVE not in topics(said[0]):
        return said
    analysis, suits = answered.analysis, (answered.play.suit, answered.other_play.suit)
    others = [one for one in rivals if one.other_play.suit not in suits]
    worse = [one for one in others if not analysis.equal(one.other)]
    worst = max(worse, key=lambda one: analysis.cost(one.other), default=None)
    found = [
        *(contrast(worst) if worst else []),
        *(rule for rival in rivals for rule in rule_of_thumb(rival)),
        *(_in_points(worst) if worst else []),
    ]
    suit = next((one for one in found if Topic.CARD_TO_SAVE not in topics(one)), None)
    return [suit, said[0]] if suit else said


def _worth_it(advice: Advice) -> list[Remark]:
    """Why a card that is sure to take many points is still the one to play."""
    takes_more = advice.play.sure_points > advice.other_play.sure_points
    if takes_more and cause(advice.analysis, advice.other) in ("queen", "points"):
        return table.QUEEN_ANYWAY.remarks(advice) + first_true(table.IN_POINTS, advice)
    return contrast(advice) or _in_points(advice)


def _in_points(advice: Advice) -> list[Remark]:
    """What is left to say when no cause stands out. A moon that is the plan is reason enough."""
    for_the_moon = moon_chance(advice.analysis) >= MOON_IN_HAND
    return [] if for_the_moon else first_true(table.IN_POINTS, advice)


def _plan(advice: Advice) -> list[Remark]:
    moon = table.MOON_PASS.remarks(advice)
    return moon or table.GUARDED_QUEEN.remarks(advice) + passing.plan(advice)
