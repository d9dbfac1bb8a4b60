"""First tries merge alike in any order, and the streak is true in any time zone."""

from datetime import date, datetime, timedelta
from functools import reduce
from itertools import permutations

import pytest

from corazones.progress.career import Career, career_to_json, parse_career
from corazones.progress.daily import KEPT_DAYS, DailyRecord, FirstTry


def at(time):
    """A time in May 2030, such as "17T12:00+02:00"."""
    return datetime.fromisoformat(f"2030-05-{time}")


def tried(time, score=5, *, helped=False, on_time=True):
    minutes = time.utcoffset() // timedelta(minutes=1)
    one = FirstTry("a", int(time.timestamp()), minutes, score, helped, on_time)
    return DailyRecord({time.date(): one})


def merged(records):
    return reduce(DailyRecord.merged, records, DailyRecord())


def test_the_earliest_finish_counts_in_any_order_and_however_often():
    first = tried(at("17T20:00+09:00"), 9, helped=True)
    unaware_of_help, later = tried(at("17T20:00+09:00"), 9), tried(at("17T12:00Z"), 0)
    for order in permutations([first, unaware_of_help, later]):
        assert merged(order) == merged(order * 2) == first


@pytest.mark.parametrize(
    ("finished", "now", "streak"),
    [
        ("15T09:00Z 16T09:00Z 17T09:00Z", "17T10:00Z", 3),
        ("15T09:00Z 16T09:00Z", "17T23:59Z", 2),
        ("15T09:00Z 16T09:00Z", "18T00:00Z", 0),
        ("14T09:00Z 15T09:00Z 17T09:00Z", "17T10:00Z", 1),
        # From Auckland to Honolulu, where it is still the day before.
        ("16T09:00+12:00 17T09:00+12:00", "16T20:00-10:00", 2),
        # From Los Angeles to Sydney, with no 16th in between.
        ("14T20:00-07:00 15T20:00-07:00", "17T08:00+10:00", 2),
        ("14T20:00-07:00 15T20:00-07:00 17T09:00+10:00", "17T10:00+10:00", 3),
        ("14T20:00-07:00 15T20:00-07:00 17T18:00+10:00", "17T19:00+10:00", 1),
        # A device's clock was ahead.
        ("17T09:00Z 18T09:00Z 19T09:00Z 20T09:00Z", "17T09:30Z", 1),
    ],
)
def test_the_streak(finished, now, streak):
    assert merged(tried(at(time)) for time in finished.split()).streak(at(now)) == streak


def test_a_late_try_mends_no_streak():
    days = [tried(at(f"{day}T09:00Z"), on_time=day != 16) for day in (15, 16, 17)]
    assert merged(days).streak(at("17T10:00Z")) == 1


def test_the_record_is_bounded_and_a_streak_outlives_its_forgotten_days():
    now, length = at("17T09:00Z"), KEPT_DAYS + 30
    days = [tried(now - timedelta(ago)) for ago in reversed(range(length))]
    older, record = merged(days[:-10]), merged(days)
    assert (len(record.tries), record.streak(now)) == (KEPT_DAYS, length)
    assert record.merged(older) == older.merged(record) == record
    assert parse_career(career_to_json(Career(daily=record))).daily == record


def test_a_file_cannot_hold_a_score_that_no_hand_has():
    document = career_to_json(Career(daily=tried(at("17T09:00Z"), -1)))
    assert list(document["daily"]["tries"]) == [str(date(2030, 5, 17))]
    with pytest.raises(ValueError, match="score"):
        parse_career(document)
