"""No route gives advice on the cards of an open ranked hand, unless it ends its standing."""

import json

import pytest

from corazones import dumps
from corazones.coach.challenges import Challenge
from corazones.formats.challenge import make_code
from tests.support.client import (
    act,
    download,
    import_game,
    move,
    new_game,
    ok,
    play_hand,
    read,
    refused,
    restore,
    save,
)
from tests.support.positions import set_up


@pytest.fixture
def ranked(ana):
    state = new_game(ana, ranked=True)
    yield state
    assert ok(ana.get("/api/me"))["ranked_game"] == state["id"]


@pytest.mark.parametrize("kept", [13, 11])
@pytest.mark.parametrize("passed", [False, True])
def test_the_coach_refuses_a_made_up_game_with_those_cards(ana, ranked, passed, kept):
    cards = (move(ana, ranked) if passed else ranked)["hand"][:kept]
    copy = import_game(ana, set_up(" ".join(cards)))
    assert refused(act(ana, copy, "hint"), 409) == "ranked_cards"
    play_hand(ana, copy)
    assert refused(ana.get(f"/api/games/{copy['id']}/hands/4/review"), 409) == "ranked_cards"
    file = act(ana, copy, "export").json()
    file["sitting"]["id"] = "0" * 24
    assert refused(ana.post("/api/device/review?n=4", json=file), 409) == "ranked_cards"


def test_no_computer_plays_those_cards(site, ana, ranked):
    game, other = set_up("", "", " ".join(ranked["hand"]), hand=1), site.client()
    code = make_code(Challenge(game.rules, 1, game.hand.deal, None, "master", None))
    file = act(other, import_game(other, game), "export").json()
    replies = [
        ana.post("/api/games/import", content=dumps(game)),
        ana.post("/api/challenges", json={"code": code}),
        ana.post("/api/uploads", json=file | {"base": ""}),
        ana.post("/api/me/data", content=download(other)),
    ]
    assert {refused(reply, 409) for reply in replies} == {"ranked_cards"}


def test_a_game_or_a_save_with_its_id_opens_nothing_of_it(site, ana, ranked):
    other = site.client()
    state = move(other, new_game(other))
    saved = save(other, state)
    forged = download(other).replace(state["id"].encode(), ranked["id"].encode())
    restore(ana, forged)
    (game,) = json.loads(forged)["games"]
    held = ok(ana.post("/api/uploads/held", json={"games": [ranked["id"]], "saves": []}))
    for base in ("", held["games"][ranked["id"]]["fingerprint"]):
        assert ok(ana.post("/api/uploads", json=game | {"base": base}))["game"] is None
    assert ok(ana.post(f"/api/saves/{saved['id']}/load"))["outcome"] == "copied"
    assert read(ana, ranked) == ranked
