"""The plans that a reason can name, and whether the search's own figures allow each."""

from enum import Enum, auto

from ..analysis import MoveEval

CONTRADICTION = 0.05
"""Two chances must be this far apart for one to speak for, or against, a plan."""


class Plan(Enum):
    """`benchmarks/coach/plans.py` says what each must bring about, and checks that it does."""

    FLUSH_THE_QUEEN = auto()
    GUARD_THE_QUEEN = auto()
    DODGE_THE_QUEEN = auto()
    UNLOAD_THE_QUEEN = auto()
    VOID_FOR_THE_QUEEN = auto()
    MAKE_A_VOID = auto()
    SHED_A_DANGER = auto()
    DUCK_THE_POINTS = auto()
    GET_OFF_LEAD = auto()
    KEEP_AN_EXIT = auto()
    KEEP_A_LOW_CARD = auto()
    STOP_A_MOON = auto()
    SHOOT_THE_MOON = auto()
    FEED_THE_LEADER = auto()
    KEEP_THE_GAME_ALIVE = auto()
    END_THE_GAME = auto()
    DODGE_A_PENALTY = auto()
    WIN_THE_BONUS = auto()
    SPARE_THE_PARTNER = auto()
    TAKE_OVER = auto()


def lead_of(plan: Plan | None, best: MoveEval, other: MoveEval) -> float | None:
    """How much likelier the advised move makes a plan's aim, if the search has a figure for it."""
    match plan:
        case Plan.GUARD_THE_QUEEN | Plan.DODGE_THE_QUEEN | Plan.UNLOAD_THE_QUEEN:
            return other.queen - best.queen
        case Plan.STOP_A_MOON:
            return other.moon_against - best.moon_against
        case Plan.SHOOT_THE_MOON:
            return best.moon_for - other.moon_for
        case Plan.KEEP_THE_GAME_ALIVE:
            return other.game_ends - best.game_ends
        case Plan.END_THE_GAME:
            return best.game_ends - other.game_ends
    return None


def allowed(plan: Plan | None, best: MoveEval, other: MoveEval) -> bool:
    """Whether a plan may be named at all: no figure says that the other move serves it better."""
    if plan in (Plan.FLUSH_THE_QUEEN, Plan.VOID_FOR_THE_QUEEN):
        return best.queen < other.queen + CONTRADICTION
    if plan is Plan.FEED_THE_LEADER:
        return best.win >= other.win
    lead = lead_of(plan, best, other)
    return lead is None or lead > -CONTRADICTION


def borne_out(plan: Plan | None, best: MoveEval, other: MoveEval) -> bool:
    """Whether a plan may be given as the difference between the two moves."""
    lead = lead_of(plan, best, other)
    return allowed(plan, best, other) if lead is None else lead >= CONTRADICTION
