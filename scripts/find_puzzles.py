"""Finds the puzzles that ship, among positions that were searched roughly.

python -m training.searched runs/rough.jsonl --positions 36000 --effort 0.06 --share 0.35
python -m scripts.find_puzzles runs/rough.jsonl

A position becomes a puzzle if the rough search, and then a larger one on other deals, both put
every wrong move far behind the answer.
"""

import json
import sys
from collections.abc import Iterator
from itertools import chain, zip_longest
from pathlib import Path

from corazones.coach import puzzles
from corazones.coach.analyse import COACH_SEED, analyse, searched
from corazones.coach.analysis import Analysis, MoveEval
from corazones.coach.entry import entry_of, read_entry
from corazones.coach.puzzles import PASSES_OFFERED, Puzzle, answers, make_puzzle
from corazones.coach.skills import SKILLS, Skill, skill
from corazones.formats.codec import to_json
from corazones.players import computer
from corazones.rules.cards import Cards
from corazones.rules.options import STANDARD
from corazones.rules.view import View
from training.searched import read

WANTED: dict[Skill, int] = dict.fromkeys(SKILLS, 32) | {"passing": 24, "queen": 38, "ducking": 38}
ROUGH_LEAD, PASS_LEAD = 2.5, 4.0
LEAD, ERRORS = 2.3, 2
"""The answer must lead by so many points, after so many standard errors are taken off."""
EFFORT = 0.4


def wrong_moves(analysis: Analysis) -> list[MoveEval]:
    """From the nearest. Of the passes, only the few that are offered."""
    right = answers(analysis)
    wrong = [move_eval for move_eval in analysis.ranked if move_eval.cards not in right]
    return wrong[1 - PASSES_OFFERED :] if analysis.view.phase == "pass" else wrong


def lead(analysis: Analysis, errors: float = 0) -> float:
    """Over the nearest wrong move: by the hand's points too, unless the totals decide."""
    leads = [
        min(
            move_eval.loss - errors * move_eval.loss_error,
            float("inf")
            if analysis.totals_decide(move_eval)
            else move_eval.gap - errors * move_eval.error,
        )
        for move_eval in wrong_moves(analysis)
    ]
    return min(leads, default=0.0)


def careless_moves(view: View) -> list[Cards]:
    """What the two lower levels would do, the stronger first."""
    return [tuple(sorted(computer(level).choose(view))) for level in ("intermediate", "beginner")]


def trap(analysis: Analysis) -> MoveEval:
    """The wrong move that a player is likeliest to make."""
    wrong = {move_eval.cards: move_eval for move_eval in wrong_moves(analysis)}
    tempting = [wrong[move] for move in careless_moves(analysis.view) if move in wrong]
    return (tempting or [*wrong.values()])[0]


def difficulty(analysis: Analysis) -> int:
    """How many of the lower levels get it wrong."""
    wrong = [move_eval.cards for move_eval in wrong_moves(analysis)]
    return sum(move in wrong for move in careless_moves(analysis.view))


def one_answer(analysis: Analysis) -> bool:
    return all(
        analysis.touches(move_eval)
        for move_eval in analysis.evals
        if move_eval.cards in answers(analysis)
    )


def promising(evals: tuple[MoveEval, ...]) -> bool:
    """A quick test, which spares most positions the slower ones."""
    losses = [move_eval.loss for move_eval in evals if move_eval.loss > 0.5]
    if len(evals[0].cards) == STANDARD.pass_size:
        return max(losses, default=0) >= 2 * PASS_LEAD
    return min(losses, default=0) >= ROUGH_LEAD


def candidates(path: Path) -> dict[Skill, list[Analysis]]:
    """The most promising first: those with one answer, that the lower levels miss, by far."""
    found: dict[Skill, list[Analysis]] = {name: [] for name in SKILLS}
    for _, _, analysis in read(path, promising):
        if analysis.view.rules.standard and lead(analysis) >= ROUGH_LEAD:
            found[skill(analysis, trap(analysis))].append(analysis)
    for analyses in found.values():
        analyses.sort(key=lambda one: (not one_answer(one), not difficulty(one), -lead(one, 1)))
    return found


def confirmed(rough: Analysis) -> Analysis | None:
    """The position from seat 0, evaluated on other deals, if its answer is still clear."""
    view = read_entry(entry_of(rough.view))[1]
    if view.phase == "pass":
        analysis = _with_careless_passes(view, rough)
    else:
        analysis = analyse(view, effort=EFFORT)
        if not one_answer(analysis) and not difficulty(analysis):
            return None
    return analysis if lead(analysis, ERRORS) >= LEAD else None


def _with_careless_passes(view: View, rough: Analysis) -> Analysis:
    """The advised pass, and the two that cost most of those that a player might try."""
    highest = tuple(sorted(sorted(view.hand, key=lambda card: -card.rank)[: STANDARD.pass_size]))
    tried = {*careless_moves(view), highest, *(move_eval.cards for move_eval in wrong_moves(rough))}
    best, *others = searched(view, COACH_SEED + 1, 2 * EFFORT, rough.best.cards, sorted(tried))
    wrong = [move_eval for move_eval in others if min(move_eval.gap, move_eval.loss) >= PASS_LEAD]
    wrong = [move_eval for move_eval in wrong if move_eval.cards in tried][1 - PASSES_OFFERED :]
    return Analysis(view, (best, *(wrong if len(wrong) == PASSES_OFFERED - 1 else ())))


def best_of(name: Skill, analyses: list[Analysis], hands: set[str]) -> Iterator[Analysis]:
    found = 0
    for rough in analyses:
        hand = " ".join(entry_of(rough.view).hand)
        if (
            hand not in hands
            and (analysis := confirmed(rough))
            and skill(analysis, trap(analysis)) == name
        ):
            hands.add(hand)
            yield analysis
            if (found := found + 1) == WANTED[name]:
                break
    print(f"{name}: {found}, from {len(analyses)} candidates", flush=True)


def line(puzzle: Puzzle) -> str:
    document = to_json(puzzle)
    del document["entry"]["rules"], document["by"]
    return json.dumps(document, separators=(",", ":")) + "\n"


def main() -> None:
    hands: set[str] = set()
    by_skill = [
        sorted(best_of(name, analyses, hands), key=lambda one: (difficulty(one), -lead(one)))
        for name, analyses in candidates(Path(sys.argv[1])).items()
    ]
    # The skills take turns, each from its easiest.
    analyses = filter(None, chain.from_iterable(zip_longest(*by_skill)))
    text = "".join(line(make_puzzle(analysis, trap(analysis))) for analysis in analyses)
    Path(puzzles.__file__).with_name("shipped.jsonl").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
