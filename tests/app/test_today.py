"""Only the first finished try at the day's hand counts, on a server and on a device."""

import json
from datetime import date, timedelta

import pytest

from corazones.coach import challenges
from corazones.progress.daily import KEPT_DAYS
from tests.support.client import act, download, move, ok, play_game, read, restore, save
from tests.support.device import DeviceClient
from tests.support.today import NOON, ServerClock, deal, play_high, play_low, result, today


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return ServerClock(monkeypatch)


def test_no_other_game_of_the_same_cards_changes_the_result(client):
    assert (today(client)["day"], result(client)) == ("2030-05-17", (None, False, 0))
    state = move(client, deal(client))
    saved, game = save(client, state), f"/api/games/{state['id']}"
    assert (today(client)["unfinished"], deal(client)["id"]) == (True, state["id"])
    score = play_low(client, state)
    first = today(client)
    assert (result(client), first["game"]) == ((score, False, 1), state["id"])

    again = deal(client)
    link = ok(client.get(f"{game}/hands/{state['first_hand']}/challenge"))
    others = [
        again,
        ok(client.post("/api/challenges", json=link), 201),
        ok(client.post(f"{game}/hands/{state['first_hand']}/retry", json={"move": 0}), 201),
        ok(client.post(f"/api/saves/{saved['id']}/load"))["state"],
    ]
    assert again["challenge"]["replay"]
    assert score not in {play_high(client, one) for one in reversed(others)}
    ok(client.post("/api/games/import", content=client.post(f"{game}/export").content), 201)
    assert today(client) == first

    ok(client.delete("/api/records"), 204)
    assert today(client) == first | {"game": None}
    ok(client.delete("/api/me"), 204)
    assert (result(client), today(client)["days"]) == ((None, False, 0), [])


def test_an_undo_is_help_and_so_is_starting_again_but_a_saves_copy_never_counts(device):
    state = move(device, deal(device))
    saved, undoing = save(device, state), DeviceClient(device.stored)
    score = play_low(undoing, ok(act(undoing, state, "undo")))
    assert result(undoing) == (score, True, 1)

    ok(act(device, state, "give-up"))
    copy = ok(device.post(f"/api/saves/{saved['id']}/load"))["state"]
    assert deal(DeviceClient(device.stored))["id"] != copy["id"]
    play_game(device, copy)
    assert result(device) == (None, True, 0)
    assert (play_low(device), True, 1) == result(device)


@pytest.mark.parametrize("seen_by", [None, "undo", "export", "copy"])
def test_giving_up_with_no_move_on_the_table_wipes_no_help(device, seen_by):
    state = deal(device)
    saved = save(device, state)
    if seen_by == "undo":
        state = ok(act(device, move(device, state), "undo"))
    if seen_by == "export":
        ok(device.post(f"/api/games/{state['id']}/export"))
    ok(act(device, state, "give-up"))
    if seen_by == "copy":
        play_game(device, ok(device.post(f"/api/saves/{saved['id']}/load"))["state"])
    assert (play_low(device), seen_by is not None, 1) == result(device)


def test_a_clock_that_is_set_back_makes_no_later_try_the_first(device):
    state = move(device, deal(device))
    elsewhere = DeviceClient()
    elsewhere.now = NOON - timedelta(hours=1)
    second = move(elsewhere, deal(elsewhere))
    score = play_low(device, state)
    restore(elsewhere, download(device))
    assert play_high(elsewhere, second) != score
    restore(device, download(elsewhere))
    assert result(device) == result(elsewhere) == (score, False, 1)


@pytest.mark.parametrize(
    ("hours", "offset", "streak"),
    [(12.5, 0, 1), (11, 600, 1), (16, -480, 1), (16, 0, 0), (60, 0, 0)],
    ids=["after midnight", "flown east", "flown west", "next morning", "days later"],
)
def test_the_day_is_the_hands_own_and_only_a_timely_finish_is_in_the_streak(
    device, hours, offset, streak
):
    state = deal(device)
    device.now += timedelta(hours=hours)
    device.headers["X-UTC-Offset"] = str(offset)
    score, found = play_low(device, state), today(device)
    day = {"day": "2030-05-17", "score": score, "helped": False, "on_time": bool(streak)}
    assert (found["days"], found["streak"]) == ([day], streak)
    assert found["score"] == (score if found["day"] == day["day"] else None)


def test_a_download_brings_the_result_even_after_a_reset_but_a_game_outweighs_a_number(device):
    score, whole = play_low(device), json.loads(download(device))
    ok(device.delete("/api/records"), 204)
    edited = json.loads(json.dumps(whole))
    edited["career"]["daily"]["tries"]["2030-05-17"] |= {"score": score + 1, "finished": 0}
    from_0_2_0 = whole | {"career": {k: v for k, v in whole["career"].items() if k != "daily"}}
    for file in (download(device), json.dumps(edited), json.dumps(from_0_2_0)):
        other = DeviceClient()
        for _ in range(2):
            restore(other, file)
            assert result(other) == (score, False, 1)


def test_an_unfinished_copy_of_an_erased_game_does_not_keep_its_result_out(device):
    state, other = move(device, deal(device)), DeviceClient()
    restore(other, download(device))
    score = play_low(device, read(device, state))
    ok(device.delete("/api/records"), 204)
    restore(other, download(device))
    assert result(other) == (score, True, 1)


def test_days_that_a_file_claims_in_the_future_push_out_no_real_one(device):
    score, file = play_low(device), json.loads(download(device))
    daily = file["career"]["daily"]
    claim = daily["tries"]["2030-05-17"] | {"game": "erased"}
    daily["tries"] = {str(date.max - timedelta(n)): claim for n in range(KEPT_DAYS)}
    restore(device, json.dumps(file))
    assert result(device) == (score, False, 1)


@pytest.mark.parametrize("opens_today_first", [True, False])
def test_hands_that_an_earlier_release_finished_count(device, opens_today_first):
    play_low(device)
    device.now += timedelta(days=1)
    score, career = play_low(device), json.loads(device.stored["career"])
    del career["daily"]
    device.stored["career"] = json.dumps(career)
    if opens_today_first:
        assert result(device) == (score, False, 2)
    ok(device.delete("/api/records"), 204)
    assert result(device) == (score, False, 2)


def test_par_is_the_hands_and_is_worked_out_only_when_it_is_asked_for(device, monkeypatch):
    monkeypatch.setattr(challenges, "_pars", {})
    state = play_game(device, deal(device))
    assert today(device)["par"] is None
    par = ok(device.get(f"/api/games/{state['id']}/hands/{state['first_hand']}/par"))["par"]
    assert ok(device.get("/api/today"))["par"] == today(DeviceClient())["par"] == par
    no_search = DeviceClient(device.stored, can_search=False)
    assert ok(no_search.get("/api/today")) == today(device) | {"par": None}
