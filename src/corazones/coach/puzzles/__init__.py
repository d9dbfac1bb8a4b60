"""Puzzles: positions kept with the coach's prices, so that marking one needs no search.

`python -m scripts.find_puzzles` writes those that ship.
"""

import hashlib
import json
from functools import cache
from importlib.resources import files
from typing import Annotated, NamedTuple

from ...formats.codec import from_json, to_text
from ...rules.cards import Cards
from ...rules.options import HAND_SIZE
from ..entry import HandEntry, make_entry, read_entry
from ..opinion import Opinion, Price, Source, make_price, parse_price
from ..skills import Skill, skill

PASSES_OFFERED = 3
"""No pass is clearly the best of hundreds, so a puzzle offers a few to choose from."""


class Puzzle(NamedTuple):
    entry: HandEntry
    prices: Annotated[tuple[Annotated[str, range(120)], ...], range(2, HAND_SIZE + 1)]
    skill: Skill
    by: Source = "search"

    @property
    def id(self) -> str:
        return puzzle_id(self.entry)

    def opinion(self) -> Opinion:
        """Raises ValueError if the puzzle is not one, as may be when a file was edited."""
        _, view = read_entry(self.entry)
        prices = tuple(map(parse_price, self.prices))
        moves = sorted(price.cards for price in prices)
        if view.phase == "pass":
            fits = all(
                len(move) == len({*move} & {*view.legal}) == view.rules.pass_size for move in moves
            )
        else:
            fits = moves == [(card,) for card in view.legal]
        if not fits:
            raise ValueError("A puzzle's prices are not those of its moves.")
        return Opinion(view, prices, self.by)


def puzzle_id(entry: HandEntry) -> str:
    return hashlib.sha256(to_text(entry).encode()).hexdigest()[:12]


def make_puzzle(opinion: Opinion, mistake: Price) -> Puzzle:
    """The position in which this move is a mistake."""
    prices = list(opinion.prices)
    if opinion.view.phase == "pass":
        wrong = [price for price in opinion.ranked if opinion.mistake(price) and price != mistake]
        prices = [opinion.best, mistake, *wrong][:PASSES_OFFERED]
    lines = tuple(map(make_price, prices))
    return Puzzle(make_entry(opinion.view), lines, skill(opinion, mistake), opinion.by)


def answers(opinion: Opinion) -> list[Cards]:
    """The advised move first, and then any that are nearly as good."""
    return [
        price.cards
        for price in opinion.ranked
        if not opinion.mistake(price) and opinion.cost(price) < opinion.smallest_mistake
    ]


@cache
def shipped() -> dict[str, Puzzle]:
    """By id, in the order that they are set."""
    lines = (files(__package__) / "shipped.jsonl").read_text(encoding="utf-8").splitlines()
    puzzles = [from_json(Puzzle, json.loads(line)) for line in lines]
    return {puzzle.id: puzzle for puzzle in puzzles}
