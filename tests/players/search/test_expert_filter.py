import numpy as np
import pytest

from corazones import Game
from corazones.players.engine.bits import card_set
from corazones.players.engine.hand import HELD
from corazones.players.search.expert_filter import MAX_KEPT
from harness.guessed_deals import expert_filter, rows_of, sampled
from harness.samples import positions


def filtered(view, number, guesses=12):
    deals, work = expert_filter(view, guesses).deals(number)
    return rows_of(deals), work


def late_games(level, seed):
    games = positions(1500, seed=seed, level=level)
    return [game for game in games if 28 <= len(game.hand.plays) < 48][::8]


def share_right(games, guesses):
    right = unseen = 0
    for game in games:
        rivals = [seat for seat in range(4) if seat != game.turn]
        hands = filtered(game.view(game.turn), 16, guesses)[0][:, [HELD + seat for seat in rivals]]
        right += np.bitwise_count(hands & [card_set(game.hand.held[it]) for it in rivals]).sum()
        unseen += np.bitwise_count(hands).sum()
    return right / unseen


def test_replays_place_more_of_the_experts_cards_rightly_than_the_guesser_alone():
    games = late_games("expert", 8)
    assert share_right(games, 12) > share_right(games, 1) + 0.05


@pytest.mark.parametrize("number", [1, 2, MAX_KEPT + 1])
def test_however_oddly_the_rivals_play_there_are_as_many_whole_deals_as_asked_for(number):
    games = [Game.new(seed=1), *list(positions(300, seed=6))[::17]]
    assert {game.hand.phase for game in games} == {"pass", "play"}
    for game in games:
        view = game.view(game.turn)
        deals, work = filtered(view, number)
        (plain,) = sampled(view, 1)
        assert len(deals) == number
        assert (np.bitwise_count(deals) == np.bitwise_count(plain)).all()
        assert number <= work <= number * 12 * (1 + len(view.plays))
