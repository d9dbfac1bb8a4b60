import json

import pytest

from tests.support.client import (
    download,
    listed,
    new_game,
    ok,
    play_game,
    play_hand,
    refused,
    save,
    short_game,
)

SHORT = {"target": 20}


def test_a_copy_restores_everything_once(client, new_client):
    short_game(client)
    save(client, play_hand(client, new_game(client)))
    ok(client.put("/api/me/settings", json={"version": 1}), 204)
    file, other = client.post("/api/me/download").content, new_client()
    assert ok(other.post("/api/me/data", content=file)) == {"games": 2, "saves": 1}
    assert ok(other.post("/api/me/data", content=file)) == {"games": 0, "saves": 0}
    for path in ("records", "achievements"):
        assert ok(other.get(f"/api/{path}")) == ok(client.get(f"/api/{path}"))
    assert listed(other, "saves", "saves") == listed(client, "saves", "saves")
    assert ok(other.get("/api/me"))["settings"] == {"version": 1}


def test_a_reset_keeps_experience_and_a_restore_does_not_earn_it_again(client):
    short_game(client)
    file, xp = client.post("/api/me/download").content, ok(client.get("/api/achievements"))["xp"]
    ok(client.delete("/api/records"), 204)
    assert (ok(client.get("/api/records"))["games"], listed(client, "history")) == (0, [])
    ok(client.post("/api/me/data", content=file))
    assert ok(client.get("/api/records"))["games"] == 1
    assert ok(client.get("/api/achievements"))["xp"] == xp


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: data.update(format="other"), "data_foreign"),
        (lambda data: data.update(version=2), "data_later_version"),
        (lambda data: data.update(career={"version": 1, "play_xp": -1}), "bad_game_data"),
        (lambda data: data["games"][1]["hands"][0].update(plays="2C 2C"), "save_illegal_play"),
        (lambda data: data["games"][1]["sitting"].update(played="never"), "bad_game_data"),
        (lambda data: data["games"][1]["sitting"].update(hand_times=[]), "bad_game_data"),
    ],
)
def test_a_spoilt_download_restores_nothing(new_client, spoil, reason):
    one, other = new_client(), new_client()
    for _ in range(2):
        play_game(one, new_game(one, rules=SHORT))
    data = json.loads(download(one))
    spoil(data)
    assert refused(other.post("/api/me/data", content=json.dumps(data)), 422) == reason
    assert ok(other.get("/api/records"))["hands"] == 0
