import pytest

from corazones import Game, Rules
from corazones.coach.counting import count
from corazones.coach.finished import HandNotFinished
from corazones.coach.steps import steps
from corazones.rules.cards import card_names
from harness.samples import played_hands

GAME = played_hands(Game.new(seed=3), hands=4)


def test_the_steps_are_the_moves_with_every_card_face_up():
    hand, record = steps(GAME, 2), GAME.record(2)
    assert [step.cards for step in hand.steps] == [card_names(move) for move in record.moves]
    assert hand.steps[0].hands == [card_names(cards) for cards in record.deal]
    assert hand.steps[-1].hands == [[]] * 4
    assert hand.received[3] == hand.passes[0]
    assert (hand.totals, hand.scores) == (list(GAME.scores[0]), list(GAME.scores[1]))


def test_a_tricks_last_card_shows_it_whole_and_its_taker():
    for number, trick in enumerate(GAME.replay(4).tricks, 1):
        step = steps(GAME, 4).steps[4 * number - 1]
        shown = step.position.last_trick
        assert [play.card for play in shown.plays] == card_names(trick.cards)
        assert (step.trick_number, shown.winner, step.position.trick) == (number, trick.winner, [])


def test_a_steps_position_counts_the_cards_that_are_face_up():
    for step in steps(GAME, 2).steps:
        assert step.position.held == [len(cards) for cards in step.hands]
        assert step.position.hand == step.hands[0]


def test_what_a_seat_knew_comes_from_its_view():
    for step in steps(GAME, 1).steps:
        assert step.knew == count(GAME.position(1, step.move).view(step.seat))


def test_the_last_hand_of_a_game_can_be_stepped_through():
    game = played_hands(Game.new(Rules(target=1), seed=3))
    assert game.over
    assert sum(steps(game, 1).steps[-1].position.points) == 26


def test_the_steps_name_the_seat_that_shot_the_moon():
    games = (played_hands(Game.new(seed=seed), hands=1) for seed in range(200))
    moon = next(game for game in games if sum(game.scores[0]) == 78)
    assert steps(moon, 1).moon == moon.scores[0].index(0)
    assert sum(GAME.scores[1]) == 26 and steps(GAME, 2).moon is None


@pytest.mark.parametrize("number", [-1, 0, 5, 6])
def test_only_a_finished_hand_is_shown(number):
    with pytest.raises(HandNotFinished):
        steps(GAME, number)


def test_the_tricks_add_up_to_the_scores_with_the_jack_of_diamonds():
    hand = steps(played_hands(Game.new(Rules(jack_of_diamonds=True), seed=3)), 1)
    taken = [sum(one.points for one in hand.tricks if one.winner == seat) for seat in range(4)]
    assert (len(hand.tricks), taken, sum(taken)) == (13, hand.scores, 16)
    assert [one.plays[0].seat for one in hand.tricks[1:]] == [
        one.winner for one in hand.tricks[:-1]
    ]
