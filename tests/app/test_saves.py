import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from corazones import loads
from corazones.app import limits
from corazones.app import saves as use_cases
from tests.support.client import (
    act,
    listed,
    move,
    new_game,
    ok,
    play_hand,
    read,
    refused,
    save,
)


def load(client, saved, **body):
    return ok(client.post(f"/api/saves/{saved['id']}/load", json=body))


def names(client):
    return [saved["name"] for saved in ok(client.get("/api/saves"))["saves"]]


def test_a_save_at_the_present_point_resumes_the_game(ana):
    state = move(ana, new_game(ana, ranked=True), 3)
    saved = save(ana, state)
    new_game(ana)
    assert load(ana, saved) == {"state": state, "outcome": "resumed"}
    assert ok(ana.get("/api/me"))["game"] == state["id"]


def test_another_save_in_the_open_hand_is_an_undo_and_a_ranked_game_asks_first(ana):
    then = move(ana, new_game(ana, ranked=True), 2)
    saved, now = save(ana, then), move(ana, then, 3)
    assert refused(ana.post(f"/api/saves/{saved['id']}/load"), 409) == "load_is_help"
    assert ok(ana.get(f"/api/games/{now['id']}")) == now
    loaded = load(ana, saved, accept_help=True)
    state = loaded["state"]
    assert (loaded["outcome"], state["id"], state["hand"]) == ("undone", then["id"], then["hand"])
    assert (state["standing"], state["helped"]) == ("casual", True)
    assert state["version"] == now["version"] + 1


def test_a_save_from_a_finished_hand_opens_a_copy_with_other_later_deals(ana):
    then = move(ana, new_game(ana, ranked=True), 2)
    saved, now = save(ana, then), play_hand(ana, then)
    loaded = load(ana, saved)
    copy = loaded["state"]
    assert (loaded["outcome"], copy["standing"], copy["hand"]) == ("copied", "study", then["hand"])
    assert play_hand(ana, copy)["hand"] != now["hand"]
    assert ok(ana.get(f"/api/games/{now['id']}")) == now
    files = [json.loads(act(ana, state, "export").content) for state in (copy, now)]
    assert files[0]["seed"] != files[1]["seed"]
    assert files[0]["computer_seed"] != files[1]["computer_seed"]


def test_a_saved_game_is_not_dropped_as_untouched(client):
    state = new_game(client)
    saved = save(client, state)
    new_game(client)
    assert load(client, saved)["state"] == state


def test_a_save_is_renamed_deleted_and_brought_back(client):
    saved = save(client, new_game(client))
    path, hostile = f"/api/saves/{saved['id']}", '<img src=x onerror=alert(1)> ../a"b'
    ok(client.patch(path, json={"name": hostile}))
    ok(client.delete(path))
    assert names(client) == []
    assert refused(client.post(f"{path}/load"), 404) == "no_such_save"
    ok(client.post(f"{path}/restore"))
    assert names(client) == [hostile]


@pytest.mark.parametrize(
    ("name", "reason"),
    [(" ", "name_empty"), ("x" * 61, "name_too_long"), ("a\0b", "name_invisible")],
)
def test_a_bad_name_gets_its_reason(client, name, reason):
    body = {"game": new_game(client)["id"], "name": name}
    assert refused(client.post("/api/saves", json=body), 422) == reason


def test_saves_have_a_limit(client, monkeypatch):
    monkeypatch.setattr(limits, "SAVES", 1)
    state = new_game(client)
    save(client, state)
    body = {"game": state["id"], "name": "one more"}
    assert refused(client.post("/api/saves", json=body), 409) == "too_many_saves"


def test_exporting_an_unfinished_game_is_help(client):
    state = move(client, new_game(client), 2)
    reply = act(client, state, "export")
    assert [str(card) for card in loads(reply.content).view(0).hand] == state["hand"]
    assert reply.headers["content-disposition"].endswith('.corazones.json"')
    assert ok(client.get(f"/api/games/{state['id']}")) == state | {"helped": True}


def test_a_save_undoes_within_its_hand_and_opens_a_copy_after_it(client):
    state = move(client, new_game(client))
    path = f"/api/saves/{save(client, state)['id']}/load"
    assert ok(client.post(path))["outcome"] == "resumed"
    move(client, state)
    undone = ok(client.post(path, json={"accept_help": True}))
    assert (undone["outcome"], undone["state"]["hand"]) == ("undone", state["hand"])
    play_hand(client, undone["state"])
    copy = ok(client.post(path))
    assert (copy["outcome"], copy["state"]["standing"]) == ("copied", "study")


def test_going_back_in_a_casual_game_asks_first(client):
    then = move(client, new_game(client))
    saved, now = save(client, then), move(client, then, 2)
    asked = client.post(f"/api/saves/{saved['id']}/load")
    assert ok(asked, 409) == {"reason": "load_is_help", "ranked": False}
    assert read(client, now) == now
    assert load(client, saved, accept_help=True)["outcome"] == "undone"


def test_a_copy_that_was_never_moved_in_is_dropped(client):
    state = move(client, new_game(client))
    saved = save(client, state)
    play_hand(client, state)
    played = move(client, load(client, saved)["state"])
    *_, last = (load(client, saved)["state"] for _ in range(3))
    assert listed(client, "games") == [last["id"], played["id"], state["id"]]


@pytest.mark.both_databases
def test_only_the_latest_deleted_saves_are_kept(client, monkeypatch):
    monkeypatch.setattr(limits, "DELETED_SAVES", 2)
    state = new_game(client)
    paths = [f"/api/saves/{save(client, state)['id']}" for _ in range(4)][::-1]
    for path in paths:
        ok(client.delete(path))
    assert [client.post(f"{path}/restore").status_code for path in paths] == [404, 404, 200, 200]


@pytest.mark.both_databases
def test_racing_requests_do_not_pass_the_limit(ana, monkeypatch):
    state = new_game(ana)
    paths = [f"/api/saves/{save(ana, state)['id']}" for _ in range(9)]
    for path in paths[1:]:
        ok(ana.delete(path))
    monkeypatch.setattr(limits, "SAVES", 2)
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(lambda path: ana.post(f"{path}/restore").status_code, paths[1:]))
    assert (statuses, len(names(ana))) == ([200] + [409] * 7, 2)


def test_a_player_deleted_while_saving_is_not_found(ana, monkeypatch):
    state, make = new_game(ana), use_cases.save

    def delete_first(*arguments):
        ok(ana.delete("/api/me"), 204)
        return make(*arguments)

    monkeypatch.setattr(use_cases, "save", delete_first)
    assert refused(ana.post("/api/saves", json={"game": state["id"], "name": "x"}), 404)
