"""What a device keeps, and for how long."""

import json
from pathlib import Path

import pytest

from corazones.app import limits
from tests.support.client import (
    listed,
    move,
    new_game,
    ok,
    play_game,
    refused,
    save,
    short_game,
)
from tests.support.device import DeviceClient

SAMPLE = Path(__file__).parents[1] / "fixtures/device/rows-1.json"


def test_ranked_games_need_the_server(device):
    assert refused(device.post("/api/games", json={"ranked": True}), 409) == "needs_server"


def test_the_limits_refuse_and_lose_nothing(device, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_GAMES", 1)
    monkeypatch.setattr(limits, "SAVES", 1)
    state = move(device, new_game(device))
    save(device, state)
    before = dict(device.stored)
    assert refused(device.post("/api/games"), 409) == "too_many_games"
    assert (
        refused(device.post("/api/saves", json={"game": state["id"], "name": "x"}), 409)
        == "too_many_saves"
    )
    assert device.stored == before


def test_deleting_everything_leaves_no_row(device):
    save(device, short_game(device))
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
