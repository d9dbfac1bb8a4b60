"""No route gives advice on the cards of an open ranked hand, unless it ends its standing.

Nor on those of an open hand with friends, unless the table allows hints and is told.
"""

import json

import pytest

from corazones import dumps
from corazones.formats.challenge import Challenge, format_code
from harness.positions import set_up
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
from tests.support.tables import started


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
    file = act(ana, copy, "export").json() | {"base": ""}
    file["sitting"]["id"] = "0" * 24
    ok(ana.post("/api/uploads", json=file))
    assert refused(ana.get(f"/api/games/{'0' * 24}/hands/4/review"), 409) == "ranked_cards"


def test_no_computer_plays_those_cards(site, ana, ranked):
    game, other = set_up("", "", " ".join(ranked["hand"]), hand=1), site.client()
    code = format_code(Challenge(game.rules, 1, game.hand.deal, None, "master", None))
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
    on_device = {"games": [ranked["id"]], "saves": [], "sent": []}
    held = ok(ana.post("/api/uploads/held", json=on_device))
    for base in ("", held["games"][ranked["id"]]["fingerprint"]):
        assert ok(ana.post("/api/uploads", json=game | {"base": base}))["game"] is None
    assert ok(ana.post(f"/api/saves/{saved['id']}/load"))["outcome"] == "copied"
    assert read(ana, ranked) == ranked


def hints_told(client, table):
    notices = read(client, table)["shared"]["notices"]
    return [notice["seat"] for notice in notices if notice["kind"] == "hint"]


def at_a_table(site, ana, hints):
    """Ana is the guest, across from the host, and her cards are in an entry and in a copy."""
    host = site.client()
    table = started([host, ana], hints=hints)
    cards = read(ana, table)["hand"]
    entry, copy = {"hand": cards, "pass_offset": 1}, set_up(" ".join(cards), hand=1)
    return host, table, entry, import_game(ana, copy)


def test_where_hints_are_off_no_other_route_advises_on_a_shared_hand(site, ana):
    host, table, entry, copy = at_a_table(site, ana, hints=False)
    replies = [ana.post("/api/entries/hint", json=entry)]
    replies += [act(ana, copy, advice) for advice in ("hint", "lesson", "beliefs")]
    assert {refused(reply, 409) for reply in replies} == {"shared_cards"}
    assert hints_told(host, table) == []
    ok(host.post("/api/entries/hint", json=entry))
    ok(act(ana, table | {"version": 0}, "give-up"))
    ok(ana.post("/api/entries/hint", json=entry))


def test_where_hints_are_on_the_table_is_told_of_each_one_taken_elsewhere(site, ana):
    host, table, entry, copy = at_a_table(site, ana, hints=True)
    ok(ana.post("/api/entries/hint", json=entry | {"hand": read(host, table)["hand"]}))
    assert (hints_told(host, table), read(ana, table)["helped"]) == ([], False)
    ok(ana.post("/api/entries/hint", json=entry))
    ok(act(ana, copy, "hint"))
    ok(act(ana, read(ana, table), "hint"))
    assert (hints_told(host, table), read(ana, table)["helped"]) == ([2, 2, 2], True)


@pytest.mark.parametrize("hints", [False, True])
def test_no_review_and_no_computer_shows_how_to_play_a_shared_hand(site, ana, hints):
    _, _, entry, copy = at_a_table(site, ana, hints)
    play_hand(ana, copy)
    rivals = set_up("", "", " ".join(entry["hand"]), hand=1)
    code = format_code(Challenge(rivals.rules, 1, rivals.hand.deal, None, "master", None))
    hand = f"/api/games/{copy['id']}/hands/1"
    replies = [
        *(ana.get(f"{hand}/{advice}") for advice in ("review", "review/progress", "recap")),
        ana.get(f"{hand}/beliefs?move=0"),
        ana.post("/api/games/import", content=dumps(rivals)),
        ana.post("/api/challenges", json={"code": code}),
    ]
    assert {refused(reply, 409) for reply in replies} == {"shared_cards"}
