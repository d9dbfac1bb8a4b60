"""The puzzle rating, the order of the puzzles, and how two copies of a player's tries merge."""

import random
from datetime import UTC, datetime, timedelta
from functools import reduce
from itertools import permutations
from statistics import fmean

from corazones.coach.puzzles import listings, puzzles_of_the_day, shipped
from corazones.formats.codec import from_json, to_json
from corazones.progress.practice import (
    DAYS_KEPT,
    LAST_MOMENT,
    MOST_PUZZLES,
    MOST_TRIES,
    FirstAnswer,
    OwnPuzzle,
    Practice,
    Try,
    merge,
)
from corazones.progress.puzzle_order import DAYS_RESERVED, in_order
from corazones.progress.puzzle_rating import FIRST_RATING, puzzle_rating

NOON = datetime(2030, 5, 17, 12, tzinfo=UTC)
DAY = timedelta(days=1)
IDS = list(listings())


def next_id(practice, now=NOON):
    due = [key for key in practice.unsolved() if practice.is_due(key, now.date())]
    return in_order(practice, due, now.date())[0]


def rating(practice):
    return puzzle_rating(practice.first_tries)


def simulated(strength, seed, count):
    """A player who solves as Elo's formula says. Gives their rating and each puzzle's."""
    rng, practice, met = random.Random(seed), Practice(), []
    for _ in range(count):
        key = next_id(practice)
        met.append(listings()[key].rating)
        right = rng.random() < 1 / (1 + 10 ** ((met[-1] - strength) / 400))
        practice = practice.answered(key, right, NOON)
    return rating(practice), met


def test_simulated_players_are_rated_at_their_strength_and_get_puzzles_that_fit():
    for strength in (1100, 1300, 1500, 1700):
        runs = [simulated(strength, strength + seed, 40) for seed in range(5)]
        assert abs(fmean(rated for rated, _ in runs) - strength) < 80
        assert 0 < strength - fmean(one for _, met in runs for one in met[20:]) < 240


def test_a_newcomer_starts_easy_and_reaches_the_hard_ones_within_ten_right_answers():
    practice, met = Practice(), []
    for _ in range(10):
        met.append(next_id(practice))
        practice = practice.answered(met[-1], True, NOON)
    assert IDS.index(met[0]) < len(IDS) / 10
    assert listings()[next_id(practice)].difficulty == "hard"


def test_the_rating_follows_glickos_formula():
    """One win by a player of 1100 and a deviation of 400, on the scale of Elo."""
    key = IDS[200]
    q, expected = 0.0057565, 1 / (1 + 10 ** ((listings()[key].rating - 1100) / 400))
    gain = q / (1 / (400**2 + 10**2) + q**2 * expected * (1 - expected)) * (1 - expected)
    assert puzzle_rating({key: FirstAnswer(1, True)}) == round(1100 + gain)


def test_three_devices_tries_merge_alike_in_any_order_and_any_number_of_times():
    rng, keys = random.Random(1), [*IDS[::60], *puzzles_of_the_day(NOON.date())]
    devices = [Practice()] * 3
    for _ in range(30):
        at, now = rng.randrange(3), NOON + timedelta(hours=rng.choice([0, 1, 2, 30]))
        devices[at] = devices[at].answered(rng.choice(keys), rng.random() < 0.5, now)
    merged = [reduce(merge, order) for order in permutations(devices)]
    merged += [reduce(merge, [merged[0], *devices, merged[3]])]
    assert all(one == merged[0] for one in merged)
    assert len({rating(one) for one in (merged[0], *devices)}) == 4


def test_a_later_solution_on_another_device_pays_but_does_not_replace_the_first_try():
    key = puzzles_of_the_day(NOON.date())[0]
    missed = Practice().answered(key, False, NOON)
    solved = Practice().answered(key, True, NOON + timedelta(hours=1))
    for both in (merge(missed, solved), merge(solved, missed)):
        assert (both.solved, both.results(NOON.date())[key]) == (1, False)
        assert rating(both) == rating(missed) < FIRST_RATING


def test_a_clock_that_was_once_ahead_lets_no_later_answer_replace_a_days_result():
    key = puzzles_of_the_day(NOON.date())[0]
    synced = Practice().answered(IDS[-1], True, NOON + 365 * DAY)
    missed = synced.answered(IDS[-2], True, NOON).answered(key, False, NOON)
    solved = synced.answered(key, True, NOON + timedelta(hours=1))
    assert merge(missed, solved).results(NOON.date())[key] is False


def test_a_puzzle_tried_under_an_earlier_release_is_not_rated():
    old = {"day": "2026-01-01", "solved": False, "skill": "queen", "own": False}
    practice = from_json(Practice, {"tries": {IDS[300]: old}})
    assert next_id(practice) == IDS[300]
    after = practice.answered(IDS[300], True, NOON)
    assert (after.solved, rating(after)) == (1, FIRST_RATING)


def test_a_try_at_a_puzzle_that_no_longer_ships_does_no_harm():
    gone = Practice(
        tries={"gone": Try(NOON.date() - DAY, False, "queen", False, 5)},
        first_tries={"gone": FirstAnswer(5, False)},
    )
    assert (rating(gone), next_id(gone)) == (FIRST_RATING, next_id(Practice()))
    assert gone.answered("gone", True, NOON) == gone


def test_own_mistakes_crowd_out_no_try_at_a_puzzle_that_ships():
    ours = {key: Try(NOON.date(), True, "queen", False) for key in IDS}
    own = {str(n): Try(NOON.date() + DAY, True, "queen", True) for n in range(MOST_TRIES)}
    kept = merge(Practice(tries=ours), Practice(tries=own)).tries
    assert kept.keys() >= ours.keys()
    assert len(kept) - len(ours) >= 400


def test_missed_puzzles_come_back_one_in_three_even_at_one_puzzle_a_day():
    practice, returned = Practice(), []
    for key in IDS[100:120]:
        practice = practice.answered(key, False, NOON)
    assert next_id(practice) not in practice.tries
    for days in range(1, 10):
        key = next_id(practice, NOON + days * DAY)
        returned.append(key in practice.tries)
        practice = practice.answered(key, False, NOON + days * DAY)
    assert returned == [True, False, False] * 3


def test_a_miss_does_not_come_back_when_the_date_goes_back():
    missed = Practice().answered(IDS[0], False, NOON)
    assert not missed.is_due(IDS[0], (NOON - DAY).date())


def test_practice_leaves_the_coming_days_puzzles_until_no_other_fits():
    days = [NOON.date() + ahead * DAY for ahead in range(DAYS_RESERVED)]
    reserved = {key for day in days for key in puzzles_of_the_day(day)}
    order = in_order(Practice(), IDS, NOON.date())
    assert reserved.isdisjoint(order[:100])
    assert sorted(order) == sorted(IDS)


def test_the_latest_days_results_are_kept_and_can_be_read_back():
    practice = Practice(first_tries={IDS[0]: FirstAnswer(LAST_MOMENT, True)})
    days = [NOON + n * DAY for n in range(DAYS_KEPT + 1)]
    for now in days:
        for key in puzzles_of_the_day(now.date()):
            practice = practice.answered(key, True, now)
    results = [set(practice.results(now.date()).values()) for now in days]
    assert results == [{None}] + [{True}] * DAYS_KEPT
    assert from_json(Practice, to_json(practice)) == practice


def test_only_the_latest_mistakes_are_kept_and_merging_again_changes_nothing():
    own = {key: OwnPuzzle(puzzle, at) for at, (key, puzzle) in enumerate(shipped().items())}
    kept = merge(Practice(), Practice(puzzles=own))
    assert list(kept.unsolved())[:MOST_PUZZLES] == list(own)[: -MOST_PUZZLES - 1 : -1]
    solved = kept.answered(list(own)[-1], True, NOON)
    assert merge(solved, kept) == merge(kept, solved) == solved
    assert (len(solved.puzzles), solved.solved) == (MOST_PUZZLES - 1, 1)
