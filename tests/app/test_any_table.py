"""A game at three, five or six seats, or with partners, does all that a game for four does."""

import json
from dataclasses import replace

import pytest

from corazones import Game, InvalidSave, Rules, dumps, loads
from corazones.coach.verify import verify
from corazones.rules.options import rules_to_json
from harness.house_rules import OTHER_TABLES
from tests.support.client import (
    act,
    career,
    download,
    move,
    new_game,
    ok,
    play_game,
    play_hand,
    read,
    refused,
    restore,
    save,
)
from tests.support.device import DeviceClient

every_table = pytest.mark.parametrize("table", OTHER_TABLES.values(), ids=OTHER_TABLES)
BY_SEAT = ("totals", "start_totals", "places", "held", "points", "taken", "tricks_won")


def deal(client, table, **options):
    return new_game(client, rules=rules_to_json(replace(table, **options)))


@every_table
def test_a_game_is_played_told_saved_verified_and_restored(client, table):
    first = deal(client, table, target=1)
    assert {len(first[key]) for key in BY_SEAT} == {table.seats}
    assert len(first["hand"]) == table.hand_size
    moved = move(client, first, 3)
    saved = save(client, moved)
    undone = ok(act(client, moved, "undo"))
    assert len(undone["hand"]) == len(moved["hand"]) + 1
    loaded = ok(client.post(f"/api/saves/{saved['id']}/load", json={"accept_help": True}))
    assert loaded["state"]["hand"] == moved["hand"]
    last = play_game(client, loaded["state"])

    told = ok(client.get(f"/api/games/{last['id']}", params={"after": first["cursor"]}))["events"]
    trick = ["play"] * table.seats + ["trick"]
    kinds = ["pass", *trick * table.hand_size, "hand_over", "game_over"]
    assert [event["type"] for event in told] == kinds
    assert told[-2]["totals"] == last["totals"] and told[-1]["places"] == last["places"]
    assert max(last["places"]) <= len(table.sides)

    file = act(client, last, "export").json()
    checked = verify(file, first["commitment"])
    own_moves = table.hand_size + 1
    assert (checked.outcome, checked.moves) == ("verified", own_moves * (table.seats - 1))

    elsewhere = DeviceClient()
    restore(elsewhere, download(client))
    assert read(elsewhere, last)["scores"] == last["scores"]
    assert career(elsewhere) == career(client)
    assert ok(elsewhere.get("/api/me"))["games"] == 1
    copy = ok(elsewhere.post(f"/api/saves/{saved['id']}/load"))
    assert (copy["outcome"], copy["state"]["hand"]) == ("copied", moved["hand"])


@every_table
def test_a_finished_hand_has_a_par_a_retry_and_a_link(table):
    client = DeviceClient()
    first = deal(client, table)
    hand = f"/api/games/{play_hand(client, first)['id']}/hands/1"
    score = read(client, first)["scores"][0][0]
    assert ok(client.get(f"{hand}/par"))["score"] == score
    link = ok(client.get(f"{hand}/challenge"))
    for reply in (
        client.post(f"{hand}/retry", json={"move": 0}),
        DeviceClient().post("/api/challenges", json=link),
    ):
        again = ok(reply, 201)
        assert (again["hand"], again["rules"]) == (first["hand"], first["rules"])
        assert again["challenge"]["score_to_beat"] == score


@every_table
def test_a_device_sends_its_game_to_the_server_and_goes_on_with_it(site, table):
    device, online = DeviceClient(), site.client()
    state = move(device, deal(device, table), 2)
    save(device, state)
    for _ in range(2):
        assert all(reply.is_success for reply in device.sync(online))
        assert read(online, state)["hand"] == state["hand"]
        assert career(online) == career(device)
        state = play_hand(device, read(device, state))


@every_table
def test_only_four_alone_can_be_ranked(site, table):
    client = site.client()
    ok(client.put("/api/me", json={"nickname": "Ana"}))
    reply = client.post("/api/games", json={"rules": rules_to_json(table), "ranked": True})
    assert refused(reply, 409) == "ranked_needs_standard_rules"


def test_a_card_that_may_not_open_names_the_club_that_must(client):
    file = json.loads(dumps(Game.new(Rules(seats=6, passing=False), seed=1)))
    file["hands"][0]["deal"].sort(key=lambda cards: "4C" not in cards)
    state = ok(client.post("/api/games/import", json=file), 201)
    assert {why["club"] for why in state["why_not"].values()} == {"4C"}


BAD_RULES = [
    ({"seats": 7}, {"rule": "seats"}, "'seats' must be a whole number from 3 to 6"),
    ({"seats": 5, "partners": True}, {"rule": "partners", "problem": "not_four_seats"}, "four"),
    (
        {"seats": 6, "values": {"3D": 5}},
        {"rule": "values", "problem": "left_out", "card": "3D"},
        "3D, which is left out at 6 seats",
    ),
    (
        {"seats": 3, "pass_cycle": ["across"]},
        {"rule": "pass_cycle", "problem": "only_across"},
        "nobody sits across at 3 seats",
    ),
]


def file_of(rules, /, **fields):
    return json.loads(dumps(Game.new(rules, seed=1))) | fields


def test_a_table_that_cannot_be_is_refused_by_name_everywhere(client):
    for options, about, sentence in BAD_RULES:
        with pytest.raises(ValueError, match=sentence):
            Rules(**options)
        for path in ("/api/games", "/api/rules"):
            reply = client.post(path, json={"rules": options})
            assert ok(reply, 422) == {"reason": "bad_rule", **about}
        file = file_of(Rules(), rules=options)
        with pytest.raises(InvalidSave, match=sentence):
            loads(json.dumps(file))
        reply = client.post("/api/games/import", json=file)
        assert ok(reply, 422) == {"reason": "save_bad_rule", **about}


def test_a_file_that_does_not_fit_its_table_is_refused_by_name(client):
    five, partners = OTHER_TABLES["five"], OTHER_TABLES["partners"]
    own, *rest = file_of(five)["hands"][0]["deal"]

    def hand(**fields):
        return file_of(five, hands=[{"deal": [own, *rest]} | fields])

    for file, reason, sentence in [
        (
            file_of(Rules(), rules={"seats": 5}, start={}),
            "save_bad_field",
            "'deal' must be a list of 5",
        ),
        (file_of(five, rules={}, start={}), "save_bad_field", "as the rule 'seats' is 4"),
        (hand(deal=[own[3:], *rest]), "save_bad_deal", "seat 0 is dealt 9 cards, not 10"),
        (hand(deal=[f"2D {own[3:]}", *rest]), "save_card_left_out", "2D .* left out at 5 seats"),
        (hand(deal=[f"2C {own}", *rest]), "save_card_left_out", "2C .* left out at 5 seats"),
        (hand(passes=[None] * 6), "save_bad_field", "'passes' must be a list of 5"),
        (
            hand(leader=5) | {"rules": {"seats": 5, "first_lead": "random"}},
            "save_needs_leader",
            "0 to 4",
        ),
        (file_of(five, start={"totals": [0] * 4}), "save_bad_field", "must be 5 whole numbers"),
        (file_of(partners, start={"totals": [5, 7, 5, 8]}), "save_partners_totals", "1 and 3"),
    ]:
        with pytest.raises(InvalidSave, match=sentence):
            loads(json.dumps(file))
        assert refused(client.post("/api/games/import", json=file), 422) == reason


@pytest.mark.parametrize(
    ("edit", "refusal"),
    [
        (lambda game: game["sitting"].update(seat=4), {"reason": "bad_game_data", "field": "seat"}),
        (
            lambda game: game["sitting"].update(table={"names": ["A"] * 5, "played_hands": [1]}),
            {"reason": "bad_game_data", "field": "table"},
        ),
        (
            lambda game: game["start"].update(totals=[-1, 0, 0, 0]),
            {"reason": "save_partners_totals", "seat": 0, "partner": 2},
        ),
    ],
    ids=["seat", "names", "totals"],
)
def test_a_download_that_does_not_fit_its_table_is_refused(edit, refusal):
    client = DeviceClient()
    play_game(client, deal(client, OTHER_TABLES["partners"], target=1))
    data = json.loads(download(client))
    edit(data["games"][0])
    assert ok(DeviceClient().post("/api/me/data", json=data), 422) == refusal
