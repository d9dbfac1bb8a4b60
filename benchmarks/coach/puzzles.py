"""Does a search ten times larger, on fresh deals, bear out the shipped puzzles' answers?

python -m benchmarks.coach.puzzles [--quick]

It agrees if it puts every wrong move at least 2 points behind the answer. For a puzzle on the
game's end those are the points that the master plays for, which count the chance of winning.
"""

import sys
from collections import Counter

from corazones.coach.analyse import EFFORT, searched
from corazones.coach.puzzles import Puzzle, answers, shipped

JUDGE_SEED, LARGER, LEAD = 2002, 10, 2.0


def lead(puzzle: Puzzle, effort: float) -> float:
    analysis = puzzle.analysis()
    moves, right = [move_eval.cards for move_eval in analysis.evals], answers(analysis)
    evals = searched(analysis.view, JUDGE_SEED, effort, right[0], moves)
    wrong = [
        move_eval
        for move_eval in evals
        if move_eval.cards in moves and move_eval.cards not in right
    ]
    return min(move_eval.loss if puzzle.skill == "ending" else move_eval.gap for move_eval in wrong)


def main() -> None:
    quick = "--quick" in sys.argv
    puzzles = list(shipped().values())[: 3 if quick else None]
    agreed = 0
    for puzzle in puzzles:
        found = lead(puzzle, 0.3 if quick else LARGER * EFFORT)
        agreed += found >= LEAD
        if found < LEAD:
            print(f"{puzzle.id} ({puzzle.skill}) leads by {found:.1f}", flush=True)
    print(f"Agreed: {agreed} of {len(puzzles)} ({agreed / len(puzzles):.1%})")
    print(dict(Counter(puzzle.skill for puzzle in puzzles)))


if __name__ == "__main__":
    main()
