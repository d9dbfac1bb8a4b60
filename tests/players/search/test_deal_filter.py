import random
from types import SimpleNamespace

import numpy as np
import pytest

from corazones import Game, computer
from corazones.knowledge.seat import SeatKnowledge
from corazones.players.engine.bits import card_set, members
from corazones.players.engine.hand import HELD, PASSED, PLAYED
from corazones.players.kernel.draws import rng_for
from corazones.players.network.kinds import CLUB, EXPERT, NOVICE, SHOOTER
from corazones.players.search.deal_filter import DealFilter
from harness.guessed_deals import kinds_of, rows_of, sampled
from harness.samples import positions
from training.shooters import Cashing, strong_game


def read(view, number=32):
    deals, _ = DealFilter(view, rng_for(1)).deals(number)
    return SimpleNamespace(rows=rows_of(deals), kinds=kinds_of(deals))


def at_trick(game, players, trick, seat):
    while len(game.hand.plays) < 4 * trick or game.turn != seat:
        game = game.apply(players[game.turn].choose(game.view(game.turn)))
    return game


def late_games(level):
    players = [computer("expert"), *[computer(level)] * 3]
    return [at_trick(Game.new(seed=seed), players, 8, 0) for seed in range(12)]


@pytest.mark.parametrize(
    ("level", "kind"), [("beginner", NOVICE), ("intermediate", CLUB), ("expert", EXPERT)]
)
def test_the_rivals_kind_is_told_from_their_play(level, kind):
    kinds = np.concatenate([read(game.view(0)).kinds for game in late_games(level)])
    assert (kinds[:, 0] == EXPERT).all()
    assert (kinds[:, 1:] == kind).mean() > 0.6
    assert (kinds == SHOOTER).mean() < 0.05


def test_three_tricks_tell_a_strong_table_from_a_club_one():
    def experts_seen(level):
        players = [computer("expert"), *[computer(level)] * 3]
        views = [at_trick(Game.new(seed=seed), players, 3, 0).view(0) for seed in range(24)]
        return np.mean([read(view, 128).kinds[:, 1:] == EXPERT for view in views])

    assert experts_seen("expert") > 0.8
    assert experts_seen("intermediate") < 0.45


def test_a_rival_who_cashes_top_cards_is_taken_for_a_shooter():
    players = [Cashing(), *[computer("beginner")] * 3]
    games = [at_trick(strong_game(random.Random(n), 4, 1), players, 4, 1) for n in range(8)]
    assert np.mean([read(game.view(1)).kinds[:, 0] == SHOOTER for game in games]) > 0.6


def test_more_of_a_beginners_cards_are_placed_rightly_than_by_the_sampler_alone():
    right = np.zeros(2)
    for game in late_games("beginner"):
        view, held = game.view(0), [card_set(cards) for cards in game.hand.held[1:]]
        plain = sampled(view, 512)
        for at, rows in enumerate((plain, read(view, 512).rows)):
            right[at] += np.bitwise_count(rows[:, HELD + 1 : HELD + 4] & held).sum()
    assert right[1] > 1.05 * right[0]


@pytest.mark.parametrize("number", [1, 45])
def test_every_deal_fits_all_that_the_seat_knows_under_any_rules(number):
    for game in list(positions(400, seed=6))[::13]:
        view = game.view(game.turn)
        knowledge, deals = SeatKnowledge(view), read(view, number)
        assert len(deals.rows) == len(deals.kinds) == number
        for row in deals.rows.tolist() if view.phase == "play" else ():
            assert sum(row[HELD + seat] for seat in knowledge.rivals) == card_set(view.unseen)
            for seat in knowledge.rivals:
                cards = members(row[HELD + seat])
                assert len(cards) == knowledge.held[seat]
                assert knowledge.possible[seat].issuperset(cards)
                received = row[PASSED + (seat - view.pass_offset) % 4]
                assert received & ~(row[HELD + seat] | row[PLAYED + seat]) == 0
