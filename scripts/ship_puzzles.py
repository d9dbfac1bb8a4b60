"""Adds to the puzzles that ship from those that `scripts.find_puzzles` found, and rates them all.

python -m scripts.ship_puzzles runs/found.jsonl [--puzzles 540] [--drop ID ...]

A puzzle that ships stays, unless it is dropped, because players' tries name it.
"""

import argparse
from collections import Counter
from pathlib import Path
from statistics import fmean

from corazones.coach.puzzles import Puzzle, answers, collection, listed_moves, shipped
from corazones.progress.puzzle_rating import chance_of_solving
from corazones.progress.rating import ANCHORS
from corazones.rules.levels import Level
from harness.puzzle_solvers import Successes, successes
from scripts.find_puzzles import read

GUESS_RATING, HABIT_RATING = 900, 1100
"""These are assumed, well below the beginner's. The levels have their ratings from the ranking."""
HABIT_WEIGHT, MOST_ROUNDS = 0.25, 30
"""The habits are many and much alike, so each starts with this share of a level's weight."""
MARGIN = 0.02
"""On the hardest third, every habit must do so much worse than a guess."""
RANGE = 800
"""From the rating of the easiest puzzle to that of the hardest."""
PLACING_LEVELS: tuple[Level, ...] = ("beginner", "intermediate")
BAND = 100
"""New puzzles are chosen to even out the bands of ratings that are this wide."""
SKILL_WEIGHT = 0.3
"""How much a skill's count over all bands weighs against the count of a band."""


def fitted_rating(results: list[tuple[float, float, float]]) -> float:
    """The rating at which solvers would be expected to succeed as often as they do.

    Each result is a solver's rating, its share of successes, and its weight.
    """
    low, high = 0.0, 3000.0
    while high - low > 0.1:
        middle = (low + high) / 2
        surplus = sum(
            weight * (chance_of_solving(rating, middle) - share)
            for rating, share, weight in results
        )
        low, high = (middle, high) if surplus > 0 else (low, middle)
    return low


def solved_by(puzzle: Puzzle) -> Successes:
    analysis = puzzle.analysis()
    return successes(analysis.view, listed_moves(analysis), answers(analysis))


def hardness(shares: Successes, weights: dict[str, float]) -> float:
    """A first rating, which puts the puzzles in order. `weights` are those of the habits."""
    by_habit = fmean([shares.habits[name] for name in weights], list(weights.values()))
    return fitted_rating(
        [
            (GUESS_RATING, shares.chance, 1),
            (HABIT_RATING, by_habit, sum(weights.values())),
            (ANCHORS["beginner"], shares.beginner, 1),
            (ANCHORS["intermediate"], shares.intermediate, 1),
            (ANCHORS["expert"], shares.expert, 1),
            # The master is the search that gave the answer.
            (ANCHORS["master"], 1, 1),
        ]
    )


def chosen(
    kept: list[Puzzle], found: list[Puzzle], fitted: dict[str, float], count: int
) -> list[Puzzle]:
    """Each puzzle that is added is of the band and the skill that have fewest so far."""
    rows = [(fitted[puzzle.id] // BAND, puzzle.skill, puzzle) for puzzle in (*kept, *found)]
    taken, left = rows[: len(kept)], rows[len(kept) :]
    while left and len(taken) < count:
        bands, skills = Counter(row[0] for row in taken), Counter(row[1] for row in taken)
        crowding = [bands[band] + SKILL_WEIGHT * skills[skill] for band, skill, _ in left]
        taken.append(left.pop(crowding.index(min(crowding))))
    return [puzzle for _, _, puzzle in taken]


def easiest_first(
    kept: list[Puzzle], found: list[Puzzle], shares: dict[str, Successes], count: int
) -> list[Puzzle]:
    """A habit that does well on the hardest third is given more weight, until none does."""
    weights = dict.fromkeys(next(iter(shares.values())).habits, HABIT_WEIGHT)
    for _ in range(MOST_ROUNDS):
        fitted = {key: hardness(its_shares, weights) for key, its_shares in shares.items()}
        ranked = sorted((fitted[one.id], one.id, one) for one in chosen(kept, found, fitted, count))
        hardest = [shares[key] for _, key, _ in ranked[2 * len(ranked) // 3 :]]
        rates = {name: fmean(one.habits[name] for one in hardest) for name in weights}
        best = max(rates, key=rates.__getitem__)
        if rates[best] <= fmean(one.chance for one in hardest) - MARGIN:
            return [puzzle for _, _, puzzle in ranked]
        weights[best] += HABIT_WEIGHT
    raise SystemExit("Too few of the puzzles are hard. Find more, with --hard.")


def spread(in_order: list[Successes]) -> list[int]:
    """Ratings in even steps, since the first ratings fall in clumps.

    They are placed where the two lower levels would be expected to solve as many as they do. The
    expert has no say in that, because the puzzles were found with its help.
    """
    steps = [RANGE * place / (len(in_order) - 1) for place in range(len(in_order))]
    results = [
        (ANCHORS[level] - step, getattr(shares, level), 1.0)
        for level in PLACING_LEVELS
        for step, shares in zip(steps, in_order, strict=True)
    ]
    lowest = fitted_rating(results)
    return [round(lowest + step) for step in steps]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--puzzles", type=int, default=540)
    parser.add_argument("--drop", nargs="*", default=[], metavar="ID")
    options = parser.parse_args()
    kept = [puzzle for key, puzzle in shipped().items() if key not in options.drop]
    known = {*shipped(), *options.drop}
    found = [puzzle for _, puzzle in read(options.file) if puzzle.id not in known]
    shares = {puzzle.id: solved_by(puzzle) for puzzle in (*kept, *found)}
    puzzles = easiest_first(kept, found, shares, options.puzzles)
    ratings = spread([shares[puzzle.id] for puzzle in puzzles])
    text = "".join(map(collection.format_line, puzzles, ratings))
    Path(collection.__file__).with_name(collection.FILE_NAME).write_text(text, encoding="utf-8")
    print(f"{len(puzzles)} puzzles, rated {ratings[0]} to {ratings[-1]}")


if __name__ == "__main__":
    main()
