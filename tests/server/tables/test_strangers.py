import pytest

from corazones.server.store import strangers
from corazones.server.tables import hiding
from tests.support.client import move, ok, read, refused
from tests.support.tables import (
    at_table,
    become,
    change,
    in_hand,
    join,
    look,
    new_table,
    open_tables,
    play_now,
    play_until,
    standings,
    started,
    watch,
)

pytestmark = pytest.mark.both_databases


def names(client, table):
    return [seat["name"] for seat in look(client, table)["seats"] if seat["name"]]


@pytest.mark.parametrize("first_to_come", [0, 1])
def test_two_who_are_not_to_meet_are_kept_apart_either_way_round(people, first_to_come):
    ana, beto, at_home, *_ = people
    table = started([ana, beto])
    assert refused(at_table(ana, table, "avoid", seat=1), 409) == "nobody_to_avoid"
    avoided = ok(at_table(ana, table, "avoid", seat=2))
    assert ok(beto.get("/api/me"))["id"] not in str(avoided)
    ok(become(beto, at_home))
    assert [ok(one.get("/api/me/avoided"))["people"] for one in (ana, beto)] == [[avoided], []]
    one, other = (beto, ana) if first_to_come else (ana, beto)
    listed_table = new_table(one, open=True)
    assert ok(play_now(one))["id"] != ok(play_now(other))["id"]
    assert open_tables(other) == []
    ok(ana.delete(f"/api/me/avoided/{avoided['key']}"), 204)
    assert open_tables(other) == [listed_table["id"]]


def walk_out(host, guest):
    table = started([host, guest], open=True)
    ok(at_table(guest, table, "leave"), 204)
    return table


def test_someone_who_keeps_walking_out_waits_longer_each_time(people, time):
    ana, beto, at_home, *_ = people
    for _ in range(3):
        walk_out(ana, beto)
    ok(become(beto, at_home))
    assert ok(play_now(beto), 409) == {"reason": "walked_out", "seconds": 300, "minutes": 5}
    assert refused(join(beto, new_table(ana, open=True)), 409) == "walked_out"
    assert refused(change(beto, new_table(beto), open=True), 409) == "walked_out"
    ok(join(beto, new_table(ana)))
    time.passes(300)
    walk_out(ana, beto)
    assert ok(beto.get("/api/tables/open"))["wait_seconds"] == 600


def test_leaving_a_lobby_friends_or_computers_is_no_walking_out(people):
    ana, beto, *_ = people
    for _ in range(3):
        for table in (ok(play_now(beto)), started([beto], open=True), started([ana, beto])):
            ok(at_table(beto, table, "leave"), 204)
    ok(play_now(beto))


def test_leaving_a_lobby_as_its_game_starts_gives_up_nothing(people):
    ana, beto, cris, *_ = people
    table = new_table(ana, open=True)
    for client in (beto, cris):
        ok(join(client, table))
    assert refused(at_table(cris, table, "leave", only="watching"), 409) == "already_playing"
    ok(at_table(cris, table, "leave", only="lobby"), 204)
    ok(at_table(ana, table, "start"))
    assert refused(at_table(beto, table, "leave", only="lobby"), 409) == "already_playing"
    assert read(ana, table)["shared"]["names"] == ["Ana", None, "Beto", None]
    assert not read(beto, table)["given_up"]


@pytest.mark.parametrize(
    ("listed_at_first", "then", "counts"),
    [
        (True, "nothing", True),
        (False, "nothing", False),
        (False, "is listed", True),
        (True, "is unlisted", False),
        (True, "the other leaves", False),
        (True, "the other has a stand-in", False),
        (False, "a stand-in plays a hand, and it is listed", True),
    ],
)
def test_a_game_says_whether_giving_it_up_is_walking_out(
    site, people, time, listed_at_first, then, counts
):
    ana, beto, late, *_ = people
    table = started([ana, beto], open=listed_at_first, turn_seconds=30, rules={"target": 500})
    ok(join(late, table, "Cris"))
    if "stand-in" in then:
        there = beto if "other" in then else ana
        move(there, read(there, table))
        time.passes(31, table, there)
    if "a hand" in then:
        ok(at_table(late, table, "leave"), 204)
        play_until([ana], table, in_hand(2))
    else:
        assert not read(late, table)["shared"]["walks_out"]
    if "listed" in then:
        ok(change(ana, table, open=not listed_at_first, lasting=True), 204)
    if "leaves" in then:
        ok(at_table(ana, table, "leave"), 204)
    (in_list,) = ok(beto.get("/api/games"))["games"]
    assert [game["shared"]["walks_out"] for game in (in_list, watch(beto, table))] == [counts] * 2
    ok(at_table(beto, table, "leave"), 204)
    player = ok(beto.get("/api/me"))["id"]
    with site.database.read() as connection:
        assert len(strangers.walkouts_of(connection, player)) == counts


def test_abandoning_a_game_to_a_stand_in_is_walking_out_until_one_comes_back(people, time):
    ana, beto, *_ = people
    for _ in range(2):
        walk_out(ana, beto)
    table = started([ana, beto], open=True, turn_seconds=30, rules={"target": 500})
    move(ana, read(ana, table))
    time.passes(31, table, ana)
    play_until([ana], table, in_hand(2))
    assert refused(play_now(beto), 409) == "walked_out"
    read(beto, table)
    ok(play_now(beto))


def test_a_name_typed_at_a_table_is_hidden_there_and_so_is_the_next_that_its_bearer_types(
    site, people
):
    ana, rude, other, *_ = people
    table = new_table(ana, lasting=True, title="Rude table")
    ok(join(rude, table, "Rude"))
    ok(at_table(ana, table, "start"))
    lobby = new_table(rude, "Another")
    assert hiding.hide(site.database, " rUDE ") == (False, True)
    assert (names(ana, table), names(rude, lobby)) == (["Ana", "***"], ["***"])
    assert (read(ana, table)["shared"]["names"][2], [*standings(ana, table)]) == (
        "***",
        ["Ana", "***"],
    )
    assert names(rude, new_table(rude, "Ruder")) == ["***"]
    assert names(other, new_table(other, "Rude", open=True)) == ["***"]
    hiding.hide(site.database, "Rude table")
    assert look(ana, table)["title"] == "***"
    assert hiding.show(site.database, "Rude") == (False, True)
    assert names(rude, new_table(rude, "Ruder")) == ["Ruder"]


@pytest.mark.parametrize("met_at", ["the boards", "an open table"])
def test_hiding_a_stranger_leaves_their_namesakes_at_private_tables_alone(site, people, met_at):
    ana, beto, *_ = people
    stranger = site.client("Ana" if met_at == "the boards" else None)
    theirs = new_table(stranger, "Ana", open=met_at == "an open table")
    family = started([ana, beto], lasting=True, title="Ana")
    for _ in range(2):
        assert any(hiding.hide(site.database, "Ana"))
    assert names(stranger, theirs) == ["***"]
    assert names(ana, family) == [*standings(ana, family)] == ["Ana", "Beto"]
    assert (look(ana, family)["title"], names(ana, new_table(ana))) == ("Ana", ["Ana"])


@pytest.mark.parametrize("begun", [False, True])
def test_listing_a_private_table_shows_strangers_no_hidden_name(site, people, begun):
    ana, beto, stranger, *_ = people
    new_table(stranger, "Rude", open=True)
    hiding.hide(site.database, "Rude")
    table = new_table(ana, "Rude", lasting=True, title="rude")
    ok(join(beto, table))
    if begun:
        ok(at_table(ana, table, "start"))
    assert names(beto, table) == ["Rude", "Beto"]
    ok(change(ana, table, open=True), 204)
    assert (names(beto, table), look(beto, table)["title"]) == (["***", "Beto"], "***")
    assert "Rude" not in standings(beto, table)


def test_a_table_names_its_first_game_through_rematches_and_new_codes(people):
    """The page keeps whom a player has muted under it."""
    ana, *_ = people
    table = first = started([ana], rules={"target": 1})
    for _ in range(2):
        play_until([ana], table)
        table = ok(at_table(ana, table, "rematch"))
        ok(at_table(ana, table, "code"))
        assert ok(at_table(ana, table, "start"))["first"] == first["first"] == first["id"]


def test_a_player_who_is_off_the_boards_has_no_name_at_tables(site):
    rude = site.client("Rude")
    table = new_table(rude, "Typed")
    assert hiding.hide(site.database, "Rude") == (True, False)
    assert names(rude, table) == names(rude, new_table(rude, "Again")) == ["***"]


def test_a_face_is_one_of_the_set(people):
    assert ok(play_now(people[0], face="<img>"), 422) == {"reason": "bad_request", "field": "face"}
