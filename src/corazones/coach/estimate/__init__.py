"""The search's prices as a small network guesses them, for a device that cannot search.

The advised move is the expert's. `python -m training.estimate` fits the weights.
"""

import json
import math
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from operator import mul

from ...players.expert import Expert
from ...players.heuristics.reading import Reading
from ...rules.cards import Cards
from ...rules.view import View
from ..certainties import same_move
from ..opinion import SMALLEST_MISTAKE, Price
from .doubts import dislikes
from .features import move_features, position_features

Layer = list[list[float]]
"""A row for each output: its bias, and then its weights."""

OUTPUTS = ("mistake", "gap", "points", "win", "queen", "moon_for", "moon_against", "game_ends")
POINT_UNIT = 5.0
ERROR = 0.5
"""Given as every gap's error, so that a smaller gap counts as none."""
DEALS = 30
"""The estimate's chances are trusted about as far as a search of so many deals."""


def estimate(view: View, include: Iterable[Cards] = ()) -> list[Price]:
    """The advised move first. Of the passes, the likeliest and those to `include`."""
    advised = advised_move(view)
    guesses = {move: _run(row) for move, row in inputs(view, advised, include).items()}
    return [_price(move, guess, guesses[advised]) for move, guess in guesses.items()]


def advised_move(view: View) -> Cards:
    return Expert().choose(view)


def inputs(view: View, advised: Cards, include: Iterable[Cards] = ()) -> dict[Cards, list[float]]:
    """The network's inputs for each move, the advised one first. Touching cards share theirs."""
    table, disliked = Reading(view), dislikes(view, [advised, *include])
    position, own = position_features(table), move_features(table, advised)
    least, rows = min(disliked.values()), {}
    for move in dict.fromkeys([advised, *disliked]):
        twin = min(
            (one for one in disliked if same_move(table, one, move)), key=disliked.__getitem__
        )
        if same_move(table, move, advised):
            twin = advised
        doubt = 0.0 if twin == advised else disliked[twin] - least
        features = move_features(table, twin)
        differences = [one - other for one, other in zip(features, own, strict=True)]
        doubts = [twin == advised, doubt / 10, math.sqrt(doubt) / 3, min(doubt, 12) / 6]
        rows[move] = [*doubts, *position, *features, *differences]
    return rows


def _price(move: Cards, guess: dict[str, float], advised: dict[str, float]) -> Price:
    gap = 0.0 if guess == advised else max(POINT_UNIT * guess["gap"], 0.0)
    # One output was fitted to tell mistakes apart, and the gap must agree with it.
    marked = guess != advised and guess["mistake"] > 0
    gap = max(gap, SMALLEST_MISTAKE) if marked else min(gap, SMALLEST_MISTAKE - 0.1)
    error = ERROR if gap else 0.0
    win, queen, moon_for, moon_against, ends = (_chance(guess[name]) for name in OUTPUTS[3:])
    points = POINT_UNIT * guess["points"]
    return Price(
        move, points, gap, error, gap, error, win, queen, moon_for, moon_against, ends, DEALS
    )


def _chance(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2


def _run(values: list[float]) -> dict[str, float]:
    layers = _layers()
    for layer in layers:
        biased = [1.0, *values]
        values = [sum(map(mul, row, biased)) for row in layer]
        if layer is not layers[-1]:
            values = [max(value, 0.0) for value in values]
    return dict(zip(OUTPUTS, values, strict=True))


@cache
def _layers() -> list[Layer]:
    layers: list[Layer] = json.loads((files(__package__) / "weights.json").read_bytes())
    return layers
