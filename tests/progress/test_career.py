import json
from datetime import timedelta
from functools import reduce
from operator import getitem

import pytest

from corazones.progress.achievements import achievements
from corazones.progress.career import (
    Career,
    Unlock,
    absorb,
    after_giving_up,
    career_to_json,
    parse_career,
    reset_records,
    suggested_level,
)
from corazones.progress.experience import bar
from corazones.progress.records import records

from .built import LEFT, LOSS, NOON, POOL_FILE, WIN, career_of, play

SAMPLE = POOL_FILE.with_name("career-1.json")


def test_level_n_begins_at_25_n_n_minus_1():
    for level in range(2, 200):
        start = 25 * level * (level - 1)
        assert (bar(start - 1).level, bar(start).level) == (level - 1, level)
        assert bar(start - 1).end == bar(start).start == start


def test_an_achievement_pays_once_and_play_always_pays():
    career, first = play([LEFT])
    assert first.xp == 1 + sum(unlock.xp for unlock in first.achievements) == career.xp > 1
    _, again = play([LEFT], career)
    assert (again.xp, again.achievements, again.before.xp) == (1, [], career.xp)


def test_experience_stays_as_it_was_earned():
    shown = achievements(Career(unlocked={"clean_hands": Unlock(NOON.date(), 60)}))
    assert [entry.xp for entry in shown.achievements if entry.unlocked] == [60] == [shown.xp]


def test_giving_up_is_no_finished_game_and_ends_a_streak():
    career = after_giving_up(career_of(WIN, WIN), "expert")
    for shown in (records(career), records(career).levels["expert"]):
        assert (shown.games, shown.given_up) == (2, 1)
        assert vars(shown.win_streak) == {"current": 0, "best": 2}


def test_a_reset_empties_the_records_alone():
    career = career_of(WIN, LOSS)
    assert records(reset_records(career)) == records(Career())
    assert achievements(reset_records(career)) == achievements(career)


def test_absorbing_keeps_what_no_game_is_left_to_prove():
    theirs = career_of(LOSS, career=reset_records(career_of(WIN, WIN)))
    replayed = career_of(LOSS, now=NOON + timedelta(days=9))
    merged = absorb(replayed, theirs)
    assert achievements(merged) == achievements(theirs)
    assert records(merged) == records(replayed)
    assert absorb(merged, theirs) == merged == absorb(merged, Career())


@pytest.mark.parametrize(
    ("level", "games", "offer"),
    [
        ("intermediate", [WIN], None),
        ("intermediate", [WIN, WIN], "expert"),
        ("intermediate", [WIN, LOSS, WIN], None),
        ("master", [WIN, WIN], None),
        ("expert", [LOSS, LOSS], None),
        ("expert", [LOSS, LOSS, LOSS], "intermediate"),
        ("expert", [LOSS, LOSS, WIN, LOSS], None),
        ("beginner", [LOSS, LOSS, LOSS], None),
    ],
)
def test_the_offer_of_another_level(level, games, offer):
    career, earned = play(games[-1], career_of(*games[:-1], level=level), level=level)
    assert suggested_level(career) == earned.suggested_level == offer


def test_a_career_stops_growing():
    def values(career):
        return json.dumps([career_to_json(career)[part] for part in ("overall", "days")]).count(",")

    career, sizes = None, []
    for game in range(60):
        career = career_of(LOSS, career=career, now=NOON + timedelta(days=2 * game))
        sizes.append(values(career))
    assert sizes[0] < sizes[30] == sizes[-1]


def test_a_career_of_version_1_still_opens():
    career = parse_career(json.loads(SAMPLE.read_text("utf-8")))
    shown = records(career)
    assert (shown.games, shown.hands, shown.best_game, shown.worst_game) == (2, 9, 0, 100)
    assert career.unlocked["blank_record"] == Unlock(NOON.date(), 150)


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


@pytest.mark.parametrize("junk", [1.5, 10**30, -(10**30), "x", [[]], {"x": []}, float("nan")])
def test_junk_anywhere_in_a_career_is_refused(junk):
    document = career_to_json(career_of(WIN))
    for *above, key in list(paths(document))[1:]:
        parent = reduce(getitem, above, document)
        kept, parent[key] = parent[key], junk
        with pytest.raises(ValueError, match="career"):
            parse_career(document)
        parent[key] = kept


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        ({"version": 2}, "version"),
        ({"version": True}, "version"),
        ({"play_xp": -1}, "play_xp"),
        ({"play_xp": 10**9 + 1}, "play_xp"),
        ({"counts": {"cheats": 1}}, "cheats"),
        ({"unlocked": {"cheat": {"day": "2030-01-01", "xp": 10}}}, "cheat"),
        ({"unlocked": {"blink": {"day": "2030-01-01", "xp": 151}}}, "blink.xp"),
        ({"unlocked": {"blink": {"day": "2030-02-30", "xp": 150}}}, "blink.day"),
        ({"days": {"best": 1, "runs": [{"first": "2030-01-02", "last": "2030-01-01"}]}}, "days"),
    ],
)
def test_an_absurd_career_is_refused_by_name(edit, named):
    with pytest.raises(ValueError, match=named):
        parse_career(career_to_json(Career()) | edit)


def test_the_largest_career_accepted_can_go_on_being_played_and_stored():
    largest = parse_career(career_to_json(Career()) | {"play_xp": 10**9})
    assert parse_career(career_to_json(career_of(WIN, career=absorb(Career(), largest)))).xp > 0
