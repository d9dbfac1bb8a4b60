"""Filters guessed deals for a table of experts, by replaying their turns on each.

The deal sampler sees which cards each rival has played, but not in answer to what. A replay asks
the rollout policy how likely the card that a rival really played was, from the guessed hand.
"""

import math
from typing import NamedTuple

import numpy as np

from ...rules.view import View
from ..engine.bits import lowest
from ..engine.compiler import compiled
from ..engine.hand import HELD, PASSED, PLAYED, TURN, all_equivalent, legal, move
from ..engine.rows import opening_row, seen_row
from ..network.model import ROLLOUT_POLICY, Model
from .deal_sampler import DealSampler
from .replays import MIN_CHANCE
from .rollouts import Array, Packed, Rows, Scratch, choose, new_scratch, packed

GUESSES = 12
"""How many deals are guessed for each one that is kept."""
ENOUGH_TURNS = 15
"""Until the rivals have had this many turns there is little to filter by, so fewer are guessed."""
MAX_KEPT = 128
"""The most deals that are kept from one pool of guesses, which bounds the pool's memory."""


class Turns(NamedTuple):
    """The rivals' turns so far."""

    rows: Array
    """The table just before each."""
    cards: Array
    asked: Array
    surprise: Array
    """How often each has been replayed, and the sum of what that took off the log likelihood."""


class Pool(NamedTuple):
    """Guessed deals with their Gumbel noise, and the indices and scores of the best so far."""

    guesses: Array
    noise: Array
    kept: Array
    scores: Array


class ExpertFilter:
    """Deals for the seat to move, sampled by their likelihood from `guesses` times as many."""

    def __init__(
        self, view: View, rng: np.random.Generator, model: Model, guesses: int = GUESSES
    ) -> None:
        self._sampler, self._rng = DealSampler(seen_row(view), rng, model), rng
        self._network = packed(model.network(ROLLOUT_POLICY))
        row, rows, cards = opening_row(view), [], []
        for seat, card in view.plays:
            if seat != view.seat:
                rows.append(row.copy())
                cards.append(card)
            move(row, card)
        self._turns = Turns(np.array(rows), np.array(cards, np.int64), *np.ones((2, len(rows))))
        self._guesses = min(guesses, len(rows) * guesses // ENOUGH_TURNS)

    def deals(self, number: int, unfiltered_share: float = 0) -> tuple[Rows, int]:
        """The deals, and the work done: a unit for each guess and each call of the network.

        An `unfiltered_share` of the deals skips the filter.
        """
        if self._guesses <= 1:
            return self._sampler.deals(number), number
        unfiltered = round(number * unfiltered_share)
        filtered = number - unfiltered
        pools = math.ceil(filtered / MAX_KEPT)
        deals, work = zip(
            *(self._draw((filtered + at) // pools) for at in range(pools)), strict=True
        )
        return np.concatenate([*deals, self._sampler.deals(unfiltered)]), sum(work) + unfiltered

    def _draw(self, number: int) -> tuple[Rows, int]:
        # Keeping the highest of log likelihood plus Gumbel noise is a draw by likelihood. With the
        # highest noise and the most telling turns first, most guesses are out in a few turns.
        size = work = number * self._guesses
        noise = np.sort(self._rng.gumbel(size=size))[::-1].copy()
        pool = Pool(self._sampler.deals(size), noise, np.arange(number), np.full(number, -1e30))
        network, turns = self._network, self._turns
        for part in np.split(np.arange(size), [number // 2, 2 * number]):
            order = np.argsort(-turns.surprise / turns.asked, kind="stable")
            work += compiled(_filter)(network, new_scratch(), turns, order, pool, part)
        return pool.guesses[pool.kept], work


def _filter(
    network: Packed, scratch: Scratch, turns: Turns, order: Array, pool: Pool, part: Array
) -> int:
    work, weakest = 0, pool.scores.argmin()
    for at in part:
        guess, score = pool.guesses[at], pool.noise[at]
        for turn in order:
            if score <= pool.scores[weakest]:
                break
            row = turns.rows[turn]
            _hand_out(guess, row)
            if not all_equivalent(row, legal(row)):
                chance = _chance(network, scratch, row, turns.cards[turn])
                surprise = math.log((1 + MIN_CHANCE) / (chance + MIN_CHANCE))
                score -= surprise
                turns.surprise[turn] += surprise
                turns.asked[turn] += 1
                work += 1
        if score > pool.scores[weakest]:
            pool.kept[weakest], pool.scores[weakest] = at, score
            weakest = pool.scores.argmin()
    return work


def _hand_out(guess: Array, row: Array) -> None:
    """Give the seat to move in an earlier `row` what it held then, by the guess."""
    seat = row[TURN]
    row[HELD + seat] = (guess[HELD + seat] | guess[PLAYED + seat]) & ~row[PLAYED + seat]
    for giver in range(4):
        row[PASSED + giver] = guess[PASSED + giver]


def _chance(network: Packed, scratch: Scratch, row: Array, card: int) -> float:
    """The chance that the network plays this card or an equivalent one."""
    choose(network, scratch, row, 0.0)
    cards, equivalent, total = legal(row), 0.0, 0.0
    while cards:
        other = lowest(cards)
        total += scratch.odds[other]
        if all_equivalent(row, 1 << card | 1 << other):
            equivalent += scratch.odds[other]
        cards &= cards - 1
    return equivalent / total
