"""What most separates the advised move from another, by what the search saw."""

import math
from typing import Literal

from ...players.engine.objective import WIN_WORTH
from ..opinion import WIN_DROP, Opinion, Price
from .claim import no_rival_has_a_point, tenths

Cause = Literal["ending", "own_moon", "rival_moon", "queen", "points"]

# About what each is worth against the table's mean, in points.
QUEEN_WORTH, OWN_MOON_WORTH, RIVAL_MOON_WORTH = 13, 26, 13
SMALLEST_CHANGE = 0.12
ERRORS = 2.5
SMALLEST_SHARE = 0.4
"""A cause must account for this much of the gap. The rest of a gap is hearts."""
MOON_IN_VIEW, MOON_IN_HAND = 0.2, 0.4
"""From the first chance of shooting, a reason must say so. From the second, it is the plan."""


def cause(opinion: Opinion, rival: Price) -> Cause:
    best, deals = opinion.best, min(opinion.best.deals, rival.deals)
    if certain := opinion.ruled_out(rival):
        return certain
    if opinion.totals_decide(rival) and not opinion.buys_chances(rival):
        return "ending"

    def gain(more: float, less: float) -> float:
        return more - less if differs(more, less, deals) and more > less else 0.0

    shooting = moon_chance(opinion) >= MOON_IN_VIEW
    worths: dict[Cause, float] = {
        "own_moon": OWN_MOON_WORTH * gain(moon_chance(opinion), rival.moon_for),
        "rival_moon": RIVAL_MOON_WORTH * gain(rival.moon_against, best.moon_against),
        "queen": 0.0 if shooting else QUEEN_WORTH * gain(rival.queen, best.queen),
    }
    if opinion.by == "search" and best.win - rival.win >= WIN_DROP:
        # The chance of winning follows the points: only what they leave is the ending's.
        moved = differs(best.game_ends, rival.game_ends, deals)
        worths["ending"] = moved * (WIN_WORTH * (best.win - rival.win) - max(rival.gap, 0))
    largest = max(worths, key=worths.__getitem__)
    return largest if worths[largest] > SMALLEST_SHARE * max(rival.gap, 0) else "points"


def moon_chance(opinion: Opinion) -> float:
    """Of the seat's shooting, after the advised move."""
    return opinion.best.moon_for if no_rival_has_a_point(opinion.table) else 0.0


def differs(one: float, other: float, deals: int) -> bool:
    """Whether two chances, measured on the same deals, are apart beyond doubt and in words."""
    change = abs(one - other)
    # Only the deals on which the two moves end differently add to the variance.
    error = math.sqrt((change + 0.05) / deals)
    return change >= max(SMALLEST_CHANGE, ERRORS * error) and tenths(one) != tenths(other)
