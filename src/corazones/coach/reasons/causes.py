"""What most separates the advised move from another, by what the search saw."""

import math
from typing import Literal

from ...knowledge.certainties import points_left, queen_is_high_penalty
from ...players.engine.objective import WIN_WORTH
from ...players.guard.own_moon import moon_is_sure_to_lose
from ...rules.cards import QUEEN_OF_SPADES
from ..analysis import WIN_DROP, Analysis, MoveEval
from .claim import tenths
from .facts import no_rival_has_a_point

Cause = Literal["ending", "own_moon", "rival_moon", "queen", "points"]

# About what each is worth against the table's mean, in usual points.
OWN_MOON_WORTH, RIVAL_MOON_WORTH = 26, 13
SMALLEST_CHANGE = 0.12
STANDARD_ERRORS = 2.5
"""Two chances differ only if they are that far apart, and this many standard errors."""
SMALLEST_SHARE = 0.4
"""A cause must account for this much of the gap. The rest of a gap is other cards."""
MOON_IN_VIEW, MOON_IN_HAND = 0.2, 0.4
"""From the first chance of shooting, a reason must say so. From the second, it is the plan."""
MOON_ALARM = 16
"""In usual points. A seat that has so many, and every one so far, is plainly near a moon."""


def cause(analysis: Analysis, rival: MoveEval) -> Cause:
    certain = analysis.ruled_out(rival)
    if certain is not None and certain != "partner":
        return certain
    if analysis.totals_decide(rival) and not analysis.buys_chances(rival):
        return "ending"
    best, worths = analysis.best, _worths_in_the_hand(analysis, rival)
    if best.win - rival.win >= WIN_DROP:
        # Fewer points raise the chance of winning too. Only any further gain is the ending's.
        moved = differs(best.game_ends, rival.game_ends, min(best.deals, rival.deals))
        worths["ending"] = moved * (WIN_WORTH * (best.win - rival.win) - _gap(analysis, rival))
    return _largest(worths, _gap(analysis, rival))


def cause_in_the_hand(analysis: Analysis, rival: MoveEval) -> Cause:
    """The cause when the totals are ignored, which explains a better chance of winning."""
    return _largest(_worths_in_the_hand(analysis, rival), _gap(analysis, rival))


def _worths_in_the_hand(analysis: Analysis, rival: MoveEval) -> dict[Cause, float]:
    best, deals = analysis.best, min(analysis.best.deals, rival.deals)

    def gain(more: float, less: float) -> float:
        return more - less if differs(more, less, deals) and more > less else 0.0

    feared = queen_is_high_penalty(analysis.view.rules) and moon_chance(analysis) < MOON_IN_VIEW
    queen_worth = analysis.knowledge.values.of[QUEEN_OF_SPADES]
    return {
        "own_moon": OWN_MOON_WORTH * gain(moon_chance(analysis), rival.moon_for),
        "rival_moon": RIVAL_MOON_WORTH * gain(rival.moon_against, best.moon_against),
        "queen": queen_worth * gain(rival.queen, best.queen) if feared else 0.0,
    }


def _gap(analysis: Analysis, rival: MoveEval) -> float:
    return max(rival.gap, 0) / analysis.scale


def _largest(worths: dict[Cause, float], gap: float) -> Cause:
    largest = max(worths, key=worths.__getitem__)
    return largest if worths[largest] > SMALLEST_SHARE * gap else "points"


def moon_chance(analysis: Analysis) -> float:
    """The seat's chance of shooting after the advised move; 0 if that moon would lose the game."""
    knowledge, chance = analysis.knowledge, analysis.best.moon_for
    open_to_it = chance and no_rival_has_a_point(knowledge) and points_left(knowledge)
    return chance if open_to_it and not moon_is_sure_to_lose(knowledge) else 0.0


def differs(one: float, other: float, deals: int) -> bool:
    """Whether two chances, from the same deals, differ significantly and when told in tenths."""
    change = abs(one - other)
    # Only the deals on which the two moves end differently add to the variance.
    error = math.sqrt((change + 0.05) / deals)
    return change >= max(SMALLEST_CHANGE, STANDARD_ERRORS * error) and tenths(one) != tenths(other)
