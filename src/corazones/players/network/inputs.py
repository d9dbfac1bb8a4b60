"""What the networks for four seats are told: only what the seat to move can see.

Every input is one bit, and the bits come in planes of 52. Seats are counted on from the one to
move.
"""

from ..engine.bits import (
    ALL_CARDS,
    HEART_CARDS,
    JACK,
    QUEEN,
    IntArray,
    above,
    below,
    count,
    lowest,
    suit_cards,
)
from ..engine.hand import (
    BEST,
    FIRST_PLAY,
    FREE,
    HELD,
    JACK_COUNTS,
    KNOWN_RULES,
    LACKS,
    LEADER,
    OFFSET,
    PASSED,
    PENALTY,
    PLAYED,
    RULES,
    STEP,
    TAKEN,
    TAKER,
    TARGET,
    TOPPED,
    TOTAL,
    TRICK,
    TURN,
    distance,
    hearts_broken,
    in_usual_points,
    played,
    worth,
)

ENCODING = "planes-1"
"""Weights name the encoding that they were trained on. Any change here needs a new name."""
PLANES = 20
INPUTS = PLANES * 52
# A card's score is the sum of six of the network's outputs, one for each of its facts.
FACTS = 6
OUTPUTS = 192

# A quantity is a thermometer code: it sets one bit for each of these marks that it has reached.
_HEART_MARKS = sum(1 << mark for mark in (1, 2, 4, 7, 10))
_GAP_MARKS = sum(
    1 << mark for mark in (1, 2, 3, 4, 6, 8, 10, 13, 16, 19, 22, 26, 31, 37, 44, 52, 61)
)
_DANGER_MARKS = sum(1 << 61 - left for left in (0, 1, 2, 4, 7, 10, 13, 17, 21, 26, 35, 46, 60))


def write_inputs(row: IntArray, planes: IntArray) -> None:
    seat, gone = row[TURN], played(row)
    hand = row[HELD + seat]
    unseen = ALL_CARDS & ~(hand | gone)
    planes[0] = hand
    planes[1] = from_the_top(hand, hand | unseen)
    planes[2] = from_the_bottom(hand, hand | unseen)
    planes[3] = row[TRICK]
    planes[4] = row[PASSED + seat] & ~gone
    planes[5] = row[PASSED + ((seat - row[OFFSET]) & 3)] if row[STEP] >= FIRST_PLAY else 0
    planes[6] = row[TOPPED]
    planes[7] = row[FREE]
    for on in range(4):
        planes[8 + on] = row[PLAYED + ((seat + on) & 3)]
    _write_suits(row, hand, unseen, planes)
    planes[14] = around_the_best_card(row, hand, unseen)
    planes[15] = _seats(row)
    planes[16] = _moment(row, unseen)
    _write_totals(row, planes)


def write_spoilt_moon(planes: IntArray) -> None:
    """Change the inputs of a hand in which no rival has a point, as if two had taken a heart."""
    took_a_heart, has_every_point = 1 | 1 << 12, 1 << 7
    planes[15] = planes[15] & ~has_every_point | took_a_heart << 13 | took_a_heart << 26
    planes[16] = planes[16] & ~(7 << 28) | 4 << 28


def card_facts(row: IntArray, cards: int, card: int) -> int:
    """The outputs that add up to the score of one of the legal `cards`, a byte for each."""
    suit, hand = card // 13, row[HELD + row[TURN]]
    unseen = ALL_CARDS & ~(hand | played(row))
    return (
        1 + card
        | 53 + 8 * suit + min(count(unseen & above(card)), 7) << 8
        | 85 + 8 * suit + min(count(unseen & below(card)), 7) << 16
        | 117 + 4 * suit + min(count(hand & above(card)), 3) << 24
        | 133 + 4 * suit + min(count(hand & below(card)), 3) << 32
        | 149 + 8 * suit + role(row, cards, card) << 40
    )


def role(row: IntArray, cards: int, card: int) -> int:
    """Pass, lead or discard; the highest duck or another; the lowest, highest or middle cover."""
    if row[TRICK] == 0:
        return 0 if row[STEP] < FIRST_PLAY else 1
    best = row[BEST]
    if card // 13 != best // 13:
        return 2
    if card < best:
        return 3 if cards & above(card) & below(best) else 4
    if cards & below(card) & above(best) == 0:
        return 5
    return 6 if cards & above(card) else 7


def from_the_top(cards: int, live: int) -> int:
    """The cards by their place in what is left of their suit: once the ace goes, the king is it."""
    plane = 0
    while cards:
        card = lowest(cards)
        plane |= 1 << card // 13 * 13 + count(live & above(card))
        cards &= cards - 1
    return plane


def from_the_bottom(cards: int, live: int) -> int:
    plane = 0
    while cards:
        card = lowest(cards)
        plane |= 1 << card // 13 * 13 + count(live & below(card))
        cards &= cards - 1
    return plane


def _write_suits(row: IntArray, hand: int, unseen: int, planes: IntArray) -> None:
    own = others = 0
    for suit in range(4):
        cards = suit_cards(suit)
        facts = 1 << min(count(hand & cards), 8)
        for on in range(1, 4):
            if cards & unseen & ~row[LACKS + ((row[TURN] + on) & 3)] == 0:
                facts |= 1 << 8 + on
        facts |= bit(row[TRICK] != 0 and row[BEST] // 13 == suit, 12)
        own |= facts << 13 * suit
        others |= 1 << 13 * suit + min(count(unseen & cards), 12)
    planes[12] = own
    planes[13] = others


def around_the_best_card(row: IntArray, hand: int, unseen: int) -> int:
    if row[TRICK] == 0:
        return 0
    under, over = below(row[BEST]), above(row[BEST])
    return (
        1 << count(hand & under)
        | 1 << 13 + count(hand & over)
        | 1 << 26 + count(unseen & under)
        | 1 << 39 + count(unseen & over)
    )


def _seats(row: IntArray) -> int:
    plane, on_table = 0, count(row[TRICK])
    scored = played(row) & ~row[TRICK] & row[PENALTY]
    for on in range(4):
        seat = (row[TURN] + on) & 3
        taken = row[TAKEN + seat]
        facts = (
            thermometer(count(taken & HEART_CARDS), _HEART_MARKS)
            | bit(taken & QUEEN != 0, 5)
            | bit(taken & JACK != 0 and row[RULES] & JACK_COUNTS != 0, 6)
            | bit(scored != 0 and scored & ~taken == 0, 7)
            | bit(on_table > 0 and row[TAKER] == seat, 8)
            | bit(row[LEADER] == seat, 9)
            | bit(row[OFFSET] == on, 10)
            | bit(row[PASSED + row[TURN]] & ~played(row) & QUEEN != 0 and row[OFFSET] == on, 11)
            | bit(taken != 0, 12)
        )
        plane |= facts << 13 * on
    return plane


def _moment(row: IntArray, unseen: int) -> int:
    step, trick, scorers = row[STEP], row[TRICK], 0
    for seat in range(4):
        scorers += bit(row[TAKEN + seat] & row[PENALTY] != 0, 0)
    if step < FIRST_PLAY:
        when = 1 << 13 + step % 3
    else:
        when = 1 << (step - FIRST_PLAY) // 4 | 1 << 16 + count(trick)
    jack = JACK if row[RULES] & JACK_COUNTS else 0
    lateness = min(max(107 - in_usual_points(row, distance(row)), 0) // 8, 12)
    return (
        when
        | (1 << count(trick & HEART_CARDS)) - 1 << 20
        | bit(trick & QUEEN != 0, 23)
        | bit(trick & jack != 0, 24)
        | bit(unseen & QUEEN != 0, 25)
        | bit(unseen & jack != 0, 26)
        | bit(hearts_broken(row), 27)
        | 1 << 28 + min(scorers, 2)
        | (row[RULES] & KNOWN_RULES) << 31
        | (1 << lateness) - 1 << 39
    )


def _write_totals(row: IntArray, planes: IntArray) -> None:
    danger = ahead = behind = 0
    own, target = _running_total(row, row[TURN]), in_usual_points(row, row[TARGET])
    for on in range(4):
        total = _running_total(row, (row[TURN] + on) & 3)
        danger |= thermometer(61 - (target - total), _DANGER_MARKS) << 13 * on
        if on:
            ahead |= thermometer(total - own, _GAP_MARKS) << 17 * (on - 1)
            behind |= thermometer(own - total, _GAP_MARKS) << 17 * (on - 1)
    planes[17] = danger
    planes[18] = ahead
    planes[19] = behind


def _running_total(row: IntArray, seat: int) -> int:
    return in_usual_points(row, row[TOTAL + seat] + worth(row, row[TAKEN + seat]))


def thermometer(amount: int, marks: int) -> int:
    return (1 << count(marks & (2 << min(max(amount, 0), 61)) - 1)) - 1


def bit(fact: bool, place: int) -> int:
    return 1 << place if fact else 0
