"""The skills that points lost and puzzles are sorted by."""

from typing import Literal, get_args

from ..rules.cards import SPADES
from .opinion import Opinion, Price
from .reasons.causes import Cause, cause
from .reasons.claim import queen_on_the_trick

Skill = Literal["passing", "queen", "leading", "ducking", "stopping", "shooting", "ending"]
"""Ducking includes discarding. Stopping and shooting are of the moon, and ending of the game."""
SKILLS: tuple[Skill, ...] = get_args(Skill)

_BY_CAUSE: dict[Cause, Skill] = {
    "ending": "ending",
    "own_moon": "shooting",
    "rival_moon": "stopping",
}


def skill(opinion: Opinion, other: Price) -> Skill:
    """The one that it takes to choose the advised move over this one."""
    if opinion.view.phase == "pass":
        return "passing"
    table, main = opinion.table, cause(opinion, other)
    if main in _BY_CAUSE:
        return _BY_CAUSE[main]
    spades = SPADES in (opinion.best.cards[0].suit, other.cards[0].suit)
    if main == "queen" and (spades or queen_on_the_trick(table)):
        return "queen"
    return "ducking" if table.trick else "leading"
