"""The puzzles that ship, and their ratings. `python -m scripts.ship_puzzles` writes their file.

It has one line for each, from the easiest. A line begins with all that is needed to choose a
puzzle, so that a device builds only the one that it sets.
"""

import json
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Any, Literal, NamedTuple, get_args

from ..entry import HandEntry
from ..skills import Skill
from .puzzle import Puzzle

FILE_NAME = "shipped.jsonl"

Difficulty = Literal["easy", "middling", "hard"]
"""Each is a third of the puzzles."""
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


class Listing(NamedTuple):
    rating: int
    skill: Skill
    difficulty: Difficulty


@cache
def listings() -> dict[str, Listing]:
    """By id, from the easiest."""
    rows = _rows()
    return {
        key: Listing(rating, skill, DIFFICULTIES[place * len(DIFFICULTIES) // len(rows)])
        for place, (key, (rating, skill, *_)) in enumerate(rows.items())
    }


def shipped_puzzle(puzzle_id: str) -> Puzzle | None:
    row = _rows().get(puzzle_id)
    return _parse_row(row) if row else None


@cache
def shipped() -> dict[str, Puzzle]:
    """By id, from the easiest."""
    return {key: _parse_row(row) for key, row in _rows().items()}


def format_line(puzzle: Puzzle, rating: int) -> str:
    """For a puzzle under the standard rules. Moves with the same figures are written together."""
    entry = puzzle.entry
    cards = [" ".join(names) for names in (entry.hand, entry.passed, entry.received, entry.plays)]
    runs = groupby((line.split(":") for line in puzzle.prices), key=lambda parts: parts[1])
    prices = [f"{','.join(move for move, _ in run)}:{figures}" for figures, run in runs]
    table = [entry.pass_offset, entry.leader, entry.totals]
    row = [puzzle.id, rating, puzzle.skill, cards, table, prices]
    return json.dumps(row, separators=(",", ":")) + "\n"


def _parse_row(row: list[Any]) -> Puzzle:
    _, skill, cards, (pass_offset, leader, totals), prices = row
    hand, passed, received, plays = (names.split() for names in cards)
    lines = [
        f"{move}:{figures}"
        for moves, figures in (price.split(":") for price in prices)
        for move in moves.split(",")
    ]
    entry = HandEntry(hand, pass_offset, passed, received, leader, plays, totals)
    return Puzzle(entry, tuple(lines), skill)


@cache
def _rows() -> dict[str, list[Any]]:
    lines = (files(__package__) / FILE_NAME).read_text(encoding="utf-8").splitlines()
    return {key: row for key, *row in map(json.loads, lines)}
