"""The review of a hand: what each of a seat's choices cost, judged on what it could know."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from ..rules.cards import Cards, card_names
from ..rules.game import Game
from ..rules.levels import Level
from ..rules.view import View
from .finished import turns
from .hints import COACH_SEED
from .par import par
from .reasons import Arguments, advise, explain, same_move

if TYPE_CHECKING:
    from ..players.search import Analysis, MoveValue

MAX_PASSES_LISTED = 8
SMALLEST_MISTAKE = 1.5
"""In points. A loss must also be this many times its standard error:"""
ERRORS = 2.5
FIRST_EFFORT, SECOND_EFFORT = 0.5, 1.5
SECOND_LOOKS = 4


@dataclass(frozen=True)
class Option:
    cards: list[str]
    points: float
    """The seat's expected score for the hand."""
    win: float
    """Its chance of winning the game."""
    cost: float
    """How much worse than the best move, in points, counting rivals' scores and the totals."""
    error: float


@dataclass(frozen=True)
class Decision:
    move: int
    """How many moves of the hand came before, as in `steps`."""
    played: list[str]
    best: list[str]
    reason: str
    """Why `best`; for a mistake, something that is true of it and false of the move played."""
    arguments: Arguments
    cost: float
    error: float
    mistake: bool
    totals_decide: bool
    """What sets the moves apart is the chance of winning the game, more than this hand's points."""
    options: list[Option]
    """Every legal card, or the passes tried, best first."""


@dataclass(frozen=True)
class Review:
    hand_number: int
    score: int
    par: float
    luck: float
    skill: float
    mistakes: list[Decision]
    """The few that cost most, dearest first."""
    decisions: list[Decision]
    """Every move at which the seat had a choice."""


def review(
    game: Game,
    hand_number: int,
    seat: int,
    on_progress: Callable[[int, int], object] = lambda done, total: None,
    *,
    effort: float = 1.0,
    rivals: Level = "master",
) -> Review:
    """Calls `on_progress(done, total)` between searches. `effort` multiplies their work."""
    choices = [
        (number, position.view(seat), move)
        for number, (mover, position, move) in enumerate(turns(game, hand_number))
        if mover == seat and len(position.hand.legal) > 1
    ]
    total = len(choices) + SECOND_LOOKS + 1
    decisions = []
    for done, choice in enumerate(choices):
        on_progress(done, total)
        decisions.append(judge(*choice, FIRST_EFFORT * effort, rivals=rivals))
    # The first look picks the best of several noisy values, which overstates a loss. A move is
    # marked only if fresh deals bear it out.
    suspects = [at for at, first in enumerate(decisions) if _suspect(first)]
    suspects = sorted(suspects, key=lambda at: -decisions[at].cost)[:SECOND_LOOKS]
    decisions = [replace(decision, mistake=False) for decision in decisions]
    for done, at in enumerate(suspects, len(choices)):
        on_progress(done, total)
        decisions[at] = judge(*choices[at], SECOND_EFFORT * effort, COACH_SEED + 1, rivals)
    on_progress(total - 1, total)
    deal = par(game, hand_number, seat)
    on_progress(total, total)
    mistakes = sorted([one for one in decisions if one.mistake], key=lambda one: -one.cost)
    return Review(hand_number, deal.score, deal.par, deal.luck, deal.skill, mistakes, decisions)


def judge(
    number: int,
    view: View,
    move: Cards,
    effort: float,
    seed: int = COACH_SEED,
    rivals: Level = "master",
) -> Decision:
    from ..players.search import search

    analysis = search(view, seed, effort, (move,), every=True)
    played, best = analysis[move], analysis[analysis.best]
    mistake = played.loss >= _clear_loss(played)
    pairs = [(best, played)] if mistake else [(played, other) for other in analysis.moves]
    if same_move(view, move, best.cards):
        better, reason = move, explain(view, move)
    else:
        better, reason = advise(view, best.cards, instead_of=move if mistake else None)
    code, arguments = reason or ("expected_points", {"points": round(best.points, 1)})
    return Decision(
        move=number,
        played=card_names(move),
        best=card_names(better),
        reason=code,
        arguments=arguments,
        cost=round(max(played.loss, 0.0), 1),
        error=round(played.loss_error, 1),
        mistake=mistake,
        totals_decide=any(_totals_prefer(*pair) for pair in pairs),
        options=_options(analysis, played, view),
    )


def _suspect(decision: Decision) -> bool:
    return decision.cost + decision.error >= SMALLEST_MISTAKE and decision.cost > decision.error


def _totals_prefer(better: "MoveValue", worse: "MoveValue") -> bool:
    """Whether a clear gap between two moves comes mostly from the chance of winning the game."""
    gap = better.value - worse.value
    return gap >= _clear_loss(worse) and better.margin - worse.margin < gap / 2


def _clear_loss(move: "MoveValue") -> float:
    return max(SMALLEST_MISTAKE, ERRORS * move.loss_error)


def _options(analysis: "Analysis", played: "MoveValue", view: View) -> list[Option]:
    listed = list(analysis.moves)
    if view.phase == "pass":
        listed = [one for at, one in enumerate(listed) if at < MAX_PASSES_LISTED or one == played]
    return [
        Option(
            card_names(one.cards),
            round(one.points, 1),
            round(one.win, 3),
            round(max(one.loss, 0.0), 1),
            round(one.loss_error, 1),
        )
        for one in listed
    ]
