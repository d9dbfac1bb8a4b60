"""What a table says of the time that someone was away. Ana has seat 0 and Beto seat 2."""

from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
from sqlalchemy import select

from corazones import Rules
from corazones.match.careers import update_career
from corazones.match.model import Pov, Runtime
from corazones.match.play import new_match
from corazones.match.stand_ins import mostly_by_computer
from corazones.match.table import TableSettings
from corazones.progress.career import Career
from corazones.server.store import schema
from corazones.server.store.sql import SqlStore
from harness.positions import random_game
from tests.support.client import career, download, move, new_game, ok, read, refused, restore
from tests.support.device import longer_copy
from tests.support.tables import at_table, join, look, new_table, play_until, started, watch


def beto_drops_out(people, time, **options):
    """A table at which the computer has just passed for Beto."""
    ana, beto, *_ = people
    table = started([ana, beto], turn_seconds=30, **options)
    move(ana, read(ana, table))
    time.passes(30, table, ana)
    return table


def give_betos_seat(table, time, host, taker, name):
    while not look(host, table)["seats"][2]["stand_in"]:
        play_until([host], table, lambda state: not state["legal"])
        time.passes(30, table, host)
    ok(at_table(host, table, "offer", seat=2), 204)
    assert ok(join(taker, table, name))["you"] == 2


def own_tables(client, **query):
    return ok(client.get("/api/tables", params=query))


def history(client):
    return ok(client.get("/api/history"))["games"]


def test_someone_who_comes_back_is_told_what_was_played_for_them_until_they_move(people, time):
    ana, beto, *_ = people
    table = beto_drops_out(people, time)
    play_until([ana], table, lambda state: state["scores"] and len(state["hand"]) == 11)
    state = read(beto, table)
    played = {"passes": 2, "cards": 26 - len(state["hand"])}
    assert state["shared"]["played_for_you"] == played
    assert read(ana, table)["shared"]["played_for_you"] is None
    play_until([ana], table, lambda state: not state["legal"])
    state = read(beto, table)
    assert state["shared"]["played_for_you"] == played
    assert move(beto, state)["shared"]["played_for_you"] is None
    play_until([ana], table, lambda state: not state["legal"])
    time.passes(30, table, ana)
    again = read(beto, table)
    missed = len(state["hand"]) - 1 - len(again["hand"])
    assert again["shared"]["played_for_you"] == {"passes": 0, "cards": missed}


def test_the_seat_of_a_host_who_gave_up_is_marked_for_all_and_in_a_restored_history(people):
    ana, beto, elsewhere, *_ = people
    table = started([ana, beto], rules={"target": 30})
    ok(at_table(ana, table, "leave"), 204)
    assert play_until([beto], table)["shared"]["by_computer"] == [2]
    restore(elsewhere, download(beto))
    marked = [history(one)[0]["shared"]["by_computer"] for one in (ana, beto, elsewhere)]
    assert marked == [[0], [2], [2]]
    records, achievements = career(ana)
    assert (records["games"], records["hands"], records["given_up"]) == (0, 0, 1)
    assert achievements == career(people[-1])[1]


def test_a_seat_that_was_left_in_the_last_tricks_is_not_marked(people):
    ana, beto, *_ = people
    table = started([ana, beto], rules={"target": 1})
    play_until([ana, beto], table, lambda state: len(state["hand"]) == 2)
    ok(at_table(ana, table, "leave"), 204)
    shared = play_until([beto], table)["shared"]
    assert (shared["by_computer"], shared["left"]) == ([], [2])


@pytest.mark.parametrize(("missed_hands", "marked"), [((1,), [2]), ((), [])])
def test_a_game_from_before_moves_were_recorded_is_marked_by_its_hands(
    site, people, missed_hands, marked
):
    ana, beto, *_ = people
    table = started([ana, beto], rules={"target": 1})
    play_until([ana, beto], table)
    stored = SqlStore(site.database).game(ok(ana.get("/api/me"))["id"], table["id"])
    old = stored.pov.with_match(release="0.2.0").match.with_seat(2, missed_hands=missed_hands)
    assert mostly_by_computer(old) == marked


def test_someone_who_never_came_back_is_told_once_that_it_ended_and_did_not_count(people, time):
    ana, beto, elsewhere, *_ = people
    time.now -= timedelta(days=1)
    table = beto_drops_out(people, time, rules={"target": 1})
    assert own_tables(beto)["missed"] == []
    play_until([ana], table)
    solo = new_game(beto)
    (missed,) = own_tables(beto)["missed"]
    assert (missed["id"], missed["shared"]["by_computer"]) == (table["id"], [0])
    assert career(beto) == career(elsewhere)
    assert own_tables(ana)["missed"] == []
    ok(at_table(beto, table, "ready"), 204)
    assert own_tables(beto)["missed"] == []
    assert ok(beto.get("/api/me"))["game"] == solo["id"]
    restore(elsewhere, download(beto))
    assert [history(one)[0]["shared"]["by_computer"] for one in (beto, elsewhere)] == [[0], [0]]


def test_the_par_chart_has_no_hand_that_the_computer_played_for_its_person(people, time):
    ana, beto, *_ = people
    table = beto_drops_out(people, time, rules={"target": 1})
    play_until([ana], table)
    assert [len(ok(one.get("/api/pars"))["games"]) for one in (ana, beto)] == [1, 0]


def test_only_someone_with_a_seat_at_a_table_is_said_to_have_tables(people):
    ana, beto, cris, *_ = people
    started([ana])
    new_table(beto)
    new_game(cris)
    said = [ok(one.get("/api/me"))["has_tables"] for one in people[:4]]
    assert said == [True, True, False, False]


def test_listing_their_tables_does_not_put_someone_at_them(people, time):
    ana, beto, *_ = people
    table, lobby = beto_drops_out(people, time), new_table(beto)
    ok(join(ana, lobby, "Ana"))
    new_game(beto)
    time.passes(20)
    assert [game["id"] for game in own_tables(beto)["games"]] == [table["id"]]
    assert not look(ana, lobby)["seats"][0]["present"]
    assert watch(ana, table)["shared"]["stand_ins"] == [2]


def test_a_seat_cannot_be_given_away_while_its_clock_runs(people, time):
    ana, beto, *_ = people
    table = started([ana, beto], turn_seconds=60)
    move(ana, read(ana, table))
    time.passes(16, table, ana)
    seat = look(ana, table)["seats"][2]
    assert (seat["present"], seat["seconds_left"]) == (False, 44)
    assert refused(at_table(ana, table, "offer", seat=2), 409) == "seat_not_away"


@pytest.mark.parametrize("taker_then", ["stays", "leaves", "is deleted", "loses it too"])
@pytest.mark.both_databases
def test_the_owner_takes_back_a_seat_that_was_given_away(people, time, taker_then):
    ana, beto, cris, dani, _ = people
    table = beto_drops_out(people, time, rules={"target": 1})
    give_betos_seat(table, time, ana, cris, "Cris")
    if taker_then == "leaves":
        ok(at_table(cris, table, "leave"), 204)
    elif taker_then == "is deleted":
        ok(cris.delete("/api/me"), 204)
    elif taker_then == "loses it too":
        give_betos_seat(table, time, ana, dani, "Dani")
    lost = {"code": table["code"], "name": "Beto", "open": True}
    assert own_tables(beto, last=table["id"])["given_away"] == lost
    assert own_tables(ana, last=table["id"])["given_away"] is None
    assert ok(join(beto, table))["you"] == 2
    shared = read(ana, table)["shared"]
    assert (shared["names"][2], shared["left"], shared["stand_ins"]) == ("Beto", [], [])
    assert shared["notices"][-1]["kind"] == "seat_reclaimed"
    for taker in (cris, dani):
        assert taker.get(f"/api/games/{table['id']}").status_code == 404
        assert ok(taker.post("/api/tables/look", json=table))["way"] == "next_deal"
    play_until([beto, ana], table)
    assert [game["id"] for game in history(beto)] == [table["id"]]


def test_a_seat_that_was_given_away_stays_so_once_its_game_has_ended(people, time):
    ana, beto, cris, *_ = people
    table = beto_drops_out(people, time, rules={"target": 1})
    give_betos_seat(table, time, ana, cris, "Cris")
    play_until([ana, cris], table)
    assert own_tables(beto, last=table["id"])["given_away"]["open"] is False
    assert refused(join(beto, table), 404) == "table_closed"


def test_taking_a_seat_at_a_table_that_had_stopped_sets_it_going(people, time):
    ana, _, cris, *_ = people
    table = beto_drops_out(people, time)
    time.passes(30, table, ana)
    assert watch(ana, table)["shared"]["stand_ins"] == [0, 2]
    ok(at_table(ana, table, "offer", seat=2), 204)
    ok(join(cris, table, "ana"))
    state = watch(cris, table)
    assert (state["turn"], state["shared"]["names"]) == (0, ["ana 2", None, "Ana", None])


@pytest.mark.parametrize(("played_hands", "games"), [((1, 2), 1), ((3,), 0)])
def test_alone_at_a_table_the_result_counts_by_all_the_hands_and_not_the_last(played_hands, games):
    game = next(
        game for seed in count() if len((game := random_game(Rules(target=30), seed)).past) == 3
    )
    runtime, table = Runtime(datetime.now(UTC)), TableSettings(shared=True)
    match = new_match(runtime, game, "beginner", "casual", people={0: "Ana"}, table=table)
    match = match.with_seat(0, missed_hands=tuple({1, 2, 3} - {*played_hands}))
    career, _ = update_career(Career(), Pov(match, 0).with_match(hand_times=(match.played,) * 3))
    assert (sum(career.at("beginner").places), career.overall.hands) == (games, len(played_hands))
    assert (career.friends.hands, "shared_games" in career.counts) == (0, False)


def test_a_seat_that_changed_hands_restores_to_the_same_records(people, time):
    ana, beto, cris, elsewhere, _ = people
    table = beto_drops_out(people, time, rules={"target": 80})
    give_betos_seat(table, time, ana, cris, "Cris")
    play_until([ana, cris], table, lambda state: state["scores"])
    ok(join(beto, table))
    play_until([ana, beto], table)
    restore(elsewhere, download(beto))
    assert career(elsewhere) == career(beto)


@pytest.mark.both_databases
def test_a_deleted_players_name_leaves_the_table_that_gave_their_seat_away(site, people, time):
    ana, beto, cris, *_ = people
    table = beto_drops_out(people, time)
    give_betos_seat(table, time, ana, cris, "Cris")

    def stored():
        with site.database.read() as connection:
            return connection.scalar(select(schema.tables.c.body))

    assert "Beto" in stored()
    ok(beto.delete("/api/me"), 204)
    assert "Beto" not in stored()
    assert look(ana, table)["seats"][2]["name"] == "Cris"


def test_a_seat_that_was_given_away_follows_its_owner_through_a_sign_in(site, people, time):
    ana, beto, cris, at_home, _ = people
    table = beto_drops_out(people, time)
    give_betos_seat(table, time, ana, cris, "Cris")
    ok(beto.post("/api/me/recover", json=ok(at_home.post("/api/me/recovery"))))
    assert ok(at_home.post("/api/tables/look", json={"code": table["code"]}))["names"]
    ok(at_home.delete("/api/me"), 204)
    with site.database.read() as connection:
        assert "Beto" not in connection.scalar(select(schema.tables.c.body))


def test_copies_that_part_change_no_records_of_a_seat_that_changed_hands(people, time):
    ana, beto, cris, *_ = people
    table = started([ana, beto], turn_seconds=30, rules={"target": 200})
    play_until([ana, beto], table, lambda state: len(state["scores"]) == 2)
    give_betos_seat(table, time, ana, cris, "Cris")
    for client, hands in ((beto, 4), (cris, 2)):
        restore(client, longer_copy(client))
        assert ok(client.get("/api/records"))["hands"] == hands


def test_a_review_says_which_moves_the_computer_made(people, time):
    ana, beto, *_ = people
    table = beto_drops_out(people, time, rules={"target": 1})
    read(beto, table)
    play_until([ana, beto], table)
    path = f"/api/games/{table['id']}/hands/1"
    own, theirs = (ok(one.get(path))["stand_in_tricks"] for one in (ana, beto))
    assert own == [] and theirs in ([0], [0, 1])
    steps = ok(beto.get(path))["steps"]
    chosen = [step for step in steps if step["seat"] == 0 and len(step["legal"]) > 1]
    own_moves = [step["move"] for step in chosen if step["trick_number"] not in theirs]
    assert ok(beto.get(f"{path}/review/progress"))["total"] == len(own_moves)
    assert [one["move"] for one in ok(beto.get(f"{path}/review"))["decisions"]] == own_moves


@pytest.mark.parametrize("is_back", [False, True])
def test_a_rematch_awaits_someone_who_was_away_only_if_they_are_back(people, time, is_back):
    ana, beto, *_ = people
    table = beto_drops_out(people, time, rules={"target": 1})
    play_until([ana], table, lambda state: len(state["hand"]) <= 2)
    play_until([ana, beto][: 1 + is_back], table)
    ok(at_table(beto, table, "ready"), 204)
    assert read(beto, table)["shared"]["by_computer"] == [0]
    assert ok(at_table(ana, table, "rematch"))["awaited"] == ["Beto"] * is_back
