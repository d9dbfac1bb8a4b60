"""The PettingZoo environment at three, five and six seats, and with partners."""

from dataclasses import replace

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from corazones import computer
from corazones.environment import env
from harness.house_rules import OTHER_TABLES

pytestmark = pytest.mark.parametrize("rules", OTHER_TABLES.values(), ids=OTHER_TABLES)


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
def test_it_passes_pettingzoos_own_tests(rules):
    api_test(env(rules, render_mode="ansi"), num_cycles=100)
    seed_test(lambda: env(replace(rules, pass_size=5), whole_game=True), num_cycles=20)


def test_the_planes_are_as_the_manual_says_and_a_reward_is_the_sides_margin(rules):
    table, player = env(replace(rules, target=30), whole_game=True), computer("beginner")
    table.reset(seed=3)
    earned = dict.fromkeys(table.agents, 0)
    for agent in table.agent_iter():
        seen, reward, over, _, _ = table.last()
        earned[agent] += reward
        view, planes = table.view(agent), seen["observation"].reshape(23, 52)
        assert [*np.flatnonzero(planes[16])] == sorted(card for _, card in view.trick)
        if view.phase == "play":
            assert (*np.flatnonzero(planes[0]),) == view.hand
            assert (*np.flatnonzero(planes[3]),) == view.unseen
        totals = [*view.totals[view.seat :], *view.totals[: view.seat], 0, 0, 0][:6]
        assert [*planes[17:].sum(axis=1)] == [min(52 * total // 30, 52) for total in totals]
        table.step(None if over else next(c for c in player.choose(view) if seen["action_mask"][c]))
    game = table.unwrapped.game
    assert len(game.scores) > 1
    mean = sum(game.totals) / rules.seats
    assert [*earned.values()] == pytest.approx([mean - total for total in game.totals])


def test_an_observation_shows_no_card_of_another_seat_even_a_partners(rules):
    table = env(rules, whole_game=True)
    table.reset(seed=1)
    for _ in range(30):
        before, game = table.observe("seat_0")["observation"], table.unwrapped.game
        own, *others = game.hand.held
        table.unwrapped.game = game.with_hand(
            game.hand._replace(held=(own, *others[1:], others[0]))
        )
        assert np.array_equal(table.observe("seat_0")["observation"], before)
        table.unwrapped.game = game
        table.step(table.last()[0]["action_mask"].argmax())
