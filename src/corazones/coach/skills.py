"""The skills that points lost and puzzles are sorted by."""

from typing import Literal, get_args

from ..rules.cards import SPADES
from .analysis import Analysis, MoveEval
from .reasons.causes import Cause, cause
from .reasons.facts import queen_on_the_trick

Skill = Literal["passing", "queen", "leading", "ducking", "stopping", "shooting", "ending"]
"""Ducking includes discarding. Stopping and shooting are of the moon, and ending of the game."""
SKILLS: tuple[Skill, ...] = get_args(Skill)

_BY_CAUSE: dict[Cause, Skill] = {
    "ending": "ending",
    "own_moon": "shooting",
    "rival_moon": "stopping",
}


def skill(analysis: Analysis, other: MoveEval) -> Skill:
    """The skill that it takes to choose the advised move over this one."""
    if analysis.view.phase == "pass":
        return "passing"
    knowledge, main = analysis.knowledge, cause(analysis, other)
    if main in _BY_CAUSE:
        return _BY_CAUSE[main]
    spades = SPADES in (analysis.best.cards[0].suit, other.cards[0].suit)
    if main == "queen" and (spades or queen_on_the_trick(knowledge)):
        return "queen"
    return "ducking" if knowledge.trick else "leading"
