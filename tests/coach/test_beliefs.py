import pytest

from corazones import Game, Rules, computer
from corazones.coach.beliefs import beliefs
from corazones.rules.cards import QUEEN_OF_SPADES, SUITS
from harness.house_rules import mixed_rules
from harness.positions import set_up
from harness.samples import positions

PASSED_THE_QUEEN = set_up("2C QS AS KS", hand=1, moves=["QS KS AS"])


def believed(game):
    return {rival.seat: rival for rival in beliefs(game.view(game.turn)).rivals}


def played_on(game, until):
    while not until(game):
        game = game.apply(computer("intermediate").choose(game.view(game.turn)))
    return game


def test_nothing_is_believed_during_the_pass_or_off_turn():
    game = Game.new(seed=1)
    assert beliefs(game.view(0)).rivals == []
    with pytest.raises(ValueError, match="not the turn"):
        beliefs(set_up("2C").view(1))


def test_a_queen_that_was_passed_is_certain():
    game = played_on(PASSED_THE_QUEEN, lambda game: game.hand.phase == "play" and game.turn == 0)
    assert [rival.queen for rival in believed(game).values()] == [1, 0, 0]


@pytest.mark.parametrize(
    "game", [set_up("2C QS"), set_up("2C", "QS", rules=Rules(values={"QS": 0}))]
)
def test_a_queen_in_hand_or_worth_nothing_is_not_looked_for(game):
    assert [rival.queen for rival in believed(game).values()] == [None] * 3


def test_a_rival_who_cashes_every_trick_is_seen_to_go_for_the_moon():
    game = set_up(
        "2C 2D 3D 4D 5D 6D 2H 3H 4H 2S 3S 4S 5S",
        "AC KC QC JC TC 9C AH KH QH JH AD AS KS",
        "3C 4C 5C 5H 6H 7H 7D 8D 9D TD 6S 7S 8S",
        plays="2C AC 5C 8C  KC 4C 7C 4H  AH 7H TH 3H  KH 6H 9H 2H  QC 3C 6C",
    )
    rivals = believed(game)
    assert [rival.may_be_shooting for rival in rivals.values()] == [True, False, False]
    assert (rivals[2].moon, rivals[3].moon) == (0, 0)


def test_the_hidden_cards_change_no_belief():
    mine = "2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S"
    assert believed(set_up(mine, "QS AS KS")) == believed(set_up(mine, "", "", "QS AS KS"))


def test_what_is_called_certain_is_true_and_the_queen_is_somewhere():
    certain = 0
    for game in positions(40, seed=27, draw_rules=mixed_rules):
        rivals = believed(game)
        queen = [rival.queen for rival in rivals.values() if rival.queen is not None]
        assert not queen or sum(queen) == pytest.approx(1, abs=0.03)
        assert sum(rival.queen_tenths for rival in rivals.values()) == (10 if queen else 0)
        for seat, rival in rivals.items():
            held = game.hand.held[seat]
            if rival.queen in (0, 1):
                assert rival.queen == (QUEEN_OF_SPADES in held)
            for short in rival.short:
                assert short.none <= short.one_at_most
                if short.none == 1:
                    assert short.suit not in {SUITS[card.suit] for card in held}
                    certain += 1
            points = game.view(game.turn).points
            assert not rival.moon or points[seat] == sum(points)
    assert certain > 10
