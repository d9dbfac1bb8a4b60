"""Reviews, each worked out once and then kept.

A review can be made one decision at a time, so that a host does other work in between.
"""

from contextlib import suppress
from dataclasses import dataclass, field

from ..coach.entry import holdings
from ..coach.finished import last_view
from ..coach.puzzles import Puzzle, make_puzzle
from ..coach.review import (
    Decision,
    PlayedMove,
    Review,
    analyse_move,
    decision,
    likely_mistakes_first,
    mistakes,
    moves_to_review,
    review_from,
    review_name,
)
from ..match.model import Pov
from ..match.stand_ins import stand_in_tricks
from .analyses import analysis_for, require_search
from .cached import put_cached, read_cached
from .caller import Caller
from .coach import HAND
from .matches import load_game
from .open_hands import refuse_open_cards
from .pars import hand_par
from .practice import remember
from .routing import route


@dataclass(frozen=True)
class ReviewProgress:
    done: int
    total: int
    """The hand's decisions."""
    decisions: list[Decision]
    """Those that are done, which will not change."""
    mistakes: list[Decision]
    """Among them. The costliest comes first."""
    review: Review | None
    """Null until it is complete."""


@dataclass
class _Draft:
    """What is kept of a review until it is complete."""

    order: list[int]
    """The moves to judge, by their numbers."""
    decisions: list[Decision] = field(default_factory=list)
    puzzles: dict[str, Puzzle] = field(default_factory=dict)


def stored_review(caller: Caller, id: str, n: int) -> Review | None:
    # A review is named after the weights, which a device may have failed to fetch.
    with suppress(FileNotFoundError):
        return read_cached(caller, id, n, review_name(), Review)
    return None


@route("GET", f"{HAND}/review", queue="reviews", quick_if=stored_review)
def hand_review(caller: Caller, id: str, n: int) -> Review:
    """Answers when the review is complete. It is computed once."""
    pov = load_game(caller, id).pov
    if review := stored_review(caller, id, n):
        return review
    draft, left = _resume(caller, pov, n)
    for move in left:
        _judge(caller, draft, move)
    return _complete(caller, pov, n, draft)


@route("GET", f"{HAND}/review/progress", queue="reviews", quick_if=stored_review)
def review_progress(caller: Caller, id: str, n: int) -> ReviewProgress:
    """Judges one more decision, the likely mistakes first. Ask again until there is a `review`."""
    pov = load_game(caller, id).pov
    if review := stored_review(caller, id, n):
        return _all_done(review)
    draft, left = _resume(caller, pov, n)
    if not left:
        return _all_done(_complete(caller, pov, n, draft))
    _judge(caller, draft, left[0])
    put_cached(caller, id, n, _draft_name(), draft)
    done = draft.decisions
    return ReviewProgress(len(done), len(draft.order), done, mistakes(done), None)


def _all_done(review: Review) -> ReviewProgress:
    count = len(review.decisions)
    return ReviewProgress(count, count, review.decisions, review.mistakes, review)


def _draft_name() -> str:
    return f"draft {review_name()}"


def _resume(caller: Caller, pov: Pov, n: int) -> tuple[_Draft, list[PlayedMove]]:
    """What has been judged so far, and the moves that are left."""
    game = pov.finished_hand(n)
    require_search(caller)
    refuse_open_cards(caller, holdings(last_view(game, n, 0)))
    moves = {one.move: one for one in moves_to_review(game, n, 0, stand_in_tricks(pov, n))}
    draft = read_cached(caller, pov.id, n, _draft_name(), _Draft)
    if draft is None or {*draft.order} != moves.keys():
        draft = _Draft([one.move for one in likely_mistakes_first(moves.values())])
    return draft, [moves[number] for number in draft.order[len(draft.decisions) :]]


def _judge(caller: Caller, draft: _Draft, move: PlayedMove) -> None:
    analysed = analyse_move(move, analysis_for(caller, move.view))
    draft.decisions.append(judged := decision(analysed))
    if judged.puzzle:
        draft.puzzles[judged.puzzle] = make_puzzle(analysed.analysis, analysed.move_eval)


def _complete(caller: Caller, pov: Pov, n: int, draft: _Draft) -> Review:
    # A stored par stands, even if today's expert would give another, as the chart shows it.
    review = review_from(pov.finished_hand(n), 0, draft.decisions, hand_par(caller, pov.id, n))
    remember(caller, pov, n, review.decisions, draft.puzzles)
    put_cached(caller, pov.id, n, review_name(), review)
    put_cached(caller, pov.id, n, _draft_name(), None)
    return review
