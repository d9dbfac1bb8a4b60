"""The coach on a device: what it keeps, what it leaves to the server, and when it cannot search."""

import pytest

from corazones.coach.puzzles import shipped
from corazones.device import store
from corazones.players.network.model import Model
from corazones.rules.cards import card_names
from tests.support.client import (
    act,
    download,
    new_game,
    ok,
    play_hand,
    read,
    refused,
    restore,
    save,
    short_game,
)
from tests.support.device import DeviceClient, other_move
from tests.support.practice import answer

pytestmark = pytest.mark.usefixtures("quick_coach")


def first_hand(state):
    return f"/api/games/{state['id']}/hands/1"


def test_without_the_search_advice_is_refused_and_is_no_help(device):
    reviewed = first_hand(short_game(device))
    review, state = ok(device.get(f"{reviewed}/review")), play_hand(device, new_game(device))
    device = DeviceClient(device.stored, can_search=False)
    replies = [
        *(act(device, state, advice) for advice in ("hint", "lesson", "beliefs")),
        *(device.get(f"{first_hand(state)}/{one}") for one in ("par", "review", "review/progress")),
        device.post("/api/entries/hint", json={"hand": state["hand"], "pass_offset": 1}),
    ]
    assert {refused(reply, 409) for reply in replies} == {"no_search"}
    assert not read(device, state)["helped"]
    assert ok(device.get(f"{reviewed}/review")) == review
    key, puzzle = next(iter(shipped().items()))
    assert ok(answer(device, {"id": key}, card_names(puzzle.analysis().best.cards)))["right"]


def test_a_device_that_lacks_the_rivals_weights_refuses_a_review_for_that_reason(
    device, monkeypatch, tmp_path
):
    hand = first_hand(short_game(device))
    monkeypatch.setattr("corazones.coach.review.SHIPPED", Model(rivals=tmp_path / "missing.zip"))
    device = DeviceClient(device.stored, can_search=False)
    for route in "review", "review/progress":
        assert refused(device.get(f"{hand}/{route}"), 409) == "no_search"


def test_only_the_latest_games_keep_their_reviews_and_all_keep_their_par(device, monkeypatch):
    monkeypatch.setattr(store, "REVIEWED_GAMES", 2)
    games = [short_game(device) for _ in range(3)]
    reviews = [ok(device.get(f"{first_hand(game)}/review")) for game in games]
    assert {*device.ids("review")} == {game["id"] for game in games[1:]}
    assert ok(device.get("/api/pars?new=0"))["missing"] == 0
    assert ok(device.get(f"{first_hand(games[0])}/review")) == reviews[0]
    assert len(ok(device.get("/api/points-lost"))["hands"]) == 3


def test_the_chart_has_both_hosts_games_and_each_works_out_its_own(device, new_site):
    online = new_site().client()
    there, here = short_game(online), short_game(device)
    device.sync(online)

    def chart(server=online):
        return ok(device.joined(server, "GET", "/api/pars?new=0"))

    assert chart()["missing_hands"] == [
        {"id": one["id"], "hand_number": 1} for one in (here, there)
    ]
    hosts = [(online, there), (device, here)]
    pars = {game["id"]: ok(host.get(f"{first_hand(game)}/par"))["par"] for host, game in hosts}
    assert ({one["id"]: one["par"] for one in chart()["games"]}, chart()["missing"]) == (pars, 0)
    assert ok(online.get("/api/pars?new=0"))["missing"] == 1
    assert [one["id"] for one in chart(server=None)["games"]] == [here["id"]]


@pytest.mark.parametrize("can_search", [True, False])
def test_the_chart_keeps_the_servers_pars_of_a_game_on_both_hosts(device, new_site, can_search):
    """Release 0.2.0 kept every par on the server."""
    online, game = new_site().client(), short_game(device)
    device.sync(online)
    stored = ok(online.get("/api/pars"))
    assert [one["id"] for one in stored["games"]] == [game["id"]]
    device = DeviceClient(device.stored, can_search=can_search)
    assert ok(device.joined(online, "GET", "/api/pars?new=0")) == stored


def test_a_copy_that_gives_way_leaves_no_review_behind(device, new_site):
    online = new_site().client()
    state = new_game(online, rules={"target": 1000})
    save(online, state)
    restore(device, download(online))
    play_hand(device, other_move(device, read(device, state)))
    path = f"{first_hand(state)}/review"
    own = ok(device.get(path))
    play_hand(online, play_hand(online, read(online, state)))
    device.sync(online)
    assert ok(device.get(path)) == ok(online.get(path)) != own
