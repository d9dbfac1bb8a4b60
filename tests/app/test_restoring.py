"""A download restores to the records that it was made from, and brings back what was deleted."""

import json

import pytest
from sqlalchemy import select, update

from corazones.server.store.schema import appraisals, players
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
from tests.support.device import DeviceClient, longer_copy, other_move
from tests.support.tables import play_until, started

LONG = {"target": 1000}


def hands(client):
    return ok(client.get("/api/records"))["hands"]


def test_games_played_in_turns_restore_to_the_same_streaks(client, new_client):
    games = [move(client, new_game(client, rules={"target": 60})) for _ in range(2)]
    while going := [game for game in games if game["phase"] != "over"]:
        games = [play_hand(client, game) for game in going]
    file, other = json.loads(download(client)), new_client()
    restore(other, json.dumps(file))
    assert career(other) == career(client)
    # The deals may give the same streak in any order, but this one can only come from the file.
    file["career"]["overall"]["clean_streak"] = {"current": 77, "best": 78}
    restore(other := new_client(), json.dumps(file))
    assert ok(other.get("/api/records"))["clean_streak"] == {"current": 77, "best": 78}


@pytest.mark.parametrize("has_played", [False, True])
def test_hands_that_a_reset_erased_in_mid_game_stay_erased(client, new_client, has_played):
    state = play_hand(client, play_hand(client, new_game(client, rules=LONG)))
    ok(client.delete("/api/records"), 204)
    play_hand(client, state)
    other = new_client()
    if has_played:
        short_game(other)
    for _ in range(2):
        restore(other, download(client))
        assert hands(other) == 1 + has_played
    assert has_played or career(other) == career(client)


def test_a_download_from_before_a_reset_in_mid_game_brings_its_hands_back(client):
    play_hand(client, new_game(client, rules=LONG))
    file, before = download(client), career(client)
    ok(client.delete("/api/records"), 204)
    restore(client, file)
    assert career(client) == before


@pytest.mark.parametrize("arrives", ["in a download", "at a sign-in"])
def test_a_hand_at_a_table_that_goes_on_is_restored_and_never_counted_twice(site, arrives):
    ana, beto, other = site.client(), site.client(), site.client()
    table = started([ana, beto], rules={"target": 27})
    play_until([ana, beto], table, lambda state: state["scores"])
    restore(other, download(ana))
    assert (career(other), hands(other)) == (career(ana), 1)
    short_game(other)
    played = len(play_until([ana, beto], table)["scores"])
    if arrives == "in a download":
        restore(other, download(ana))
    else:
        ok(other.post("/api/me/recover", json=ok(ana.post("/api/me/recovery"))))
    assert hands(other) == played + 1


def test_an_old_download_takes_nothing_from_records_that_have_moved_on(client):
    state = play_hand(client, new_game(client, rules=LONG))
    file = download(client)
    ok(act(client, read(client, state), "give-up"))
    for _ in range(2):
        before = career(client)
        restore(client, file)
        assert career(client) == before
        short_game(client)


@pytest.mark.parametrize("edit", [{"hands": 50}, {"queens": 10**9}])
def test_records_that_a_files_games_cannot_have_given_are_replayed(client, new_client, edit):
    short_game(client)
    file, other = json.loads(download(client)), new_client()
    file["career"]["overall"] |= edit
    restore(other, json.dumps(file))
    assert ok(other.get("/api/records")) == ok(client.get("/api/records"))


@pytest.mark.parametrize("hands_here", [0, 1])
@pytest.mark.parametrize("longer", ["arrives", "is there"])
def test_of_copies_that_part_the_one_with_more_hands_counts(client, hands_here, longer):
    state, device = new_game(client, rules={"target": 60}), DeviceClient()
    save(client, state)
    restore(device, download(client))
    short, long = (client, device) if longer == "arrives" else (device, client)
    stopped = move(short, other_move(short, read(short, state)), 2)
    stopped = play_hand(short, stopped) if hands_here else stopped
    ended, expected = play_game(long, read(long, state)), ok(long.get("/api/records"))
    short_game(client)
    for _ in range(2):
        restore(client, download(device))
        assert read(client, state)["scores"] == ended["scores"]
        (copy,) = [read(client, game) for game in ok(client.get("/api/games"))["games"]]
        assert (copy["standing"], copy["hand"]) == ("study", stopped["hand"])
        records = ok(client.get("/api/records"))
        assert (records["games"], records["hands"]) == (2, expected["hands"] + 1)


def test_a_deleted_save_comes_back(client):
    saved = save(client, new_game(client))
    file = download(client)
    ok(client.delete(f"/api/saves/{saved['id']}"))
    assert restore(client, file)["saves"] == 1
    assert listed(client, "saves", "saves") == [saved["id"]]


def test_a_save_with_no_name_goes_by_its_day_and_a_bad_name_is_pointed_out(client, new_client):
    state = new_game(client)
    for name in ("Uno", "Dos"):
        save(client, state, name)
    file, other = json.loads(download(client)), new_client()
    file["saves"][1]["name"] = "x" * 61
    reply = other.post("/api/me/data", json=file)
    assert (refused(reply, 422), reply.json()["number"]) == ("data_save_name", 2)
    file["saves"][1]["name"] = " "
    restore(other, json.dumps(file))
    names = {one["name"] for one in ok(other.get("/api/saves"))["saves"]}
    assert names == {"Dos", file["saves"][1]["saved"][:10]}


def test_a_copy_that_gives_way_leaves_no_best_and_no_par_behind(site):
    client, device = site.client(), DeviceClient()
    state = new_game(client, rules={"target": 1000})
    save(client, state)
    restore(device, download(client))
    play_hand(client, other_move(client, read(client, state)))
    par = f"/api/games/{state['id']}/hands/1/par"
    ok(client.get(par))
    with site.database.write() as connection:
        # As if the hand had set these, whatever the deal.
        par_row = json.loads(connection.scalar(select(appraisals.c.body))) | {"score": 99}
        connection.execute(update(appraisals).values(body=json.dumps(par_row)))
        stored = json.loads(connection.scalar(select(players.c.career)))
        stored["overall"]["clean_streak"]["best"] = 9
        connection.execute(update(players).values(career=json.dumps(stored)))
    longer = play_hand(device, play_hand(device, read(device, state)))
    device.sync(client)
    assert ok(client.get(par))["score"] == longer["scores"][0][0]
    assert ok(client.get("/api/records"))["clean_streak"]["best"] <= 2


def test_copies_that_part_take_no_hands_of_a_withheld_game_from_the_records(site):
    home, client = site.client("Ana"), site.client()
    ranked = play_hand(home, new_game(home, ranked=True))
    restore(client, download(home))
    file = longer_copy(client)
    short_game(client)
    restore(client, file)
    assert hands(client) == 1 + 2 + 1
    ended = play_game(home, ranked)
    restore(client, download(home))
    assert hands(client) == len(ended["scores"]) + 2 + 1
