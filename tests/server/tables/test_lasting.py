import pytest

from corazones.match.standings import Results
from corazones.server import limits
from corazones.server.store import standings as stored_standings
from corazones.server.store.backup import backup
from corazones.server.store.backup import restore as restore_backup
from corazones.server.store.schema import DAY, now
from corazones.server.store.sql import SqlStore
from corazones.server.upkeep import clear_out
from tests.support.client import ok, read, refused
from tests.support.tables import (
    at_table,
    become,
    change,
    come_to_watch,
    in_hand,
    join,
    look,
    new_table,
    play_until,
    standings,
    started,
)

pytestmark = pytest.mark.both_databases

ONE_HAND = {"rules": {"target": 1}}


def counted_by_hand(*results):
    """Of the first seat of each of these states."""
    scores = [hand[0] for state in results for hand in state["scores"]]
    return [len(results), sum(0 in state["winners"] for state in results), len(scores), sum(scores)]


def lasting_tables(client):
    return ok(client.get("/api/tables"))["lasting"]


def test_a_family_comes_back_by_the_same_code_after_months_on_another_database(
    site, people, new_site, tmp_path
):
    ana, beto, *_ = people
    table = started([ana, beto], lasting=True, title="Los García", hints=True, **ONE_HAND)
    play_until([ana, beto], table)
    firsts = [read(client, table) for client in (ana, beto)]
    clear_out(site.database, now() + (limits.CLOSED_TABLE_DAYS + 30) * DAY)
    backup(site.database, tmp_path / "copy")
    restore_backup(tmp_path / "copy", (empty := new_site()).database)
    moved = new_site(f"sqlite:///{empty.database.file}")
    ana, beto = clients = [moved.client(), moved.client()]
    for client, before in zip(clients, people, strict=False):
        client.cookies = before.cookies
    assert [(one["code"], one["title"]) for one in lasting_tables(beto)] == [
        (table["code"], "Los García")
    ]
    second = ok(join(beto, table))
    assert (second["code"], second["hints"], second["game"]) == (table["code"], True, None)
    assert second["may"] == ["start", "arrange"]
    back = ok(join(ana, table, "Ana"))
    assert (back["id"], back["host"]) == (second["id"], back["you"])
    play_until(clients, ok(at_table(ana, second, "start")))
    counts = [
        counted_by_hand(one, read(client, second))
        for one, client in zip(firsts, clients, strict=True)
    ]
    assert standings(beto, table) == dict(zip(("Ana", "Beto"), counts, strict=True))
    clear_out(moved.database, now() + (limits.LASTING_TABLE_DAYS + 1) * DAY)
    assert (refused(join(ana, table), 404), lasting_tables(ana)) == ("unknown_table_code", [])


def test_whoever_comes_first_has_a_win_and_the_others_have_none(people):
    """Every seat is a person's, so that under any deal one of them wins and one does not."""
    seated = people[:3]
    table = started(seated, lasting=True, rules={"target": 1, "seats": 3})
    play_until(seated, table)
    states = [read(client, table) for client in seated]
    counts = {state["shared"]["names"][0]: counted_by_hand(state) for state in states}
    assert standings(seated[0], table) == counts
    assert {wins for _, wins, _, _ in counts.values()} == {0, 1}


@pytest.mark.parametrize("rematch_first", [False, True])
def test_a_table_made_to_last_at_the_end_of_a_game_counts_that_game_once(people, rematch_first):
    ana, beto, cris, *_ = people
    table = started([ana, beto], **ONE_HAND)
    state = play_until([ana, beto], table)
    assert refused(ana.get(f"/api/tables/{table['id']}/standings"), 409) == "table_not_lasting"
    if rematch_first:
        ok(at_table(beto, table, "rematch"))
    for _ in range(2):
        ok(change(ana, table, lasting=True), 204)
    assert standings(beto, table)["Ana"] == counted_by_hand(state)
    following = ok(at_table(beto, table, "rematch"))
    assert (following["code"], ok(join(cris, table, "Cris"))["id"]) == (
        table["code"],
        following["id"],
    )
    assert ok(at_table(ana, table, "rematch"))["game"] == following["id"]


def test_the_standings_leave_out_what_the_computer_played(people):
    ana, beto, late, *_ = people
    table = started([ana, beto], lasting=True, rules={"target": 500})
    play_until([ana, beto], table, in_hand(2))
    ok(at_table(beto, table, "leave"), 204)
    seat = ok(join(late, table, "Cris"))["you"]
    scores = play_until([ana, late], table, in_hand(4))["scores"]
    assert standings(late, table) == {
        "Ana": [0, 0, 3, sum(hand[0] for hand in scores)],
        "Beto": [0, 0, 1, scores[0][2]],
        "Cris": [0, 0, 1, scores[2][seat]],
    }


def test_only_its_owner_changes_it_even_while_another_is_host(people, time):
    ana, beto, watcher, *_ = people
    table = new_table(ana, lasting=True)
    ok(join(beto, table))
    ok(come_to_watch(watcher, table))
    ok(at_table(ana, table, "leave"), 204)
    for action in ("settings", "code", "close"):
        assert refused(at_table(beto, table, action, open=True), 403) == "not_table_owner"
    assert refused(change(ana, table, title="\0"), 422) == "name_invisible"
    ok(change(ana, table, title="<b>Casa</b>"), 204)
    changed = ok(at_table(ana, table, "code"))
    assert [look(beto, table)[key] for key in ("title", "code")] == ["<b>Casa</b>", changed["code"]]
    assert refused(join(watcher, table), 404) == "unknown_table_code"
    assert refused(watcher.get(f"/api/tables/{table['id']}/standings"), 404) == "no_such_table"
    ok(at_table(ana, table, "close"), 204)
    assert (refused(join(beto, changed), 404), lasting_tables(ana)) == ("table_closed", [])


def test_a_game_can_be_finished_at_a_table_that_has_been_closed(people):
    ana, late, *_ = people
    table = started([ana], lasting=True, **ONE_HAND)
    ok(at_table(ana, table, "close"), 204)
    assert refused(join(late, table), 404) == "table_closed"
    play_until([ana], table)
    assert refused(at_table(ana, table, "rematch"), 404) == "table_closed"


@pytest.mark.parametrize("first", ["nothing", "code", "rematch"])
def test_whoever_has_its_last_result_open_is_told_that_it_has_closed(people, first):
    ana, beto, *_ = people
    table = started([ana, beto], lasting=True, **ONE_HAND)
    play_until([ana, beto], table)
    if first != "nothing":
        ok(at_table(ana, table, first))
    ok(at_table(ana, table, "close"), 204)
    for shown in (look(ana, table), look(beto, table)):
        assert (shown["closed"], shown["lasting"]) == (True, False)
        assert (shown["next_table"], shown["may"]) == (None, [])


def test_only_its_people_get_the_link_of_a_new_code_with_no_seat(people):
    ana, beto, stranger, *_ = people
    table = started([ana, beto], lasting=True, **ONE_HAND)
    play_until([ana, beto], table)
    ok(at_table(ana, table, "forget", number=2), 204)
    code = ok(at_table(ana, table, "code"))["code"]
    path = f"/api/tables/{lasting_tables(ana)[0]['id']}/invitation"
    assert ok(ana.get(path))["link"]["url"].endswith(f"#table={code}")
    assert {refused(one.get(path), 404) for one in (beto, stranger)} == {"no_such_table"}


def test_it_passes_to_the_next_person_when_its_owner_is_deleted(people):
    ana, beto, cris, *_ = people
    table = started([ana, beto, cris], lasting=True)
    ok(ana.delete("/api/me"), 204)
    assert [bool(lasting_tables(one)[0]["may"]) for one in (beto, cris)] == [True, False]
    assert refused(at_table(cris, table, "forget", number=2), 403) == "not_table_owner"
    ok(at_table(cris, table, "forget", number=3), 204)
    assert [*standings(beto, table)] == ["Beto"]


def test_two_lines_become_one_at_a_sign_in(people):
    ana, phone, *_ = people
    table = started([ana], lasting=True, **ONE_HAND)
    results = [play_until([ana], table)]
    second = ok(at_table(phone, ok(join(phone, table)), "start"))
    results.append(play_until([phone], second))
    ok(become(ana, phone))
    assert standings(ana, table) == {"Beto": counted_by_hand(*results)}
    assert lasting_tables(phone)[0]["may"]


def test_a_game_that_was_dropped_does_not_keep_the_table_from_its_next(people, time):
    ana, beto, cris, *_ = people
    table = started([ana, beto], lasting=True, **ONE_HAND)
    time.passes(60)
    assert ok(cris.post("/api/tables/look", json=table))["way"] == "next_deal"
    ok(at_table(ana, table, "leave"), 204)
    following = ok(join(ana, table, "Ana"))
    assert (following["game"], following["code"]) == (None, table["code"])
    state = play_until([beto], table)
    assert standings(ana, table)["Beto"] == counted_by_hand(state)


def test_its_code_works_when_all_have_erased_their_history_or_left_its_lobby(people):
    ana, *_ = people
    table = started([ana], lasting=True, **ONE_HAND)
    play_until([ana], table)
    ok(ana.delete("/api/records"), 204)
    lobby = ok(join(ana, table, "Ana"))
    ok(at_table(ana, lobby, "leave"), 204)
    assert not ok(ana.post("/api/tables/look", json=table))["can_watch"]
    assert ok(join(ana, table, "Ana"))["id"] == lobby["id"] != table["id"]


def test_whoever_watched_one_game_does_not_see_the_table_for_good(people):
    ana, watcher, *_ = people
    table = started([ana], lasting=True)
    ok(come_to_watch(watcher, table))
    ok(at_table(ana, table, "leave"), 204)
    second = ok(at_table(ana, ok(join(ana, table, "Ana")), "start"))
    assert [*standings(watcher, table)] == ["Ana"]
    ok(at_table(ana, second, "leave"), 204)
    ok(join(ana, table, "Ana"))
    assert refused(watcher.get(f"/api/tables/{table['id']}/standings"), 404) == "no_such_table"


def test_someone_who_comes_back_as_a_new_player_has_a_line_that_can_be_told_apart(people):
    ana, without_cookie, *_ = people
    table = started([ana], lasting=True)
    ok(at_table(ana, table, "leave"), 204)
    ok(at_table(without_cookie, ok(join(without_cookie, table, "Ana")), "start"))
    assert [*standings(ana, table)] == ["Ana", "Ana 2"]


def test_someone_who_is_taken_out_of_the_standings_does_not_learn_the_new_code(people):
    ana, beto, *_ = people
    table = started([ana, beto], lasting=True, **ONE_HAND)
    play_until([ana, beto], table)
    ok(at_table(ana, table, "forget", number=2), 204)
    code = ok(at_table(ana, table, "code"))["code"]
    assert ok(at_table(ana, table, "rematch"))["code"] == code
    for path in ("", f"/{table['id']}", f"/{table['id']}/standings"):
        assert code not in str(ok(beto.get(f"/api/tables{path}")))
    for action in ("rematch", "follow"):
        assert refused(at_table(beto, table, action), 404) == "table_closed"


def test_points_a_hand_are_left_for_the_page_to_round_once(site, people):
    ana = people[0]
    table, player = new_table(ana, lasting=True), ok(ana.get("/api/me"))["id"]
    with SqlStore(site.database).transaction(player) as connection:
        stored_standings.add(connection, table["id"], player, Results(hands=29, points=187))
    (line,) = ok(ana.get(f"/api/tables/{table['id']}/standings"))["standings"]
    assert f"{line['points_a_hand']:.3f}" == "6.448"
