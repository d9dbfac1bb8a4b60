"""What is erased on one device is erased on every other, and never sent back."""

import json

import pytest

from corazones.server import limits
from corazones.server.store.schema import DAY, now
from corazones.server.upkeep import clear_out
from tests.support.client import (
    listed,
    move,
    new_game,
    ok,
    play_hand,
    refused,
    save,
    short_game,
)

pytestmark = pytest.mark.both_databases


@pytest.fixture
def browsers(site):
    """Two browsers of one player. The second has the `device`."""
    laptop, phone = site.client("Ana"), site.client()
    ok(phone.post("/api/me/recover", json=ok(laptop.post("/api/me/recovery"))))
    return laptop, phone


def hands(client):
    return ok(client.get("/api/records"))["hands"]


def test_a_deleted_players_other_browser_is_told_and_can_send_nothing(browsers, device):
    laptop, phone = browsers
    short_game(device)
    (upload,) = device.compare(phone)
    ok(laptop.delete("/api/me"), 204)
    assert not ok(laptop.get("/api/me"))["deleted"]
    for _ in ("as a stranger", "once it has dealt a game, and so is a new player"):
        assert ok(phone.get("/api/me"))["deleted"]
        for reply in (
            phone.post("/api/uploads/held", json=ok(device.get("/device/held"))),
            phone.post(upload["path"], content=upload["body"]),
            phone.post("/api/uploads/saves", json={}),
            phone.post("/api/uploads/practice", json={}),
            phone.patch("/api/me/settings", json={"values": {"names": ["Ana"]}}),
        ):
            assert refused(reply, 409) == "player_deleted"
        state = move(phone, new_game(phone))
    shared_cookie = dict(phone.cookies)
    ok(phone.post("/api/me/erased"), 204)
    me = ok(phone.get("/api/me"))
    assert (me["deleted"], me["game"], me["nickname"]) == (False, state["id"], None)
    # An installed game with the same cookie has storage of its own to erase.
    laptop.cookies.update(shared_cookie)
    me = ok(laptop.get("/api/me"))
    assert (me["deleted"], me["id"]) == (True, None)


def test_a_sign_in_does_not_hide_a_deletion(site, browsers):
    laptop, phone = browsers
    ok(laptop.delete("/api/me"), 204)
    ok(phone.post("/api/me/recover", json=ok(site.client("Eva").post("/api/me/recovery"))))
    assert ok(phone.get("/api/me"))["deleted"]
    ok(phone.post("/api/me/erased"), 204)
    assert ok(phone.get("/api/me"))["nickname"] == "Eva"


def test_a_device_erases_all_but_the_games_that_the_server_never_had(browsers, device, quick_coach):
    laptop, phone = browsers
    short_game(laptop)
    save(device, play_hand(device, new_game(device)), "Secreto")
    ok(device.get(f"/api/games/{short_game(device)['id']}/hands/1/review"))
    device.sync(phone)
    ok(laptop.delete("/api/me"), 204)
    unsent = short_game(device)["id"]
    for _ in range(2):
        assert ok(device.post("/device/deleted")) == 1
    assert {key.partition("/")[0] for key in device.stored} == {"ended", "career"}
    assert ok(device.get("/api/points-lost"))["hands"] == []
    ok(phone.post("/api/me/erased"), 204)
    device.sync(phone)
    assert (listed(phone, "history"), listed(phone, "games"), hands(phone)) == ([unsent], [], 1)
    assert listed(phone, "saves", "saves") == []


def test_a_browser_that_has_only_lost_its_player_keeps_and_sends_its_games(site, device):
    phone = site.client()
    state = move(device, new_game(device))
    device.sync(phone)
    phone = site.client()
    phone.cookies.set(site.service.cookie, "unknown")
    assert not ok(phone.get("/api/me"))["deleted"]
    device.sync(phone)
    assert listed(phone, "games") == [state["id"]]


def test_a_reset_elsewhere_takes_the_games_off_the_device_and_out_of_its_download(browsers, device):
    laptop, phone = browsers
    short_game(device)
    going_on = move(device, new_game(device))["id"]
    device.sync(phone)
    ok(laptop.delete("/api/records"), 204)
    device.sync(phone)
    assert (listed(device, "history"), hands(device)) == ([], 0)
    file = json.loads(device.joined(phone, "POST", "/api/me/download").content)
    assert [game["sitting"]["id"] for game in file["games"]] == [going_on]


def test_a_save_deleted_long_ago_is_not_sent_back(site, browsers, device):
    laptop, phone = browsers
    saved = save(device, new_game(device))
    device.sync(phone)
    ok(laptop.delete(f"/api/saves/{saved['id']}"))
    clear_out(site.database, now() + (limits.DELETED_SAVE_DAYS + 1) * DAY)
    device.sync(phone)
    assert listed(laptop, "saves", "saves") == listed(device, "saves", "saves") == []


def test_a_game_finished_here_after_a_reset_elsewhere_is_kept_as_a_study_copy(browsers, device):
    laptop, phone = browsers
    state = move(device, new_game(device, rules={"target": 1}))
    device.sync(phone)
    ok(laptop.post(f"/api/games/{state['id']}/give-up"))
    ok(laptop.delete("/api/records"), 204)
    ended = play_hand(device, state)
    device.sync(phone)
    (kept,) = ok(laptop.get("/api/history"))["games"]
    assert (kept["standing"], kept["totals"], hands(laptop)) == ("study", ended["totals"], 0)
    assert listed(device, "history") == []


def test_a_career_has_no_key_that_it_does_not_need(device):
    short_game(device)
    assert "skipped" not in json.loads(device.stored["career"])
