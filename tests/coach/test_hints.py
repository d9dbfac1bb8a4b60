import random

import pytest

from corazones import Game
from corazones.coach.estimate import expected_points
from corazones.coach.hints import COACH_SEED, hint
from corazones.coach.reasons import same_move
from corazones.players import computer
from tests.coach.claims import is_true
from tests.coach.samples import hidden_cards_swapped, positions
from tests.support.positions import cards, set_up

QUEEN_IN_THE_TRICK = set_up(
    "2C 3C 4C 6D KD 2S 3S 4S 5S 2H 3H 4H 5H",
    "AC 9D",
    "5C 6S 7S 8S 9S TS JS QS 6H 7H 8H 9H TH",
    "6C 4D",
    plays="2C AC 5C 6C  9D QS 4D",
)


@pytest.mark.parametrize("level", ["expert", "master"])
def test_a_hint_says_what_and_why(level):
    advice = hint(QUEEN_IN_THE_TRICK.view(0), level)
    assert (advice.cards, advice.reason) == (["6D"], "duck_the_queen")
    assert advice.arguments == {"card": "9D"}


def test_a_hint_is_the_masters_choice_whatever_the_hidden_cards_are():
    rng = random.Random(1)
    choices = [game for game in positions(56, seed=4) if len(game.hand.legal) > 2]
    for game in (Game.new(seed=1), *choices[::12]):
        view, swapped = game.view(game.turn), hidden_cards_swapped(game, game.turn, rng)
        assert swapped.hand.held != game.hand.held
        advice = hint(swapped.view(game.turn))
        chosen = computer("master", seed=COACH_SEED).choose(view)
        assert same_move(view, cards(" ".join(advice.cards)), chosen)
        assert advice.reason == "expected_points" or is_true(
            game, advice.cards, advice.reason, advice.arguments
        )


@pytest.mark.parametrize("level", ["expert", "master"])
def test_with_no_reason_a_hint_gives_the_expected_points(level, monkeypatch):
    monkeypatch.setattr("corazones.coach.hints.advise", lambda view, move: (move, None))
    advice = hint(QUEEN_IN_THE_TRICK.view(0), level)
    assert advice.reason == "expected_points"
    assert 0 <= advice.arguments["points"] < 13


def test_the_estimate_counts_the_queen_that_a_move_takes():
    assert expected_points(QUEEN_IN_THE_TRICK.view(0), cards("KD")) >= 13


def test_the_estimate_plays_out_any_position():
    for game in list(positions(170, seed=5))[::28] + list(positions(4, seed=6))[3:]:
        view = game.view(game.turn)
        assert -36 <= expected_points(view, computer("beginner").choose(view)) <= 26


def test_a_forced_card_says_so():
    assert hint(set_up("2C").view(0)).reason == "only_card"


def test_there_is_no_hint_off_turn():
    with pytest.raises(ValueError, match="not the turn"):
        hint(Game.new(seed=1).view(1))
