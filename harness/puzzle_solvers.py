"""How the simple habits and the computers do on a puzzle, which is what makes it easy or hard."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from math import exp
from statistics import fmean
from typing import Any, NamedTuple

from corazones.coach.puzzles import Puzzle, answers, listed_moves
from corazones.players import computer
from corazones.players.engine.bits import card_set
from corazones.players.engine.rows import seen_row
from corazones.players.network.model import SHIPPED
from corazones.players.search.candidates import candidate_moves
from corazones.rules.cards import SUITS, Card, Cards
from corazones.rules.view import View

PAGE_SUITS = "CDSH"
"""The page puts a black suit between the red ones."""


def _page_suit(card: Card) -> int:
    return PAGE_SUITS.index(SUITS[card.suit])


ORDERS: dict[str, Callable[[Card], Any]] = {
    "in the API": int,
    "on the page": lambda card: (_page_suit(card), card.rank),
    "on the page, falling": lambda card: (_page_suit(card), -card.rank),
    "on the page, by rank": lambda card: (card.rank, _page_suit(card)),
}
"""The orders in which a player may be shown their cards."""


class Successes(NamedTuple):
    """Each solver's chance of giving a right answer."""

    chance: float
    """The share of the moves that are right."""
    habits: dict[str, float]
    beginner: float
    intermediate: float
    expert: float
    """The odds that the expert's network gives to the right moves."""


def habits(view: View, moves: Sequence[Cards]) -> dict[str, list[Cards]]:
    """The move that each habit picks, or those that tie. Passes must come as they are listed."""
    picks: dict[str, list[Cards]] = {}
    for name, key in ORDERS.items():
        shown = moves if view.phase == "pass" else [(it,) for it in sorted(view.legal, key=key)]
        picks[f"first {name}"], picks[f"last {name}"] = [shown[0]], [shown[-1]]
    picks["highest"] = _best(moves, lambda move: sum(card.rank for card in move))
    picks["lowest"] = _best(moves, lambda move: -sum(card.rank for card in move))
    picks["beginner"] = choice_of("beginner", view, moves)
    return picks


def choice_of(level: str, view: View, moves: Sequence[Cards]) -> list[Cards]:
    """The level's move. If its own pass is not offered, it takes the most similar one."""
    own = set(computer(level).choose(view))
    return _best(moves, lambda move: len(own.intersection(move)))


def expert_odds(view: View, moves: Sequence[Cards]) -> dict[Cards, float]:
    """Equivalent cards share their odds evenly."""
    named = {card_set(move): move for move in moves}
    odds = {
        named[cards]: exp(-candidate.prior_gap) / len(candidate.moves)
        for candidate in candidate_moves(SHIPPED.network("expert"), seen_row(view), list(named))
        for cards in candidate.moves
        if cards in named
    }
    total = sum(odds.values())
    return {move: odd / total for move, odd in odds.items()}


def share_right(picks: Sequence[Cards], right: Collection[Cards]) -> float:
    return fmean(move in right for move in picks)


def successes(view: View, moves: Sequence[Cards], right: Collection[Cards]) -> Successes:
    picks, odds = habits(view, moves), expert_odds(view, moves)
    if view.phase == "pass":
        # If its place made a pass hard, the hard ones would all have their answer in the middle.
        picks |= {name: list(moves) for name in picks if name.startswith(("first", "last"))}
    return Successes(
        chance=share_right(moves, right),
        habits={name: share_right(picked, right) for name, picked in picks.items()},
        beginner=share_right(picks["beginner"], right),
        intermediate=share_right(choice_of("intermediate", view, moves), right),
        expert=sum(odds[move] for move in right),
    )


def habit_rates(puzzles: Iterable[Puzzle]) -> dict[str, float]:
    """The share of these puzzles that each habit solves, and under "chance" that a guess does."""
    solved: dict[str, list[float]] = defaultdict(list)
    for puzzle in puzzles:
        analysis = puzzle.analysis()
        moves, right = listed_moves(analysis), answers(analysis)
        for name, picked in {"chance": moves, **habits(analysis.view, moves)}.items():
            solved[name].append(share_right(picked, right))
    return {name: fmean(shares) for name, shares in solved.items()}


def _best(moves: Sequence[Cards], merit: Callable[[Cards], int]) -> list[Cards]:
    most = max(map(merit, moves))
    return [move for move in moves if merit(move) == most]
