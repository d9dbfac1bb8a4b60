"""The network for any table: what it is told, and that every host runs it alike."""

import random

import numpy as np
import pytest

from corazones import Game, Rules
from corazones.players.engine import hand as engine
from corazones.players.engine.bits import members
from corazones.players.engine.rows import seen_row
from corazones.players.kernel.vectors import MAX_VALUE
from corazones.players.network import any_table
from corazones.players.network.forward import FLOAT_ROUNDING, card_scores, precise_scores
from corazones.players.network.matrices import dense
from corazones.players.network.model import SHIPPED, SHIPPED_WEIGHTS, Model
from corazones.players.network.packed import MAX_ROUNDING, UNIT
from corazones.players.network.policy import compiled_scores
from corazones.players.search import search
from corazones.rules.game import seeded_hand
from corazones.rules.presets import PRESETS
from harness.house_rules import OTHER_TABLES, any_rules
from harness.samples import positions

from ..positions import ANY_TABLE, twin_positions

NETWORK = SHIPPED.any_table_network("expert")


def rows(hands):
    for number in range(ANY_TABLE, ANY_TABLE + hands):
        yield from ((game, row) for game, row in twin_positions(number) if not game.scores)


def described(row):
    state, legal, cards = [0] * any_table.PLANES, engine.legal(row), []
    any_table.write_state(row, state)
    for card in members(legal):
        cards.append([0] * any_table.CARD_PLANES)
        any_table.write_card(row, state, legal, card, cards[-1])
    return state, cards


def bits(planes):
    return (np.array(planes)[..., None] >> np.arange(52) & 1).reshape(len(planes), -1)


def test_a_view_alone_gives_the_inputs_that_training_takes_from_the_whole_deal():
    for game, row in rows(60):
        state, cards = described(row)
        assert (state, cards) == described(seen_row(game.view(game.turn)))
        assert all(0 <= plane < 1 << 52 for planes in (state, *cards) for plane in planes)


def test_the_same_state_gives_the_same_facts_of_each_card_as_the_searchs_cache_assumes():
    met = 0
    for game in list(positions(400, seed=3, draw_rules=any_rules))[::4]:
        if 0 < len(game.hand.held[game.turn]) <= 3:
            seen, rng = {}, random.Random(1)
            for _ in range(30):
                later = game
                while not later.scores:
                    state, cards = described(seen_row(later.view(later.turn)))
                    met += tuple(state) in seen
                    assert seen.setdefault(tuple(state), cards) == cards
                    later = later.apply([rng.choice(later.hand.legal)])
    assert met > 100


def test_the_kernel_numpy_and_plain_python_score_the_cards_alike():
    for at, (_, row) in enumerate(rows(12)):
        scores = card_scores(NETWORK, row)
        assert compiled_scores(NETWORK, row) == pytest.approx(scores, abs=MAX_ROUNDING / 3)
        if at % 60 == 0:
            assert precise_scores(NETWORK, row) == pytest.approx(scores, abs=FLOAT_ROUNDING / 2)


def test_no_value_outgrows_the_kernels_16_bits():
    (first, middle, to_head), (facts, last, _) = any_table.trunk_and_head(NETWORK)
    inputs = [described(row) for _, row in rows(40)]
    wide = dense(first, bits([state for state, _ in inputs]))
    summary = dense(middle, wide)
    shared = dense(to_head, summary).repeat([len(cards) for _, cards in inputs], 0)
    head = np.maximum(shared + dense(facts, bits([it for _, own in inputs for it in own])), 0)
    for values in wide, summary, head, dense(last, head):
        assert 1 < values.max() < MAX_VALUE / UNIT


@pytest.mark.parametrize(
    ("rules", "plays"),
    [
        *((rules, name in ("black_maria", "omnibus_ten")) for name, rules in PRESETS.items()),
        (Rules(values={"KC": 10, "9D": 7}), True),
        (Rules(values={"QC": 9}), True),
        (Rules(values={"QC": 8}), False),
        (Rules(values={"AH": 15}), False),
        (Rules(values={"5C": -5}), True),
        (Rules(values={"QS": 0}), False),
        (Rules(values={"QC": 13, "QS": 0}), True),
        (Rules(partners=True), True),
    ],
)
def test_at_four_seats_it_plays_only_with_partners_or_under_values_far_from_the_usual(rules, plays):
    assert (SHIPPED.expert(rules) is NETWORK) == (SHIPPED.rollout_policy(rules) is NETWORK) == plays


def test_a_file_for_four_seats_is_refused_in_its_place_by_the_name_of_its_inputs():
    with pytest.raises(ValueError, match="trained on the inputs planes-1, not any-table-1"):
        Model(any_table=SHIPPED_WEIGHTS).expert(Rules(seats=5))


@pytest.mark.parametrize("rules", OTHER_TABLES.values(), ids=OTHER_TABLES)
def test_the_chance_of_winning_is_a_sides_share_at_the_start_and_follows_the_totals(rules):
    def chance(own, others):
        totals = tuple(own if seat in rules.side(0) else others for seat in range(rules.seats))
        games = (Game.set_up(seeded_hand(rules, it, 1), seed=1, totals=totals) for it in range(6))
        return np.mean([search(game.view(0), effort=0.02).moves[0].win for game in games])

    assert chance(0, 0) == pytest.approx(1 / len(rules.sides), abs=0.07)
    assert chance(10, 85) > 0.9
    assert chance(85, 10) < 0.07
