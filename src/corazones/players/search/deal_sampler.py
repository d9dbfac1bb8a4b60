"""Guessed deals: the unseen cards, dealt as the play so far makes likely.

Every deal fits all that the seat knows for certain. Among those that do, the guesser network
favours the ones in which the rivals would have passed and played as they did.
"""

import math
from typing import NamedTuple

import numpy as np

from ..engine.bits import ALL_CARDS, count, lowest, members
from ..engine.compiler import compiled
from ..engine.hand import FIRST_PLAY, HELD, OFFSET, PASSED, PLAYED, STEP, TURN, may_hold
from ..network.forward import outputs
from ..network.matrices import matrix
from ..network.weights import read_network
from .rollouts import Array, Packed, Rows, Scratch, choose, drawn, new_scratch, packed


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

    def __init__(self, row: list[int], rng: np.random.Generator) -> None:
        self._row, self._rng = np.array(row), rng
        self._belief = _belief(row) if row[STEP] >= FIRST_PLAY else None

    def deals(self, number: int) -> Rows:
        """Rows with every hand filled in. During the pass, the rivals' passes are set aside."""
        rows = np.tile(self._row, (number, 1))
        if self._belief:
            draws = self._rng.random((number, 52 + 12))
            compiled(_deal_all)(self._belief, new_scratch(), rows, draws)
            return rows
        seat = self._row[TURN]
        unseen = np.tile(members(ALL_CARDS & ~int(self._row[HELD + seat])), (number, 1))
        hands = (1 << self._rng.permuted(unseen, axis=1)).reshape(number, 3, 13).sum(2)
        rows[:, HELD + (seat + np.arange(1, 4)) % 4] = hands
        compiled(_pass_all)(packed(read_network("understudy")), new_scratch(), rows)
        return rows


def _belief(row: list[int]) -> Belief:
    # This is the arithmetic that the guesser was trained with.
    values = np.asarray(outputs(read_network("guesser"), row))
    logits, passed, memory = np.split(values, [156, 208])
    possible = np.array([may_hold(row, (row[TURN] + on) % 4) for on in (1, 2, 3)])
    allowed = possible[:, None] >> np.arange(52) & 1
    logits = np.where(allowed, logits.reshape(3, 52), -1e4).astype(np.float64)
    alone = logits - np.logaddexp.reduce(logits)
    demand = (np.exp(alone) * allowed)[:, ::-1].cumsum(1)[:, ::-1]
    remember, recall = (matrix(layer).reshape(52, 3, -1) for layer in read_network("memory"))
    logits = alone - np.log(demand + 1e-6)
    return Belief(possible, logits, np.exp(passed.clip(-30, 30)), memory, remember, recall)


def _deal_all(belief: Belief, scratch: Scratch, rows: Array, draws: Array) -> None:
    for at in range(len(rows)):
        _deal(belief, scratch, rows[at], draws[at])
        if rows[at, OFFSET]:
            _guess_passes(belief.pass_odds, rows[at], draws[at, 52:])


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


def _guess_passes(odds: Array, row: Array, draws: Array) -> None:
    """The two passes between rivals: they know them, and play by them."""
    for giver in range(4):
        receiver = (giver + row[OFFSET]) & 3
        if row[PASSED + giver] == 0:
            for pick in range(3):
                cards = (row[HELD + receiver] | row[PLAYED + receiver]) & ~row[PASSED + giver]
                row[PASSED + giver] |= 1 << drawn(odds, cards, draws[3 * giver + pick])


def _pass_all(network: Packed, scratch: Scratch, rows: Array) -> None:
    for at in range(len(rows)):
        row = rows[at]
        seat = row[TURN]
        for step in range(FIRST_PLAY):
            if step // 3 != seat:
                row[TURN], row[STEP] = step // 3, step
                card = choose(network, scratch, row, -1.0)
                row[HELD + step // 3] &= ~(1 << card)
                row[PASSED + step // 3] |= 1 << card
        row[TURN], row[STEP] = seat, 3 * seat
