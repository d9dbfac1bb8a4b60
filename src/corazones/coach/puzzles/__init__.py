"""Puzzles: positions kept with the coach's analysis, so that marking one needs no search.

`python -m scripts.find_puzzles` writes those that ship.
"""

import hashlib
import json
from functools import cache
from importlib.resources import files
from typing import Annotated, Literal, NamedTuple

from ...formats.codec import from_json, to_text
from ...rules.cards import Cards
from ...rules.options import HAND_SIZE
from ..analyse import analyse, analyse_passes
from ..analysis import Analysis, MoveEval, format_eval, parse_eval
from ..entry import HandEntry, entry_of, read_entry
from ..skills import Skill, skill

PASSES_OFFERED = 3
"""No pass is clearly the best of hundreds, so a puzzle offers a few to choose from."""


class Puzzle(NamedTuple):
    entry: HandEntry
    prices: Annotated[tuple[Annotated[str, range(120)], ...], range(2, HAND_SIZE + 1)]
    """Each move's evaluation, as `format_eval` writes it."""
    skill: Skill
    by: Literal["search", "estimate"] = "search"
    """Release 0.2.0 stored puzzles from a rough estimate, which `searched_again` marks."""

    @property
    def id(self) -> str:
        return puzzle_id(self.entry)

    def analysis(self) -> Analysis:
        """Raises ValueError if the puzzle is not valid, as can happen when a file was edited."""
        _, view = read_entry(self.entry)
        evals = tuple(map(parse_eval, self.prices))
        moves = sorted(move.cards for move in evals)
        if view.phase == "pass":
            fits = all(
                len(move) == len({*move} & {*view.legal}) == view.rules.pass_size for move in moves
            )
        else:
            fits = moves == [(card,) for card in view.legal]
        if not fits:
            raise ValueError("A puzzle's evaluations are not those of its moves.")
        return Analysis(view, evals)


def puzzle_id(entry: HandEntry) -> str:
    return hashlib.sha256(to_text(entry).encode()).hexdigest()[:12]


def make_puzzle(analysis: Analysis, mistake: MoveEval) -> Puzzle:
    """The position in which this move is a mistake."""
    evals = list(analysis.evals)
    if analysis.view.phase == "pass":
        wrong = [move for move in analysis.ranked if analysis.mistake(move) and move != mistake]
        evals = [analysis.best, mistake, *wrong][:PASSES_OFFERED]
    lines = tuple(map(format_eval, evals))
    return Puzzle(entry_of(analysis.view), lines, skill(analysis, mistake))


def searched_again(rough: Analysis) -> Analysis:
    """The same position and the same moves to choose from, with the search's evaluations."""
    if rough.view.phase == "pass":
        return analyse_passes(rough.view, {move.cards for move in rough.evals})
    return analyse(rough.view)


def answers(analysis: Analysis) -> list[Cards]:
    """The advised move first, and then any that are nearly as good."""
    return [
        move.cards
        for move in analysis.ranked
        if not analysis.mistake(move) and analysis.cost(move) < analysis.smallest_mistake
    ]


@cache
def shipped() -> dict[str, Puzzle]:
    """By id, in the order that they are set."""
    lines = (files(__package__) / "shipped.jsonl").read_text(encoding="utf-8").splitlines()
    puzzles = [from_json(Puzzle, json.loads(line)) for line in lines]
    return {puzzle.id: puzzle for puzzle in puzzles}
