"""Any seat can be a person's, and so can several. Each is shown the game as seat 0."""

import json
import re
from datetime import UTC, datetime

import pytest

from corazones import Game, Rules, loads
from corazones.app.matches import add_game
from corazones.device.store import DeviceStore
from corazones.match import play
from corazones.match.model import Runtime
from corazones.match.table import SOLO, TableSettings
from corazones.server.store.sql import SqlStore
from tests.support.client import (
    act,
    download,
    move,
    next_move,
    ok,
    play_hand,
    read,
    refused,
    restore,
    save,
)
from tests.support.device import DeviceClient

RULES = Rules(target=40, first_lead="random")


def sit(clients):
    """A match with these clients' players at their seats. Gives each one's first state."""
    shared = len(clients) > 1
    people = dict.fromkeys(clients, "Ana" if shared else None)
    table = TableSettings(shared=True, hints=False) if shared else SOLO
    runtime, game = Runtime(datetime.now(UTC)), Game.new(RULES)
    match = play.new_match(runtime, game, "beginner", "casual", people=people, table=table)
    first = next(iter(clients.values()))
    if isinstance(first, DeviceClient):
        store = DeviceStore(first.stored, first.now.timestamp())
        add_game(store, match, dict.fromkeys(clients, "device"))
        first.stored = store.rows
    else:
        for client in clients.values():
            ok(client.put("/api/me/settings", json={}), 204)
        players = {seat: ok(client.get("/api/me"))["id"] for seat, client in clients.items()}
        add_game(SqlStore(first.app.state.service.database), match, players)
    return {seat: read(client, {"id": match.id}) for seat, client in clients.items()}


def check(states, game, seat):
    """Every state is that seat's, and names no card that another seat still held."""
    for state in states[:-1]:
        told = state["events"]
        ended = [at for at, event in enumerate(told) if event["type"] == "hand_over"]
        shown = json.dumps(state | {"events": told[ended[0] + 1 :] if ended else told})
        hand = game.replay(state["hand_number"])
        playing = state["phase"] == "play"
        played = [card for _, card in hand.plays[: 52 - sum(state["held"])]] if playing else []
        own = hand.deal[seat] + (hand.received(seat) if playing else ())
        assert set(re.findall(r"\b[2-9TJQKA][CDHS]\b", shown)) <= set(map(str, (*own, *played)))
        assert state["seeds"] is None
    last = states[-1]
    assert last["totals"] == [game.totals[(seat + at) % 4] for at in range(4)]
    assert last["winners"] == sorted((winner - seat) % 4 for winner in game.winners)


def plays_told(states):
    events = [event for state in states for event in state["events"]]
    return [(event["seat"], event["card"]) for event in events if event["type"] == "play"]


def plays_made(game, seat):
    plays = [one for number in game.finished_hands for one in game.replay(number).plays]
    return [((who - seat) % 4, str(card)) for who, card in plays]


@pytest.mark.parametrize("seat", range(4))
def test_a_whole_game_from_each_seat(client, new_client, seat):
    states = [sit({seat: client})[seat]]
    undone = ok(act(client, move(client, states[0]), "undo"))
    assert undone["hand"] == states[0]["hand"]
    states.append(undone)
    while states[-1]["phase"] != "over":
        states.append(move(client, states[-1]))
    game = loads(act(client, states[0], "export").content)
    check(states, game, seat)
    assert plays_told(states) == plays_made(game, seat)
    records = ok(client.get("/api/records"))
    assert records["recent"][0]["total"] == game.totals[seat]
    steps = ok(client.get(f"/api/games/{states[0]['id']}/hands/1"))
    assert steps["steps"][0]["hands"][0] == states[0]["hand"]
    elsewhere = new_client()
    restore(elsewhere, download(client))
    assert ok(elsewhere.get("/api/records")) == records


def test_someone_alone_in_a_later_seat_sees_whole_hands_while_choosing_a_pass(client):
    state = sit({2: client})[2]
    assert (state["phase"], state["held"]) == ("pass", [13, 13, 13, 13])


def test_after_a_pass_the_turn_is_that_of_a_person_who_has_yet_to_pass(site):
    guest = site.client()
    passed = move(guest, sit({0: site.client(), 2: guest})[2])
    assert (passed["turn"], passed["shared"]["waiting_for"]) == (2, [2])


def test_two_people_play_a_whole_game_and_each_follows_it_by_cursor(site):
    clients = {1: site.client(), 3: site.client()}
    states = {seat: [state] for seat, state in sit(clients).items()}
    path = f"/api/games/{states[1][0]['id']}"
    while any(seen[-1]["phase"] != "over" for seen in states.values()):
        # The later seat goes first, so its pass comes before its turn.
        for seat in (3, 1):
            client, seen = clients[seat], states[seat]
            if seen[-1]["phase"] != "over":
                seen.append(ok(client.get(path, params={"after": seen[-1]["cursor"]})))
            if seen[-1]["legal"]:
                body = next_move(seen[-1]) | {"after": seen[-1]["cursor"]}
                seen.append(ok(client.post(f"{path}/moves", json=body)))
    game = loads(clients[1].post(f"{path}/export").content)
    for seat, client in clients.items():
        check(states[seat], game, seat)
        assert plays_told(states[seat]) == plays_made(game, seat)
        records = ok(client.get("/api/records"))
        assert (records["hands"], records["recent"][0]["total"]) == (
            len(game.past),
            game.totals[seat],
        )


def test_an_open_shared_game_gives_nothing_away_and_outlives_a_player(site):
    one, other = site.client(), site.client()
    first, second = sit({0: one, 2: other}).values()
    passed = move(other, second)
    assert (passed["legal"], passed["can_undo"], len(passed["hand"])) == ([], False, 10)
    assert read(one, first)["held"] == [13, 13, 10, 13]
    again = {"version": 1, "cards": passed["hand"][:3]}
    assert (
        refused(other.post(f"/api/games/{first['id']}/moves", json=again), 422) == "already_passed"
    )
    replies = [act(one, first, action) for action in ("undo", "hint", "export")]
    replies.append(one.post("/api/saves", json={"game": first["id"], "name": "x"}))
    assert {refused(reply, 409) for reply in replies} == {"not_in_shared_game"}
    assert json.loads(download(one))["games"] == []
    assert ok(act(one, first, "give-up"))["seeds"] is None
    assert refused(act(one, first, "export"), 409) == "not_in_shared_game"
    ok(one.delete("/api/me"), 204)
    assert move(other, read(other, second), 20)["hand_number"] == 2


@pytest.mark.parametrize("copied_from", ["file", "save"])
def test_a_copy_from_another_seat_is_the_same_game_with_the_person_in_that_seat(
    client, copied_from
):
    state = move(client, sit({2: client})[2], 3)
    saved, file = save(client, state), act(client, state, "export").content
    later = play_hand(client, state)
    if copied_from == "file":
        copy = ok(client.post("/api/games/import", content=file), 201)
    else:
        copy = ok(client.post(f"/api/saves/{saved['id']}/load"))["state"]
    assert (copy["hand"], copy["trick"]) == (state["hand"], state["trick"])
    exported = act(client, copy, "export")
    assert exported.json()["sitting"]["seat"] == 2
    assert loads(exported.content).hand == loads(file).hand
    # A file keeps its seed, so its later deals are the original's. A save's copy has a new one.
    assert (play_hand(client, copy)["hand"] == later["hand"]) == (copied_from == "file")
