import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from corazones.coach.verify import verify
from corazones.server.http.routes import served_routes
from tests.support.client import act, download, listed, move, ok, read, refused, restore
from tests.support.tables import (
    at_table,
    become,
    come_to_watch,
    in_hand,
    join,
    look,
    open_tables,
    play_until,
    standings,
    started,
    watch,
)


def records(client):
    return ok(client.get("/api/records"))


def end_the_game(clients, table):
    for client in clients:
        ok(at_table(client, table, "leave"), 204)


@pytest.mark.both_databases
def test_a_latecomer_plays_from_the_next_deal_and_counts_only_those_hands(people, device):
    ana, late, *_ = people
    table = started([ana], rules={"target": 500}, level="intermediate")
    totals = play_until([ana], table, in_hand(2))["totals"]
    assert ok(late.post("/api/tables/look", json=table))["total"] == min(totals[1:])
    promised = ok(late.post("/api/tables/join", json=table | {"name": "Ana", "face": "afro"}))
    seat, waiting = promised["you"], read(late, table)
    assert (promised["role"], ok(join(late, table))["you"]) == ("latecomer", seat)
    assert (waiting["hand"], waiting["totals"][0]) == ([], min(totals[1:]))
    assert read(ana, table)["shared"]["latecomers"][seat] == {"name": "Ana 2", "face": "afro"}
    assert listed(late, "tables", "promised") == [table["id"]]
    move(ana, play_until([ana], table, in_hand(3)))
    own = read(late, table)
    assert (len(own["legal"]), own["phase"], own["shared"]["played_for_you"]) == (13, "pass", None)
    assert own["shared"]["notices"][-1] | {"number": 0} == {
        "number": 0,
        "kind": "joined",
        "seat": 0,
        "phrase": None,
    }
    state = play_until([late, ana], table, in_hand(4))
    assert [records(late)["hands"], records(late)["friends"]["hands"]] == [1, 1]
    assert [records(ana)["hands"], records(ana)["friends"]["hands"]] == [3, 1]
    assert (state["shared"]["by_computer"], state["shared"]["dealt_in"][0]) == ([0], 3)
    end_the_game([ana, late], table)
    result = verify(ok(act(late, state, "export")), own["commitment"])
    assert result.outcome == "verified", str(result)
    # All are checked but Ana's three hands and the latecomer's one.
    assert result.moves == result.all_moves - 14 * 4
    assert f"Seat {seat} is said to be a computer's up to the end of hand 2." in str(result)
    restore(device, download(ana))
    assert records(device) == records(ana)


@pytest.mark.parametrize("role", ["latecomer", "watcher"])
def test_no_other_route_gives_anything_of_the_game_to_someone_who_watches(people, role):
    ana, other, *_ = people
    table = started([ana], hints=True, rules={"target": 500})
    before = play_until([ana], table, in_hand(2))
    ok(join(other, table) if role == "latecomer" else come_to_watch(other, table))
    body = {"version": 0, "cards": [], "move": 0, "seat": 0, "to": 1, "name": "Ana"}
    body |= {"phrase": "hello", "number": 1}
    answered = set()
    for route in served_routes():
        if route.path.startswith(("/api/games/{", "/api/tables/{")) and "leave" not in route.path:
            path = route.path.format(id=table["id"], n=1) + "?move=0"
            reply = other.request(route.method, path, json=body)
            if reply.is_success:
                answered.add(route.use_case.__name__)
                assert not any(f'"{card}"' in reply.text for card in before["hand"])
            else:
                assert reply.status_code in (404, 409), path
    assert answered == {"game", "resume", "table", "live", "invitation", "ready", "avoid_person"}
    saving = other.post("/api/saves", json={"game": table["id"], "name": "x"})
    assert refused(saving, 404) == "no_such_game"
    assert (listed(other, "games"), json.loads(download(other))["games"]) == ([], [])
    assert read(ana, table)["shared"]["notices"] == []


@pytest.mark.both_databases
def test_latecomers_who_come_at_once_never_share_a_seat(people):
    ana, *others = people
    table = started([ana])
    with ThreadPoolExecutor(4) as pool:
        replies = [*pool.map(lambda client: join(client, table), others)]
    assert sorted(reply.json().get("you", 0) for reply in replies) == [0, 1, 2, 3]
    assert [refused(reply, 409) for reply in replies if reply.is_error] == ["table_full"]


@pytest.mark.both_databases
@pytest.mark.parametrize("then", ["leaves", "is deleted", "becomes the host"])
def test_a_latecomer_who_is_gone_is_not_dealt_in(people, then):
    ana, late, *_ = people
    table = started([ana], rules={"target": 500})
    ok(join(late, table))
    if then == "becomes the host":
        ok(become(late, ana))
    else:
        ok(at_table(late, table, "leave") if then == "leaves" else late.delete("/api/me"), 204)
    assert look(ana, table)["free"] == 3
    assert play_until([ana], table, in_hand(2))["shared"]["names"] == ["Ana", None, None, None]


@pytest.mark.both_databases
@pytest.mark.parametrize("action, body", [("settings", {"watching": False}), ("code", {})])
def test_a_promised_seat_is_kept_when_the_watchers_are_sent_away(people, action, body):
    ana, beto, *_ = people
    table = started([ana])
    promised = ok(join(beto, table))["you"]
    assert at_table(ana, table, action, **body).is_success
    play_until([ana], table, in_hand(2))
    assert [look(beto, table)[key] for key in ("role", "you")] == ["player", promised]


@pytest.mark.both_databases
def test_a_promised_seat_follows_a_sign_in(people):
    ana, late, at_home, *_ = people
    table = started([ana], rules={"target": 500})
    ok(join(late, table))
    ok(become(late, at_home))
    play_until([ana], table, in_hand(2))
    assert len(read(at_home, table)["hand"]) == 13


def test_a_game_that_ends_before_their_deal_counts_for_nothing_but_they_can_play_the_next(people):
    ana, late, *_ = people
    table = started([ana], rules={"target": 1}, watching=False)
    ok(join(late, table))
    play_until([ana], table)
    assert (read(late, table)["phase"], look(late, table)["role"]) == ("over", "watcher")
    assert (records(late)["hands"], listed(late, "history")) == (0, [])
    ok(at_table(ana, table, "rematch"))
    following = ok(at_table(late, table, "rematch"))
    assert following["seats"][following["you"]]["name"] == "Beto"


def test_a_latecomer_whose_deal_never_came_is_told_that_they_missed_the_rematch(people):
    ana, late, *_ = people
    table = started([ana], rules={"target": 1})
    ok(join(late, table))
    play_until([ana], table)
    following = ok(at_table(ana, table, "rematch"))
    assert not look(late, table)["next_table"]["missed"]
    ok(at_table(ana, following, "start"))
    assert look(late, table)["next_table"]["missed"]
    assert refused(at_table(late, table, "rematch"), 409) == "rematch_started"
    assert ok(at_table(late, table, "follow"))["id"] == following["id"]


def test_giving_up_a_promised_seat_never_gives_up_the_game(people):
    ana, late, other, *_ = people
    table = started([ana], rules={"target": 500})
    for client in (late, other):
        ok(join(client, table))
    ok(at_table(other, table, "leave", only="watching"), 204)
    assert look(ana, table)["free"] == 2
    play_until([ana], table, in_hand(2))
    assert refused(at_table(late, table, "leave", only="watching"), 409) == "already_playing"
    assert len(read(late, table)["hand"]) == 13
    ok(at_table(late, table, "leave"), 204)
    assert read(late, table)["given_up"]


@pytest.mark.parametrize("turn_seconds", [30, None])
@pytest.mark.parametrize("polled", ["games", "tables"])
def test_a_latecomer_gets_their_deal_at_an_open_table_whose_people_have_gone(
    people, time, turn_seconds, polled
):
    ana, beto, late, *_ = people
    table = started([ana, beto], open=True, turn_seconds=turn_seconds, rules={"target": 500})
    ok(join(late, table, "Cris"))
    for _ in range((turn_seconds or 60) // 10 + 2):
        time.passes(10)
        ok(late.get(f"/api/{polled}/{table['id']}"))
    assert listed(late, "games") == [table["id"]]
    own = read(late, table)
    assert (len(own["hand"]), own["hand_number"], len(own["shared"]["stand_ins"])) == (13, 2, 2)
    assert (records(ana)["hands"], open_tables(ana)) == (0, [table["id"]])


@pytest.mark.parametrize("how", ["leaves", "is deleted"])
def test_a_latecomer_gets_their_deal_when_the_last_person_goes(people, how):
    ana, late, *_ = people
    table = started([ana], rules={"target": 500}, lasting=True)
    ok(join(late, table))
    ok(at_table(ana, table, "leave") if how == "leaves" else ana.delete("/api/me"), 204)
    own = read(late, table)
    assert (len(own["hand"]), own["hand_number"], own["seeds"]) == (13, 2, None)
    if how == "leaves":
        assert (records(ana)["hands"], read(ana, table)["seeds"]) == (0, None)
    play_until([late], table, in_hand(3))
    assert (records(late)["hands"], standings(late, table)["Beto"][:3]) == (1, [0, 0, 1])


def test_a_latecomer_hurries_neither_a_private_table_nor_people_who_are_there(people, time):
    ana, beto, late, *_ = people
    private, with_no_clock = started([ana], turn_seconds=30), started([beto], open=True)
    for table, there in ((private, [late]), (with_no_clock, [beto, late])):
        ok(join(late, table, "Cris"))
        time.passes(64, table, *there)
        assert read(late, table)["shared"]["stand_ins"] == []


def test_a_seat_that_is_kept_for_an_absent_person_is_not_on_offer(people, time):
    *four, late = people
    table = started(four, turn_seconds=30)
    time.passes(31, table, four[0])
    assert watch(four[0], table)["shared"]["stand_ins"]
    assert refused(join(late, table), 409) == "table_full"


@pytest.mark.both_databases
def test_someone_who_left_keeps_their_game_and_sees_nothing_more_once_their_seat_is_taken(
    people, device
):
    ana, *others, late = people
    table = started([ana, *others], rules={"target": 500})
    commitment = read(ana, table)["commitment"]
    ok(at_table(ana, table, "leave"), 204)
    assert ok(join(late, table, "Eva"))["you"] == 0
    play_until(others, table, in_hand(2))
    kept = read(ana, table)
    assert look(late, table)["host"] != 0
    play_until([late, *others], table, in_hand(3))
    assert read(ana, table) == ok(act(ana, kept, "resume")) == kept
    assert (kept["hand"], kept["seeds"], kept["given_up"]) == ([], None, True)
    assert refused(act(ana, kept, "export"), 409) == "not_in_shared_game"
    assert {refused(one, 409) for one in (join(ana, table), come_to_watch(ana, table))} == {
        "table_left"
    }
    assert refused(become(late, ana), 409) == "same_table"
    end_the_game(others, table)
    assert read(ana, table)["seeds"] is None
    end_the_game([late], table)
    assert (len(read(ana, table)["scores"]), listed(ana, "history")) == (2, [table["id"]])
    assert [records(one)["hands"] for one in (ana, late)] == [0, 1]
    restore(device, download(ana))
    for client in (ana, device):
        # The latecomer's moves are not reviewed as those of the person who left.
        steps = ok(client.get(f"/api/games/{table['id']}/hands/2"))
        assert steps["stand_in_tricks"] == [*range(14)]
    for client in (ana, late):
        assert verify(ok(act(client, kept, "export")), commitment).outcome == "verified"
