"""Faults of other programs' computers, at every level."""

import random

import pytest

from corazones.players import computer
from corazones.rules.cards import format_cards
from corazones.rules.levels import LEVELS
from harness.positions import set_up
from harness.samples import hidden_cards_swapped, positions

every_level = pytest.mark.parametrize("level", LEVELS)

TWO_SEATS_TAKE_A_HEART = "2C AC 6C 7C  5C 9H KC 3C  2D 3D AD TH"
CLUBS_AND_DIAMONDS = "7C 8C 9C TC JC QC KC 2D 4D 8D TD JD QD"


def move(level, game):
    return format_cards(computer(level, seed=1).choose(game.view(game.turn)))


@every_level
def test_ducks_the_queen(level):
    game = set_up(
        "2C 3C 4C 3D 6D KD 2S 3S 4S 2H 3H 4H 5H",
        "5C AC 5D 7D 9D AD 5S 6S KS AS 6H 7H 8H",
        "6C 7S 8S 9S TS JS QS 9H TH JH QH KH AH",
        CLUBS_AND_DIAMONDS,
        plays=f"{TWO_SEATS_TAKE_A_HEART}  9D QS 4D",
    )
    assert game.view(0).points == (0, 1, 0, 1)
    assert move(level, game) == "6D"


@every_level
def test_drops_the_queen_under_the_ace(level):
    game = set_up(
        "2C 3C 4C 3D 5D 6D KD QS KS 2H 3H 4H 5H",
        "5C AC 7D 9D AD 2S 3S 4S 5S AS 6H 7H 8H",
        "6C 6S 7S 8S 9S TS JS 9H TH JH QH KH AH",
        CLUBS_AND_DIAMONDS,
        plays=f"{TWO_SEATS_TAKE_A_HEART}  AS 6S 8C",
    )
    assert move(level, game) == "QS"


@every_level
def test_stops_a_moon(level):
    game = set_up(
        "2C 3C 4C 2D 3D 4D 2S 3S 4S 2H 3H 4H QH",
        "QC KC AC QD KD AD JS KS AS 5H 8H KH AH",
        "5C 6C 7C TC JC 5D 6D 7D 8D 5S 6S QS 9H",
        "8C 9C 9D TD JD 7S 8S 9S TS 6H 7H TH JH",
        plays="2C AC 5C 8C  KC 6C 9C 3C  QC 7C JH 4C  AD 5D 9D 2D  KD 6D TD 3D  QD 7D JD 4D"
        " JS 5S 7S 2S  KS 6S 8S 3S  AS QS 9S 4S  AH 9H TH 3H  KH 8D 6H 4H  8H TC 7H",
    )
    assert game.view(0).points == (0, 21, 0, 0)
    assert move(level, game) == "QH"


@every_level
def test_cards_it_cannot_see_change_nothing(level):
    rng = random.Random(1)
    for game in list(positions(300, seed=1))[:: 40 if level == "master" else 3]:
        swapped = hidden_cards_swapped(game, game.turn, rng)
        assert swapped.view(game.turn) == game.view(game.turn)
        assert move(level, swapped) == move(level, game)
