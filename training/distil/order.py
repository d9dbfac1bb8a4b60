"""Inputs that hold the order of play: which unseen cards each rival could have played instead."""

from corazones.players.engine.bits import (
    ALL_CARDS,
    QUEEN,
    above,
    below,
    count,
    lowest,
    suit_cards,
)
from corazones.players.engine.hand import BEST, FIRST_PLAY, HELD, STEP, TRICK, TURN, move, played
from corazones.players.kernel.memory import Ints
from corazones.players.network.inputs import PLANES, bit
from corazones.players.network.losing_moon import write_policy_inputs

HIGHER_DUCKS, DUCKS, HIGHER_COVERS, HIGHER_DISCARDS, FIRST_DISCARD = range(5)
KINDS = 5
ALL_PLANES, ORDER_SIZE = PLANES + KINDS, 4 * KINDS


def move_in_order(row: Ints, order: Ints, card: int) -> None:
    if row[STEP] >= FIRST_PLAY and row[TRICK]:
        own, best = KINDS * row[TURN], row[BEST]
        if card // 13 != best // 13:
            queen = QUEEN if row[STEP] >= FIRST_PLAY + 4 else 0
            order[own + HIGHER_DISCARDS] |= above(card) | queen
            order[own + FIRST_DISCARD] = order[own + FIRST_DISCARD] or 1 << card
        elif card < best:
            order[own + HIGHER_DUCKS] |= above(card) & below(best)
        else:
            order[own + DUCKS] |= below(best)
            order[own + HIGHER_COVERS] |= above(card)
    move(row, card)


def write_all_inputs(row: Ints, order: Ints, planes: Ints) -> None:
    write_policy_inputs(row, planes)
    unseen = ALL_CARDS & ~(row[HELD + row[TURN]] | played(row))
    for kind in range(KINDS):
        plane = 0
        for on in range(3):
            cards = order[KINDS * (row[TURN] + on + 1 & 3) + kind]
            for suit in range(4):
                if kind == FIRST_DISCARD:
                    thrown = cards & suit_cards(suit)
                    facts = 1 | 2 << lowest(thrown) % 13 // 5 if thrown else 0
                else:
                    facts = _share(cards, unseen & suit_cards(suit))
                plane |= facts << 16 * on + 4 * suit
            plane |= bit(cards & unseen & QUEEN != 0, 48 + on)
        planes[PLANES + kind] = plane


def _share(cards: int, unseen: int) -> int:
    """Whether these are some, half or all of a suit's unseen cards, and have its lowest."""
    among = cards & unseen
    if among == 0:
        return 0
    return (
        1
        | bit(2 * count(among) >= count(unseen), 1)
        | bit(among == unseen, 2)
        | bit(among >> lowest(unseen) & 1 == 1, 3)
    )
