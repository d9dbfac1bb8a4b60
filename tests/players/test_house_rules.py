import random

import pytest

from benchmarks.strength.presets import SERIES, margin_of
from corazones import Game, Rules, computer
from corazones.knowledge.seat import SeatKnowledge
from corazones.players.engine import hand as engine
from corazones.players.guard.game_end import by_sure_endings
from corazones.players.kernel.draws import rng_for
from corazones.players.master import Master
from corazones.players.search import search
from corazones.players.search.deal_filter import DealFilter
from corazones.rules.cards import format_cards
from corazones.rules.presets import CLOSE_LEVELS, PRESETS
from harness.guessed_deals import rows_of
from harness.house_rules import lopsided_game, mixed_rules
from harness.positions import random_positions, set_up

from .test_guard import may_be_saved, may_slip


@pytest.mark.parametrize(
    ("player", "hands"),
    [
        (computer("beginner"), 300),
        (computer("intermediate"), 60),
        (computer("expert"), 25),
        (Master(effort=0.01), 8),
    ],
    ids=["beginner", "intermediate", "expert", "master"],
)
def test_every_move_is_legal_under_mixed_options(player, hands):
    for seed in range(hands):
        rng = random.Random(seed)
        game = lopsided_game(mixed_rules(rng), rng)
        while not game.scores:
            view = game.view(game.turn)
            move = player.choose(view)
            assert {*move} <= {*view.legal}, seed
            game = game.apply(move)


def test_guessed_deals_have_passes_of_the_size_in_force():
    for size in (2, 5):
        positions = list(random_positions(Game.new(Rules(pass_size=size, target=1), seed=1)))
        for game in (positions[1], positions[14]):
            view = game.view(game.turn)
            rows = rows_of(DealFilter(view, rng_for(0)).deals(8)[0])
            passes = [rows[:, engine.PASSED + (view.seat + on) % 4] for on in (1, 2, 3)]
            assert {int(cards).bit_count() for column in passes for cards in column} == {size}


def test_the_guard_rules_a_card_out_only_if_it_must_lose_or_another_must_win():
    ruled_out = 0
    for seed in range(200):
        rng = random.Random(seed)
        for game in random_positions(lopsided_game(mixed_rules(rng), rng), seed):
            if game.scores:
                break
            view = game.view(game.turn)
            if len(view.plays) < 42 or len(view.legal) < 2:
                continue
            kept = by_sure_endings(SeatKnowledge(view), view.legal)
            sure_win = not any(may_slip(game.apply([card]), view.seat) for card in kept)
            for card in {*view.legal} - {*kept}:
                ruled_out += 1
                assert sure_win or not may_be_saved(game.apply([card]), view.seat), seed
    assert ruled_out > 20


SPADE_LED = {"leader": 1, "plays": "2S 3S 4S", "hand": 2}


@pytest.mark.parametrize("level", ["beginner", "intermediate", "expert", "master"])
def test_a_free_trick_is_not_taken_with_a_card_that_has_points(level):
    rules = Rules(
        values={"KS": 10, "AS": 7}, first_lead="rotating", points_on_first_trick=True, passing=False
    )
    mine = "AS 9S 8S 7S 2C 3C 4C 2D 3D 4D 2H 3H 4H"
    game = set_up(mine, "2S", "3S", "4S", rules=rules, **SPADE_LED)
    assert format_cards(computer(level, seed=1).choose(game.view(0))) != "AS"


@pytest.mark.parametrize("level", ["beginner", "intermediate", "expert", "master"])
def test_the_ten_of_diamonds_is_cashed_where_it_is_the_bonus_card(level):
    rules = Rules(values={"TD": -10}, first_lead="rotating", passing=False)
    mine = "TD 2D AD 9S 8S 7S 2C 3C 4C 5C 2H 3H 4H"
    game = set_up(mine, "5D", "3D", "4D", rules=rules, leader=1, plays="5D 3D 4D", hand=2)
    assert format_cards(computer(level, seed=1).choose(game.view(0))) == "TD"


@pytest.mark.parametrize("name", PRESETS)
def test_the_search_values_the_last_trick_at_the_real_score(name):
    positions = random_positions(Game.new(PRESETS[name], seed=4))
    game = next(game for game in positions if len(game.hand.plays) == 51)
    (last,) = search(game.view(game.turn), effort=0.01).moves
    assert last.points == game.apply(game.hand.legal).scores[0][game.turn]


@pytest.mark.parametrize(("preset", "level"), SERIES)
def test_a_level_is_called_close_unless_its_match_shows_it_clearly_stronger(preset, level):
    margin, error = margin_of(preset, level)
    assert (level in CLOSE_LEVELS.get(preset, ())) != (margin > 2 * error)
