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
from ...rules.cards import DECK, Cards, make_cards
from ...rules.scoring import point_scale
from ...rules.view import View
from ..engine.bits import card_set, members
from ..engine.hand import END, PENALTY, decided
from ..engine.rows import seen_row
from ..guard import sound_cards
from ..network.model import SHIPPED, Model
from .candidates import Candidate, candidates, guarded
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
EARLY = Tuning(most_doubt=11, doubt_cost=0.08, spread=0.35, work=50_000, moon_cost=6)
LATE = Tuning(most_doubt=17, doubt_cost=0.08, spread=1.1, work=75_000, moon_cost=6)
LATE_FROM = 12
EXPERT_FROM, EXPERT_WORK = 22, 6
"""After so many cards, rollouts are short enough to afford the expert, at this much work a call."""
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
    win_error: float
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
    """Price the moves that the expert finds plausible or, with `every`, all legal cards.

    Moves to `include` are priced on as many deals as the best one. `effort` multiplies the work.
    A card that the guard rules out is never the best, whatever its price.
    """
    row = seen_row(view)
    wanted = [_checked(view, move) for move in include]
    field = _field(view, row, wanted, every, model)
    kept = [index for index, candidate in enumerate(field) if {*candidate.moves} & {*wanted}]
    return _analyse(view, row, field, kept, seed, effort, model)


def best_move(
    view: View, seed: int | None = 0, effort: float = 1.0, *, model: Model = SHIPPED
) -> Cards:
    """The search's choice, with no rollouts where they could not change it."""
    row = seen_row(view)
    field = _field(view, row, [], False, model)
    if len(field) == 1 or decided(row):
        return tuple(DECK[card] for card in members(field[0].moves[0]))
    return _analyse(view, row, field, [], seed, effort, model).best


def _analyse(
    view: View,
    row: list[int],
    field: list[Candidate],
    kept: list[int],
    seed: int | None,
    effort: float,
    model: Model,
) -> SearchResult:
    if not 0 < effort <= MAX_EFFORT:
        raise ValueError(f"The effort must be over 0 and at most {MAX_EFFORT}, not {effort}.")
    policy, cost = ("expert", EXPERT_WORK) if len(view.plays) >= EXPERT_FROM else ("understudy", 1)
    networks, rng = (model.network(policy), model.network("rivals")), rng_for(seed, row)
    deal_filter = DealFilter(view, rng, model)

    def trial(running: Sequence[int], number: int) -> tuple[list[Outcomes], int]:
        deals, copies = deal_filter.deals(number), (len(running), 1)
        rows = np.concatenate([after(deals.rows, field[index].moves[0]) for index in running])
        # Every candidate meets the same rivals, with the same luck.
        kinds, draws = np.tile(deals.kinds, copies), np.tile(rng.random((number, END)), copies)
        scores, own_calls, rivals_calls = play_out_kinds(*networks, rows, kinds, draws)
        work = deals.work + cost * own_calls + rivals_calls
        return np.split(outcomes(row, rows, scores, model), len(running)), work

    finish = race([candidate.doubt for candidate in field], trial, effort, kept, _tuning(view))
    best = finish.outcomes[finish.winner]
    priced = {index: _priced(field[index], it, best) for index, it in finish.outcomes.items()}
    order = sorted(priced, key=lambda index: (index != finish.winner, priced[index][0].loss))
    moves = tuple(value for index in order for value in priced[index])
    return SearchResult(moves, sum(map(len, finish.outcomes.values())))


def rng_for(seed: int | None, row: Sequence[int]) -> np.random.Generator:
    """Random numbers that depend on the seed and the position, and on nothing else."""
    # Par is stored, and chose the hands of the day, so its draws must not move with new columns.
    digest = hashlib.sha256(repr((seed, *row[:PENALTY])).encode("ascii")).digest()
    return np.random.default_rng(int.from_bytes(digest))


def _tuning(view: View) -> Tuning:
    tuning = LATE if len(view.plays) >= LATE_FROM else EARLY
    return tuning._replace(point_scale=point_scale(view.rules))


def _field(
    view: View, row: list[int], wanted: list[int], every: bool, model: Model
) -> list[Candidate]:
    sound = card_set(sound_cards(SeatKnowledge(view)))
    return [
        candidate
        for candidate in guarded(candidates(model.network("expert"), row, wanted), sound)
        if every or candidate.doubt <= _tuning(view).most_doubt or {*candidate.moves} & {*wanted}
    ]


def _checked(view: View, move: Cards) -> int:
    size = view.rules.pass_size if view.phase == "pass" else 1
    if len(move) != size or len({*move} & {*view.legal}) != size:
        raise ValueError(f"{make_cards(move)!r} is not a legal move.")
    return card_set(move)


def _priced(candidate: Candidate, own: Outcomes, best: Outcomes) -> list[MoveValue]:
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
            win_error=float(errors[WIN]),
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
