"""The puzzle rating and the puzzles of the day, through the routes."""

from datetime import UTC, datetime, timedelta

import pytest

from corazones.coach.puzzles import listings, puzzles_of_the_day
from corazones.progress.puzzle_rating import FIRST_RATING
from tests.support.client import download, ok, refused, restore
from tests.support.device import DeviceClient
from tests.support.practice import answer_shipped, next_puzzle, shipped_move


def daily(client, day="today"):
    return ok(client.get("/api/puzzles/next", params={"daily": day}))


def results(client, day="today"):
    return [one["solved"] for one in daily(client, day)["daily"]["puzzles"]]


def give(client, key, right=True, **more):
    body = {"cards": shipped_move(key, right), **more}
    return ok(client.post(f"/api/puzzles/{key}/answer", json=body))


def test_a_first_try_moves_the_rating_and_a_second_does_not(client):
    assert next_puzzle(client)["rating"] == FIRST_RATING
    puzzle, won = answer_shipped(client)
    assert won["rating"] - FIRST_RATING == won["change"] > 0
    assert won["level"] == {"rating": listings()[puzzle["id"]].rating, "difficulty": "easy"}
    harder, lost = answer_shipped(client, right=False)
    assert lost["level"]["rating"] > won["level"]["rating"]
    assert lost["rating"] - won["rating"] == lost["change"] < 0
    again = give(client, harder["id"])
    assert (again["rating"], again["change"]) == (lost["rating"], None)
    assert next_puzzle(client)["rating"] == lost["rating"]


def test_the_next_puzzle_is_the_same_until_it_is_answered():
    device = DeviceClient()
    answer_shipped(device)
    assert next_puzzle(device) == next_puzzle(device)


def test_the_days_three_are_set_in_turn_and_only_the_first_answer_counts():
    device = DeviceClient()
    ids = puzzles_of_the_day(device.now.date())
    for key, right in zip(ids, (True, False, True), strict=True):
        assert daily(device)["puzzle"]["id"] == key
        give(device, key, right)
        give(device, key, not right)
    assert (daily(device)["puzzle"], results(device)) == (None, [True, False, True])
    device.now += timedelta(days=1)
    assert results(device) == [None] * 3


def test_a_puzzle_met_before_counts_for_its_day_with_no_second_reward():
    device = DeviceClient()
    first, second, _ = puzzles_of_the_day(device.now.date() + timedelta(days=20))
    give(device, first)
    rating = give(device, second)["rating"]
    device.now += timedelta(days=20)
    puzzle = daily(device)["puzzle"]
    assert (puzzle["id"], puzzle["missed"]) == (first, False)
    for solution in (give(device, first), give(device, second, right=False)):
        assert (solution["xp"], solution["change"], solution["rating"]) == (0, None, rating)
        assert (solution["solved"], solution["returns"]) == (2, False)
    assert results(device) == [True, False, None]


@pytest.mark.parametrize(("hour", "offset"), [(23, 120), (0, -120)], ids=["later", "earlier"])
def test_a_days_puzzles_are_finished_after_the_date_has_changed(hour, offset):
    device = DeviceClient()
    device.now = datetime(2030, 5, 17, hour, 30, tzinfo=UTC)
    begun = daily(device)
    device.headers["X-UTC-Offset"] = str(offset)
    give(device, begun["puzzle"]["id"], day="2030-05-17")
    assert (results(device, "2030-05-17"), results(device)) == ([True, None, None], [None] * 3)
    assert daily(device, "2030-05-17")["puzzle"]["id"] == begun["daily"]["puzzles"][1]["id"]


@pytest.mark.parametrize(("hour", "days"), [(12, -2), (12, 2), (9, 1)])
def test_no_other_day_can_be_opened_or_answered(hour, days):
    """At 09:00 UTC, tomorrow has not begun in any time zone."""
    device = DeviceClient()
    device.now = device.now.replace(hour=hour)
    other = device.now.date() + timedelta(days=days)
    assert daily(device, other.isoformat())["daily"]["day"] == device.now.date().isoformat()
    give(device, puzzles_of_the_day(other)[0], day=other.isoformat())
    device.now += timedelta(days=days)
    assert results(device) == [None] * 3


def test_a_day_that_is_no_date_is_refused(client):
    assert refused(client.get("/api/puzzles/next?daily=soon"), 422) == "bad_request"


def test_the_rating_and_the_days_results_follow_the_player(new_site):
    online, phone, tablet, restored = new_site().client(), *(DeviceClient() for _ in range(3))
    first, second, _ = puzzles_of_the_day(phone.now.date())
    tablet.now += timedelta(minutes=5)
    give(phone, first, right=False)
    give(tablet, first)
    give(tablet, second)
    for device in (tablet, phone, tablet):
        device.sync(online)
    restore(restored, download(online))
    assert [results(one) for one in (phone, tablet, restored)] == [[False, True, None]] * 3
    (rating,) = {next_puzzle(one)["rating"] for one in (online, phone, tablet, restored)}
    assert rating != FIRST_RATING
    assert phone.compare(online) == tablet.compare(online) == []
