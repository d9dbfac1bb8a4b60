"""A small network's estimate of the search's evaluations, for a device that cannot search.

The advised move is the expert's. `python -m training.estimate` fits the weights.
"""

import json
import math
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from operator import mul

from ...knowledge.certainties import same_move
from ...knowledge.seat import SeatKnowledge
from ...players.expert import Expert
from ...rules.cards import Cards
from ...rules.scoring import NO_SCORES, point_scale
from ...rules.view import View
from ..analysis import SMALLEST_MISTAKE, MoveEval
from .features import move_features, position_features, prospect_features
from .lookahead import Kernel, prospects, try_cards
from .surprisals import surprisals

Layer = list[list[float]]
"""A row for each output: its bias, and then its weights."""

OUTPUTS = ("mistake", "gap", "points", "win", "queen", "moon_for", "moon_against", "game_ends")
POINT_UNIT = 5.0
ERROR = 0.5
"""Every gap is given this error, so that a smaller gap counts as none."""
DEALS = 30
"""The estimate's chances are trusted about as far as a search of this many deals."""


def estimate(view: View, include: Iterable[Cards] = ()) -> list[MoveEval]:
    """Every card, or the likeliest passes and those to `include`. The advised move is first."""
    advised = advised_move(view)
    guesses = {move: _run(row) for move, row in inputs(view, advised, include).items()}
    scale = point_scale(view.rules)
    return [_move_eval(move, guess, guesses[advised], scale) for move, guess in guesses.items()]


def advised_move(view: View) -> Cards:
    return Expert().choose(view)


def inputs(
    view: View, advised: Cards, include: Iterable[Cards] = (), kernel: Kernel = try_cards
) -> dict[Cards, list[float]]:
    """The network's inputs for each move, the advised one first. Equivalent cards share theirs."""
    knowledge, surprisal = SeatKnowledge(view), surprisals(view, [advised, *include])
    # A cost is in this hand's points, and late in a game the expert plays for other things.
    late = view.phase == "play" and any(view.totals)
    for_points = surprisals(view._replace(totals=NO_SCORES)) if late else surprisal
    likeliest = [advised, *sorted(surprisal, key=surprisal.__getitem__)]
    equivalents = {
        move: next(one for one in likeliest if same_move(knowledge, one, move))
        for move in (advised, *surprisal)
    }
    moves = list(dict.fromkeys(equivalents.values()))
    ahead = dict(zip(moves, prospects(knowledge, moves, kernel), strict=True))
    position, own = position_features(knowledge), move_features(knowledge, advised)
    least = min(surprisal.values())
    prior_gaps = {move: surprisal[move] - least for move in moves} | {advised: 0.0}
    position += [max(prior_gaps.values()) / 20, min([*prior_gaps.values()][1:], default=0) / 10]

    def row(move: Cards) -> list[float]:
        prior_gap, features = prior_gaps[move], move_features(knowledge, move)
        return [
            move == advised,
            prior_gap / 10,
            math.sqrt(prior_gap) / 3,
            min(prior_gap, 12) / 6,
            (for_points[move] - for_points[advised]) / 10,
            *prospect_features(ahead[move], ahead[advised], ahead.values()),
            *position,
            *features,
            *(one - other for one, other in zip(features, own, strict=True)),
        ]

    rows = {move: row(move) for move in moves}
    return {move: rows[equivalent] for move, equivalent in equivalents.items()}


def _move_eval(
    move: Cards, guess: dict[str, float], advised: dict[str, float], scale: float
) -> MoveEval:
    gap = 0.0 if guess == advised else max(POINT_UNIT * guess["gap"], 0.0)
    # One output was fitted to tell mistakes apart, and the gap must agree with it.
    marked = guess != advised and guess["mistake"] > 0
    gap = scale * (max(gap, SMALLEST_MISTAKE + 0.1) if marked else min(gap, SMALLEST_MISTAKE - 0.1))
    error = scale * ERROR if gap else 0.0
    win, queen, moon_for, moon_against, ends = (_chance(guess[name]) for name in OUTPUTS[3:])
    points = scale * POINT_UNIT * guess["points"]
    return MoveEval(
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
