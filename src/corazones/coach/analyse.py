"""The one analysis of a position. It depends on the player's view, and on nothing else."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from ..knowledge.certainties import real_choice, same_move
from ..knowledge.seat import SeatKnowledge, check_turn
from ..players.engine.objective import POINT_WORTH, urgency
from ..players.engine.rows import seen_row
from ..rules.cards import Cards
from ..rules.view import View
from .analysis import Analysis, MoveEval

if TYPE_CHECKING:
    from ..players.search import MoveValue

COACH_SEED = 0
"""The seed is fixed, so that equal views get equal advice."""
EFFORT, IDLE_EFFORT = 0.8, 0.05
"""Shares of the master's effort. The second is for a position whose moves cannot differ."""


def analyse(view: View, effort: float = 1.0) -> Analysis:
    """Evaluates every legal card, or the likeliest passes."""
    check_turn(view)
    # A table of options is read card by card, so each gets as many deals as the best.
    cards = [(card,) for card in view.legal if view.phase == "play"]
    effort *= EFFORT if real_choice(view) else IDLE_EFFORT
    evals = searched(view, COACH_SEED, effort, exact=cards)
    return Analysis(view, _plainest_first(SeatKnowledge(view), evals))


def analyse_passes(view: View, passes: Collection[Cards]) -> Analysis:
    """Evaluates these passes alone, and advises the best of them."""
    from ..players.search import search

    moves = [one for one in search(view, COACH_SEED, EFFORT, passes).moves if one.cards in passes]
    return Analysis(view, tuple(_move_eval(view, move, moves[0]) for move in moves))


def second_look(analysis: Analysis, move: Cards, effort: float = 1.0) -> Analysis:
    """Evaluates one move again, on fresh deals. The advised move stays what it was."""
    view, best = analysis.view, analysis.best
    fresh = searched(view, COACH_SEED + 1, EFFORT * effort, best.cards, [move])
    again = _shifted({one.cards: one for one in fresh}[move], fresh[0], best)
    evals = [
        again._replace(cards=one.cards) if same_move(analysis.knowledge, one.cards, move) else one
        for one in analysis.evals
    ]
    return replace(analysis, evals=(*evals, *([] if analysis.find(move) else [again])))


def searched(
    view: View, seed: int, effort: float, against: Cards | None = None, exact: Iterable[Cards] = ()
) -> list[MoveEval]:
    """The search's evaluations, by default against its own choice, which comes first.

    The moves in `exact` are played out on as many deals as the move that they are set against.
    """
    from ..players.search import search

    include = [*exact, *([against] if against else [])]
    result = search(view, seed, effort, include, every=against is None)
    first = result[against or result.best]
    moves = [first, *(move for move in result.moves if move is not first)]
    return [_move_eval(view, move, first) for move in moves]


def _move_eval(view: View, move: "MoveValue", first: "MoveValue") -> MoveEval:
    gap, loss = first.margin - move.margin, move.loss - first.loss
    loss_error = 0.0 if move is first else max(move.loss_error, first.loss_error)
    # The search gives the error of the loss alone. The gap's error follows from the ratio of loss
    # to gap, which is 1 early in a game, and late in it at least the weight left to a point.
    least = 1 - urgency(seen_row(view)) * (1 - POINT_WORTH)
    ratio = min(max(abs(loss / gap) if gap else 1.0, least), 1.0)
    chances = move.win, move.queen, move.moon_for, move.moon_against, move.game_ends
    return MoveEval(
        move.cards, move.points, gap, loss_error / ratio, loss, loss_error, *chances, move.deals
    )


def _shifted(move: MoveEval, fresh: MoveEval, first: MoveEval) -> MoveEval:
    """An evaluation on fresh deals, corrected by how much those deals changed the advised move."""

    def chance(own: float, then: float, now: float) -> float:
        return own if own in (0, 1) else min(max(own - now + then, 0.0), 1.0)

    return move._replace(
        points=move.points - fresh.points + first.points,
        win=chance(move.win, first.win, fresh.win),
        queen=chance(move.queen, first.queen, fresh.queen),
        moon_for=chance(move.moon_for, first.moon_for, fresh.moon_for),
        moon_against=chance(move.moon_against, first.moon_against, fresh.moon_against),
        game_ends=chance(move.game_ends, first.game_ends, fresh.game_ends),
    )


def _plainest_first(knowledge: SeatKnowledge, evals: list[MoveEval]) -> tuple[MoveEval, ...]:
    """Of equivalent cards, advise the one that a sentence can call "your lowest" or "highest"."""
    equivalents = sorted(one for one in evals if same_move(knowledge, one.cards, evals[0].cards))
    cannot_duck = knowledge.following and all(map(knowledge.overtakes, knowledge.legal))
    low = not knowledge.trick or (cannot_duck and equivalents[0].cards[0] == knowledge.legal[0])
    advised = equivalents[0 if low else -1]
    return (advised, *(one for one in evals if one is not advised))
