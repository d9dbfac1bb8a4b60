"""Each achievement of a game: a game that earns it, then each way of just missing it."""

from functools import partial

import pytest

from corazones.progress import game_feats
from corazones.progress.catalogue import CATALOGUE

from .built import (
    ACROSS,
    BARE_QUEEN,
    DISASTER,
    LEFT,
    LOSS,
    MOON,
    ONE_HEART,
    RIGHT,
    RIVALS_MOON,
    WIN,
    career_of,
)
from .tables import FEATS_OF_OTHER_TABLES


def game(*script, **setting):
    return partial(career_of, script, **setting)


def queen_on(*seats):
    return [lambda h, s=s: "QS" in h.discards and h.queen.winner == s for s in seats]


def queen_under_the_ace_of_seat_3(h):
    return h.queen.mine == "QS" and h.queen.suit == "S" and h.queen.winner == 3


CASES = {
    "tables_open": [game(*LOSS), game(*LOSS[:-1])],
    "first_smile": [
        game(MOON, MOON, target=50),
        game(MOON, MOON, target=49),
        game(LEFT, LEFT, LEFT, LEFT),  # shared with the seat on the right
    ],
    "round_the_table": [
        game(LEFT, ACROSS, RIGHT, ONE_HEART),
        game(LEFT, ACROSS, RIGHT),
        game(DISASTER, ACROSS, RIGHT, ONE_HEART, LEFT),
        game(LEFT, ACROSS, RIGHT, ONE_HEART, passing=False),
    ],
    "lightning_rod": [
        game(*[BARE_QUEEN] * 3, *[MOON] * 4),
        game(*[BARE_QUEEN] * 2, *[MOON] * 4),
        game(*LOSS),
    ],
    "three_in_a_row": [
        game(LEFT, ACROSS, RIGHT),
        game(LEFT, ACROSS, ONE_HEART, RIGHT),
        game(LEFT, RIVALS_MOON, ACROSS),
    ],
    "photo_finish": [
        game(RIGHT, totals=(40, 42, 60, 90)),
        game(RIGHT, totals=(40, 43, 60, 90)),
        game(RIGHT, totals=(40, 40, 60, 90)),
    ],
    "wire_to_wire": [game(*WIN), game(ONE_HEART, MOON, MOON, MOON)],
    "cellar_to_attic": [
        game(DISASTER, MOON, MOON, MOON, totals=(5, 25, 0, 20)),
        game(DISASTER, MOON, MOON, MOON, totals=(4, 25, 0, 20)),
        game(DISASTER, MOON, MOON, MOON, totals=(5, 25, 0, 31)),
    ],
    "on_the_ledge": [
        game(MOON, totals=(80, 70, 70, 75)),
        game(ONE_HEART, totals=(79, 90, 90, 90)),
    ],
    "never_met_her": [game(*WIN), game(MOON, LEFT, LEFT, LEFT)],
    "one_each": [
        game(*queen_on(1, 2, 3)),
        game(*queen_on(1, 2, 1)),
        game(*queen_on(1), queen_under_the_ace_of_seat_3, *queen_on(2)),
    ],
    "double_knockout": [game(MOON, totals=(0, 74, 74, 9)), game(MOON, totals=(0, 74, 73, 9))],
    "featherweight": [game(MOON, totals=(15, 80, 9, 9)), game(MOON, totals=(16, 80, 9, 9))],
    "golden_finish": [
        game(*[MOON] * 4),
        game(MOON, MOON, MOON, LEFT),
        game(MOON, totals=(90, 20, 30, 80)),
    ],
    "blank_record": [game(*WIN), game(ONE_HEART, MOON, MOON, MOON)],
    "spring_tide": [game(MOON, LEFT, MOON, ACROSS, MOON), game(MOON, MOON, RIVALS_MOON)],
    "table_swept": [game(MOON, totals=(0, 74, 74, 74)), game(MOON, totals=(0, 74, 74, 73))],
    "blink": [game(*WIN), game(RIGHT, *WIN), game(*WIN, level="intermediate")],
}


@pytest.mark.parametrize("name", CASES)
def test_a_game_earns_it(name):
    assert name in CASES[name][0]().unlocked


@pytest.mark.parametrize(
    ("name", "miss"), [(name, at) for name in CASES for at in range(1, len(CASES[name]))]
)
def test_a_near_miss_does_not(name, miss):
    assert name not in CASES[name][miss]().unlocked


@pytest.mark.parametrize(
    "easier", [{"level": "beginner"}, {"helped": True}, {"queen_breaks_hearts": True}]
)
def test_gold_and_legend_need_a_game_in_earnest(easier):
    def tiers(career):
        return {CATALOGUE[name].tier for name in career.unlocked if not name.startswith("beat_")}

    assert tiers(career_of(WIN)) == {"bronze", "silver", "gold", "legend"}
    assert tiers(career_of(WIN, **easier)) == {"bronze", "silver"}


def test_no_achievement_of_a_game_lacks_its_cases():
    assert set(CASES) == (CATALOGUE.keys() & vars(game_feats).keys()) - FEATS_OF_OTHER_TABLES
