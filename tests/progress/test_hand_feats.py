"""Each achievement of one hand: the hands that earn it, then each way of just missing it."""

import pytest

from corazones.progress import hand_feats
from corazones.progress.catalogue import CATALOGUE

from .built import POOL, career_of, hand_where, rank
from .tables import FEATS_OF_OTHER_TABLES

LEFT_LEADS = (30, 10, 20, 20)


def first_heart(h):
    return next(card for card in h.plays if card[1] == "H")


def emptied(h):
    return {card[1] for card in h.passed} - {card[1] for card in h.start if card not in h.received}


def ducks(h, by):
    followed = [t for t in h.tricks if t.mine[1] == t.suit]
    return [t for t in followed if rank(t.top) - rank(t.mine) == by]


def ballast(h):
    """For each of the ace and king of spades discarded: was the queen still to be played?"""
    return {h.plays.index(c) < h.plays.index("QS") for c in h.discards if c in ("KS", "AS")}


def suits_won(h):
    return len({trick.suit for trick in h.won})


def before_first_point(h):
    """The points of the rivals who had any when seat 0 first took one."""
    at = next((at for at, t in enumerate(h.tricks) if t.winner == 0 and t.points), 0)
    points = [sum(t.points for t in h.tricks[:at] if t.winner == seat) for seat in range(4)]
    return [n for n in points if n]


def spade_lead(h):
    """Which of seat 0's spade leads drew the queen, from 1; 0 if none did."""
    leads = [t for t in h.tricks if t.leader == 0 and t.suit == "S"]
    return leads.index(h.queen) + 1 if h.queen in leads else 0


def high_spades(h):
    return sum(card in h.received for card in ("QS", "KS", "AS"))


def hearts_discarded(h):
    return sum(card[1] == "H" for card in h.discards)


def queen_to(h, seat):
    return h.queen.winner == seat % 4


CASES = {
    "clean_hands": [
        lambda h: h.clean,
        lambda h: h.taken == 1,
        lambda h: h.taken == 0 and 26 in h.points,
    ],
    "icebreaker": [
        lambda h: first_heart(h) in h.discards,
        lambda h: first_heart(h) not in h.start and hearts_discarded(h),
        lambda h: first_heart(h) in h.start and first_heart(h) not in h.discards,
    ],
    "poisoned_gift": [
        lambda h: "QS" in h.passed and 13 <= h.points[h.offset] < 26 and queen_to(h, h.offset),
        lambda h: "QS" in h.passed and h.points[h.offset] == 26,
        lambda h: "QS" in h.passed and h.offset == 1 and queen_to(h, 3),
    ],
    "making_room": [
        lambda h: emptied(h) - {card[1] for card in h.received},
        lambda h: emptied(h) and emptied(h) <= {card[1] for card in h.received},
        lambda h: h.passed and not emptied(h) and h.held("D") == 0,
    ],
    "close_shave": [
        lambda h: any(t.points for t in ducks(h, 1)),
        lambda h: ducks(h, 1) and not any(t.points for t in ducks(h, 1)),
        lambda h: not ducks(h, 1) and any(t.points for t in ducks(h, 2)),
    ],
    "toll_free_ace": [
        lambda h: h.tricks[0].mine == "AC" and h.clean,
        lambda h: h.tricks[0].mine == "AC" and h.taken == 1,
        lambda h: h.tricks[0].mine == h.tricks[0].top == "KC" and h.clean,
    ],
    "message_delivered": [
        lambda h: "QS" in h.discards,
        lambda h: "QS" in h.start and h.queen.suit == "S" and not queen_to(h, 0),
    ],
    "as_you_are": [
        lambda h: h.clean and not h.passed,
        lambda h: h.clean and h.passed,
        lambda h: h.taken == 1 and not h.passed,
    ],
    "drop_ballast": [
        lambda h: True in ballast(h) and "QS" not in h.start,
        lambda h: True in ballast(h) and "QS" in h.start,
        lambda h: ballast(h) == {False} and "QS" not in h.start,
    ],
    "four_corners": [
        lambda h: suits_won(h) == 4 and h.taken == 5,
        lambda h: suits_won(h) == 4 and h.taken == 6,
        lambda h: suits_won(h) == 3 and h.taken == 5,
    ],
    "last_word": [
        lambda h: h.clean and h.tricks[12] in h.won,
        lambda h: h.clean and h.tricks[11] in h.won and h.tricks[12] not in h.won,
        lambda h: h.taken == 1 and h.tricks[12] in h.won,
    ],
    "return_to_sender": [
        lambda h: "QS" in h.received and h.offset == 1 and queen_to(h, 3) and h.points[3] < 26,
        lambda h: "QS" in h.received and h.offset == 1 and queen_to(h, 1),
        lambda h: "QS" in h.received and h.points[-h.offset] == 26,
    ],
    "on_tiptoe": [
        lambda h: h.clean and not h.won,
        lambda h: h.clean and len(h.won) == 1,
        lambda h: 26 in h.points and not h.won,
    ],
    "spoilsport": [
        lambda h: before_first_point(h) == [18],
        lambda h: before_first_point(h) == [17],
        lambda h: sorted(before_first_point(h)) == [1, 18],
    ],
    "maiden_moon": [lambda h: h.moon, lambda h: h.taken == 25, lambda h: h.points[2] == 26],
    "smoked_out": [
        lambda h: spade_lead(h) == 2 and h.queen.top == "QS" != h.queen.mine,
        lambda h: spade_lead(h) == 1 and h.queen.top == "QS" != h.queen.mine,
        lambda h: spade_lead(h) == 2 and h.queen.top == "QS" == h.queen.mine,
        lambda h: spade_lead(h) == 2 and h.queen.top == "KS" != h.queen.mine,
    ],
    "aim_high": [
        lambda h: "QS" in h.discards and queen_to(h, 1),
        lambda h: "QS" in h.discards and queen_to(h, 2),
        lambda h: "QS" in h.start and h.queen.suit == "S" and queen_to(h, 1),
    ],
    "no_escort": [
        lambda h: "QS" in h.start and h.held("S") == 2 and h.clean,
        lambda h: "QS" in h.start and h.held("S") == 3 and h.clean,
        lambda h: "QS" in h.start and h.held("S") == 2 and h.taken == 1,
    ],
    "just_thirteen": [
        lambda h: h.taken == 13 and queen_to(h, 0),
        lambda h: h.taken == 14,
        lambda h: h.taken == 13 and not queen_to(h, 0),
    ],
    "cardiology": [
        lambda h: h.held("H") == 6 and h.clean,
        lambda h: h.held("H") == 5 and h.clean,
        lambda h: h.held("H") == 6 and h.taken == 1,
    ],
    "all_bark": [
        lambda h: len(h.won) == 6 and h.clean,
        lambda h: len(h.won) == 5 and h.clean,
        lambda h: len(h.won) == 6 and h.taken == 1,
    ],
    "bad_company": [
        lambda h: high_spades(h) == 2 and h.clean,
        lambda h: high_spades(h) == 1 and h.clean and {"QS", "KS"} <= {*h.start},
        lambda h: high_spades(h) == 2 and h.taken == 1,
    ],
    "unaided_moon": [
        lambda h: h.moon and not h.passed,
        lambda h: h.moon and h.passed,
        lambda h: h.taken == 25 and not h.passed,
    ],
    "paper_moon": [lambda h: h.moon and h.held("H") == 2, lambda h: h.moon and h.held("H") == 3],
    "round_trip": [
        lambda h: h.moon and "QS" in h.passed,
        lambda h: h.moon and "QS" in h.received,
        lambda h: h.taken == 25 and "QS" in h.passed,
    ],
    "eclipse": [
        lambda h: h.taken == 1 and 25 in h.points,
        lambda h: h.taken == 1 and 24 in h.points,
        lambda h: h.taken == 0 and 25 in h.points,
    ],
    "red_rain": [
        lambda h: hearts_discarded(h) == 6 and h.clean,
        lambda h: hearts_discarded(h) == 5 and h.held("H") >= 6 and h.clean,
        lambda h: hearts_discarded(h) == 6 and not h.clean,
    ],
    "midnight_sun": [lambda h: len(h.won) == 13, lambda h: len(h.won) == 12 and h.moon],
    "nothing_up_my_sleeve": [
        lambda h: h.moon and h.held("A") == 0,
        lambda h: h.moon and h.held("A") == 1,
    ],
}


def outcomes(name, condition):
    """Whether the achievement was earned, over every hand of the pool that fits."""
    careers = [career_of([h], first=h.number, totals=LEFT_LEADS) for h in POOL if condition(h)]
    return {name in career.unlocked for career in careers}


@pytest.mark.parametrize("name", CASES)
def test_a_hand_earns_it(name):
    assert outcomes(name, CASES[name][0]) == {True}


@pytest.mark.parametrize(
    ("name", "miss"), [(name, at) for name in CASES for at in range(1, len(CASES[name]))]
)
def test_a_near_miss_does_not(name, miss):
    assert outcomes(name, CASES[name][miss]) == {False}


def test_aiming_high_needs_a_sole_leader():
    hand = hand_where(CASES["aim_high"][0])
    assert "aim_high" not in career_of([hand], totals=(30, 10, 10, 20)).unlocked


def test_no_achievement_of_a_hand_lacks_its_cases():
    assert set(CASES) == (CATALOGUE.keys() & vars(hand_feats).keys()) - FEATS_OF_OTHER_TABLES
