import pytest

from tests.support.client import act, career, listed, move, ok, read, refused
from tests.support.tables import at_table, become, join, look, new_table, play_until, started

pytestmark = pytest.mark.both_databases


def test_a_recovery_code_gives_the_same_seat_and_cards(people):
    ana, beto, elsewhere, *_ = people
    table = started([ana, beto])
    ok(become(elsewhere, beto))
    assert read(elsewhere, table) == read(beto, table)


def test_a_browser_brings_its_seats_to_the_player_that_it_becomes(people):
    ana, beto, at_home, *_ = people
    table, lobby = started([ana, beto]), new_table(beto)
    before = read(beto, table)
    ok(become(beto, at_home))
    assert read(at_home, table) == before
    assert listed(at_home, "tables", "tables") == [lobby["id"]]
    move(ana, read(ana, table))
    assert move(at_home, before)["phase"] == "play"


def test_two_seats_in_a_lobby_become_one(people):
    ana, again, *_ = people
    table = new_table(ana)
    ok(join(again, table, "Ana again"))
    ok(become(again, ana))
    assert [seat["name"] for seat in look(again, table)["seats"]] == ["Ana", None, None, None]


def test_two_seats_in_an_open_game_do_not_become_one_and_give_nothing_away(people):
    ana, beto, *_ = people
    table = started([ana, beto])
    own = read(ana, table)["hand"]
    assert refused(become(beto, ana), 409) == "same_table"
    ok(at_table(beto, table, "leave"), 204)
    ok(become(beto, ana))
    assert (listed(beto, "games"), listed(beto, "history")) == ([table["id"]], [])
    assert read(beto, table)["hand"] == own
    assert refused(act(beto, read(beto, table), "export"), 409) == "not_in_shared_game"


def test_of_two_seats_in_an_ended_game_only_the_players_own_counts(people):
    ana, beto, *_ = people
    table = started([ana, beto], rules={"target": 1})
    state, records = play_until([ana, beto], table), career(ana)[0]
    ok(become(beto, ana))
    assert (read(beto, table), career(beto)[0]) == (state, records)
    assert listed(beto, "history") == [table["id"]]


def test_an_ended_game_is_copied_from_its_seat_and_an_open_one_stays(people):
    ana, beto, at_home, *_ = people
    ended = started([ana, beto], rules={"target": 1})
    play_until([ana, beto], ended)
    started([ana, beto])
    state = read(beto, ended)
    ok(beto.post("/api/me/recovery"))
    ok(become(beto, at_home))
    assert (read(at_home, ended), listed(at_home, "games")) == (state, [])
    assert career(at_home)[0]["friends"]["games"] == 1
