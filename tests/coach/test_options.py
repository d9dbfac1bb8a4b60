"""The order of the options, their one number, and the words "equal" and "mistake" agree."""

import random
from collections import Counter
from math import inf

import pytest

from corazones import Game
from corazones.coach.analyse import analyse
from corazones.coach.analysis import Analysis, parse_eval
from corazones.coach.hints import options
from corazones.rules.cards import card_names
from corazones.rules.presets import PRESETS
from harness.positions import random_positions, set_up
from harness.samples import made_up_analysis

PASSING = set_up("3C 9C AC 4D TD JD 5S QS KS 2H 7H QH AH", hand=1).view(0)


def check(rows):
    """`rows` has each option's number, and whether it is equal, a mistake, and unsure."""
    assert rows[0] == (0, True, False, False)
    assert all(equal == (behind == 0) for behind, equal, _, _ in rows)
    assert [row[0] for row in rows] == sorted(row[0] for row in rows)
    least = min((behind for behind, _, mistake, _ in rows if mistake), default=inf)
    assert all(mistake != unsure for behind, _, mistake, unsure in rows if behind >= least)


def with_uneven_errors(analysis, rng):
    """As in a real search, some moves are measured far more roughly than others."""
    errors = [analysis.scale * rng.choice((0.05, 0.4, 1, 3)) for _ in analysis.evals]
    pairs = zip(analysis.evals, errors, strict=True)
    evals = [move._replace(error=error, loss_error=error) for move, error in pairs]
    return Analysis(analysis.view, tuple(evals))


@pytest.mark.parametrize("preset", PRESETS)
def test_order_number_and_words_agree_whatever_the_figures(preset):
    rng, seen = random.Random(preset), Counter()
    games = [*random_positions(Game.new(PRESETS[preset], seed=1))][:-1]
    for game in rng.sample(games, 100):
        analysis = with_uneven_errors(made_up_analysis(game.view(game.turn), rng), rng)
        ranked = analysis.ranked
        columns = analysis.behind, analysis.equal, analysis.mistake, analysis.unsure
        check([tuple(column(move) for column in columns) for move in ranked])
        for move in ranked:
            assert analysis.behind(move) >= analysis.cost(move)
            seen[analysis.mistake(move), analysis.behind(move) > analysis.cost(move)] += 1
    assert len(seen) == 4, "mistakes and sound moves, each priced in points and for the game"


def test_a_roughly_measured_pass_is_not_called_equal_above_one_that_measures_better():
    lines = (
        "QS KS AH: 5.5 0 0 0 0 0.25 0.1 0 0 0 200",
        "3C 4D 2H: 8.9 3.4 3.5 3.4 3.5 0.25 0.3 0 0 0 12",
        "QS KS QH: 6.7 1 0.4 1 0.4 0.25 0.1 0 0 0 200",
        "AC QS KS: 5.8 0.3 0.5 0.3 0.5 0.25 0.1 0 0 0 200",
    )
    listed = options(Analysis(PASSING, tuple(map(parse_eval, lines))))
    assert [(one.points, one.behind, one.equal, one.mistake) for one in listed] == [
        (5.5, 0, True, False),
        (5.8, 0, True, False),
        (6.7, 1, False, False),
        (8.9, 3.4, False, False),
    ]


def test_noise_is_no_mistake_even_where_it_measures_worse_than_one():
    lines = (
        "QS KS AH: 5.5 0 0 0 0 0.25 0.1 0 0 0 200",
        "3C 4D 2H: 8.9 3.2 3.4 3.2 3.4 0.25 0.3 0 0 0 12",
        "QS KS QH: 7.5 2 0.4 2 0.4 0.25 0.1 0 0 0 200",
    )
    _, clear, rough = options(Analysis(PASSING, tuple(map(parse_eval, lines))))
    assert (clear.behind, clear.mistake, clear.unsure) == (2, True, False)
    assert (rough.behind, rough.mistake, rough.unsure) == (3.2, False, True)


def test_a_card_that_loses_the_game_is_last_though_it_costs_no_points():
    """Dropping the queen would take seat 1 to 100 while the player is behind."""
    mine, plays = "2C 3C 4C 5C 8C 2S 3S QS 2H 3H 4H 5H 6H", "2C AC 6C 7C  AD 2D 3D"
    view = set_up(mine, "AC AD", "6C 2D", "7C 3D", totals=(62, 87, 55, 70), plays=plays).view(0)
    listed = options(analyse(view))
    check([(one.behind, one.equal, one.mistake, one.unsure) for one in listed])
    assert sorted(one.cards[0] for one in listed) == sorted(card_names(view.legal))
    queen = listed[-1]
    assert (queen.cards, queen.cost, queen.mistake) == (["QS"], 0, True)
    assert queen.behind >= 1.5
