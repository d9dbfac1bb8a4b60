from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from corazones.server import limits
from corazones.server.store import schema, tables
from tests.support.client import ok, read, refused
from tests.support.forking import ForkedServer
from tests.support.sites import Site
from tests.support.tables import (
    at_table,
    change,
    come_to_watch,
    first,
    join,
    look,
    new_table,
    open_tables,
    play_now,
    play_until,
    started,
    stream,
)


def kinds(table):
    return [seat["kind"] for seat in table["seats"]]


def test_strangers_meet_and_a_poll_starts_their_game_after_20_seconds(people, time):
    ana, beto, cris, *_ = people
    table = ok(play_now(ana, face="buns"))
    assert (table["starts_in"], table["turn_seconds"], table["host"]) == (20, 30, None)
    time.passes(12, table, ana)
    assert ok(play_now(beto, "Ana"))["id"] == ok(play_now(ana))["id"] == table["id"]
    time.passes(7, table, ana)
    assert [look(beto, table)[key] for key in ("starts_in", "game", "may")] == [1, None, []]
    time.passes(1)
    assert kinds(look(beto, table)) == ["person", "computer"] * 2
    shared = read(beto, table)["shared"]
    assert (shared["names"][::2], shared["faces"][::2]) == (["Ana 2", "Ana"], [None, "buns"])
    assert ok(play_now(ana))["game"] == table["id"]
    assert ok(play_now(cris))["game"] is None
    assert open_tables(cris) == [table["id"]]


def test_a_full_table_starts_at_once_and_can_only_be_watched(people):
    *four, fifth = people
    *_, table = [ok(play_now(client)) for client in four]
    assert (kinds(table), table["game"]) == (["person"] * 4, table["id"])
    assert (open_tables(fifth), open_tables(fifth, "full")) == ([], [table["id"]])


@pytest.mark.parametrize(
    "action", ["start", "remove", "swap", "offer", "settings", "code", "close"]
)
def test_nobody_has_power_over_strangers(people, action):
    table = ok(play_now(people[0]))
    ok(play_now(people[1]))
    assert refused(at_table(people[0], table, action, seat=2, to=1), 403) == "no_host"


@pytest.mark.both_databases
def test_nobody_is_sent_to_a_lobby_whose_people_have_gone(people, time):
    ana, beto, cris, *_ = people
    gone = ok(play_now(ana))
    time.passes(16)
    left = ok(play_now(beto))
    ok(at_table(beto, left, "leave"), 204)
    assert len({gone["id"], left["id"], ok(play_now(cris))["id"]}) == 3


@pytest.mark.both_databases
def test_a_table_is_listed_only_while_its_host_says_so_and_someone_is_there(people, time):
    ana, beto, stranger, *_ = people
    private, table = started([beto], rules={"target": 1}), new_table(ana, open=True)
    play_until([beto], private)
    ok(at_table(beto, private, "rematch"))
    assert open_tables(stranger) == [table["id"]]
    ok(join(beto, table))
    assert refused(change(beto, table, open=False), 403) == "not_host"
    ok(change(ana, table, open=False), 204)
    assert open_tables(stranger) == []
    ok(change(ana, table, open=True), 204)
    ok(at_table(ana, table, "start"))
    assert open_tables(stranger) == [table["id"]]
    ok(come_to_watch(stranger, table))
    time.passes(16, table, stranger)
    assert open_tables(stranger) == []
    assert ok(play_now(stranger))["quick"]


def test_another_process_lists_a_new_open_table_at_once(site, new_site, people):
    other = new_site(f"sqlite:///{site.database.file}").client()
    table = new_table(people[0], open=True)
    assert open_tables(other) == [table["id"]]


def test_the_list_offers_a_seat_that_a_rematch_keeps_to_its_person_alone(people):
    *three, stranger, _ = people
    table = started(three, open=True, rules={"target": 1, "seats": 3})
    play_until(three, table)
    following = [ok(at_table(three[0], table, "rematch"))["id"]]
    assert (open_tables(stranger), open_tables(stranger, "full")) == ([], following)
    assert open_tables(three[1]) == following


def test_a_table_that_starts_just_as_it_is_found_is_passed_over(site, people):
    *four, fifth = people
    *_, table = [ok(play_now(client)) for client in four]
    with site.database.write() as connection:
        connection.execute(schema.tables.update().values(listing="waiting"))
    assert ok(play_now(fifth))["id"] != table["id"]
    assert look(four[0], table)["game"] == table["id"]


def test_repeated_joining_is_refused_but_keeping_a_seat_is_not(people, site):
    ana, beto, *_ = people
    kept, table = ok(play_now(beto)), new_table(ana)
    # The allowance comes back at one in two seconds, even while this runs.
    joins = 0
    while (reply := join(beto, table)).is_success and joins < 2 * limits.JOINS_PER_MINUTE:
        joins += 1
        ok(at_table(beto, table, "leave"), 204)
    assert joins >= limits.JOINS_PER_MINUTE - 1
    assert refused(reply, 429) == "too_many_joins"
    assert ok(play_now(beto))["id"] == kept["id"]


def test_changing_a_name_in_a_lobby_counts_as_joining_but_keeping_it_does_not(people):
    ana, beto, *_ = people
    table, changes = new_table(ana, open=True), 0
    while (reply := join(beto, table, f"Word {changes}")).is_success:
        changes += 1
        assert changes < 2 * limits.JOINS_PER_MINUTE
    assert refused(reply, 429) == "too_many_joins"
    kept = ok(join(beto, table, f"Word {changes - 1}"))
    assert kept["seats"][kept["you"]]["name"] == f"Word {changes - 1}"


def test_a_crowd_that_asks_twice_through_two_processes_gets_one_seat_each(
    new_database_url, tmp_path
):
    flags = ["--database-url", new_database_url()]
    with (
        ForkedServer(tmp_path / "one", *flags) as one,
        ForkedServer(tmp_path / "other", *flags) as other,
    ):
        crowd = [one.client() for _ in range(24)]
        for client in crowd:
            ok(client.put("/api/me/settings", json={}), 204)
        tabs = crowd + [other.client(cookies=client.cookies) for client in crowd]
        with ThreadPoolExecutor(len(tabs)) as pool:
            seats = [
                (table["id"], table["you"])
                for table in pool.map(lambda tab: ok(play_now(tab)), tabs)
            ]
    assert seats[:24] == seats[24:]
    assert [*Counter(table for table, _ in {*seats}).values()] == [4] * 6
    assert "Traceback" not in one.output + other.output


def test_a_latecomers_stream_alone_runs_the_clock_of_an_open_table(own_server):
    ana, late = own_server.client(), own_server.client()
    table = started([ana], open=True, turn_seconds=5, rules={"target": 500})
    ok(join(late, table))
    with stream(late, table) as messages:
        dealt = first(messages, lambda message: message["state"]["hand"])
    assert (dealt["table"]["role"], dealt["state"]["hand_number"]) == ("player", 2)


def test_the_stream_alone_starts_the_game(own_server):
    ana = own_server.client()
    table = ok(play_now(ana))
    with stream(ana, table) as messages, closing(Site(own_server.data_dir).database) as database:
        assert next(messages)["state"] is None
        with database.write() as connection:
            stored = tables.find(connection, "id", table["id"])
            sooner = replace(stored.lobby, starts_at=stored.lobby.starts_at - 19)
            tables.put(connection, stored, sooner, None)
        assert len(first(messages, lambda message: message["state"])["state"]["hand"]) == 13
