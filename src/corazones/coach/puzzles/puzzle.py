"""A puzzle: a position kept with the coach's analysis, so that marking it needs no search."""

import hashlib
from typing import Annotated, Literal, NamedTuple

from ...formats.codec import to_json, to_text
from ...rules.cards import Cards, card_names
from ...rules.options import MAX_HAND_SIZE, PASS_SIZES
from ..analyse import analyse, analyse_passes
from ..analysis import Analysis, MoveEval, format_eval, parse_eval
from ..entry import HandEntry, Name, entry_of, read_entry
from ..skills import Skill, skill

PASSES_OFFERED = 3
"""No pass is clearly the best of hundreds, so a puzzle offers a few to choose from."""
PASS_ORDER_SALT = 5
"""Any byte would do. This one spreads the shipped puzzles' answers evenly over the places."""


class Puzzle(NamedTuple):
    entry: HandEntry
    prices: Annotated[tuple[Annotated[str, range(120)], ...], range(2, MAX_HAND_SIZE + 1)]
    """Each move's evaluation, as `format_eval` writes it."""
    skill: Skill
    by: Literal["search", "estimate"] = "search"
    """Release 0.2.0 stored puzzles from a rough estimate, which `searched_again` marks."""
    played: Annotated[tuple[Name, ...], range(PASS_SIZES.stop)] = ()
    """The mistake from which a player's own puzzle was made."""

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
    written = to_json(entry)
    if entry.rules.four_alone:
        # Ids were stored before the rules had these two options.
        del written["rules"]["seats"], written["rules"]["partners"]
    return hashlib.sha256(to_text(written).encode()).hexdigest()[:12]


def make_puzzle(analysis: Analysis, mistake: MoveEval) -> Puzzle:
    """The position in which this move is a mistake."""
    evals = list(analysis.evals)
    if analysis.view.phase == "pass":
        wrong = [move for move in analysis.ranked if analysis.mistake(move) and move != mistake]
        evals = [analysis.best, mistake, *wrong][:PASSES_OFFERED]
    lines = tuple(map(format_eval, evals))
    played = tuple(card_names(mistake.cards))
    return Puzzle(entry_of(analysis.view), lines, skill(analysis, mistake), played=played)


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


def listed_moves(analysis: Analysis) -> list[Cards]:
    """The cards in order, or the passes in an order that is fixed and tells nothing.

    Passes are not sorted, since one with the high spades would then have a place of its own.
    """
    moves = sorted(move.cards for move in analysis.evals)
    if analysis.view.phase != "pass":
        return moves
    salt = bytes([PASS_ORDER_SALT, *analysis.view.hand])
    return sorted(moves, key=lambda move: hashlib.sha256(salt + bytes(move)).digest())
