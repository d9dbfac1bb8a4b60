"""Guessed deals: the unseen cards, dealt as the play so far makes likely.

Every deal fits all that the seat knows for certain. Among those that do, the guesser network
favours the ones in which the rivals would have passed and played as they did.
"""

import math
from typing import NamedTuple

import numpy as np

from ..engine.bits import ALL_CARDS, count, lowest, members
from ..engine.compiler import compiled
from ..engine.hand import FIRST_PLAY, HELD, OFFSET, PASS_SIZE, PASSED, PLAYED, STEP, TURN, may_hold
from ..network.forward import outputs
from ..network.kinds import EXPERT
from ..network.matrices import matrix
from ..network.model import ROLLOUT_POLICY, SHIPPED, Model
from .rollouts import (
    Array,
    Packed,
    Rows,
    Scratch,
    drawn,
    new_scratch,
    outputs_for,
    packed,
    pick,
    run_layers,
)


class Belief(NamedTuple):
    """What the guesser makes of one position. Rivals are counted on from the seat to move."""

    may_hold: Array
    logits: Array
    pass_odds: Array
    memory: Array
    remember: Array
    recall: Array


class DealSampler:
    """Guesses deals for the seat to move in `row`, whose rivals' hands are empty."""

    def __init__(self, row: list[int], rng: np.random.Generator, model: Model = SHIPPED) -> None:
        self._model = model
        self._row, self._rng = np.array(row), rng
        self._belief = _belief(row, model) if row[STEP] >= FIRST_PLAY else None

    @property
    def log_odds(self) -> Array:
        """The log odds that each rival holds each card, whatever else they hold."""
        return self._belief.logits if self._belief else np.zeros((3, 52))

    def deals(self, number: int) -> Rows:
        """Rows with every hand filled in, and the passes that experts would have made."""
        rows = self.hands(number)
        self.add_passes(rows, np.full((number, 4), EXPERT))
        return rows

    def hands(self, number: int) -> Rows:
        """Rows with every hand filled in. They are not fit to play before `add_passes`."""
        rows = np.tile(self._row, (number, 1))
        if self._belief:
            self._draws = self._rng.random((number, 52 + 4 * self._row[PASS_SIZE]))
            compiled(_deal_all)(self._belief, new_scratch(), rows, self._draws)
            return rows
        seat = self._row[TURN]
        unseen = np.tile(members(ALL_CARDS & ~int(self._row[HELD + seat])), (number, 1))
        hands = (1 << self._rng.permuted(unseen, axis=1)).reshape(number, 3, 13).sum(2)
        rows[:, HELD + (seat + np.arange(1, 4)) % 4] = hands
        return rows

    def add_passes(self, rows: Rows, kinds: Rows) -> int:
        """Add the rivals' passes to the rows that `hands` last returned.

        In play, these are guesses at the passes made. During the pass, each rival chooses its own.
        Returns how often a network was asked.
        """
        if self._belief:
            compiled(_guess_all_passes)(self._belief.pass_odds, rows, self._draws[:, 52:].copy())
            return 0
        networks = (
            packed(self._model.network(ROLLOUT_POLICY)),
            packed(self._model.network("rivals")),
        )
        compiled(_pass_all)(networks, new_scratch(), rows, kinds)
        return 3 * int(self._row[PASS_SIZE]) * len(rows)


def _belief(row: list[int], model: Model) -> Belief:
    # This is the arithmetic that the guesser was trained with.
    values = np.asarray(outputs(model.network("guesser"), row))
    logits, passed, memory = np.split(values, [156, 208])
    possible = np.array([may_hold(row, (row[TURN] + on) % 4) for on in (1, 2, 3)])
    allowed = possible[:, None] >> np.arange(52) & 1
    logits = np.where(allowed, logits.reshape(3, 52), -1e4).astype(np.float64)
    alone = logits - np.logaddexp.reduce(logits)
    demand = (np.exp(alone) * allowed)[:, ::-1].cumsum(1)[:, ::-1]
    remember, recall = (matrix(layer).reshape(52, 3, -1) for layer in model.network("memory"))
    logits = alone - np.log(demand + 1e-6)
    return Belief(possible, logits, np.exp(passed.clip(-30, 30)), memory, remember, recall)


def _deal_all(belief: Belief, scratch: Scratch, rows: Array, draws: Array) -> None:
    for at in range(len(rows)):
        _deal(belief, scratch, rows[at], draws[at])


def _deal(belief: Belief, scratch: Scratch, row: Array, draws: Array) -> None:
    room, memory, odds = scratch.starts, scratch.values, scratch.odds
    size = np.uint64(len(belief.memory))
    for index in range(size):
        memory[index] = belief.memory[index]
    for rival in range(3):
        room[rival] = 13 - count(row[PLAYED + ((row[TURN] + rival + 1) & 3)])
    left = belief.may_hold[0] | belief.may_hold[1] | belief.may_hold[2]
    while left:
        card = lowest(left)
        left &= left - 1
        takers, top = 0, -1e30
        for rival in range(3):
            if belief.may_hold[rival] >> card & 1 and _fits(belief.may_hold, room, rival, left):
                takers |= 1 << rival
                recall, recalled = belief.recall[card, rival], np.float32(0)
                for index in range(size):
                    recalled += max(memory[index], np.float32(0)) * recall[index]
                odds[rival] = belief.logits[rival, card] + recalled
                top = max(top, odds[rival])
        for rival in range(3):
            odds[rival] = room[rival] * math.exp(odds[rival] - top) if takers >> rival & 1 else 0
        rival = drawn(odds, takers, draws[card])
        room[rival] -= 1
        row[HELD + ((row[TURN] + rival + 1) & 3)] |= 1 << card
        remember = belief.remember[card, rival]
        for index in range(size):
            memory[index] += remember[index]


def _fits(possible: Array, room: Array, taker: int, left: int) -> bool:
    """Whether the cards `left` can still be dealt if `taker` gets one more first.

    They can if each group of rivals has room for the cards that nobody else may hold.
    """
    for group in range(1, 7):
        theirs, space = left, 0
        for rival in range(3):
            if group >> rival & 1:
                space += room[rival] - (rival == taker)
            else:
                theirs &= ~possible[rival]
        if count(theirs) > space:
            return False
    return True


def _guess_all_passes(odds: Array, rows: Array, draws: Array) -> None:
    for at in range(len(rows)):
        if rows[at, OFFSET]:
            _guess_passes(odds, rows[at], draws[at])


def _guess_passes(odds: Array, row: Array, draws: Array) -> None:
    """Guess the two passes that the seat did not see, since the rivals' play depends on them."""
    for giver in range(4):
        receiver = (giver + row[OFFSET]) & 3
        if row[PASSED + giver] == 0:
            for turn in range(row[PASS_SIZE]):
                cards = (row[HELD + receiver] | row[PLAYED + receiver]) & ~row[PASSED + giver]
                row[PASSED + giver] |= 1 << drawn(odds, cards, draws[row[PASS_SIZE] * giver + turn])


def _pass_all(networks: tuple[Packed, Packed], scratch: Scratch, rows: Array, kinds: Array) -> None:
    for at in range(len(rows)):
        row = rows[at]
        seat = row[TURN]
        for giver in range(4):
            for picked in range(0 if giver == seat else row[PASS_SIZE]):
                row[TURN], row[STEP] = giver, 3 * giver + min(picked, 2)
                kind = kinds[at, giver]
                network = networks[0] if kind == EXPERT else networks[1]
                run_layers(network, scratch, row)
                card = pick(network, scratch, row, outputs_for(row, kind), -1.0)
                row[HELD + giver] &= ~(1 << card)
                row[PASSED + giver] |= 1 << card
        row[TURN], row[STEP] = seat, 3 * seat
