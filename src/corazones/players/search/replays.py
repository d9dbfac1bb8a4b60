"""How likely each kind of rival was to play as one did, from a hand that it may have held."""

from typing import NamedTuple

from ...rules.view import View
from ..engine.bits import ONE_SUIT, card_set, count
from ..engine.hand import (
    COLUMNS,
    HELD,
    PASSED,
    PLAYED,
    STEP,
    TURN,
    all_equivalent,
    giver_to,
    legal,
    move,
)
from ..engine.rows import opening_row
from ..kernel.arithmetic import exp
from ..kernel.memory import Doubles, Ints, copy, doubles, ints, row_at, skip
from ..network.kinds import KINDS, SHOOTER
from ..network.packed import Packed
from ..network.policy import chance_of
from .rollouts import kind_odds, run_rivals

MIN_CHANCE = 0.01
"""Added to every card's chance, so that one odd play rules no deal out."""
CACHE_SLOTS = 4093
"""How many hands' likelihoods are cached. Late in a hand they all fit, so replays are free."""
MAX_MOON_PRIOR = 80.0
KIND_COUNT = len(KINDS)


class Replays(NamedTuple):
    """The rivals' turns so far. Rivals are counted on from the seat to move."""

    hand_size: int
    rows: Ints
    """The table just before each turn, with room for `hand_size` turns of each rival."""
    cards: Ints
    turns: Ints
    played: Ints
    hands: Ints
    likelihoods: Doubles
    """A cache of each kind's likelihood for the `hands` that were replayed lately."""


def new_replays(view: View) -> Replays:
    rivals, size = view.rules.seats - 1, view.rules.hand_size
    rows, cards = ints(times=rivals * size * COLUMNS), ints(times=rivals * size)
    turns, played = ints(times=rivals), ints(times=rivals)
    row = opening_row(view)
    row[PASSED + view.seat] = card_set(view.passed)
    row[PASSED + giver_to(row, view.seat)] |= card_set(view.received)
    for seat, card in view.plays:
        if seat != view.seat:
            rival = (seat - view.seat) % view.rules.seats - 1
            at = size * rival + turns[rival]
            rows[COLUMNS * at : COLUMNS * (at + 1)], cards[at] = ints(row), card
            turns[rival] += 1
            played[rival] |= 1 << card
        move(row, card)
    cache = ints([-1], rivals * CACHE_SLOTS), doubles(times=rivals * CACHE_SLOTS * KIND_COUNT)
    return Replays(size, rows, cards, turns, played, *cache)


def replay(network: Packed, replays: Replays, rival: int, held: int, found: Doubles) -> int:
    """Leaves each kind's likelihood in the rival's part of `found`. Returns the network's calls."""
    slot, calls = CACHE_SLOTS * rival + held % CACHE_SLOTS, 0
    kept = skip(replays.likelihoods, KIND_COUNT * slot)
    if replays.hands[slot] != held:
        replays.hands[slot] = held
        dealt = held | replays.played[rival]
        for kind in range(KIND_COUNT):
            kept[kind] = _moon_prior(dealt) if kind == SHOOTER else 1.0
        first = replays.hand_size * rival
        for turn in range(first, first + replays.turns[rival]):
            row = row_at(replays.rows, turn)
            row[HELD + row[TURN]] = dealt & ~row[PLAYED + row[TURN]]
            if not all_equivalent(row, legal(row)):
                run_rivals(network, row, row[STEP])
                for kind in range(KIND_COUNT):
                    chance = chance_of(kind_odds(network, row, kind), row, replays.cards[turn])
                    kept[kind] *= chance + MIN_CHANCE
                calls += 1
    copy(kept, skip(found, KIND_COUNT * rival), KIND_COUNT)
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
    return min(exp(0.06 * (ranks - 85) + 0.5 * (6 - losers)), MAX_MOON_PRIOR)
