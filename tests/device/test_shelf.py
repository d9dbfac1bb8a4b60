"""What a device keeps, and for how long."""

import json
from pathlib import Path

import pytest

from corazones.table import limits

from ..support.client import act, move, new_game, ok, play_game, play_hand, refused, send_move
from .client import DeviceClient

SAMPLE = Path(__file__).parents[1] / "fixtures/device/rows-1.json"


def short_game(client):
    return play_game(client, new_game(client, rules={"target": 1}))


def save(client, state, name="Train"):
    return client.post("/api/saves", json={"game": state["id"], "name": name})


def listed(client, path, key="games"):
    return [entry["id"] for entry in ok(client.get(f"/api/{path}"))[key]]


def test_a_move_sent_twice_is_made_once_and_a_hand_is_counted_once(device):
    state = new_game(device, rules={"target": 1})
    while state["phase"] != "over":
        first, state = ok(send_move(device, state)), ok(send_move(device, state))
        assert first == state
    records = ok(device.get("/api/records"))
    assert (records["games"], records["hands"]) == (1, 1)


def test_a_new_game_parks_a_played_one_and_drops_one_never_moved_in_unless_it_is_saved(device):
    played = move(device, new_game(device))
    saved = new_game(device)
    ok(save(device, saved), 201)
    new_game(device)
    last = new_game(device)
    assert listed(device, "games") == [last["id"], saved["id"], played["id"]]
    assert ok(device.get("/api/me"))["game"] == last["id"]


@pytest.mark.parametrize("wish", [{"level": "master"}, {"ranked": True}])
def test_the_master_and_ranked_games_need_the_server(device, wish):
    assert refused(device.post("/api/games", json=wish), 409) == "needs_server"


def test_a_restored_game_against_the_master_is_not_played_on_by_a_weaker_rival(device):
    state = move(device, new_game(device))
    file = device.post("/api/me/download").json()
    file["games"][0]["level"] = "master"
    other = DeviceClient()
    ok(other.post("/api/me/data", json=file))
    assert (
        refused(send_move(other, ok(other.get(f"/api/games/{state['id']}"))), 409) == "needs_server"
    )


@pytest.mark.parametrize("help", ["hint", "undo", "export", "download"])
def test_help_is_stored(device, help):
    state = move(device, new_game(device))
    ok(device.post("/api/me/download") if help == "download" else act(device, state, help))
    assert ok(device.get(f"/api/games/{state['id']}"))["helped"]


def test_a_save_undoes_within_its_hand_and_opens_a_copy_after_it(device):
    state = move(device, new_game(device))
    load = f"/api/saves/{ok(save(device, state), 201)['id']}/load"
    assert ok(device.post(load))["outcome"] == "resumed"
    move(device, state)
    undone = ok(device.post(load))
    assert (undone["outcome"], undone["state"]["hand"]) == ("undone", state["hand"])
    play_hand(device, undone["state"])
    copy = ok(device.post(load))
    assert (copy["outcome"], copy["state"]["standing"]) == ("copied", "study")


def test_history_comes_in_pages_the_latest_first(device):
    ids = []
    for _ in range(limits.HISTORY_PAGE + 2):
        ids.insert(0, ok(device.post(f"/api/games/{new_game(device)['id']}/give-up"))["id"])
    first = ok(device.get("/api/history"))
    second = ok(device.get("/api/history", params={"before": first["next"]}))
    assert [game["id"] for game in first["games"] + second["games"]] == ids
    assert (len(second["games"]), second["next"]) == (2, None)


def test_the_limits_refuse_and_lose_nothing(device, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_GAMES", 1)
    monkeypatch.setattr(limits, "SAVES", 1)
    state = move(device, new_game(device))
    ok(save(device, state), 201)
    before = dict(device.stored)
    assert refused(device.post("/api/games"), 409) == "too_many_games"
    assert refused(save(device, state), 409) == "too_many_saves"
    assert device.stored == before


def test_a_copy_restores_everything_once(device):
    short_game(device)
    ok(save(device, play_hand(device, new_game(device))), 201)
    ok(device.put("/api/me/settings", json={"version": 1}), 204)
    file, other = device.post("/api/me/download").content, DeviceClient()
    assert ok(other.post("/api/me/data", content=file)) == {"games": 2, "saves": 1}
    assert ok(other.post("/api/me/data", content=file)) == {"games": 0, "saves": 0}
    for path in ("records", "achievements"):
        assert ok(other.get(f"/api/{path}")) == ok(device.get(f"/api/{path}"))
    assert listed(other, "saves", "saves") == listed(device, "saves", "saves")
    assert ok(other.get("/api/me"))["settings"] == {"version": 1}


def test_a_reset_keeps_experience_and_a_restore_does_not_earn_it_again(device):
    short_game(device)
    file, xp = device.post("/api/me/download").content, ok(device.get("/api/achievements"))["xp"]
    ok(device.delete("/api/records"), 204)
    assert (ok(device.get("/api/records"))["games"], listed(device, "history")) == (0, [])
    ok(device.post("/api/me/data", content=file))
    assert ok(device.get("/api/records"))["games"] == 1
    assert ok(device.get("/api/achievements"))["xp"] == xp


def test_deleting_everything_leaves_no_row(device):
    ok(save(device, short_game(device)), 201)
    ok(device.delete("/api/me"), 204)
    assert device.stored == {}


@pytest.mark.parametrize("damage", ['{"game": {"format": 99}, "touched": 1}', '{"game": {"fo', "7"])
def test_an_unreadable_game_is_passed_over_and_never_deleted(device, damage):
    key = f"open/{move(device, new_game(device))['id']}"
    device.stored[key] = damage
    assert ok(device.get("/api/me"))["game"] is None
    fresh = new_game(device)
    assert listed(device, "games") == [fresh["id"]]
    assert device.stored[key] == damage


def test_damaged_totals_are_counted_again_from_the_games(device):
    short_game(device)
    records = ok(device.get("/api/records"))
    device.stored["career"] = "{}"
    assert ok(device.get("/api/records")) == records


def test_the_first_releases_rows_still_open():
    device = DeviceClient(json.loads(SAMPLE.read_text(encoding="utf-8")))
    records, unsent = ok(device.get("/api/records")), ok(device.get("/device/unsent"))
    assert (records["games"], records["hands"], len(listed(device, "history"))) == (2, 3, 2)
    assert (len(unsent["due"]), len(unsent["open"])) == (1, 1)
    (save_id,) = listed(device, "saves", "saves")
    loaded = ok(device.post(f"/api/saves/{save_id}/load"))
    assert (loaded["outcome"], loaded["state"]["hand_number"]) == ("resumed", 2)
    assert play_game(device, loaded["state"])["winners"]
