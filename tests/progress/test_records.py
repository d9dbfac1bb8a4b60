import json
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from itertools import groupby
from pathlib import Path

import pytest

from corazones import Game, Rules, dumps, loads
from corazones.progress.career import Career, after_hand, career_to_json, parse_career
from corazones.progress.joining import join, without
from corazones.progress.records import StreakRecord, TargetRecord, records
from corazones.progress.under_rules import UnderRules, with_more
from corazones.rules.levels import LEVELS
from corazones.rules.presets import PRESETS
from harness.positions import random_game
from tests.rules.test_equal_rules import GROUPS

from .built import LEFT, LOSS, MOON, NOON, ONE_HEART, WIN, career_of, play

RULES = [Rules(), Rules(target=50), Rules(target=50, jack_of_diamonds=True, moon="subtract")]


@pytest.fixture(scope="module")
def simulated():
    """A career of 200 games, stored between games, and each game's save, level and help."""
    career, saves = Career(), []
    for seed in range(200):
        game, level, helped = random_game(RULES[seed % 3], seed), LEVELS[seed % 4], seed % 7 == 0
        for number in game.finished_hands:
            moment = game.position(number, 56)
            career, _ = after_hand(career, moment, seat=0, level=level, helped=helped, now=NOON)
        career = parse_career(json.loads(json.dumps(career_to_json(career))))
        saves.append((loads(dumps(game)), level, helped))
    return career, saves


def streak(outcomes):
    """From (success, helped) pairs; a success with help is passed over."""
    counted = [success for success, helped in outcomes if not (success and helped)]
    runs = [len(list(run)) * success for success, run in groupby(counted)]
    return StreakRecord(runs[-1], max(runs))


def recount(games):
    hands = [
        (hand.scores[0], [sum(c.points for c in pile) for pile in hand.taken], hand, helped)
        for game, helped in games
        for hand in map(game.replay, game.finished_hands)
    ]
    clean = [(points[0] == 0 and 26 not in points, helped) for _, points, _, helped in hands]
    places = [sorted(game.totals).index(game.totals[0]) + 1 for game, _ in games]

    def extremes(rules):
        totals = [(game.totals[0], helped) for game, helped in games if game.rules == rules]
        return min(total for total, helped in totals if not helped), max(totals)[0]

    return {
        "games": len(games),
        "won": sum(0 in game.winners for game, _ in games),
        "helped_games": sum(helped for _, helped in games),
        "places": [places.count(place) for place in (1, 2, 3, 4)],
        "best_game": extremes(Rules())[0],
        "worst_game": extremes(Rules())[1],
        "targets": [
            TargetRecord(50, False, *extremes(RULES[1])),
            TargetRecord(50, True, *extremes(RULES[2])),
            TargetRecord(100, False, *extremes(RULES[0])),
        ],
        "hands": len(hands),
        "best_hand": min(score for score, *_, helped in hands if not helped),
        "worst_hand": max(score for score, *_ in hands),
        "points_per_hand": sum(game.totals[0] for game, _ in games) / len(hands),
        "clean_hands": sum(success for success, _ in clean),
        "queens": sum("QS" in map(str, hand.taken[0]) for _, _, hand, _ in hands),
        "moons_shot": sum(points[0] == 26 for _, points, *_ in hands),
        "moons_suffered": sum(26 in points[1:] for _, points, *_ in hands),
        "win_streak": streak((0 in game.winners, helped) for game, helped in games),
        "clean_streak": streak(clean),
    }


@pytest.mark.parametrize("level", [None, *LEVELS])
def test_records_after_200_games_equal_a_recount_from_their_saves(simulated, level):
    career, saves = simulated
    shown = records(career).levels[level] if level else records(career)
    games = [(game, helped) for game, played_at, helped in saves if level in (None, played_at)]
    expected = recount(games)
    assert {name: getattr(shown, name) for name in expected} == expected
    assert [game.total for game in shown.recent] == [game.totals[0] for game, _ in games[-30:]]


SPLIT = Path(__file__).parents[1] / "fixtures" / "progress" / "career-0.2.0-split.json"


def counted(games, career=None):
    career = career or Career()
    for game in games:
        for number in game.finished_hands:
            moment = game.position(number, 56)
            career, _ = after_hand(career, moment, seat=0, level="expert", helped=False, now=NOON)
    return parse_career(json.loads(json.dumps(career_to_json(career))))


def test_each_set_of_house_rules_has_records_of_its_own():
    sets = [PRESETS[name] for name in ("classic", "spot", "black_maria", "hooligan", "omnibus")]
    games = [random_game(rules, seed) for seed in range(2) for rules in sets]
    shown = records(counted(games))
    assert {record.rules for record in shown.house} == {*sets[1:]}
    for record in shown.house:
        own = [game for game in games if game.rules == record.rules]
        totals, scores = [game.totals[0] for game in own], [s[0] for g in own for s in g.scores]
        assert (record.games, record.won) == (2, sum(0 in game.winners for game in own))
        assert (record.best_game, record.worst_game) == (min(totals), max(totals))
        assert (record.best_hand, record.worst_hand) == (min(scores), max(scores))
        assert (record.hands, record.points_per_hand) == (len(scores), sum(scores) / len(scores))
    usual = records(counted([game for game in games if not game.rules.values]))
    assert (shown.worst_hand, shown.points_per_hand) == (usual.worst_hand, usual.points_per_hand)
    assert shown.hands - shown.unusual_hands == usual.hands


def test_house_records_are_joined_without_counting_a_shared_game_twice():
    shared, mine, theirs = (random_game(PRESETS["spot"], seed) for seed in range(3))
    rest = without(counted([shared, theirs]), counted([shared]))
    joined = records(join(counted([shared, mine]), rest, NOON.date()))
    whole = records(counted([shared, mine, theirs]))
    assert (joined.house, joined.unusual_hands) == (whole.house, whole.unusual_hands)


def test_equal_rules_share_their_records_even_in_a_career_that_kept_them_apart():
    def played(spelling):
        rules = [spelling(one) for group in GROUPS[:5] for one in group]
        return counted([random_game(replace(one, target=30), n) for n, one in enumerate(rules)])

    expected = records(played(lambda rules: rules.simplest))
    assert len(expected.house) == 4
    assert records(played(lambda rules: rules)) == expected
    # Release 0.2.0 wrote this career from the same games.
    stored = json.loads(SPLIT.read_bytes())
    assert len(stored["overall"]["house"]) == 12
    career = parse_career(stored)
    assert records(career) == expected
    assert parse_career(career_to_json(career)) == career


def test_a_halved_total_is_no_best_hand():
    plain = random_game(Rules(target=1), seed=1)
    (score, *_), rules = plain.scores[0], Rules(exact_target_halves=True)
    hand = plain.hand._replace(rules=rules)
    game = Game.set_up(hand, seed=1, totals=(100 - score, 0, 0, 0))
    shown = records(counted([game]))
    assert (game.totals[0], shown.best_hand, shown.house[0].best_hand) == (50, score, score)


def test_the_least_played_set_makes_room_for_a_new_one():
    sets = tuple(UnderRules(Rules(target=n, sun=True), hands=99 - n) for n in range(1, 51))
    kept = with_more(sets, [UnderRules(PRESETS["spot"], hands=1)])
    assert [one.rules for one in kept] == [*(one.rules for one in sets[:-1]), PRESETS["spot"]]


def test_a_new_player_has_no_bests():
    shown = records(Career())
    assert (shown.games, shown.hands, shown.best_game, shown.worst_game) == (0, 0, None, None)
    assert (shown.points_per_hand, shown.last_day) == (None, None)


def test_a_game_with_help_is_marked_and_sets_no_best():
    shown = records(career_of(WIN, helped=True))
    assert (shown.games, shown.won, shown.helped_games, shown.recent[0].helped) == (1, 1, 1, True)
    assert (shown.best_game, shown.best_hand, shown.win_streak.best) == (None, None, 0)


def test_a_short_game_is_no_best_game():
    career = career_of([ONE_HEART], career=career_of(LOSS), target=20)
    assert (records(career).best_game, records(career).worst_game) == (100, 100)


def test_a_beaten_record_is_announced_once_at_its_widest():
    career = career_of([ONE_HEART, MOON, MOON, MOON], career=career_of(LOSS), level="beginner")
    _, earned = play([ONE_HEART, MOON, MOON, MOON], career)
    assert [vars(record) for record in earned.records] == [
        {"kind": "best_game", "level": "expert", "value": 1, "previous": 100, "table": "four"},
        {"kind": "win_streak", "level": None, "value": 2, "previous": 1, "table": "four"},
    ]
    assert [(r.kind, r.level) for r in play([MOON] * 4, career)[1].records] == [
        ("best_game", None),
        ("win_streak", None),
    ]
    assert play(LOSS, career)[1].records == []


def day_streak(*moments):
    career = None
    for now in moments:
        career = career_of([LEFT], career=career, now=now)
    return records(career).day_streak


def test_days_are_the_players_own():
    evening = datetime(2030, 5, 17, 17, tzinfo=timezone(timedelta(hours=-6)))
    assert day_streak(evening, evening + timedelta(hours=2)).best == 1  # two days in UTC
    assert day_streak(evening + timedelta(hours=6), evening + timedelta(hours=8)).best == 2


def test_a_day_that_arrives_late_joins_two_runs():
    days = [NOON + timedelta(days=n) for n in (0, 1, 3, 2, 9)]
    assert day_streak(*days[:3]) == StreakRecord(1, 2)
    assert day_streak(*days[:4]) == StreakRecord(4, 4)
    assert day_streak(*days) == StreakRecord(1, 4)
