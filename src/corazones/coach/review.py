"""The review of a hand: what each of a seat's choices cost, judged on what it could know."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..knowledge.certainties import same_move
from ..knowledge.seat import SeatKnowledge
from ..players import computer
from ..players.network.model import SHIPPED
from ..rules.cards import Cards, card_names
from ..rules.game import Game
from ..rules.view import View
from .analyse import analyse, second_look
from .analysis import Analysis, MoveEval
from .entry import entry_of
from .finished import finished_hand, trick_number, turns
from .hints import Option, options
from .par import Par, par
from .puzzles import puzzle_id
from .reasons import Arguments, Remark, explain, why_not
from .skills import Skill, skill

COACH_VERSION = 6
"""Raise it when the same hand and model would be reviewed differently: stored reviews bear it."""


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
class Review:
    hand_number: int
    score: int
    points_lost: float
    """The sum of the decisions' costs."""
    mistakes: list[Decision]
    """The costliest comes first."""
    decisions: list[Decision]
    """Every move at which the seat had a choice."""
    par: float
    luck: float


class PlayedMove(NamedTuple):
    move: int
    played: Cards
    view: View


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


def review(game: Game, hand_number: int, seat: int, *, effort: float = 1.0) -> Review:
    """The whole review at once. `effort` multiplies the work of its searches."""
    decisions = map(decision, analyse_hand(game, hand_number, seat, effort))
    return review_from(game, seat, decisions, par(game, hand_number, seat))


def analyse_hand(
    game: Game, hand_number: int, seat: int, effort: float = 1.0
) -> list[AnalysedMove]:
    moves = moves_to_review(game, hand_number, seat)
    return [analyse_move(move, analyse(move.view, effort), effort) for move in moves]


def moves_to_review(
    game: Game, hand_number: int, seat: int, without: Collection[int] = ()
) -> list[PlayedMove]:
    """Each move at which the seat had more than one legal card.

    `without` has the tricks that someone else played for it, with 0 for the pass.
    """
    return [
        PlayedMove(number, move, position.view(seat))
        for number, (mover, position, move) in enumerate(turns(game, hand_number))
        if mover == seat and len(position.hand.legal) > 1 and trick_number(position) not in without
    ]


def likely_mistakes_first(moves: Iterable[PlayedMove]) -> list[PlayedMove]:
    """First the moves that share nothing with the expert's. Finding them takes no search."""
    expert = computer("expert")

    def is_like_the_experts(move: PlayedMove) -> bool:
        own = expert.choose(move.view)
        shared = {*move.played} & {*own}
        return bool(shared) or same_move(SeatKnowledge(move.view), move.played, own)

    return sorted(moves, key=is_like_the_experts)


def analyse_move(move: PlayedMove, analysis: Analysis, effort: float = 1.0) -> AnalysedMove:
    """From the hint's analysis of the move's view. No other move of the hand bears on it."""
    # Picking the best of several noisy values overstates a loss, so a large one gets a second look.
    if _at_issue(analysis, move.played) >= analysis.smallest_mistake:
        analysis = second_look(analysis, move.played, effort)
    return AnalysedMove(move.move, move.played, analysis)


def review_from(game: Game, seat: int, decisions: Iterable[Decision], deal: Par) -> Review:
    in_order = sorted(decisions, key=lambda one: one.move)
    score = finished_hand(game, deal.hand_number).scores[seat]
    lost = round(sum((one.cost for one in in_order), 0.0), 1)
    return Review(deal.hand_number, score, lost, mistakes(in_order), in_order, deal.par, deal.luck)


def mistakes(decisions: Iterable[Decision]) -> list[Decision]:
    """The costliest comes first."""
    return sorted([one for one in decisions if one.mistake], key=lambda one: (-one.cost, one.move))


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


def _at_issue(analysis: Analysis, played: Cards) -> float:
    """The most that the move may have lost. A pass that was not tried must be evaluated."""
    move_eval = analysis.find(played)
    if move_eval is None:
        return float("inf")
    if analysis.touches(move_eval) or not analysis.matters:
        return 0.0
    return max(move_eval.gap + move_eval.error, move_eval.loss + move_eval.loss_error)
