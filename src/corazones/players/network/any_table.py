"""What the network for any table is told: only what the seat to move can see.

Its trunk sums up the state, and one head scores each legal card from that summary and the card's
own facts. The inputs are planes of 52 bits. They speak of values, not of hearts and the queen, and
of how the unseen cards would be shared among the other seats, so what is learnt at one table holds
at the others. The totals are not among them.
"""

from ..engine.bits import ALL_CARDS, ONE_SUIT, IntArray, above, below, count, lowest, suit_cards
from ..engine.hand import (
    BEST,
    BONUS,
    COSTLY,
    EARLY_POINTS,
    FIRST_PLAY,
    FREE,
    HELD,
    LACKS,
    LEADER,
    MOON,
    NO_TRICK_BONUS,
    NOBODY,
    OFFSET,
    PARTNERS,
    PASS_SIZE,
    PASSED,
    PENALTY,
    PLAYED,
    QUEEN_LOCKED,
    RANDOM_LEAD,
    RULES,
    SEATS,
    SIDES,
    STEP,
    SUN,
    TAKEN,
    TAKER,
    TRICK,
    TURN,
    hearts_broken,
    moon_would_lose,
    played,
    seat_on,
    side_of,
    worth,
)
from .inputs import around_the_best_card, bit, from_the_bottom, from_the_top, role, thermometer
from .weights import Network

ENCODING = "any-table-1"
"""Weights name the encoding that they were trained on. Any change here needs a new name."""
PLANES, CARD_PLANES = 16, 3
TRUNK_LAYERS = 3

# The planes that have 13 bits for each suit, and the first of those that have 26 for each seat.
_OWN_SUITS, _SHARES, _VALUES, _OTHERS = 5, 7, 9, 13
_LED, _VOID_BEHIND, _VOID_RIVAL, _VOID_PARTNER = 9, 10, 11, 12


def _marks(*marks: int) -> int:
    return sum(1 << mark for mark in marks)


_SHARE_MARKS = _marks(1, 2, 3, 4, 5, 6, 8, 10, 13)
_POINT_MARKS, _STAKE_MARKS = _marks(1, 3, 6, 12), _marks(1, 2, 3, 5, 9, 13, 16)
_MOON_MARKS, _PROGRESS_MARKS = _marks(1, 3, 6, 10, 13, 16, 20, 23), _marks(1, 2, 4, 6, 8, 10, 11)
_COUNT_MARKS, _FEW_MARKS = _marks(1, 2, 3, 4, 6, 8), _marks(1, 2, 3, 5)
_RANK_MARKS, _VALUE_MARKS = _marks(3, 6, 9, 10, 11, 12), _marks(1, 2, 3, 6, 10, 13)


def has_head(network: Network) -> bool:
    """Whether the network is of this design."""
    return network[0].inputs == 52 * PLANES


def trunk_and_head(network: Network) -> tuple[Network, Network]:
    """The trunk's outputs are added to those of the head's first layer, before its ReLU."""
    return network[:TRUNK_LAYERS], network[TRUNK_LAYERS:]


def write_state(row: IntArray, planes: IntArray) -> None:
    seat, gone = row[TURN], played(row)
    hand = row[HELD + seat]
    unseen = ALL_CARDS & ~(hand | gone)
    # A side whose moon would lose the game is told that there can be none.
    spoilt = moon_would_lose(row, seat)
    planes[0] = hand
    planes[1] = from_the_top(hand, hand | unseen)
    planes[2] = from_the_bottom(hand, hand | unseen)
    planes[3] = unseen
    planes[4] = row[PASSED + seat] & ~gone
    _write_suits(row, hand, unseen, planes)
    planes[8] = around_the_best_card(row, hand, unseen)
    planes[10] = (row[COSTLY] | row[BONUS]) & ~gone
    planes[11] = _moment(row, hand)
    planes[12] = _stakes(row, hand, spoilt)
    _write_other_seats(row, unseen, spoilt, planes)


def _write_suits(row: IntArray, hand: int, unseen: int, planes: IntArray) -> None:
    others, passed = row[SEATS] - 1, row[PASSED + row[TURN]] & unseen
    planes[_OWN_SUITS] = planes[6] = planes[_SHARES] = planes[_VALUES] = 0
    for suit in range(4):
        own, out, at = hand & suit_cards(suit), unseen & suit_cards(suit), 13 * suit
        led = row[TRICK] != 0 and row[BEST] // 13 == suit
        planes[_OWN_SUITS] |= (1 << min(count(own), 8) | bit(led, _LED)) << at
        planes[6] |= 1 << at + min(count(out), 12)
        planes[_SHARES] |= (
            thermometer(3 * count(out) // others, _SHARE_MARKS)
            | bit(count(own) * others > count(out), 9)
            | bit(count(own) * others > 2 * count(out), 10)
            | bit(own > out, 11)
            | bit(own != 0 and out & below(lowest(own)) == 0, 12)
        ) << at
        planes[_VALUES] |= (
            thermometer(_usual(row, own), _POINT_MARKS)
            | thermometer(_usual(row, out), _POINT_MARKS) << 4
            | bit(own & row[COSTLY] != 0, 8)
            | bit(out & row[COSTLY] != 0, 9)
            | bit(own & row[BONUS] != 0, 10)
            | bit(out & row[BONUS] != 0, 11)
            | bit(out & passed & row[COSTLY] != 0, 12)
        ) << at


def _moment(row: IntArray, hand: int) -> int:
    seats, offset, rules = row[SEATS], row[OFFSET], row[RULES]
    direction = 2 if offset == seats - 1 else min(offset, 1) + 2 * int(offset > 1)
    if row[STEP] < FIRST_PLAY:
        when = 1 << row[PASS_SIZE] - count(row[PASSED + row[TURN]]) - 1
    else:
        when = 1 << 5 + _behind(row) | 1 << 11 + count(row[TRICK]) | 1 << 16 + count(hand)
    return (
        when
        | 1 << 34 + direction
        | 1 << 36 + row[SIDES]
        | bit(hearts_broken(row), 43)
        | bit(row[STEP] < FIRST_PLAY + seats, 44)
        | bit(rules & EARLY_POINTS != 0, 45)
        | bit(rules & QUEEN_LOCKED != 0, 46)
        | bit(rules & SUN != 0, 47)
        | bit(rules & NO_TRICK_BONUS != 0, 48)
        | bit(rules & RANDOM_LEAD != 0, 49)
    )


def _stakes(row: IntArray, hand: int, spoilt: bool) -> int:
    """What lies on the table, and who could still shoot the moon."""
    seat, trick = row[TURN], row[TRICK]
    scored, shooter, everything = played(row) & ~trick & row[PENALTY], NOBODY, 0
    for side in range(row[SIDES]):
        everything |= row[TAKEN + side]
        if scored and not spoilt and scored & ~row[TAKEN + side] == 0:
            shooter = side
    progress = thermometer(_usual(row, scored), _MOON_MARKS)
    if shooter == NOBODY:
        moon = 1 << 9 + int(spoilt or scored != 0)
    elif shooter == side_of(row, seat):
        moon = 1 << 11 | progress << 13
    else:
        taking = trick != 0 and side_of(row, row[TAKER]) == shooter
        behind = _is_behind(row, shooter) or _is_behind(row, _partner(row, shooter))
        moon = 1 << 12 | progress << 21 | bit(taking, 29) | bit(behind, 30)
    own_plays = count(row[PLAYED + seat])
    return (
        thermometer(_usual(row, trick), _STAKE_MARKS)
        | bit(trick & row[BONUS] != 0, 7)
        | bit(trick & row[COSTLY] != 0, 8)
        | moon
        | bit(_partner_is_taking(row), 31)
        | bit(_is_behind(row, _partner(row, seat)), 32)
        | bit(row[TAKEN + seat] == 0, 33)
        | bit(row[TAKEN + seat] == everything and not spoilt, 34)
        | bit(_is_behind(row, seat_on(row, seat, row[OFFSET])), 35)
        | thermometer(13 * own_plays // (own_plays + count(hand)), _PROGRESS_MARKS) << 36
    )


def _write_other_seats(row: IntArray, unseen: int, spoilt: bool, planes: IntArray) -> None:
    """A block for each. The next seat and the one before come first, as every table has them."""
    seat, seats = row[TURN], row[SEATS]
    planes[_OTHERS] = planes[_OTHERS + 1] = planes[_OTHERS + 2] = 0
    for on in range(1, seats):
        other = seat_on(row, seat, on)
        partner, behind = other == _partner(row, seat), _is_behind(row, other)
        points = _usual(row, row[TAKEN + other])
        block = (
            1 << 8
            | bit(partner, 9)
            | bit(behind, 10)
            | bit(row[TRICK] != 0 and row[TAKER] == other, 11)
            | bit(row[LEADER] == other, 12)
            | bit(row[OFFSET] == on, 13)
            | bit(row[OFFSET] == seats - on, 14)
            | bit(row[TAKEN + other] == 0, 15)
            | thermometer(max(points, int(spoilt and not partner)), _POINT_MARKS) << 16
        )
        flags = 1 << _VOID_PARTNER if partner else 1 << _VOID_RIVAL | bit(behind, _VOID_BEHIND)
        for suit in range(4):
            block |= bit(row[PLAYED + other] & row[FREE] & suit_cards(suit) != 0, 4 + suit)
            if unseen & suit_cards(suit) & ~row[LACKS + other] == 0:
                block |= 1 << suit
                planes[_OWN_SUITS] |= flags << 13 * suit
        slot = 1 if on == seats - 1 else on - int(on == 1)
        planes[_OTHERS + slot // 2] |= block << 26 * (slot % 2)


def write_card(row: IntArray, state: IntArray, cards: int, card: int, planes: IntArray) -> None:
    """The facts of one of the legal `cards`. `state` has the planes from `write_state`."""
    suit, hand, unseen, passed = card // 13, state[0], state[3], state[4]
    own_suit, kind = state[_OWN_SUITS] >> 13 * suit & ONE_SUIT, role(row, cards, card)
    takes, behind, others = kind == 1 or kind >= 5, _behind(row), row[SEATS] - 1
    over, under = count(unseen & above(card)), count(unseen & below(card))
    planes[0] = (
        own_suit
        | (state[_SHARES] >> 13 * suit & ONE_SUIT) << 13
        | (state[_VALUES] >> 13 * suit & ONE_SUIT) << 26
        | 1 << 39 + suit
        | 1 << 43 + kind
    )
    planes[1] = (
        thermometer(over, _COUNT_MARKS)
        | thermometer(under, _COUNT_MARKS) << 6
        | thermometer(count(hand & above(card)), _FEW_MARKS) << 12
        | thermometer(count(hand & below(card)), _FEW_MARKS) << 16
        | (1 << (8 * under + 1) // (over + under + 1)) - 1 << 20
        | thermometer(3 * under // others, _COUNT_MARKS) << 28
        | thermometer(3 * over // others, _FEW_MARKS) << 34
        | thermometer(card % 13, _RANK_MARKS) << 38
        | bit(passed & above(card) != 0, 44)
        | bit(passed & below(card) != 0, 45)
        | bit(takes, 46)
        | bit(takes and (over == 0 or behind == 0), 47)
    )
    facts = (
        thermometer(_usual(row, 1 << card), _VALUE_MARKS)
        | bit(row[BONUS] >> card & 1 != 0, 6)
        | _either_side(card, unseen & row[COSTLY]) << 7
        | _either_side(card, hand & row[COSTLY]) << 9
        | _either_side(card, unseen & row[BONUS]) << 11
        | _either_side(card, hand & row[BONUS]) << 13
    )
    if takes:
        facts |= (
            thermometer(_usual(row, row[TRICK]), _POINT_MARKS) << 15
            | bit(row[TRICK] & row[BONUS] != 0, 19)
            | bit(behind > 0 and unseen & row[COSTLY] & ~suit_cards(suit) != 0, 20)
            | bit(own_suit >> _VOID_BEHIND & 1 != 0, 21)
            | bit(_partner_is_taking(row), 22)
            | 1 << 23 + behind
        )
    elif row[TRICK]:
        gift = bit(row[PENALTY] >> card & 1 != 0, 0) | bit(row[COSTLY] >> card & 1 != 0, 1)
        facts |= (gift | bit(row[BONUS] >> card & 1 != 0, 2)) << 29 + 3 * _partner_is_taking(row)
    planes[2] = facts


def _either_side(card: int, cards: int) -> int:
    return bit(cards & below(card) != 0, 0) | bit(cards & above(card) != 0, 1)


def _usual(row: IntArray, cards: int) -> int:
    """The penalty cards among these, in usual points and rounded up."""
    cards &= row[PENALTY]
    return (26 * worth(row, cards) + row[MOON] - 1) // row[MOON] if cards else 0


def _partner(row: IntArray, seat: int) -> int:
    return seat ^ 2 if row[RULES] & PARTNERS else NOBODY


def _partner_is_taking(row: IntArray) -> bool:
    return row[TRICK] != 0 and row[TAKER] == _partner(row, row[TURN])


def _behind(row: IntArray) -> int:
    """How many seats play to this trick after the one to move."""
    return row[SEATS] - 1 - count(row[TRICK])


def _is_behind(row: IntArray, seat: int) -> bool:
    on = seat - row[TURN] + (row[SEATS] if seat < row[TURN] else 0)
    return seat != NOBODY and 0 < on <= _behind(row)
