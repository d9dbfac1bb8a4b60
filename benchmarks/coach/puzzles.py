"""Are the hard puzzles hard, and does a search ten times larger bear out the answers?

python -m benchmarks.coach.puzzles [--file runs/leads.json] [--sample N] [--quick]

The search guesses deals from a seed that had no part in finding the puzzles. It confirms an answer
if it puts every wrong move at least 2 points behind. For a puzzle on the game's end those are the
points that the master plays for, which count the chance of winning. With `--file` it keeps its
results there, and a second run searches only the puzzles that the file lacks.
"""

import argparse
import json
import random
from collections import Counter
from pathlib import Path
from statistics import fmean

from corazones.coach.analyse import EFFORT, searched
from corazones.coach.puzzles import Puzzle, answers, listed_moves, listings, shipped
from corazones.coach.puzzles.collection import DIFFICULTIES
from corazones.progress.practice import FirstAnswer
from corazones.progress.puzzle_rating import puzzle_rating
from harness.puzzle_solvers import choice_of, expert_odds, habit_rates

JUDGE_SEED, LARGER, LEAD = 2027, 10, 2.0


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


def report_habits(ids: list[str]) -> None:
    thirds = [[key for key in ids if listings()[key].difficulty == it] for it in DIFFICULTIES]
    rates = [habit_rates(shipped()[key] for key in third) for third in thirds]
    print(f"{'Solved by':30}", *(f"{name:>9}" for name in DIFFICULTIES))
    for name in rates[0]:
        print(f"{name:30}", *(f"{third[name]:9.1%}" for third in rates))
    for name, among in (("all", ids), ("the hardest third", thirds[-1])):
        analyses = [
            shipped()[key].analysis() for key in among if listings()[key].skill == "passing"
        ]
        places = Counter(listed_moves(one).index(one.best.cards) + 1 for one in analyses)
        print(f"The right pass's place, in {name}: {dict(sorted(places.items()))}")


def report_levels(ids: list[str], orders: int) -> None:
    """Each level answers every puzzle, in several orders, as a player would."""
    for level in ("beginner", "intermediate", "expert"):
        solved = {key: _solves(level, shipped()[key]) for key in ids}
        ratings = [
            puzzle_rating({key: FirstAnswer(at, solved[key]) for at, key in enumerate(order)})
            for order in (random.Random(seed).sample(ids, len(ids)) for seed in range(orders))
        ]
        print(f"{level} solves {fmean(solved.values()):.0%}, and is rated {fmean(ratings):.0f}")


def _solves(level: str, puzzle: Puzzle) -> bool:
    analysis = puzzle.analysis()
    moves = listed_moves(analysis)
    if level != "expert":
        return choice_of(level, analysis.view, moves)[0] in answers(analysis)
    odds = expert_odds(analysis.view, moves)
    return max(odds, key=odds.__getitem__) in answers(analysis)


def report_leads(ids: list[str], effort: float, file: Path | None) -> None:
    leads: dict[str, float] = json.loads(file.read_bytes()) if file and file.exists() else {}
    for key in ids:
        if key not in leads:
            leads[key] = lead(shipped()[key], effort)
            if file:
                file.write_text(json.dumps(leads), encoding="utf-8")
        if leads[key] < LEAD:
            print(f"{key} ({listings()[key].skill}) leads by {leads[key]:.2f}", flush=True)
    confirmed, ahead = sum(leads[key] >= LEAD for key in ids), sum(leads[key] > 0 for key in ids)
    print(f"Confirmed: {confirmed} of {len(ids)} ({confirmed / len(ids):.1%}). Ahead: {ahead}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--file", type=Path)
    parser.add_argument("--sample", type=int, help="search only so many, drawn from a fixed seed")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    ids = list(listings())[:: 30 if options.quick else 1]
    print(dict(Counter(listings()[key].skill for key in ids)))
    report_habits(ids)
    report_levels(ids, orders=1 if options.quick else 20)
    drawn = random.Random(0).sample(ids, len(ids))
    if options.quick:
        report_leads(drawn[:3], 0.3, None)
    else:
        report_leads(drawn[: options.sample], LARGER * EFFORT, options.file)


if __name__ == "__main__":
    main()
