import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from corazones.coach.verify import verify
from tests.support.client import act, career, download, move, ok, read, refused, restore, send_move
from tests.support.device import DeviceClient
from tests.support.tables import at_table, play_until, started


@pytest.mark.both_databases
def test_passes_sent_at_one_moment_do_not_conflict(people):
    table = started(people[:4])
    states = [read(client, table) for client in people[:4]]
    with ThreadPoolExecutor(4) as pool:
        assert [ok(one)["version"] for one in pool.map(send_move, people, states)] == [1] * 4
    assert read(people[0], table)["phase"] == "play"


def test_a_move_out_of_turn_gets_its_reason_and_changes_nothing(people):
    ana, beto, *_ = people
    table = started([ana, beto])
    state = play_until([ana, beto], table, lambda state: state["phase"] == "play" and state["turn"])
    assert refused(send_move(ana, state | {"legal": state["hand"]}), 422) == "not_your_turn"
    assert read(ana, table) == state


def test_everyone_sees_who_takes_a_hint(people):
    ana, beto, *_ = people
    without, table = started([ana, beto]), started([ana, beto], hints=True)
    assert refused(act(beto, read(beto, without), "hint"), 409) == "not_in_shared_game"
    state = read(beto, table)
    assert set(ok(act(beto, state, "hint"))["cards"]) < set(state["hand"])
    seen = read(ana, table)
    assert [(one["kind"], one["seat"]) for one in seen["shared"]["notices"]] == [("hint", 2)]
    assert (seen["helped"], read(beto, table)["helped"]) == (False, True)


def test_only_the_fixed_phrases_can_be_said_and_not_too_fast(people, time):
    ana, beto, *_ = people
    table = started([ana, beto])
    state = read(beto, table)
    assert refused(at_table(ana, table, "say", phrase="<b>"), 422) == "bad_request"
    ok(at_table(ana, table, "say", phrase="hello"), 204)
    assert refused(at_table(ana, table, "say", phrase="wow"), 409) == "phrase_too_soon"
    time.passes(2)
    ok(at_table(ana, table, "say", phrase="wow"), 204)
    said = move(beto, state)["shared"]["notices"]
    assert [(one["seat"], one["phrase"]) for one in said] == [(2, "hello"), (2, "wow")]


def test_each_person_can_check_the_ended_game_and_open_it_from_their_seat(people, time):
    ana, beto, cris, elsewhere, _ = people
    table = started([ana, beto, cris], rules={"target": 30}, turn_seconds=30)
    commitment = read(beto, table)["commitment"]
    for client in (beto, cris):
        move(client, read(client, table))
    time.passes(30, table, beto)
    play_until([ana, beto, cris], table)
    file = act(beto, read(beto, table), "export").content
    verdict, hands = verify(json.loads(file), commitment), json.loads(file)["hands"]
    assert verdict.outcome == "verified"
    stand_ins = len(json.loads(file)["sitting"]["table"]["stand_in_moves"])
    assert verdict.moves == stand_ins + sum(13 + bool(hand.get("passes")) for hand in hands)
    assert (
        ok(elsewhere.post("/api/games/import", content=file), 201)["totals"]
        == read(beto, table)["totals"]
    )


def test_a_shared_game_counts_under_its_own_heading_and_is_restored_so(people):
    *four, elsewhere = people
    table = started(four, rules={"target": 1}, level="master")
    play_until(four, table)
    records, achievements = career(four[1])
    assert (records["games"], records["friends"]["games"]) == (1, 1)
    assert not any(level["hands"] for level in records["levels"].values())
    earned = {one["id"] for one in achievements["achievements"] if one["unlocked"]}
    assert {"good_company", "full_table"} <= earned
    for host in (elsewhere, DeviceClient()):
        restore(host, download(four[1]))
        assert career(host) == [records, achievements]
        assert read(host, table)["shared"]["names"] == ["Beto", "Dani", "Ana", "Cris"]
    assert restore(four[1], download(four[1]))["games"] == 0


def test_someone_who_left_restores_only_the_hands_that_they_played(people):
    ana, beto, elsewhere, *_ = people
    table = started([ana, beto], rules={"target": 40})
    play_until([ana, beto], table, lambda state: state["scores"])
    ok(at_table(beto, table, "leave"), 204)
    assert json.loads(download(beto))["games"] == []
    play_until([ana], table)
    restore(elsewhere, download(beto))
    records = ok(elsewhere.get("/api/records"))
    assert (records["hands"], records["games"], records["given_up"]) == (1, 0, 1)
    assert records == ok(beto.get("/api/records"))


def test_at_the_end_each_sees_the_points_that_everyone_lost(new_site):
    site = new_site()
    people = ana, beto = site.client(), site.client()
    table = started(people, rules={"target": 1})
    url = f"/api/tables/{table['id']}/points-lost"
    assert refused(ana.get(url), 409) == "game_not_over"
    play_until(people, table)
    # Beto is answered in full, though Ana is at the table and has asked for nothing.
    seen = [ok(client.get(url))["people"] for client in (beto, ana)]
    reviews = [ok(client.get(f"/api/games/{table['id']}/hands/1/review")) for client in people]
    own = [round(sum(one["cost"] for one in review["decisions"]), 1) for review in reviews]
    assert [[one["points_lost"] for one in each] for each in seen] == [own[::-1], own]
    assert [(one["seat"], one["hands"]) for one in seen[0]] == [(0, 1), (2, 1)]
