import json

import pytest

from corazones import Game, Rules
from corazones.app import limits
from corazones.match import exported, play
from tests.support.client import (
    act,
    download,
    import_game,
    listed,
    move,
    new_game,
    ok,
    play_game,
    play_hand,
    read,
    refused,
    restore,
    save,
    send_move,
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


def test_a_restore_brings_back_each_setting_that_was_not_chosen_since(client, new_client):
    def settings(changed, **values):
        times = dict.fromkeys(values, changed)
        return {"version": 2, "values": {"felt": "green", "deck": "four"} | values, "times": times}

    ok(client.patch("/api/me/settings", json=settings(5, felt="wine", speed="slow")))
    other = new_client()
    ok(other.patch("/api/me/settings", json=settings(9, speed="fast", seen=["guide"])))
    restore(other, download(client))
    expected = {"felt": "wine", "deck": "four", "speed": "fast", "seen": ["guide"]}
    assert ok(other.get("/api/me"))["settings"]["values"] == expected
    # Going back to a default is a choice too.
    merged = ok(other.patch("/api/me/settings", json=settings(10, felt="green")))
    assert merged["values"] == expected | {"felt": "green"}


def test_a_longer_copy_wins_and_copies_that_part_are_both_kept_once(client, new_client):
    state, other = new_game(client), new_client()
    save(client, state)
    restore(other, download(client))
    ahead = move(other, read(other, state), 3)
    assert restore(client, download(other))["games"] == 1
    assert read(client, state)["hand"] == ahead["hand"]

    undone = read(client, state)
    while undone["can_undo"]:
        undone = ok(act(client, undone, "undo"))
    body = {"version": undone["version"], "cards": undone["legal"][:3]}
    own = ok(client.post(f"/api/games/{state['id']}/moves", json=body))
    for _ in range(2):
        ahead = move(other, ahead)
        assert restore(client, download(other))["games"] == 1
        games = [read(client, game) for game in ok(client.get("/api/games"))["games"]]
        kept = sorted((game["standing"], game["hand"]) for game in games)
        assert kept == [("casual", own["hand"]), ("study", ahead["hand"])]


@pytest.mark.both_databases
def test_the_longest_game_that_can_be_played_is_restored(client, new_client, monkeypatch):
    monkeypatch.setattr(exported, "IMPORTED_HANDS", 1)
    for module in (exported, play):
        monkeypatch.setattr(module, "MOST_HANDS", 2)
    state = import_game(client, Game.new(Rules(target=1000), seed=1))
    while (reply := send_move(client, state)).is_success:
        state = reply.json()
    assert (refused(reply, 409), len(state["scores"])) == ("game_too_long", 2)
    assert restore(new_client(), download(client)) == {"games": 1, "saves": 0}


def test_a_download_with_a_few_saves_too_many_is_restored(client, new_client, monkeypatch):
    state = new_game(client)
    for _ in range(3):
        save(client, state)
    monkeypatch.setattr(limits, "SAVES", 2)
    data, other = download(client), new_client()
    save(other, new_game(other))
    assert refused(other.post("/api/me/data", content=data), 409) == "too_many_saves"
    assert len(listed(other, "games")) == 1
    assert restore(new_client(), data)["saves"] == 3


@pytest.mark.parametrize("filler", [b"{},", b"[],", b"1.5,"])
def test_dense_json_is_refused_unread(client, filler, monkeypatch):
    monkeypatch.setattr("corazones.match.archive.decode", None)
    assert (
        refused(client.post("/api/me/data", content=b"[" + filler * 300_000), 422) == "data_foreign"
    )


@pytest.mark.parametrize(
    ("seed", "status"),
    [(2**1024, 422), (2**1024 - 1, 200), (-5, 200)],
    ids=["over", "most", "negative"],
)
def test_a_computers_seed_is_refused_or_plays(client, new_client, seed, status):
    state, other = move(client, new_game(client, level="expert")), new_client()
    data = json.loads(download(client))
    data["games"][0]["computer_seed"] = seed
    ok(other.post("/api/me/data", json=data), status)
    if status == 200:
        assert move(other, read(other, state))["version"] == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_download_saved_again_by_an_editor_is_restored(client, new_client, encoding):
    save(client, short_game(client), "Año")
    text, other = (
        json.dumps(json.loads(download(client)), indent=2, ensure_ascii=False),
        new_client(),
    )
    restore(other, text.replace("\n", "\r\n").encode(encoding))
    assert ok(other.get("/api/saves"))["saves"][0]["name"] == "Año"


def test_files_cannot_fill_the_store(client, monkeypatch):
    short_game(client)
    data = download(client)
    monkeypatch.setattr(limits, "STORED_BYTES", 500)
    assert refused(client.post("/api/challenges/daily"), 409) == "too_much_stored"
    assert refused(client.post("/api/me/data", content=data), 409) == "too_much_stored"
    assert move(client, new_game(client))["version"] == 1
