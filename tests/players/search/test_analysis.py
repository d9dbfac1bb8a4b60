from concurrent.futures import ThreadPoolExecutor
from statistics import fmean, stdev

import pytest

from corazones import Game, Rules
from corazones.players.par import par
from corazones.players.search import best_move, search
from corazones.players.search.outcomes import VALUE
from corazones.players.search.race import Tuning, race
from corazones.rules.cards import parse_cards
from harness.positions import set_up
from harness.samples import positions

VIEWS = [game.view(game.turn) for game in positions(600, seed=5)][::25]


def test_every_legal_card_gets_a_value_and_an_error_under_any_rules():
    for view in VIEWS:
        analysis = search(view, effort=0.02, every=True)
        assert set(analysis.best) <= set(view.legal)
        assert analysis[analysis.best].loss == 0
        if view.phase == "play":
            assert sorted(move.cards[0] for move in analysis.moves) == list(view.legal)
        assert all(-36 <= it.points <= 36 and it.points_error >= 0 for it in analysis.moves)


def test_skipping_needless_rollouts_changes_no_move():
    games = [game for game in positions(1000, seed=5) if len(game.hand.legal) > 1]
    views = [game.view(game.turn) for game in games if len(game.hand.plays) > 36]
    assert any(sum(view.points) == 26 for view in views)
    for view in views:
        assert best_move(view, 1, 0.01) == search(view, 1, 0.01).best


def test_a_seed_and_a_view_fix_the_analysis_on_any_number_of_threads():
    alone = [search(view, 3, 0.02) for view in VIEWS]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda view: search(view, 3, 0.02), VIEWS)) == alone
    assert [search(view, 4, 0.02) for view in VIEWS] != alone


def test_a_tie_in_the_race_goes_to_the_networks_choice():
    def trial(running, number):
        swings = [[index * (-1) ** at for at in range(number)] for index in running]
        return [
            [it if column == VALUE else [0] * number for column in range(8)] for it in swings
        ], 9

    tuning = Tuning(max_prior_gap=1, prior_gap_cost=1, spread=1, work=9)
    assert race([0, 0], trial, 1, [], tuning).winner == 0


def test_the_error_is_the_spread_between_seeds():
    view = set_up("2C 9C KC 4D 8D AD 3S 9S QS 2H 7H TH KH").view(0)
    values = [search(view, seed, 0.02, include=[view.legal]).moves[0] for seed in range(40)]
    ratio = stdev(it.points for it in values) / fmean(it.points_error for it in values)
    assert 0.7 < ratio < 1.4


def test_a_pass_that_the_expert_would_never_make_is_evaluated_when_asked_for():
    view = set_up("QS AS 2C 3C 4C 9C 2D 3D 8D 9D 2H 3H AH", hand=1).view(0)
    bad = parse_cards("2C 2D 2H")
    value = search(view, effort=0.2, include=[bad])[bad]
    assert value.loss > 2 * value.loss_error > 0


@pytest.mark.parametrize("effort", [0, -1, 101, float("nan")])
def test_a_senseless_effort_is_refused(effort):
    with pytest.raises(ValueError, match="effort"):
        search(VIEWS[0], effort=effort)


def test_an_illegal_move_is_not_evaluated():
    view = set_up("2C 9C KC 4D 8D AD 3S 9S QS 2H 7H TH KH").view(0)
    with pytest.raises(ValueError, match="'QS' is not a legal move"):
        search(view, include=[parse_cards("QS")])


def test_par_repeats_and_tells_a_safe_hand_from_a_dangerous_one():
    safe, dangerous = "2C 3C 4C 2D 3D 4D 2S 3S 4S 2H 3H 4H 5H", "QS 9C TC JC 9D TD JD QD 8H 9H TH"
    deal, rules = set_up(safe, dangerous).hand.deal, Rules(passing=False)
    pars = par(deal, rules, 1)
    assert pars == par(deal, rules, 1)
    assert 26 <= sum(pars) <= 78
    assert pars[0] + 5 < pars[1]


def test_par_needs_a_whole_deal():
    deal = Game.new(seed=1).hand.deal
    with pytest.raises(ValueError, match="whole deck"):
        par((deal[0],) * 4, Rules(), 1)


def test_a_move_has_its_chances_of_the_queen_a_moon_and_the_games_end():
    held = "3C 4C 5C 3D 5D 6D 2S QS 2H 3H 4H 5H 6H", "3S", "4S", "5S"
    rules = Rules(first_lead="random", points_on_first_trick=True)
    view = set_up(*held, rules=rules, totals=(99, 0, 0, 0), leader=1, plays="3S 4S 5S").view(0)
    analysis = search(view, effort=0.1, every=True)
    takes, ducks = analysis[parse_cards("QS")], analysis[parse_cards("2S")]
    assert (takes.queen, takes.moon_against, takes.game_ends) == (1, 0, 1)
    assert ducks.queen < 1
    strong = set_up("AC KC QC AD KD AS KS QS AH KH QH JH TH", leader=0).view(0)
    best = search(strong, effort=0.1).moves[0]
    assert best.queen >= best.moon_for > 0.8
    assert best.moon_against == best.game_ends == 0
