"""Does a search ten times larger, on fresh deals, bear out the shipped puzzles' answers?

python -m benchmarks.coach.puzzles [--quick]

It agrees if it puts every wrong move at least 2 points behind the answer. For a puzzle on the
game's end those are the points that the master plays for, which count the chance of winning.
"""

import sys
from collections import Counter

from corazones.coach.analysis import EFFORT, searched
from corazones.coach.puzzles import Puzzle, answers, shipped

JUDGE_SEED, LARGER, LEAD = 2002, 10, 2.0


def lead(puzzle: Puzzle, effort: float) -> float:
    opinion = puzzle.opinion()
    moves, right = [price.cards for price in opinion.prices], answers(opinion)
    prices = searched(opinion.view, JUDGE_SEED, effort, right[0], moves)
    wrong = [price for price in prices if price.cards in moves and price.cards not in right]
    return min(price.loss if puzzle.skill == "ending" else price.gap for price in wrong)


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
