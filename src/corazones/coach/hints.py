"""A hint: a strong computer's choice, and why. It is made from the player's view alone."""

from dataclasses import dataclass

from ..players import computer
from ..players.heuristics.reading import check_turn
from ..rules.cards import Cards, card_names
from ..rules.levels import Level
from ..rules.view import View
from .estimate import expected_points
from .reasons import Arguments, advise

COACH_SEED = 0
"""Fixed, so that equal views get equal advice."""


@dataclass(frozen=True)
class Hint:
    cards: list[str]
    reason: str
    arguments: Arguments


def hint(view: View, level: Level = "master", *, rivals: Level = "master") -> Hint:
    """Any level but the master runs without numpy."""
    check_turn(view)
    move: Cards
    points = None
    if len(view.legal) == 1:
        move = view.legal
    elif level == "master":
        from ..players.search import search

        analysis = search(view, COACH_SEED)
        move, points = analysis.best, analysis[analysis.best].points
    else:
        move = computer(level, seed=COACH_SEED).choose(view)
    move, reason = advise(view, move)
    if reason:
        return Hint(card_names(move), *reason)
    points = expected_points(view, move) if points is None else points
    return Hint(card_names(move), "expected_points", {"points": round(points, 1)})
