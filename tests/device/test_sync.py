"""A device and a real server keep in step: nothing is lost, and no game counts twice."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from corazones.app.limits import HISTORY_PAGE
from tests.support.client import (
    act,
    career,
    download,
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
    short_game,
)

NOTHING = {"due": [], "open": [], "refused": [], "saves": 0}


@pytest.fixture
def online(server):
    with server.client() as client:
        yield client


def counts(client):
    records = ok(client.get("/api/records"))
    return records["games"], records["hands"]


def unsent(device):
    return ok(device.get("/device/unsent"))


def another_move(client, state):
    cards = state["legal"][:3] if state["phase"] == "pass" else state["legal"][-1:]
    body = {"version": state["version"], "cards": cards}
    return ok(client.post(f"/api/games/{state['id']}/moves", json=body))


def test_records_are_the_servers_last_copy_plus_what_it_has_not_been_sent(device, online):
    short_game(online)
    device.compare(online)
    assert ok(device.get("/api/records")) == ok(online.get("/api/records"))
    ended = short_game(device)["id"]
    play_hand(device, new_game(device))
    assert counts(device) == (2, 3)
    first, second = device.compare(online)
    assert (counts(device), unsent(device)["due"]) == ((2, 3), [ended])
    device.deliver(online, first)
    assert device.compare(online) == [second]
    assert (counts(device), counts(online)) == ((2, 3), (2, 2))
    assert unsent(device)["due"] == []
    device.sync(online)
    assert (counts(device), counts(online), unsent(device)) == ((2, 3), (2, 3), NOTHING)


def test_the_server_awards_what_the_device_did(device, online):
    for _ in range(3):
        short_game(device)
    ok(device.post(f"/api/games/{play_hand(device, new_game(device))['id']}/give-up"))
    earned = career(device)
    for upload in device.compare(online):
        assert ok(online.post("/api/uploads", content=upload["body"]))["new"]
        assert not ok(online.post("/api/uploads", content=upload["body"]))["new"]
    assert career(online) == earned


@pytest.mark.parametrize("reply_arrives", [True, False])
def test_an_exchange_cut_off_keeps_the_game_counted_once(device, online, reply_arrives):
    short_game(device)
    (upload,) = device.compare(online)
    if reply_arrives:
        device.deliver(online, upload)
    else:
        ok(online.post(upload["path"], content=upload["body"]))
    assert counts(device) == (1, 1)
    assert device.sync(online) == []
    assert counts(device) == counts(online) == (1, 1)


def test_an_illegal_game_is_refused_and_kept_but_not_counted(device, online):
    ended = play_game(device, new_game(device, rules={"target": 27}))["id"]
    row = json.loads(device.stored[f"ended/{ended}"])
    hands = row["game"]["game"]["hands"]
    *start, plays = hands[0].split("/")
    hands[0] = "/".join([*start, plays[::-1]])
    device.stored[f"ended/{ended}"] = json.dumps(row)
    (reply,) = device.sync(online)
    reason, left = refused(reply, 422), unsent(device)
    assert [(one["game"]["id"], one["reason"]) for one in left["refused"]] == [(ended, reason)]
    assert (left["due"], counts(device), counts(online)) == ([], (0, 0), (0, 0))
    assert ok(device.post(f"/api/games/{ended}/export"))["sitting"]["id"] == ended


def test_only_the_latest_page_of_sent_games_stays(device, online):
    ids = [ok(act(device, new_game(device), "give-up"))["id"] for _ in range(HISTORY_PAGE + 3)]
    for upload in device.compare(online)[1:]:
        device.deliver(online, upload)
    assert (device.ids("ended"), set(device.ids("sent"))) == (ids[:1], set(ids[3:]))


def test_an_upload_with_no_base_is_refused_but_not_for_good(device, online):
    """A page of release 0.1.0 sends these, and gives a game up on 413 or 422."""
    file = device.post(f"/api/games/{short_game(device)['id']}/export").content
    reply = online.post("/api/uploads", content=file)
    assert ok(reply, 400) == {"reason": "bad_request", "field": "base"}
    assert ok(online.get("/api/records"))["games"] == 0
    device.sync(online)
    assert ok(online.get("/api/records"))["games"] == 1


def test_totals_that_cannot_be_read_change_nothing(device):
    short_game(device)
    before = dict(device.stored)
    news = {"career": {"version": 99}, "games": {}, "forgotten": [], "saves": {}, "other_saves": []}
    assert ok(device.post("/device/held", json=news), 422)["field"] == "career"
    assert device.stored == before


def test_an_open_game_and_its_save_follow_the_player_and_are_no_help(device, online):
    state = move(device, new_game(device), 3)
    saved = save(device, state)
    assert unsent(device) == NOTHING | {"open": [state["id"]], "saves": 1}
    device.sync(online)
    assert unsent(device) == NOTHING
    loaded = ok(online.post(f"/api/saves/{saved['id']}/load"))
    assert (loaded["outcome"], loaded["state"] | {"events": []}) == (
        "resumed",
        state | {"events": []},
    )


def test_a_game_played_on_elsewhere_comes_back_to_the_device(device, online):
    state = move(device, new_game(device))
    device.sync(online)
    there = play_hand(online, read(online, state))
    device.sync(online)
    here = read(device, state)
    assert (here["hand"], here["scores"], counts(device)) == (
        there["hand"],
        there["scores"],
        (0, 1),
    )
    assert here["version"] > state["version"]
    ended = play_game(device, here)
    device.sync(online)
    assert counts(online) == counts(device) == (1, len(ended["scores"]))


@pytest.mark.parametrize("undoes", ["device", "server", "device, with the last reply lost"])
def test_an_undo_on_one_side_makes_no_second_copy(device, online, undoes):
    state = move(device, new_game(device))
    if "lost" in undoes:
        (upload,) = device.compare(online)
        ok(online.post(upload["path"], content=upload["body"]))
    else:
        device.sync(online)
    client = online if undoes == "server" else device
    changed = another_move(client, ok(act(client, read(client, state), "undo")))
    device.sync(online)
    for host in (device, online):
        assert listed(host, "games") == [state["id"]]
        assert read(host, state)["passed"] == changed["passed"] != state["passed"]


def test_copies_that_part_are_both_kept(device, online):
    state = play_hand(device, new_game(device))
    device.sync(online)
    there, here = move(online, read(online, state)), another_move(device, state)
    (reply,) = device.sync(online)
    assert ok(reply)["parted"]
    games = [read(online, game) for game in ok(device.joined(online, "GET", "/api/games"))["games"]]
    assert {game["standing"]: game["passed"] for game in games} == {
        "casual": there["passed"],
        "study": here["passed"],
    }
    assert read(device, state)["passed"] == there["passed"]
    assert (device.sync(online), counts(online), counts(device)) == ([], (0, 1), (0, 1))


def test_a_saves_name_and_deletion_travel_both_ways(device, online):
    path = f"/api/saves/{save(device, new_game(device))['id']}"
    device.sync(online)
    ok(online.patch(path, json={"name": "Tren"}))
    device.sync(online)
    assert [one["name"] for one in ok(device.get("/api/saves"))["saves"]] == ["Tren"]
    ok(device.delete(path))
    device.sync(online)
    assert listed(online, "saves", "saves") == []
    assert ok(online.post(f"{path}/restore"))["name"] == "Tren"
    device.sync(online)
    assert len(listed(device, "saves", "saves")) == 1


@pytest.mark.parametrize("moved_since", [False, True])
def test_a_game_erased_elsewhere_comes_back_only_with_new_moves(device, online, moved_since):
    state = play_hand(device, new_game(device))
    device.sync(online)
    ok(act(online, state, "give-up"))
    ok(online.delete("/api/records"), 204)
    if moved_since:
        move(device, state)
    device.sync(online)
    games = ok(device.joined(online, "GET", "/api/games"))["games"]
    assert [game["standing"] for game in games] == ["study"] * moved_since
    assert counts(device) == counts(online) == (0, 0)


def test_lists_are_joined_and_say_when_they_are_partial(device, online):
    there, here = move(online, new_game(online)), move(device, new_game(device))
    saves = [save(client, state)["id"] for client, state in ((device, here), (online, there))]
    new_game(online)
    device.deliver(online, device.compare(online)[0])
    for path, ids in (("games", [here["id"], there["id"]]), ("saves", saves)):
        whole, part = (ok(device.joined(one, "GET", f"/api/{path}")) for one in (online, None))
        assert ([one["id"] for one in whole[path]], whole["partial"]) == (ids, False)
        assert ([one["id"] for one in part[path]], part["partial"]) == (ids[:1], True)
    assert ok(device.joined(None, "GET", "/api/history"))["partial"]
    assert not ok(device.get("/api/history"))["partial"]


@pytest.mark.parametrize("dealt_later", [False, True])
def test_a_game_begun_on_the_device_drops_an_earlier_untouched_one(device, online, dealt_later):
    parked, untouched = move(online, new_game(online)), new_game(online)
    device.now = datetime.now(UTC) + timedelta(minutes=-5 if dealt_later else 5)
    here = move(device, new_game(device))
    device.sync(online)
    kept = [parked, here, untouched] if dealt_later else [parked, here]
    games = ok(online.get("/api/games"))["games"]
    assert {game["id"] for game in games} == {game["id"] for game in kept}


def test_a_download_has_the_moves_that_the_server_lacks(device, online, new_site):
    there, here = move(online, new_game(online)), move(device, new_game(device))
    device.sync(online)
    here = move(device, here, 2)
    elsewhere = new_site().client()
    restore(elsewhere, device.joined(online, "POST", "/api/me/download").content)
    assert [read(elsewhere, one)["hand"] for one in (here, there)] == [here["hand"], there["hand"]]
    assert len(json.loads(download(elsewhere))["games"]) == 2


def test_a_game_given_up_here_but_played_on_elsewhere_opens_again(device, online, new_site):
    state, elsewhere = move(device, new_game(device)), new_site().client()
    restore(elsewhere, download(device))
    ok(act(device, state, "give-up"))
    device.sync(online)
    ahead = move(elsewhere, read(elsewhere, state))
    restore(online, download(elsewhere))
    device.sync(online)
    assert read(device, state)["hand"] == ahead["hand"]
    assert ok(device.get("/api/records"))["given_up"] == 0


def test_a_game_finished_here_outranks_a_few_cards_played_elsewhere(device, online):
    state = move(device, new_game(device))
    device.sync(online)
    state = read(online, state)
    while len(state["legal"]) == 1:
        state = move(online, state)
    there, ended = another_move(online, state), play_game(device, read(device, state))
    device.sync(online)
    assert counts(online) == counts(device) == (1, len(ended["scores"]))
    (copy,) = [read(online, game) for game in ok(online.get("/api/games"))["games"]]
    assert (copy["standing"], copy["hand"]) == ("study", there["hand"])


def test_the_servers_saves_come_to_the_device_and_their_games_go_on_there(device, online):
    state = play_hand(online, new_game(online, rules={"target": 50}))
    saved = save(online, state)
    device.sync(online)
    assert (unsent(device), counts(device), device.sync(online)) == (NOTHING, (0, 1), [])
    loaded = ok(device.post(f"/api/saves/{saved['id']}/load"))
    assert (loaded["outcome"], loaded["state"]["helped"]) == ("resumed", False)
    ended = play_game(device, loaded["state"])
    device.sync(online)
    assert (listed(online, "games"), counts(online)) == ([], (1, len(ended["scores"])))


def test_a_save_of_an_open_ranked_game_stays_on_the_server(device, new_site):
    online = new_site().client("Ana")
    state = move(online, new_game(online, ranked=True))
    saved = save(online, state)
    assert [ok(reply) for reply in device.sync(online)] == [{"save": None, "game": None}]
    assert listed(device, "saves", "saves") == []
    ok(act(online, state, "give-up"))
    device.sync(online)
    assert listed(device, "saves", "saves") == [saved["id"]]
