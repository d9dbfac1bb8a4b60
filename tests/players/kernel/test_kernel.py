import math
import random
from collections import Counter

import pytest

from corazones import Game, Rules
from corazones.players import kernel
from corazones.players.engine.bits import members
from corazones.players.engine.rows import seen_row
from corazones.players.kernel.arithmetic import exp, log
from corazones.players.kernel.draws import drawn, rng_for, uniform
from corazones.players.kernel.memory import doubles, ints
from corazones.players.network import policy as networks
from corazones.players.network.model import SHIPPED
from corazones.players.search.deal_sampler import DealSampler, _deal_all
from harness.samples import positions
from scripts.build_kernel import MODULE, stamp


def test_the_browsers_module_was_built_from_these_sources():
    assert MODULE.read_bytes().endswith(stamp()), "Run `python -m scripts.build_kernel`."


def test_exp_and_log_are_right_to_seven_digits():
    rng = random.Random(1)
    for x in (rng.uniform(-40, 40) for _ in range(2000)):
        assert exp(x) == pytest.approx(math.exp(x), rel=1e-7, abs=0)
        assert log(math.exp(x)) == pytest.approx(x, abs=1e-7)
    assert (exp(0), log(1), exp(-1e4), log(0)) == (1, 0, exp(-40), log(1e-30))


def test_a_member_is_drawn_in_proportion_to_its_odds():
    rng, odds = rng_for(1), doubles([1, 50, 3, 6])
    counts = Counter(drawn(odds, 0b1101, uniform(rng)) for _ in range(10_000))
    assert counts == pytest.approx({0: 1000, 2: 3000, 3: 6000}, abs=150)


@pytest.mark.parametrize("rules", [Rules(), Rules(seats=5)])
def test_the_vector_code_of_a_network_does_what_its_plain_definitions_say(rules):
    network = SHIPPED.rollout_policy(rules)
    plain, compiled = networks.new_policy(network), networks.new_policy(network)
    # The second position takes inputs of the first away, as well as adding others.
    for game in list(positions(30, seed=2, draw_rules=lambda _: rules))[9::20]:
        row = ints(seen_row(game.view(game.turn)))
        cards = members(networks._score_cards.__wrapped__(plain, row))
        assert members(networks._score_cards(compiled, row)) == cards
        assert compiled.network.earlier_sums == plain.network.earlier_sums
        # Plain Python scales in double precision, so a value may be rounded the other way.
        odds = compiled.network.odds.tolist()
        assert odds == pytest.approx(plain.network.odds.tolist(), abs=0.01)


def test_the_compiled_sampler_deals_what_its_plain_source_does(monkeypatch):
    game = Game.new(seed=1)
    while len(game.hand.plays) < 14:
        game = game.apply(game.hand.legal[: 3 if game.hand.phase == "pass" else 1])
    first, second = (DealSampler(game.view(game.turn), rng_for(1)) for _ in range(2))
    compiled = first.hands(5)
    monkeypatch.setattr(f"{DealSampler.__module__}._deal_all", _deal_all.__wrapped__)
    monkeypatch.setattr(kernel, "_run", None)
    assert second.hands(5) == compiled
