"""The master plays on a device. One that could not load the search keeps its games against it."""

import pytest

from corazones.rules.levels import LEVELS
from tests.support.client import (
    act,
    download,
    listed,
    move,
    new_game,
    next_move,
    ok,
    play_hand,
    read,
    refused,
    restore,
    save,
    send_move,
)
from tests.support.device import DeviceClient


def test_a_master_plays_the_same_cards_on_a_device_as_on_a_server(device, new_site):
    online = new_site().client()
    state = move(device, new_game(device, level="master"))
    device.sync(online)
    assert move(device, state, 2)["events"] == move(online, state, 2)["events"]


def test_a_save_against_masters_is_fetched_with_its_game(device, new_site):
    online = new_site().client()
    saved = save(online, new_game(online, level="master"))
    device.sync(online)
    loaded = ok(device.post(f"/api/saves/{saved['id']}/load"))
    assert (loaded["outcome"], move(device, loaded["state"])["phase"]) == ("resumed", "play")


@pytest.mark.parametrize("can_search", [True, False])
def test_a_device_says_which_levels_it_has(can_search):
    levels = ok(DeviceClient(can_search=can_search).get("/device/levels"))
    assert levels == [level for level in LEVELS if can_search or level != "master"]


def test_without_the_search_the_other_levels_play():
    device = DeviceClient(can_search=False)
    assert refused(device.post("/api/games", json={"level": "master"}), 409) == "no_master"
    assert move(device, new_game(device, level="expert"), 2)["version"] == 2


def test_without_the_search_no_weaker_rival_takes_the_masters_place(device):
    state = new_game(device, level="master")
    game, saved = f"/api/games/{state['id']}", save(device, state)
    file = device.post(f"{game}/export").content
    finished = play_hand(device, new_game(device))
    data = device.post("/api/me/download").json()
    for one in data["games"]:
        one["level"] = "master"
    other = DeviceClient(can_search=False)
    ok(other.post("/api/me/data", json=data))
    hand, before = f"/api/games/{finished['id']}/hands/1", dict(other.stored)
    for reply in (
        send_move(other, read(other, state)),
        act(other, read(other, state), "finish"),
        other.post(f"/api/saves/{saved['id']}/load"),
        other.post("/api/games/import", content=file),
        other.post(f"{hand}/retry", json={"move": 0}),
        other.post("/api/challenges", json=ok(other.get(f"{hand}/challenge"))),
    ):
        assert refused(reply, 409) == "no_master"
    assert other.stored == before


def test_a_game_left_in_the_masters_turns_waits_for_the_search_to_come_back(device):
    state = new_game(device, level="master")
    game = f"/api/games/{state['id']}"
    state = ok(device.post(f"{game}/moves", json=next_move(state) | {"think_ms": 0}))
    device.can_search = False
    assert refused(act(device, state, "step"), 409) == "no_master"
    assert ok(device.get(f"{game}?think_ms=0")) == state
    other = DeviceClient()
    restore(other, download(device))
    assert listed(device, "games") == listed(other, "games") == [state["id"]]
    device.can_search = True
    assert read(device, state)["hand"] == read(other, state)["hand"]
