"""With `think_ms`, the masters' replies to a move come in steps, and the game is the same."""

import json

import pytest

from corazones import Game, Rules, computer, dumps
from corazones.players.master import Master
from tests.support.client import (
    act,
    download,
    listed,
    move,
    new_game,
    next_move,
    ok,
    read,
    refused,
    restore,
    save,
)
from tests.support.device import DeviceClient

NO_PASS = Rules(passing=False, target=1)


@pytest.fixture(autouse=True)
def searches(monkeypatch):
    """The views on which a master had a choice. A rule of thumb chooses, which keeps this quick."""
    views, rival = [], computer("intermediate")

    def choose(_, view):
        views.extend([view] if len(view.legal) > 1 else [])
        return rival.choose(view)

    monkeypatch.setattr(Master, "choose", choose)
    return views


def against_masters(client, game, **more):
    file = json.loads(dumps(game)) | {"level": "master"} | more
    return ok(client.post("/api/games/import", json=file), 201)


def post(client, state, action, **body):
    body = {"version": state["version"], "after": state["cursor"], "think_ms": 0} | body
    return client.post(f"/api/games/{state['id']}/{action}", json=body)


def begin_move(client, state):
    return ok(post(client, state, "moves", **next_move(state)))


def steps_from(client, state):
    """The state, and each that follows it until the masters have all moved."""
    states = [state]
    while states[-1]["turn"] not in (0, None):
        states.append(ok(post(client, states[-1], "step")))
    return states


def events_of(states):
    return [event for state in states for event in state["events"]]


def cards_on(state):
    return {name: state[name] for name in ("hand", "legal", "trick", "scores", "cursor", "version")}


@pytest.fixture
def midway(client):
    """A casual game in which the player has passed, and one master of three."""
    state = ok(post(client, begin_move(client, new_game(client, level="master")), "step"))
    assert (state["phase"], state["turn"], state["legal"]) == ("pass", 2, [])
    return state


def test_each_step_is_one_search_and_together_they_are_the_whole_reply(client, searches):
    game = Game.new(Rules(target=1), seed=3)
    whole, state = against_masters(client, game), against_masters(client, game)
    while whole["phase"] != "over":
        whole = move(client, whole)
        searches.clear()
        begun = begin_move(client, state)
        assert not searches
        states = steps_from(client, begun)
        assert [view.seat for view in searches] == [one["turn"] for one in states[:-1]]
        assert events_of(states) == whole["events"]
        state = states[-1]
        assert cards_on(state) == cards_on(whole)


def test_a_quick_level_replies_at_once(client):
    state = new_game(client, level="expert")
    for _ in range(3):
        state = begin_move(client, state)
        assert state["turn"] == 0


def test_a_server_with_time_replies_at_once_and_a_device_does_not(client):
    state = new_game(client, level="master")
    state = ok(post(client, state, "moves", **next_move(state), think_ms=10**50))
    assert state["turn"] == (1 if isinstance(client, DeviceClient) else 0)


@pytest.mark.parametrize("seat", [0, 2])
def test_finishing_a_hand_goes_on_through_the_steps_and_stops_at_the_next(client, seat):
    clubs = " ".join(f"{rank}C" for rank in "23456789TJQKA")
    suits = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "DHS"]
    deal = [*suits[:seat], clubs, *suits[seat:]]
    file = {"format": "corazones", "version": 1, "start": {"hand": 4}, "hands": [{"deal": deal}]}
    file |= {"level": "master", "seed": "1", "sitting": {"seat": seat}}
    whole, state = (ok(client.post("/api/games/import", json=file), 201) for _ in range(2))
    whole, states = (
        ok(act(client, whole, "finish")),
        steps_from(client, ok(post(client, state, "finish"))),
    )
    assert len(states) > 30
    assert events_of(states) == whole["events"]
    assert cards_on(read(client, state)) == cards_on(whole)
    assert (whole["hand_number"], whole["phase"], len(whole["legal"])) == (5, "pass", 13)


def test_a_game_played_in_steps_is_counted_once_and_tells_what_it_earned(client):
    state = new_game(client, level="master", rules={"target": 1})
    while state["phase"] != "over":
        state = steps_from(client, begin_move(client, state))[-1]
    assert state["events"][-1]["earned"]
    assert ok(post(client, state, "step"))["phase"] == "over"
    assert ok(client.get("/api/me"))["games"] == 1


@pytest.mark.parametrize(("method", "ending"), [("GET", ""), ("POST", "/resume")])
def test_opening_the_game_plays_on_unless_it_is_given_no_time(client, midway, method, ending):
    path = f"/api/games/{midway['id']}{ending}"
    assert cards_on(ok(client.request(method, f"{path}?think_ms=0"))) == cards_on(midway)
    played_on = ok(client.request(method, path))
    assert (played_on["phase"], played_on["turn"], played_on["version"]) == ("play", 0, 1)
    assert ok(client.request(method, f"{path}?think_ms=0")) == played_on


def test_a_move_sent_again_is_played_once_and_without_think_ms_gets_the_whole_reply(client):
    state = new_game(client, level="master")
    assert begin_move(client, state) == begin_move(client, state)
    whole = move(client, state)
    assert (whole["turn"], whole["version"], whole["events"][0]["type"]) == (0, 1, "pass")


def test_a_step_sent_again_tells_all_since_its_cursor(client, midway):
    steps = steps_from(client, midway)
    again = ok(post(client, midway, "step"))
    assert (again["events"], cards_on(again)) == (events_of(steps[1:]), cards_on(steps[-1]))


def test_no_move_and_no_hint_is_taken_during_the_masters_turns(client):
    state = against_masters(client, Game.new(NO_PASS, seed=3))
    while (state := begin_move(client, state))["turn"] == 0:
        pass
    assert refused(post(client, state, "moves", cards=state["hand"][:1]), 422) == "not_your_turn"
    assert refused(act(client, state, "hint"), 422) == "not_your_turn"


def test_an_undo_takes_back_the_move_and_a_late_step_is_stale(client, midway):
    undone = ok(act(client, midway, "undo"))
    assert (undone["turn"], undone["passed"], len(undone["legal"])) == (0, [], 13)
    assert refused(post(client, midway, "step"), 409) == "stale_version"


def test_a_game_given_up_takes_no_more_steps(client, midway):
    ended = ok(client.post(f"/api/games/{midway['id']}/give-up"))
    assert cards_on(ok(post(client, midway, "step"))) == cards_on(ended)


def test_a_save_is_of_the_players_next_turn_and_loading_it_is_no_help(client, midway):
    saved = save(client, midway)
    state = steps_from(client, midway)[-1]
    loaded = ok(client.post(f"/api/saves/{saved['id']}/load"))
    assert (loaded["outcome"], cards_on(loaded["state"])) == ("resumed", cards_on(state))


def test_an_export_opens_as_a_game_that_goes_on(client, midway):
    file = client.post(f"/api/games/{midway['id']}/export").content
    imported = ok(client.post("/api/games/import", content=file), 201)
    assert imported["hand"] == steps_from(client, midway)[-1]["hand"]


@pytest.mark.parametrize("given_up", [False, True])
def test_a_download_restores_it(client, new_client, midway, given_up):
    if given_up:
        ok(client.post(f"/api/games/{midway['id']}/give-up"))
    other = new_client()
    restore(other, download(client))
    assert cards_on(read(other, midway)) == cards_on(read(client, midway))


@pytest.mark.parametrize("read_on_the_server", [False, True])
def test_a_device_uploads_it_and_the_two_copies_stay_one_game(new_site, read_on_the_server):
    device, online = DeviceClient(), new_site().client()
    state = begin_move(device, new_game(device, level="master"))
    assert [ok(reply)["new"] for reply in device.sync(online)] == [True]
    if read_on_the_server:
        read(online, state)
    state = move(device, steps_from(device, state)[-1])
    assert [ok(reply)["parted"] for reply in device.sync(online)] == [False]
    assert cards_on(read(online, state)) == cards_on(state)


@pytest.mark.parametrize("late", ["step", "read", "save"])
def test_the_masters_moves_do_not_make_theirs_the_game_last_played(client, midway, late):
    dealt = new_game(client)
    {"step": steps_from, "read": read, "save": save}[late](client, midway)
    assert ok(client.get(f"/api/games/{midway['id']}?think_ms=0"))["turn"] == 0
    assert ok(client.get("/api/me"))["game"] == dealt["id"]
    ok(client.post(f"/api/games/{midway['id']}/resume"))
    assert ok(client.get("/api/me"))["game"] == midway["id"]


@pytest.mark.parametrize("given_up_on", ["device", "server"])
def test_giving_up_holds_against_a_copy_in_which_only_masters_went_on(new_site, given_up_on):
    device, online = DeviceClient(), new_site().client()
    state = begin_move(device, new_game(device, level="master"))
    device.sync(online)
    quitter, other = (device, online) if given_up_on == "device" else (online, device)
    read(other, state)
    ok(quitter.post(f"/api/games/{state['id']}/give-up"))
    assert [ok(reply)["parted"] for reply in device.sync(online)] == [False]
    for host in (device, online):
        assert read(host, state)["given_up"]
        assert listed(host, "games") == []
