"""Keeps the policy from going for a moon that would lose the game.

A seat so far behind had little chance of winning in training, so the network learnt to play there
for the hand's points, and a moon is worth the most. It is therefore told that there can be none.
"""

from ...rules.cards import DECK
from ..engine.bits import IntArray, card_set, members
from ..engine.hand import (
    HELD,
    LEFT_OUT,
    OFFSET,
    PASS_SIZE,
    PASSED,
    TURN,
    moon_would_lose,
    seat_on,
    side_of,
)
from ..heuristics.moons import hearts_that_stop_a_moon
from .inputs import write_inputs, write_spoilt_moon


def write_policy_inputs(row: IntArray, planes: IntArray) -> None:
    write_inputs(row, planes)
    if moon_would_lose(row, row[TURN]):
        write_spoilt_moon(planes)


def cards_to_pass(row: list[int], legal: int) -> int:
    """A hand so strong that it would shoot without trying gives its top hearts away first."""
    seat = row[TURN]
    to_partner = side_of(row, seat_on(row, seat, row[OFFSET])) == side_of(row, seat)
    if to_partner or not moon_would_lose(row, seat):
        return legal
    dealt = tuple([DECK[card] for card in members(row[HELD + seat] | row[PASSED + seat])])
    deck = tuple([card for card in DECK if not row[LEFT_OUT] >> card & 1])
    return legal & card_set(hearts_that_stop_a_moon(dealt, deck, row[PASS_SIZE])) or legal
