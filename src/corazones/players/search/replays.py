"""How likely each kind of rival was to play as one did, from a hand that it may have held.

The functions below `new_replays` only run compiled.
"""

import math
from typing import NamedTuple

import numpy as np

from ...rules.options import HAND_SIZE
from ...rules.view import View
from ..engine.bits import ONE_SUIT, card_set, count, lowest
from ..engine.hand import COLUMNS, HELD, PASSED, PLAYED, TURN, all_equivalent, legal, move
from ..engine.rows import opening_row
from ..network.kinds import KINDS, SHOOTER
from .rollouts import Array, Packed, Scratch, outputs_for, pick, run_layers

MIN_CHANCE = 0.01
"""Added to every card's chance, so that one odd play rules no deal out."""
CACHE_SLOTS = 4093
"""How many hands' likelihoods are cached. Late in a hand they all fit, so replays are free."""
MAX_MOON_PRIOR = 80.0
KIND_COUNT = len(KINDS)


class Replays(NamedTuple):
    """The turns so far of each rival, counted on from the seat to move."""

    rows: Array
    """The table just before each turn."""
    cards: Array
    turns: Array
    played: Array
    hands: Array
    likelihoods: Array
    """A cache of each kind's likelihood for the `hands` that were replayed lately."""


def new_replays(view: View) -> Replays:
    rows, cards = np.zeros((3, HAND_SIZE, COLUMNS), np.int64), np.zeros((3, HAND_SIZE), np.int64)
    turns, played = np.zeros((2, 3), np.int64)
    row = opening_row(view)
    row[PASSED + view.seat] = card_set(view.passed)
    row[PASSED + (view.seat - view.pass_offset) % 4] |= card_set(view.received)
    for seat, card in view.plays:
        if seat != view.seat:
            rival = (seat - view.seat) % 4 - 1
            rows[rival, turns[rival]], cards[rival, turns[rival]] = row, card
            turns[rival] += 1
            played[rival] |= 1 << card
        move(row, card)
    hands = np.full((3, CACHE_SLOTS), -1)
    return Replays(rows, cards, turns, played, hands, np.empty((3, CACHE_SLOTS, KIND_COUNT)))


def replay(
    network: Packed, scratch: Scratch, replays: Replays, rival: int, held: int, found: Array
) -> int:
    """Leaves each kind's likelihood in `found`, and returns the calls of the network it took."""
    slot, calls = held % CACHE_SLOTS, 0
    kept = replays.likelihoods[rival, slot]
    if replays.hands[rival, slot] != held:
        replays.hands[rival, slot] = held
        dealt = held | replays.played[rival]
        for kind in range(KIND_COUNT):
            kept[kind] = _moon_prior(dealt) if kind == SHOOTER else 1.0
        for turn in range(replays.turns[rival]):
            row = replays.rows[rival, turn]
            row[HELD + row[TURN]] = dealt & ~row[PLAYED + row[TURN]]
            if not all_equivalent(row, legal(row)):
                _update_likelihoods(network, scratch, row, replays.cards[rival, turn], kept)
                calls += 1
    for kind in range(KIND_COUNT):
        found[kind] = kept[kind]
    return calls


def _moon_prior(cards: int) -> float:
    """How much likelier than most a hand is to go for the moon: by its ranks, and its losers."""
    ranks = losers = 0
    for suit in range(4):
        own, higher = cards >> 13 * suit, 0
        out = 13 - count(own & ONE_SUIT)
        for rank in range(12, -1, -1):
            if own >> rank & 1:
                loses = min(higher, out) > 0
                ranks, losers = ranks + rank, losers + loses
                higher, out = higher - loses, out - loses - 2  # two rivals follow with low cards
            else:
                higher += 1
    return min(math.exp(0.06 * (ranks - 85) + 0.5 * (6 - losers)), MAX_MOON_PRIOR)


def _update_likelihoods(
    network: Packed, scratch: Scratch, row: Array, card: int, likelihoods: Array
) -> None:
    """Multiply each kind's likelihood by its chance of playing this card or an equivalent one."""
    cards = left = legal(row)
    equivalent = 0
    while left:
        if all_equivalent(row, 1 << card | left & -left):
            equivalent |= left & -left
        left &= left - 1
    run_layers(network, scratch, row)
    for kind in range(KIND_COUNT):
        pick(network, scratch, row, outputs_for(row, kind), 0.0)
        left, own, total = cards, 0.0, 0.0
        while left:
            odds = scratch.odds[lowest(left)]
            own, total = own + odds * (equivalent >> lowest(left) & 1), total + odds
            left &= left - 1
        likelihoods[kind] *= own / total + MIN_CHANCE
