"""The compiled code against the plain code that it was made from."""

import numpy as np
import pytest

from corazones.players.engine import hand as engine
from corazones.players.engine.bits import members
from corazones.players.kernel.compiler import compiled
from corazones.players.kernel.draws import rng_for
from corazones.players.kernel.memory import ints
from corazones.players.network.forward import card_scores
from corazones.players.network.kinds import EXPERT
from corazones.players.network.model import SHIPPED
from corazones.players.network.packed import MAX_ROUNDING, compiled_scores, packed
from corazones.players.network.weights import read_network, write_networks
from corazones.players.search.deal_sampler import Deals
from corazones.players.search.outcomes import POINTS, try_moves
from corazones.players.search.rollouts import new_players, play_out

from ..positions import twin_positions


def compiled_move(row, card):
    array = np.array(row)
    compiled(engine.move)(array, int(card))
    row[:] = array.tolist()


def test_the_compiled_engine_follows_the_referee_under_every_combination_of_options():
    for number in range(256):
        for game, row in twin_positions(number, compiled_move):
            if not game.scores:
                assert members(compiled(engine.legal)(np.array(row))) == list(game.hand.legal)
        assert tuple(engine.score(row, seat) for seat in range(4)) == game.scores[0]


@pytest.mark.parametrize("name", ["expert", "understudy"])
def test_the_compiled_network_scores_cards_as_numpy_does(name):
    network = SHIPPED.network(name)
    for number in range(0, 256, 37):
        for game, row in twin_positions(number):
            if not game.scores:
                scores = card_scores(network, row)
                assert compiled_scores(network, row) == pytest.approx(scores, abs=MAX_ROUNDING / 5)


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
