"""Search: plays each candidate move out on deals guessed from one seat's view.

It is bounded by work, so a seed and a view always give the same analysis on one machine. It keeps
no state, and releases the GIL while it plays, so any number of threads may search at once.
"""

import hashlib
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ...knowledge.seat import SeatKnowledge
from ...rules.cards import DECK, Cards, format_cards
from ...rules.scoring import point_scale
from ...rules.view import View
from ..engine.bits import card_set, members
from ..engine.hand import END, PENALTY, decided
from ..engine.rows import seen_row
from ..guard import sound_cards
from ..network.model import ROLLOUT_POLICY, SHIPPED, Model
from .candidates import Candidate, candidate_moves, guarded
from .deal_filter import DealFilter
from .outcomes import (
    GAME_ENDS,
    MARGIN,
    MOON_AGAINST,
    MOON_FOR,
    POINTS,
    TAKES_QUEEN,
    VALUE,
    WIN,
    Outcomes,
    after,
    outcomes,
)
from .race import Tuning, race
from .rollouts import play_out_kinds

# The expert is seldom far wrong at the pass and in the first three tricks. Later it often is, as
# the order of play has told more than its inputs hold.
EARLY = Tuning(max_prior_gap=11, prior_gap_cost=0.08, spread=0.35, work=50_000, moon_cost=6)
LATE = Tuning(max_prior_gap=17, prior_gap_cost=0.08, spread=1.1, work=75_000, moon_cost=6)
LATE_FROM = 12
EXPERT_FROM = 22
"""Once this many cards have been played, rollouts are short enough to use the expert."""
EXPERT_WORK = 6
"""One call of the expert counts as this many calls of the rollout policy."""
MAX_EFFORT = 100


@dataclass(frozen=True)
class MoveValue:
    """A move's means over guessed deals. Each error is a standard error."""

    cards: Cards
    points: float
    """The seat's score for the whole hand."""
    points_error: float
    margin: float
    """The table's mean score minus the seat's."""
    win: float
    """The chance of winning the game."""
    value: float
    """What the master plays for, in points: the margin early in a game, mostly the win late."""
    loss: float
    """The best move's value minus this one's, on the same deals. Noise can make it negative."""
    loss_error: float
    deals: int
    queen: float
    """The chance that the seat ends the hand with the queen, even if it has taken her already."""
    moon_for: float
    """The chance that the seat shoots the moon."""
    moon_against: float
    """The chance that a rival does."""
    game_ends: float
    """The chance that this hand is the game's last."""


@dataclass(frozen=True)
class SearchResult:
    moves: tuple[MoveValue, ...]
    """The master's choice, and then the others by their loss."""
    rollouts: int

    @property
    def best(self) -> Cards:
        return self.moves[0].cards

    def __getitem__(self, move: Cards) -> MoveValue:
        return {value.cards: value for value in self.moves}[tuple(sorted(move))]


def search(
    view: View,
    seed: int | None = 0,
    effort: float = 1.0,
    include: Iterable[Cards] = (),
    every: bool = False,
    *,
    model: Model = SHIPPED,
) -> SearchResult:
    """Evaluate the moves that the expert finds plausible or, with `every`, all legal cards.

    Moves to `include` are played out on as many deals as the best one. `effort` multiplies the
    work. A card that the guard rules out is never the best, whatever its value.
    """
    row = seen_row(view)
    wanted = [_checked(view, move) for move in include]
    candidates = _worth_searching(view, row, wanted, every, model)
    kept = [index for index, candidate in enumerate(candidates) if {*candidate.moves} & {*wanted}]
    return _run_race(view, row, candidates, kept, seed, effort, model)


def best_move(
    view: View, seed: int | None = 0, effort: float = 1.0, *, model: Model = SHIPPED
) -> Cards:
    """The search's choice, with no rollouts where they could not change it."""
    row = seen_row(view)
    candidates = _worth_searching(view, row, [], False, model)
    if len(candidates) == 1 or decided(row):
        return tuple(DECK[card] for card in members(candidates[0].moves[0]))
    return _run_race(view, row, candidates, [], seed, effort, model).best


def _run_race(
    view: View,
    row: list[int],
    candidates: list[Candidate],
    kept: list[int],
    seed: int | None,
    effort: float,
    model: Model,
) -> SearchResult:
    if not 0 < effort <= MAX_EFFORT:
        raise ValueError(f"The effort must be over 0 and at most {MAX_EFFORT}, not {effort}.")
    late = len(view.plays) >= EXPERT_FROM
    policy, cost = ("expert", EXPERT_WORK) if late else (ROLLOUT_POLICY, 1)
    networks, rng = (model.network(policy), model.network("rivals")), rng_for(seed, row)
    deal_filter = DealFilter(view, rng, model)

    def trial(running: Sequence[int], number: int) -> tuple[list[Outcomes], int]:
        deals, copies = deal_filter.deals(number), (len(running), 1)
        rows = np.concatenate([after(deals.rows, candidates[index].moves[0]) for index in running])
        # Every candidate meets the same rivals, with the same luck.
        kinds, draws = np.tile(deals.kinds, copies), np.tile(rng.random((number, END)), copies)
        scores, own_calls, rivals_calls = play_out_kinds(*networks, rows, kinds, draws)
        work = deals.work + cost * own_calls + rivals_calls
        return np.split(outcomes(row, rows, scores, model), len(running)), work

    prior_gaps = [candidate.prior_gap for candidate in candidates]
    result = race(prior_gaps, trial, effort, kept, _tuning(view))
    best = result.outcomes[result.winner]
    values = {at: _move_values(candidates[at], own, best) for at, own in result.outcomes.items()}
    order = sorted(values, key=lambda at: (at != result.winner, values[at][0].loss))
    moves = tuple(value for at in order for value in values[at])
    return SearchResult(moves, sum(map(len, result.outcomes.values())))


def rng_for(seed: int | None, row: Sequence[int]) -> np.random.Generator:
    """Random numbers that depend on the seed and the position, and on nothing else."""
    # Stored pars and the hands of the day depend on these draws, so later columns are left out.
    digest = hashlib.sha256(repr((seed, *row[:PENALTY])).encode("ascii")).digest()
    return np.random.default_rng(int.from_bytes(digest))


def _tuning(view: View) -> Tuning:
    tuning = LATE if len(view.plays) >= LATE_FROM else EARLY
    return tuning._replace(point_scale=point_scale(view.rules))


def _worth_searching(
    view: View, row: list[int], wanted: list[int], every: bool, model: Model
) -> list[Candidate]:
    sound, max_gap = card_set(sound_cards(SeatKnowledge(view))), _tuning(view).max_prior_gap
    return [
        candidate
        for candidate in guarded(candidate_moves(model.network("expert"), row, wanted), sound)
        if every or candidate.prior_gap <= max_gap or {*candidate.moves} & {*wanted}
    ]


def _checked(view: View, move: Cards) -> int:
    size = view.rules.pass_size if view.phase == "pass" else 1
    if len(move) != size or len({*move} & {*view.legal}) != size:
        raise ValueError(f"{format_cards(move)!r} is not a legal move.")
    return card_set(move)


def _move_values(candidate: Candidate, own: Outcomes, best: Outcomes) -> list[MoveValue]:
    # A move that dropped out ran only the first deals. Its gap to the best move on those, added to
    # the best move's mean on all, keeps the luck of those deals out of the comparison.
    gaps = own - best[: len(own)]
    means = best.mean(0) + gaps.mean(0)
    gap_errors = gaps.std(0, ddof=1) / math.sqrt(len(gaps))
    shared = own.var(0, ddof=1) / len(best)
    errors = np.sqrt(shared + gap_errors**2 * (1 - len(own) / len(best)))
    shares = own.mean(0)  # not adjusted, so that what is certain stays exactly 0 or 1
    return [
        MoveValue(
            cards=tuple(DECK[card] for card in members(cards)),
            points=float(means[POINTS]),
            points_error=float(errors[POINTS]),
            margin=float(means[MARGIN]),
            win=float(means[WIN].clip(0, 1)),
            value=float(means[VALUE]),
            loss=0.0 - float(gaps[:, VALUE].mean()),
            loss_error=float(gap_errors[VALUE]),
            deals=len(own),
            queen=float(shares[TAKES_QUEEN]),
            moon_for=float(shares[MOON_FOR]),
            moon_against=float(shares[MOON_AGAINST]),
            game_ends=float(shares[GAME_ENDS]),
        )
        for cards in candidate.moves
    ]
