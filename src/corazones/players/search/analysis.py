"""Search: plays each candidate move out on deals guessed from one seat's view.

It is bounded by work, so a seed and a view always give the same analysis, on any host. It keeps
no state, and releases the GIL while it plays, so any number of threads may search at once.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from operator import sub
from statistics import fmean

from ...knowledge.seat import SeatKnowledge
from ...rules.cards import DECK, Cards, format_cards
from ...rules.scoring import point_scale
from ...rules.view import View
from ..engine.bits import card_set, members
from ..engine.hand import decided
from ..engine.rows import seen_row
from ..guard import sound_cards
from ..kernel.draws import rng_for
from ..network.any_table import has_head
from ..network.model import SHIPPED, Model
from ..network.packed import packed
from ..network.weights import Network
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
    try_moves,
)
from .race import RaceResult, Tuning, race, variance
from .rollouts import new_players

# The expert is seldom far wrong at the pass and in the first three tricks. Later it often is, as
# the order of play has told more than its inputs hold.
EARLY = Tuning(max_prior_gap=11, prior_gap_cost=0.08, spread=0.35, work=50_000, moon_cost=6)
LATE = Tuning(max_prior_gap=17, prior_gap_cost=0.08, spread=1.1, work=75_000, moon_cost=6)
LATE_FROM = 3
"""The number of finished tricks from which it is late."""
EXPERT_FROM = 22
"""Once this many cards have been played, rollouts are short enough to use the expert."""
EXPERT_WORK = 6
"""One call of the expert counts as this many calls of the rollout policy."""
ANY_TABLE_WORK = 2
"""And one call of the network for any table counts as this many."""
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
    """The chance that the seat's side ends the hand with the queen, even if it has her already."""
    moon_for: float
    """The chance that the seat's side shoots the moon."""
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
    result = _run_race(view, row, candidates, kept, seed, effort, model)
    best = result.outcomes[result.winner]
    values = {at: _move_values(candidates[at], own, best) for at, own in result.outcomes.items()}
    order = sorted(values, key=lambda at: (at != result.winner, values[at][0].loss))
    moves = tuple(value for at in order for value in values[at])
    return SearchResult(moves, sum(len(own[VALUE]) for own in result.outcomes.values()))


def best_move(
    view: View, seed: int | None = 0, effort: float = 1.0, *, model: Model = SHIPPED
) -> Cards:
    """The search's choice, with no rollouts where they could not change it."""
    row = seen_row(view)
    candidates = _worth_searching(view, row, [], False, model)
    settled = len(candidates) == 1 or decided(row)
    winner = 0 if settled else _run_race(view, row, candidates, [], seed, effort, model).winner
    return _cards(candidates[winner].moves[0])


def _run_race(
    view: View,
    row: list[int],
    candidates: list[Candidate],
    kept: list[int],
    seed: int | None,
    effort: float,
    model: Model,
) -> RaceResult:
    if not 0 < effort <= MAX_EFFORT:
        raise ValueError(f"The effort must be over 0 and at most {MAX_EFFORT}, not {effort}.")
    policy, cost = _rollout_policy(view, model)
    players = new_players(policy, model.network("rivals"), cost)
    chances, rng = packed(model.chances(view.rules)), rng_for(seed, row)
    deal_filter = DealFilter(view, rng, model)

    def trial(running: Sequence[int], number: int) -> tuple[list[Outcomes], int]:
        deals, guessing = deal_filter.deals(number)
        moves = [candidates[index].moves[0] for index in running]
        outcomes, playing = try_moves(players, chances, deals, moves, rng)
        return outcomes, guessing + playing

    prior_gaps = [candidate.prior_gap for candidate in candidates]
    return race(prior_gaps, trial, effort, kept, _tuning(view))


def _rollout_policy(view: View, model: Model) -> tuple[Network, int]:
    """The network that plays the experts in a rollout, and the work that a call counts for."""
    policy = model.rollout_policy(view.rules)
    if has_head(policy):
        return policy, ANY_TABLE_WORK
    late = len(view.plays) >= EXPERT_FROM
    return (model.expert(view.rules), EXPERT_WORK) if late else (policy, 1)


def _tuning(view: View) -> Tuning:
    tuning = LATE if len(view.plays) >= LATE_FROM * view.rules.seats else EARLY
    return tuning._replace(point_scale=point_scale(view.rules))


def _worth_searching(
    view: View, row: list[int], wanted: list[int], every: bool, model: Model
) -> list[Candidate]:
    sound, max_gap = card_set(sound_cards(SeatKnowledge(view))), _tuning(view).max_prior_gap
    return [
        candidate
        for candidate in guarded(candidate_moves(model.expert(view.rules), row, wanted), sound)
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
    deals, all_deals = len(own[VALUE]), len(best[VALUE])
    gaps = {at: [*map(sub, own[at], best[at])] for at in (POINTS, MARGIN, WIN, VALUE)}
    means = {at: fmean(best[at]) + fmean(gaps[at]) for at in gaps}
    unshared = variance(gaps[POINTS]) * (1 / deals - 1 / all_deals)
    value = MoveValue(
        cards=(),
        points=means[POINTS],
        points_error=sqrt(variance(own[POINTS]) / all_deals + unshared),
        margin=means[MARGIN],
        win=min(max(means[WIN], 0.0), 1.0),
        value=means[VALUE],
        loss=0.0 - fmean(gaps[VALUE]),
        loss_error=sqrt(variance(gaps[VALUE]) / deals),
        deals=deals,
        # These are not adjusted, so that what is certain stays exactly 0 or 1.
        queen=fmean(own[TAKES_QUEEN]),
        moon_for=fmean(own[MOON_FOR]),
        moon_against=fmean(own[MOON_AGAINST]),
        game_ends=fmean(own[GAME_ENDS]),
    )
    return [replace(value, cards=_cards(cards)) for cards in candidate.moves]


def _cards(cards: int) -> Cards:
    return tuple(DECK[card] for card in members(cards))
