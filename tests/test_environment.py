import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from corazones import IllegalMove, Rules, computer
from corazones.environment import env


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize("whole_game", [False, True])
def test_it_passes_pettingzoos_own_tests(whole_game):
    rules = Rules(target=40, jack_of_diamonds=whole_game)
    api_test(env(rules, whole_game=whole_game, render_mode="ansi"), num_cycles=300)
    seed_test(lambda: env(rules, whole_game=whole_game), num_cycles=100)


@pytest.mark.parametrize("whole_game", [False, True])
def test_computers_can_play_it_and_the_rewards_add_up_to_the_margins(whole_game):
    table, player = env(Rules(target=40), whole_game=whole_game), computer("intermediate")
    table.reset(seed=3)
    earned = dict.fromkeys(table.agents, 0)
    for agent in table.agent_iter():
        seen, reward, over, _, _ = table.last()
        earned[agent] += reward
        if over:
            assert not seen["action_mask"].any()
            table.step(None)
        else:
            table.step(next(c for c in player.choose(table.view(agent)) if seen["action_mask"][c]))
    game = table.unwrapped.game
    assert (len(game.scores) > 1) == whole_game
    assert list(earned.values()) == [sum(game.totals) / 4 - total for total in game.totals]


def test_an_observation_shows_no_card_of_another_seats():
    table = env(whole_game=True)
    table.reset(seed=1)
    for _ in range(30):
        before, game = table.observe("seat_2")["observation"], table.unwrapped.game
        held = game.hand.held
        table.unwrapped.game = game.with_hand(game.hand._replace(held=(*held[1::-1], *held[2:])))
        assert np.array_equal(table.observe("seat_2")["observation"], before)
        table.unwrapped.game = game
        table.step(table.last()[0]["action_mask"].argmax())


def test_an_action_outside_the_mask_is_refused_and_changes_nothing():
    table = env(whole_game=True)
    table.reset(seed=1)
    table.step(first := table.view("seat_0").hand[0])
    mask = table.last()[0]["action_mask"]
    for card in (first, table.view("seat_1").hand[0]):
        with pytest.raises(IllegalMove):
            table.step(card)
    with pytest.raises(ValueError, match="0 to 51"):
        table.step(-1)
    assert mask.sum() == 12
    assert np.array_equal(table.last()[0]["action_mask"], mask)
