from concurrent.futures import ThreadPoolExecutor

import pytest

from corazones.server import limits
from corazones.server.store import schema, tables
from corazones.server.store.schema import DAY, now
from corazones.server.upkeep import clear_out
from tests.support.client import listed, move, ok, read, refused
from tests.support.tables import at_table, join, look, new_table, play_until, started

pytestmark = pytest.mark.both_databases


def seated(table):
    return [seat["name"] or seat["kind"] for seat in table["seats"]]


def at_once(*requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(lambda request: request(), requests))


def test_friends_sit_down_and_computers_take_the_empty_seats(people):
    ana, beto, stranger, *_ = people
    table = new_table(ana, rules={"target": 50}, turn_seconds=30, hints=True)
    assert (seated(table), table["game"]) == (["Ana", "open", "open", "open"], None)
    code = f" {table['code'][:3]}-{table['code'][3:]} ".lower()
    assert ok(beto.post("/api/tables/look", json={"code": code}))["names"] == ["Ana"]
    assert not beto.cookies
    assert seated(ok(join(beto, {"code": code}))) == ["Ana", "open", "Beto", "open"]
    assert listed(beto, "tables", "tables") == [table["id"]]
    assert refused(at_table(beto, table, "start"), 403) == "not_host"
    table = ok(at_table(ana, table, "start"))
    assert seated(table) == ["Ana", "computer", "Beto", "computer"]
    assert ok(at_table(ana, table, "start"))["game"] == table["game"]
    state = read(beto, {"id": table["game"]})
    assert state["shared"]["names"] == ["Beto", None, "Ana", None]
    assert (state["legal"], state["rules"]["target"]) == (state["hand"], 50)
    assert listed(beto, "tables", "tables") == []
    move(beto, state)
    (game,) = ok(beto.get("/api/games"))["games"]
    assert game["shared"]["waiting_for"] == [2]
    new_table(stranger)
    for path in (f"tables/{table['id']}", f"tables/{table['id']}/live", f"games/{table['game']}"):
        assert stranger.get(f"/api/{path}").status_code == 404


def test_the_invitation_has_the_public_address(new_site):
    client = new_site(public_url="https://hearts.example.org").client(url="https://127.0.0.1")
    table = new_table(client)
    invitation = ok(client.get(f"/api/tables/{table['id']}/invitation"))
    assert invitation["link"]["url"] == f"https://hearts.example.org/#table={table['code']}"
    assert not invitation["local_only"]


def test_the_host_arranges_the_seats_and_the_next_person_takes_over(people):
    ana, beto, cris, *_ = people
    table = new_table(ana)
    ok(join(beto, table))
    ok(join(cris, table, "Cris"))
    assert refused(at_table(beto, table, "swap", seat=0, to=1), 403) == "not_host"
    moved = ok(at_table(ana, table, "swap", seat=0, to=3))
    assert (seated(moved), moved["host"]) == (["open", "Cris", "Beto", "Ana"], 3)
    ok(at_table(ana, table, "leave"), 204)
    assert look(cris, table)["host"] == 2
    ok(at_table(beto, table, "remove", seat=1), 204)
    assert refused(cris.get(f"/api/tables/{table['id']}"), 404) == "no_such_table"
    ok(join(ana, table, "Ana"))
    ok(beto.delete("/api/me"), 204)
    assert seated(ok(at_table(ana, table, "start"))) == ["Ana", *["computer"] * 3]
    assert refused(at_table(ana, table, "swap", seat=0, to=1), 409) == "table_started"


def test_while_the_host_is_away_the_first_who_is_present_runs_the_lobby(people, time):
    ana, beto, cris, *_ = people
    table = new_table(ana)
    ok(join(beto, table))
    ok(join(cris, table, "Cris"))
    time.passes(16, table, beto, cris)
    assert [look(one, table)["host"] for one in (beto, cris)] == [2, 2]
    assert [look(one, table)["host"] for one in (ana, beto)] == [0, 0]
    time.passes(16, table, cris)
    assert seated(ok(at_table(cris, table, "start"))) == ["Ana", "Cris", "Beto", "computer"]


def test_someone_who_was_removed_cannot_come_back(people, time):
    ana, beto, cris, *_ = people
    table = new_table(ana, turn_seconds=30)
    ok(join(beto, table))
    ok(at_table(ana, table, "remove", seat=2), 204)
    assert refused(join(beto, table, "Not Beto"), 409) == "table_removed"
    ok(join(cris, table, "Cris"))
    ok(at_table(ana, table, "start"))
    time.passes(30, table, ana)
    ok(at_table(ana, table, "offer", seat=2), 204)
    assert refused(join(beto, table), 409) == "table_removed"


def test_a_guest_who_is_host_meanwhile_cannot_shut_out_the_one_who_made_the_table(people, time):
    ana, beto, *_ = people
    table = new_table(ana)
    ok(join(beto, table))
    time.passes(30, table, beto)
    for _ in range(2):
        ok(at_table(beto, table, "remove", seat=0), 204)
        assert ok(join(ana, table, "Ana"))["you"] == 0


def test_a_guest_who_has_become_the_first_at_the_table_can_be_removed_for_good(people, time):
    ana, beto, cris, *_ = people
    table = new_table(ana)
    ok(join(beto, table))
    ok(join(cris, table, "Cris"))
    ok(at_table(ana, table, "leave"), 204)
    time.passes(30, table, cris)
    ok(at_table(cris, table, "remove", seat=2), 204)
    assert refused(join(beto, table), 409) == "table_removed"


@pytest.mark.parametrize(
    "text", ["{link}", " {link}\n", "Ven a jugar: {link} ¡ya!", "{link}.", "{code}"]
)
def test_the_link_will_do_as_the_code(new_site, text):
    site = new_site()
    ana, beto = site.client(), site.client()
    table = new_table(ana)
    link = ok(ana.get(f"/api/tables/{table['id']}/invitation"))["link"]["url"]
    assert refused(join(beto, {"code": f"{link}B"}), 404) == "unknown_table_code"
    assert ok(join(beto, {"code": text.format(link=link, code=table["code"])}))["id"] == table["id"]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (["Teo", "Teo", "TEO", "Teo 2"], ["Teo", "Teo 2", "TEO 3", "Teo 2 2"]),
        (["x" * 30] * 2, ["x" * 30, "x" * 28 + " 2"]),
    ],
)
def test_no_two_people_have_one_name(new_site, typed, names):
    site = new_site()
    host, *guests = clients = [site.client() for _ in typed]
    table = new_table(host, typed[0])
    for _ in range(2):
        for guest, name in zip(guests, typed[1:], strict=True):
            ok(join(guest, table, name))
    seen = [look(client, table) for client in clients]
    assert [one["seats"][one["you"]]["name"] for one in seen] == names


def test_joining_from_two_tabs_at_once_takes_one_seat(people):
    ana, beto, *_ = people
    table = new_table(ana)
    new_table(beto)
    replies = at_once(*[lambda: join(beto, table)] * 4)
    assert {ok(reply)["you"] for reply in replies} == {2}
    assert seated(look(ana, table)) == ["Ana", "open", "Beto", "open"]


def test_a_race_of_join_leave_and_start_gives_four_seats_and_nobody_twice(people):
    ana, beto, cris, *_ = people
    for _ in range(6):
        table = new_table(ana)
        ok(join(beto, table))
        replies = at_once(
            lambda table=table: [at_table(beto, table, "leave"), join(beto, table)][-1],
            lambda table=table: join(beto, table),
            lambda table=table: join(cris, table, "Cris"),
            lambda table=table: at_table(ana, table, "start"),
        )
        assert {reply.status_code for reply in replies} <= {200, 404, 409}
        seats = look(ana, table)["seats"]
        assert {seat["kind"] for seat in seats} <= {"person", "computer"}
        for client, name in ((ana, "Ana"), (beto, "Beto"), (cris, "Cris")):
            has_game = client.get(f"/api/games/{table['id']}").status_code == 200
            names = [(seat["latecomer"] or seat)["name"] for seat in seats]
            assert names.count(name) == has_game


def test_an_old_full_or_mistyped_link_says_which_it_is(people):
    *four, late = people
    table = new_table(four[0])
    for client in four[1:]:
        ok(join(client, table))
    before = look(four[0], table)
    assert ok(join(late, table), 409) == {"reason": "table_full", "started": "no"}
    for code in ("", "BBBBBB", table["code"][:-1], "\0" * 6):
        assert refused(join(late, {"code": code}), 404) == "unknown_table_code"
    assert look(four[0], table) == before
    ok(at_table(four[0], table, "start"))
    assert ok(join(late, table), 409) == {"reason": "table_full", "started": "yes"}
    assert ok(join(four[1], table))["you"] == 2
    for client in four:
        ok(at_table(client, table, "leave"), 204)
    assert refused(join(late, table), 404) == "table_closed"
    assert refused(join(four[0], table), 409) == "table_left"
    assert not late.cookies


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "name_empty"),
        (" \n", "name_empty"),
        ("x" * 31, "name_too_long"),
        ("\0", "name_invisible"),
    ],
)
def test_a_bad_name_gets_its_reason_and_changes_nothing(new_site, name, reason):
    site = new_site()
    ana, beto = site.client(), site.client()
    table = new_table(ana)
    assert refused(join(beto, table, name), 422) == reason
    assert refused(beto.post("/api/tables", json={"name": name}), 422) == reason
    assert (look(ana, table), dict(beto.cookies)) == (table, {})


@pytest.mark.parametrize("seconds", [4, 601, "30", True])
def test_a_clock_is_of_5_to_600_seconds(new_site, seconds):
    reply = new_site().client().post("/api/tables", json={"name": "Ana", "turn_seconds": seconds})
    assert ok(reply, 422) == {"reason": "bad_request", "field": "turn_seconds"}


def test_a_rematch_starts_when_everyone_has_asked_for_it(people):
    ana, beto, cris, *_ = people
    table = started([ana, beto, cris], rules={"target": 1}, turn_seconds=60)
    assert refused(at_table(ana, table, "rematch"), 409) == "game_not_over"
    play_until([ana, beto, cris], table)
    asked = at_once(*[lambda one=one: ok(at_table(one, table, "rematch")) for one in (beto, cris)])
    (following,) = {one["id"] for one in asked}
    assert [one["game"] for one in asked] == [None, None]
    assert look(ana, table)["rematch"] == following
    again = ok(at_table(ana, table, "rematch"))
    assert (again["game"], seated(again), again["turn_seconds"]) == (following, seated(table), 60)
    assert ok(at_table(beto, table, "rematch"))["game"] == following


def ended_table(people):
    table = started(people[:3], rules={"target": 1})
    play_until(people[:3], table)
    return table


def test_a_rematch_says_who_is_awaited_and_that_it_started_without_them(people):
    ana, beto, cris, *_ = people
    table = ended_table(people)
    assert ok(at_table(beto, table, "rematch"))["awaited"] == ["Ana", "Cris"]
    following = ok(at_table(ana, table, "rematch"))
    assert [seat["kept_for"] for seat in following["seats"]] == [None, "Cris", None, None]
    assert ok(at_table(beto, following, "swap", seat=2, to=3))["awaited"] == ["Cris"]
    offer = {"seated": ["Beto", "Ana"], "awaited": ["Cris"], "missed": False}
    assert look(cris, table)["next_table"] == offer
    assert ok(at_table(beto, following, "start"))["awaited"] == []
    assert [look(one, table)["next_table"]["missed"] for one in (ana, cris)] == [False, True]
    assert [look(one, table)["rematch"] for one in (ana, cris)] == [following["id"], None]
    assert refused(at_table(cris, table, "rematch"), 409) == "rematch_started"


@pytest.mark.parametrize("deleted", [False, True])
def test_a_rematch_is_withdrawn_when_its_table_is_empty(site, people, deleted):
    ana, beto, cris, *_ = people
    table = ended_table(people)
    first = ok(at_table(beto, table, "rematch"))
    with site.database.read() as connection:
        revision = tables.revisions(connection, [table["id"]])
    ok(beto.delete("/api/me") if deleted else at_table(beto, first, "leave"), 204)
    with site.database.read() as connection:
        # It is by this that the pages at the old table hear of it.
        assert tables.revisions(connection, [table["id"]]) != revision
    seen = look(ana, table)
    assert (seen["rematch"], seen["next_table"]) == (None, None)
    second = ok(at_table(ana, table, "rematch"))
    assert second["id"] != first["id"]
    assert bool(ok(at_table(cris, table, "rematch"))["game"]) == deleted


def test_someone_who_came_as_another_player_and_signed_in_is_not_awaited(people):
    ana, beto, cris, phone, _ = people
    table = ended_table(people)
    ok(join(phone, ok(at_table(ana, table, "rematch"))))
    ok(beto.post("/api/me/recover", json=ok(phone.post("/api/me/recovery"))))
    assert ok(at_table(cris, table, "rematch"))["game"]


def test_someone_who_left_a_rematch_is_not_awaited(people):
    ana, beto, *_ = people
    table = ended_table(people)
    following = ok(at_table(ana, table, "rematch"))
    ok(at_table(beto, table, "rematch"))
    ok(at_table(beto, following, "leave"), 204)
    assert look(ana, following)["awaited"] == ["Cris"]


@pytest.mark.parametrize("body", ["{", "{}"])
def test_a_damaged_table_blocks_neither_the_list_nor_a_deletion(new_site, body):
    site = new_site()
    ana = site.client()
    damaged, whole = new_table(ana), new_table(ana)
    with site.database.write() as connection:
        connection.execute(schema.tables.update().filter_by(id=damaged["id"]).values(body=body))
    assert listed(ana, "tables", "tables") == [whole["id"]]
    ok(ana.delete("/api/me"), 204)


def test_a_player_has_only_so_many_open_tables(people, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_TABLES", 2)
    ana, beto, *_ = people
    playing, _, other = started([ana]), new_table(ana), new_table(beto)
    assert refused(ana.post("/api/tables", json={"name": "Ana"}), 409) == "too_many_tables"
    assert refused(join(ana, other), 409) == "too_many_tables"
    ok(at_table(ana, playing, "leave"), 204)
    ok(join(ana, other))


def test_codes_cannot_be_guessed(new_site):
    site = new_site(public_url="http://127.0.0.1")
    table, guesser = new_table(site.client()), site.client(address="192.0.2.1")
    for _ in range(limits.WRONG_CODES_PER_HOUR):
        assert join(guesser, {"code": "BBBBBB"}).status_code == 404
    # A right guess is refused alike, or the limit would only hide the wrong ones.
    assert refused(join(guesser, table), 429) == "too_many_codes"
    ok(join(site.client(address="192.0.2.2"), table))


def test_an_abandoned_lobby_is_cleared_and_a_game_is_not(site, people):
    ana, beto, *_ = people
    lobby, playing = new_table(ana), started([ana])
    ok(ana.post("/api/me/recovery"))
    clear_out(site.database, now() + DAY)
    assert listed(ana, "tables", "tables") == [lobby["id"]]
    clear_out(site.database, now() + (limits.LOBBY_DAYS + 1) * DAY)
    assert refused(join(beto, lobby), 404) == "table_closed"
    clear_out(site.database, now() + (limits.CLOSED_TABLE_DAYS + 1) * DAY)
    assert refused(join(beto, lobby), 404) == "unknown_table_code"
    assert look(ana, playing)["game"] == playing["game"]
