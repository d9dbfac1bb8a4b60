"""The review of a hand: what each of a seat's choices cost, judged on what it could know."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from ..players.network.model import SHIPPED
from ..rules.cards import Cards, card_names
from ..rules.game import Game
from .analyse import analyse, second_look
from .analysis import Analysis, MoveEval, Source
from .entry import entry_of
from .finished import finished_hand, trick_number, turns
from .hints import Option, options
from .par import Par, par
from .puzzles import puzzle_id
from .reasons import Arguments, Remark, explain, why_not
from .skills import Skill, skill

COACH_VERSION = 4
"""Raise it when the same hand and model would be reviewed differently: stored reviews bear it."""
SECOND_LOOKS = 2

Progress = Callable[[int, int], object]


@dataclass(frozen=True)
class Decision:
    move: int
    """How many moves of the hand came before, as in `steps`."""
    played: list[str]
    best: list[str]
    """The hint's cards."""
    reason: str
    """Why `best`: against the move played if that is worse, and otherwise as the hint says."""
    arguments: Arguments
    cost: float
    error: float
    mistake: bool
    totals_decide: bool
    """What sets the moves apart is the chance of winning the game, more than this hand's points."""
    options: list[Option]
    """Every legal card, or the passes tried, best first."""
    also: list[Remark]
    skill: Skill | None
    """What the move played fell short in, if it did."""
    puzzle: str | None = None
    """The id of the puzzle that a mistake becomes."""


@dataclass(frozen=True)
class Verdict:
    """A review without par, which a device can make alone."""

    hand_number: int
    score: int
    points_lost: float
    """The sum of the decisions' costs."""
    mistakes: list[Decision]
    """The costliest comes first."""
    decisions: list[Decision]
    """Every move at which the seat had a choice."""
    by: Source


@dataclass(frozen=True)
class Review(Verdict):
    par: float
    luck: float


class AnalysedMove(NamedTuple):
    move: int
    played: Cards
    analysis: Analysis

    @property
    def move_eval(self) -> MoveEval:
        move_eval = self.analysis.find(self.played)
        assert move_eval is not None
        return move_eval


def review_name() -> str:
    """What a review is stored as: it names the coach and the model that made it."""
    return f"review {COACH_VERSION} {SHIPPED.id}"


def review(
    game: Game,
    hand_number: int,
    seat: int,
    on_progress: Progress = lambda done, total: None,
    *,
    effort: float = 1.0,
) -> Review:
    """Calls `on_progress(done, total)` between searches. `effort` multiplies their work."""
    choices = analyse_hand(game, hand_number, seat, "search", on_progress, effort)
    return with_par(game, seat, choices, par(game, hand_number, seat))


def with_par(game: Game, seat: int, choices: list[AnalysedMove], deal: Par) -> Review:
    judged = verdict(game, deal.hand_number, seat, choices, "search")
    return Review(**vars(judged), par=deal.par, luck=deal.luck)


def analyse_hand(
    game: Game,
    hand_number: int,
    seat: int,
    by: Source,
    on_progress: Progress = lambda done, total: None,
    effort: float = 1.0,
    *,
    without: Collection[int] = (),
) -> list[AnalysedMove]:
    """The coach's analysis of each position in which the seat had more than one legal card.

    `without` has the tricks that someone else played for it, with 0 for the pass.
    """
    positions = [
        (number, position.view(seat), move)
        for number, (mover, position, move) in enumerate(turns(game, hand_number))
        if mover == seat and len(position.hand.legal) > 1 and trick_number(position) not in without
    ]
    total, choices = len(positions) + SECOND_LOOKS, []
    for done, (number, view, move) in enumerate(positions):
        on_progress(done, total)
        choices.append(AnalysedMove(number, move, analyse(view, by, effort)))
    # Picking the best of several noisy values overstates a loss, so the largest get a second look.
    doubtful = sorted(choices, key=_at_issue, reverse=True)[:SECOND_LOOKS]
    for done, choice in enumerate(doubtful, len(positions)):
        on_progress(done, total)
        if _at_issue(choice) >= choice.analysis.smallest_mistake:
            again = second_look(choice.analysis, choice.played, effort)
            choices[choices.index(choice)] = choice._replace(analysis=again)
    on_progress(total, total)
    return choices


def verdict(
    game: Game, hand_number: int, seat: int, choices: list[AnalysedMove], by: Source
) -> Verdict:
    decisions = [decision(choice) for choice in choices]
    mistakes = sorted([one for one in decisions if one.mistake], key=lambda one: -one.cost)
    score = finished_hand(game, hand_number).scores[seat]
    lost = round(sum((one.cost for one in decisions), 0.0), 1)
    return Verdict(hand_number, score, lost, mistakes, decisions, by)


def decision(choice: AnalysedMove) -> Decision:
    analysis, move_eval = choice.analysis, choice.move_eval
    worse = analysis.mistake(move_eval) or analysis.cost(move_eval) > 0
    first, *also = why_not(analysis, move_eval) if worse else explain(analysis)
    compared = analysis.evals if analysis.equal(move_eval) else [move_eval]
    return Decision(
        move=choice.move,
        played=card_names(choice.played),
        best=card_names(analysis.best.cards),
        reason=first.reason,
        arguments=first.arguments,
        cost=analysis.cost(move_eval),
        error=round(move_eval.error, 1),
        mistake=analysis.mistake(move_eval),
        totals_decide=any(map(analysis.totals_decide, compared)),
        options=options(analysis),
        also=also,
        skill=skill(analysis, move_eval) if worse else None,
        puzzle=puzzle_id(entry_of(analysis.view)) if analysis.mistake(move_eval) else None,
    )


def _at_issue(choice: AnalysedMove) -> float:
    """The most that the move may have lost. A pass that was not tried must be evaluated."""
    analysis, move_eval = choice.analysis, choice.analysis.find(choice.played)
    if move_eval is None:
        return float("inf")
    if analysis.by == "estimate" or analysis.touches(move_eval) or not analysis.matters:
        return 0.0
    return max(move_eval.gap + move_eval.error, move_eval.loss + move_eval.loss_error)
