import random
from collections import Counter

import pytest

from corazones import Card, Game, Rules, computer
from corazones.players.arena.deal import ArenaMatch
from corazones.players.arena.match import play_match
from corazones.players.engine.rows import seen_row
from corazones.players.expert import Expert
from corazones.players.network.forward import (
    FLOAT_ROUNDING,
    NEAR_TIE,
    card_scores,
    chances,
    favourite,
    is_close_call,
    precise_scores,
)
from corazones.players.network.model import SHIPPED
from harness.positions import set_up
from harness.samples import played_hands, positions, random_rules


def test_every_move_is_legal_under_any_rules():
    rng = random.Random(2)
    for seed in range(20):
        game = played_hands(Game.new(random_rules(rng), seed=seed), level="expert")
        assert len(game.past[0].plays) == 52


def test_it_beats_the_intermediate():
    assert play_match(ArenaMatch("expert", "intermediate", deals=24), workers=1).margin > 1.0


def test_it_shoots_the_moon_with_a_strong_hand():
    game = set_up("AC KC QC AD KD AS KS QS AH KH QH JH TH", leader=0)
    while not game.scores:
        player = computer("expert" if game.turn == 0 else "beginner")
        game = game.apply(player.choose(game.view(game.turn)))
    assert game.scores == ((0, 26, 26, 26),)


def test_it_wins_the_jack_only_where_the_jack_counts():
    held = "2D AD 3C 4C 5C 2S 3S 4S 2H 3H 4H 5H 6H", "JD", "3D", "4D"
    of_the_ace = []
    for counts in (True, False):
        rules = Rules(first_lead="random", jack_of_diamonds=counts)
        game = set_up(*held, rules=rules, leader=1, plays="JD 3D 4D")
        scores = card_scores(SHIPPED.network("expert"), seen_row(game.view(0)))
        of_the_ace.append(chances(scores)[Card.parse("AD")])
    assert of_the_ace[0] > 0.99
    assert of_the_ace[1] < of_the_ace[0]


def test_the_totals_change_its_play():
    expert, views = Expert(), [game.view(game.turn) for game in positions(400, seed=4)]
    changed = [expert.choose(v) != expert.choose(v._replace(totals=(0,) * 4)) for v in views]
    assert 0.02 < sum(changed) / len(views) < 0.4


def test_a_call_that_rounding_could_decide_is_worked_out_again_in_double_precision():
    view = Game.new(seed=1).view(0)
    row, network = seen_row(view), SHIPPED.network("expert")
    assert precise_scores(network, row) == pytest.approx(
        card_scores(network, row), abs=FLOAT_ROUNDING / 2
    )
    for gap in (0, 0.9 * NEAR_TIE, 1.1 * NEAR_TIE):

        def scorer(network, row, gap=gap):
            cards = [*card_scores(network, row)]
            return {card: gap * (card == cards[1]) for card in cards}

        assert Expert(scorer=scorer).choose(view) == Expert().choose(view)


@pytest.mark.parametrize("gap", [NEAR_TIE - 1e-4, NEAR_TIE + 1e-4])
def test_double_precision_decides_a_gap_that_single_precision_cannot(monkeypatch, gap):
    view = next(
        it
        for game in positions(20, seed=1)
        if (it := game.view(game.turn)).plays[2:] and len(it.legal) > 1
    )
    expected = Expert().choose(view)
    wrong = next(card for card in view.legal if card not in expected)

    def rounded(network, row):
        return dict.fromkeys(view.legal, 0.0) | {wrong: gap}

    monkeypatch.setattr("corazones.players.expert.card_scores", rounded)
    asked = []
    monkeypatch.setattr(
        "corazones.players.expert.precise_scores",
        lambda *it: asked.append(1) or precise_scores(*it),
    )
    assert (Expert().choose(view), asked) == (expected, [1])


def test_scores_that_are_no_close_call_give_one_card_however_they_are_rounded():
    rng, calls = random.Random(1), Counter()
    for _ in range(4000):
        rounding = rng.choice([0.2, 5]) * NEAR_TIE
        scores = {card: rng.uniform(0, 4 * max(rounding, NEAR_TIE)) for card in range(3)}
        rounded = {card: it + rng.uniform(0, rounding) for card, it in scores.items()}
        calls[close := is_close_call(rounded, rounding)] += 1
        assert close or favourite(rounded) == favourite(scores)
    assert min(calls[True], calls[False]) > 500


def test_it_refuses_to_move_off_turn():
    with pytest.raises(ValueError, match="Seat 2 has no move"):
        computer("expert").choose(Game.new(seed=1).view(2))
