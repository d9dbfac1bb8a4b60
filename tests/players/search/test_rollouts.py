"""The compiled code against the plain code that it was made from."""

import random

import numpy as np
import pytest

from corazones.players.engine import hand as engine
from corazones.players.engine.bits import members
from corazones.players.engine.objective import STANDING, write_standing
from corazones.players.engine.rows import seen_row
from corazones.players.kernel.compiler import compiled
from corazones.players.kernel.draws import rng_for
from corazones.players.kernel.memory import ints
from corazones.players.kernel.vectors import MAX_VALUE
from corazones.players.network.forward import card_scores
from corazones.players.network.inputs import INPUTS, PLANES, write_inputs
from corazones.players.network.kinds import EXPERT
from corazones.players.network.matrices import dense
from corazones.players.network.model import SHIPPED
from corazones.players.network.packed import MAX_ROUNDING, UNIT, packed
from corazones.players.network.policy import compiled_scores
from corazones.players.network.weights import read_network, write_networks
from corazones.players.search.deal_sampler import Deals, DealSampler
from corazones.players.search.outcomes import POINTS, try_moves
from corazones.players.search.rollouts import new_players, play_out
from harness.house_rules import mixed_rules
from harness.same_bits import choices
from harness.samples import positions

from ..positions import ANY_TABLE, twin_positions


def compiled_move(row, card):
    array = np.array(row)
    compiled(engine.move)(array, int(card))
    row[:] = array.tolist()


def test_the_compiled_engine_follows_the_referee_under_every_combination_of_options():
    for number in [*range(256), *range(ANY_TABLE, ANY_TABLE + 60)]:
        for game, row in twin_positions(number, compiled_move):
            if not game.scores:
                assert members(compiled(engine.legal)(np.array(row))) == list(game.hand.legal)
        assert tuple(engine.score(row, seat) for seat in range(game.rules.seats)) == game.scores[0]


@pytest.mark.parametrize("name", ["expert", "understudy"])
def test_the_compiled_network_scores_cards_as_numpy_does(name):
    network = SHIPPED.network(name)
    for number in range(0, 256, 37):
        for game, row in twin_positions(number):
            if not game.scores:
                scores = card_scores(network, row)
                assert compiled_scores(network, row) == pytest.approx(scores, abs=MAX_ROUNDING / 5)


def test_no_network_outgrows_the_kernels_16_bits_even_at_extreme_totals():
    planes, standing, inputs = [0] * PLANES, [0.0] * STANDING, {INPUTS: [], STANDING: []}
    rng = random.Random(1)
    for game in positions(600, seed=4, draw_rules=lambda rng: mixed_rules(rng, 500)):
        row = seen_row(game.view(game.turn))
        row[engine.TOTAL : engine.TOTAL + 4] = rng.choices([-100, 0, 250, 470, 499], k=4)
        write_inputs(row, planes)
        write_standing(row, 0, standing)
        inputs[INPUTS].append((np.array(planes)[:, None] >> np.arange(52) & 1).ravel())
        inputs[STANDING].append([*standing])
    for name in "expert", "understudy", "rivals", "guesser", "chances":
        *hidden, _ = SHIPPED.network(name)
        values = inputs[hidden[0].inputs]
        for layer in hidden:
            values = dense(layer, values)
            assert 1 < values.max() < MAX_VALUE / UNIT, name


def test_the_cache_of_the_policys_choices_changes_no_outcome():
    games = [it for it in choices(16, seed=1) if it.hand.phase == "play"]
    assert {len(game.rules.sides) for game in games} == {2, 3, 4, 5, 6}
    for game in games:
        network, chances = SHIPPED.rollout_policy(game.rules), packed(SHIPPED.chances(game.rules))
        view = game.view(game.turn)
        deals, moves = DealSampler(view, rng_for(1)).deals(20), [1 << game.hand.legal[0]]
        players = new_players(network, network)
        (together,), _ = try_moves(players, chances, deals, moves, rng_for(1))
        for at in range(deals.number):
            one = Deals(1, deals.rows[at * engine.COLUMNS :], deals.kinds)
            (alone,), _ = try_moves(new_players(network, network), chances, one, moves, rng_for(1))
            assert alone == [[column[at]] for column in together]


def test_rollouts_finish_the_hand_and_vary_only_by_their_rng():
    row = next(row for game, row in twin_positions(0) if game.hand.phase == "play")
    network, chances = SHIPPED.network("understudy"), packed(SHIPPED.network("chances"))
    deals, lead = Deals(32, ints(row, 32), ints([EXPERT], 4 * 32)), engine.legal(row)
    (fixed,), work = try_moves(new_players(network, network), chances, deals, [lead], rng_for(1))
    drawn = np.reshape(play_out(network, deals.rows, rng_for(1)), (32, 4))
    assert set(drawn.sum(1)) <= {26, 78}
    assert len({*fixed[POINTS]}) == 1 < len(np.unique(drawn, axis=0))
    assert work > deals.number


def test_weights_are_read_back_as_written(tmp_path):
    network = SHIPPED.network("chances")
    write_networks(tmp_path / "weights.zip", {"copy": network}, {})
    copy = read_network("copy", tmp_path / "weights.zip")
    assert [vars(layer) for layer in copy] == [vars(layer) for layer in network]
