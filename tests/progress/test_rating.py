from itertools import pairwise, product
from statistics import fmean

import pytest

from benchmarks.anchors import chances, fit, read_places
from corazones.progress.rating import ANCHORS, NEW_RATING, Rating, rate, rate_as_last
from corazones.rules.levels import LEVELS
from corazones.rules.options import STANDARD
from corazones.rules.scoring import places

SETTLED = Rating(mu=1650, sigma=35, games=80)


def finishing(place, rating=SETTLED, level="expert"):
    return rate(rating, level, (1, 2, 3, 4), place - 1)


@pytest.mark.parametrize(("rating", "level"), list(product([NEW_RATING, SETTLED], LEVELS)))
def test_no_result_is_worse_than_giving_up_and_giving_up_gains_nothing(rating, level):
    given_up = rate_as_last(rating, level)
    results = [
        rate(rating, level, places(totals, STANDARD), 0) for totals in product(range(4), repeat=4)
    ]
    assert min(result.mu for result in results) == given_up.mu < rating.mu


def test_a_better_place_and_stronger_rivals_are_worth_more():
    assert all(finishing(a).mu > finishing(b).mu for a, b in pairwise([1, 2, 3, 4]))
    assert all(finishing(2, level=a).mu < finishing(2, level=b).mu for a, b in pairwise(LEVELS))


def test_a_shared_place_is_halfway_and_ties_among_rivals_mean_nothing():
    halfway = fmean([finishing(1).mu, finishing(2).mu])
    assert rate(SETTLED, "expert", (1, 3, 1, 4), 2).mu == pytest.approx(halfway)
    assert rate(SETTLED, "expert", (4, 1, 1, 1), 0) == finishing(4)


@pytest.mark.parametrize("level", LEVELS)
def test_playing_on_as_well_as_ones_rating_gains_next_to_nothing(level):
    odds = chances(SETTLED.mu - ANCHORS[level])
    after = sum(p * finishing(place, level=level).mu for place, p in enumerate(odds, 1))
    assert after == pytest.approx(SETTLED.mu, abs=0.1)


def test_it_is_provisional_for_20_games_and_never_stops_moving():
    rating, provisional = NEW_RATING, []
    for game in range(1000):
        provisional.append(rating.provisional)
        rating = finishing(game % 4 + 1, rating)
    assert provisional == [True] * 20 + [False] * 980
    assert rating.value == pytest.approx(ANCHORS["expert"], abs=10)
    assert finishing(1, rating).value >= rating.value + 3


def test_the_fit_finds_planted_anchors():
    planted = {"beginner": 1280, "intermediate": 1500, "expert": 1810}
    games = {f"{a}:{b}": chances(planted[a] - planted[b]) for a, b in product(planted, planted)}
    assert {level: round(anchor) for level, (anchor, _) in fit(games).items()} == planted


def test_the_anchors_are_those_that_the_measured_games_give():
    assert {level: round(anchor) for level, (anchor, _) in fit(read_places()).items()} == ANCHORS
