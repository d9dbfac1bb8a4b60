"""Coming back, with a real server: its totals are the truth, and no game counts twice."""

import json

import pytest

from corazones.table.limits import HISTORY_PAGE

from ..support.client import new_game, ok, play_game, play_hand, refused


@pytest.fixture
def online(server):
    with server.client() as client:
        yield client


def short_game(client):
    return play_game(client, new_game(client, rules={"target": 1}))


def upload(device, online, game_id):
    return online.post("/api/uploads", content=device.get(f"/device/games/{game_id}").content)


def report(device, online, verdicts):
    career = ok(online.get("/api/career"))
    ok(device.post("/device/sent", json={"verdicts": verdicts, "career": career}), 204)


def counts(client):
    records = ok(client.get("/api/records"))
    return records["games"], records["hands"]


def test_records_are_the_servers_last_copy_plus_what_it_has_not_been_sent(device, online):
    short_game(online)
    report(device, online, {})
    assert ok(device.get("/api/records")) == ok(online.get("/api/records"))
    ended = short_game(device)["id"]
    play_hand(device, new_game(device))
    assert counts(device) == (2, 3)
    report(device, online, {})
    assert (counts(device), ok(device.get("/device/unsent"))["due"]) == ((2, 3), [ended])
    ok(upload(device, online, ended))
    report(device, online, {ended: None})
    assert (counts(device), counts(online)) == ((2, 3), (2, 2))
    assert ok(device.get("/device/unsent"))["due"] == []


def test_the_server_awards_what_the_device_did(device, online):
    for _ in range(3):
        short_game(device)
    ok(device.post(f"/api/games/{play_hand(device, new_game(device))['id']}/give-up"))
    for game_id in ok(device.get("/device/unsent"))["due"]:
        assert ok(upload(device, online, game_id))["new"]
        assert not ok(upload(device, online, game_id))["new"]
    for path in ("/api/records", "/api/achievements"):
        assert ok(online.get(path)) == ok(device.get(path))


def test_an_exchange_cut_off_before_the_totals_keeps_the_game_counted_once(device, online):
    ended = short_game(device)["id"]
    ok(upload(device, online, ended))
    ok(device.post("/device/sent", json={"verdicts": {ended: None}, "career": None}), 204)
    assert counts(device) == (1, 1)
    report(device, online, {})
    assert counts(device) == (1, 1)


def test_an_illegal_game_is_refused_and_kept_but_not_counted(device, online):
    ended = play_game(device, new_game(device, rules={"target": 27}))["id"]
    row = json.loads(device.stored[f"ended/{ended}"])
    *start, plays = row["game"]["hands"][0].split("/")
    row["game"]["hands"][0] = "/".join([*start, plays[::-1]])
    device.stored[f"ended/{ended}"] = json.dumps(row)
    reason = refused(upload(device, online, ended), 422)
    report(device, online, {ended: reason})
    unsent = ok(device.get("/device/unsent"))
    assert [(one["game"]["id"], one["reason"]) for one in unsent["refused"]] == [(ended, reason)]
    assert (unsent["due"], counts(device), counts(online)) == ([], (0, 0), (0, 0))
    assert ok(device.post(f"/api/games/{ended}/export"))["sitting"]["id"] == ended


def test_only_the_latest_page_of_sent_games_stays(device, online):
    ids = [
        ok(device.post(f"/api/games/{new_game(device)['id']}/give-up"))["id"]
        for _ in range(HISTORY_PAGE + 3)
    ]
    report(device, online, dict.fromkeys(ids[1:]))
    assert (device.ids("ended"), set(device.ids("sent"))) == (ids[:1], set(ids[3:]))


def test_totals_that_cannot_be_read_change_nothing(device):
    ended, before = short_game(device)["id"], dict(device.stored)
    news = {"verdicts": {ended: None}, "career": {"version": 99}}
    assert refused(device.post("/device/sent", json=news), 422) == "bad_request"
    assert device.stored == before
