import random

import pytest

from corazones import Game, Rules
from corazones.coach.analyse import analyse
from corazones.coach.hints import hint
from harness.positions import set_up
from harness.samples import QUEEN_IN_THE_TRICK, hidden_cards_swapped, positions


def test_a_hint_says_what_and_why():
    advice = hint(QUEEN_IN_THE_TRICK.view(0))
    assert (advice.cards, advice.reason) == (["6D"], "duck_the_queen")
    assert advice.arguments == {"move": "6D", "card": "9D"}
    assert [(one.cards, one.mistake) for one in advice.options] == [(["6D"], False), (["KD"], True)]


def test_each_option_has_its_chances():
    duck, take = hint(QUEEN_IN_THE_TRICK.view(0)).options
    assert (duck.queen, duck.moon_for, duck.cost, duck.game_ends) == (0, 0, 0, 0)
    assert (take.queen, take.moon_against) == (1, 0)
    assert 9 < take.cost < 17


def test_swapping_cards_that_the_player_cannot_see_changes_nothing():
    rng = random.Random(1)
    choices = [game for game in positions(56, seed=4) if len(game.hand.legal) > 2]
    for game in (Game.new(seed=1), *choices[::12]):
        swapped = hidden_cards_swapped(game, game.turn, rng)
        assert swapped.hand.held != game.hand.held
        assert hint(swapped.view(game.turn)) == hint(game.view(game.turn))


@pytest.mark.parametrize(
    "rules",
    [
        Rules(hearts_any_time=True, queen_locked=True, queen_breaks_hearts=True),
        Rules(values={"JD": -10}, pass_cycle=["none"], pass_size=5),
    ],
)
def test_how_the_rules_are_written_changes_no_analysis(rules):
    """Hosts remember analyses and the master's moves by view, and these views are equal."""
    for game in [*positions(56, seed=4, draw_rules=lambda _: rules)][::7]:
        views = [game.view(game.turn)._replace(rules=one) for one in (rules, rules.simplest)]
        assert repr(views[0].rules) != repr(views[1].rules)
        assert analyse(views[0], effort=0.02) == analyse(views[1], effort=0.02)


def test_a_forced_card_says_so():
    assert hint(set_up("2C").view(0)).reason == "only_card"


def test_there_is_no_hint_off_turn():
    with pytest.raises(ValueError, match="not the turn"):
        hint(Game.new(seed=1).view(1))
