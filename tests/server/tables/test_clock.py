"""People come and go. Ana has seat 0 and Beto seat 2, so each sees the other in seat 2."""

from corazones.match.clock import PATIENCE_SECONDS, SUMMARY_SECONDS
from tests.support.client import move, ok, read, refused, send_move
from tests.support.tables import at_table, join, look, play_until, started, watch


def waiting_for_beto(people, **options):
    """Ana has passed. Gives their table and Beto's state."""
    ana, beto, *_ = people
    table = started([ana, beto], **{"turn_seconds": 30} | options)
    move(ana, read(ana, table))
    return table, read(beto, table)


def notices(state):
    return [(notice["kind"], notice["seat"]) for notice in state["shared"]["notices"]]


def test_when_the_clock_runs_out_the_computer_plays_at_once_until_they_are_back(people, time):
    ana, beto, *_ = people
    table, before = waiting_for_beto(people)
    time.passes(29, table, ana, beto)
    assert look(ana, table)["seats"][2]["seconds_left"] == 1
    time.passes(1, table, ana, beto)
    state = move(ana, read(ana, table), 3)
    assert (state["turn"], state["shared"]["stand_ins"]) == (0, [2])
    assert refused(send_move(beto, before), 409) == "stale_version"
    assert notices(read(beto, table)) == [("stand_in", 0), ("back", 0)]
    state = play_until([ana], table, lambda state: not state["legal"])
    assert (state["turn"], state["shared"]["stand_ins"]) == (2, [])
    move(beto, read(beto, table))


def test_after_ten_seconds_away_in_the_pass_their_own_pass_stands(people, time):
    ana, beto, *_ = people
    table, state = waiting_for_beto(people)
    time.passes(10, table, ana)
    passed = move(beto, state)
    assert (passed["passed"], notices(passed)) == (state["legal"][-3:], [])


def test_back_with_two_seconds_left_they_get_a_whole_turn_but_only_once(people, time):
    ana, beto, *_ = people
    table, _ = waiting_for_beto(people)
    time.passes(28, table, ana)
    read(beto, table)
    time.passes(28, table, ana)
    assert len(read(beto, table)["legal"]) == 13
    time.passes(2, table, ana)
    assert watch(ana, table)["shared"]["stand_ins"] == [2]


def test_a_table_with_nobody_present_waits_for_days(people, time):
    ana, *_ = people
    table, _ = waiting_for_beto(people)
    time.passes(5 * 86_400)
    assert read(ana, table)["phase"] == "pass"
    beto = look(ana, table)["seats"][2]
    assert (beto["seconds_left"], beto["present"]) == (30, False)


def test_when_all_have_gone_quiet_the_computers_do_not_play_on(people, time):
    ana, beto, *_ = people
    table = started([ana, beto], turn_seconds=30)
    time.passes(100, table, ana)
    state = watch(ana, table)
    assert (state["shared"]["stand_ins"], state["tricks_won"]) == ([0, 2], [0] * 4)
    assert read(beto, table)["turn"] == 0


def test_an_outage_is_not_counted(site, people, time):
    ana, *_ = people
    table, _ = waiting_for_beto(people)
    time.passes(25, table, ana)
    time.passes(8)
    site.database.presence.up_since = time.now.timestamp()
    assert look(ana, table)["seats"][2]["seconds_left"] == 30


def test_time_on_a_summary_is_not_counted(people, time):
    ana, beto, *_ = people
    table = started([ana, beto], turn_seconds=30)
    play_until([ana, beto], table, lambda state: state["scores"])
    time.passes(40, table, ana)
    ok(at_table(beto, table, "ready"), 204)
    left = [seat["seconds_left"] for seat in look(ana, table)["seats"]]
    assert left == [SUMMARY_SECONDS - 40 + 30, None, 30, None]


def test_a_move_ends_the_time_for_a_summary(people, time):
    ana, beto, *_ = people
    table = started([ana, beto], turn_seconds=30)
    play_until([ana, beto], table, lambda state: state["scores"])
    play_until([beto, ana], table, lambda state: state["phase"] == "play" and state["turn"] == 0)
    assert look(ana, table)["seats"][2]["seconds_left"] == 30


def test_with_no_clock_the_others_may_call_the_computer_after_a_minute(people, time):
    ana, *_ = people
    table, _ = waiting_for_beto(people, turn_seconds=None)
    time.passes(PATIENCE_SECONDS - 1, table, ana)
    assert refused(at_table(ana, table, "stand-in", seat=2), 409) == "not_overdue"
    time.passes(20, table, ana)
    assert read(ana, table)["phase"] == "pass"
    for _ in range(2):
        ok(at_table(ana, table, "stand-in", seat=2), 204)
    assert refused(at_table(ana, table, "stand-in", seat=1), 409) == "not_overdue"
    assert read(ana, table)["turn"] == 0


def test_the_host_drops_on_their_turn_and_the_others_finish_the_game(people, time):
    ana, beto, cris, *_ = people
    table = started([ana, beto, cris], turn_seconds=30, rules={"target": 30})
    play_until(
        [ana, beto, cris], table, lambda state: state["turn"] == 0 < sum(state["tricks_won"])
    )
    time.passes(30, table, beto, cris)
    assert look(beto, table)["host"] == 1
    hands = len(play_until([beto, cris], table)["scores"])
    records = [ok(client.get("/api/records"))["friends"] for client in (ana, beto)]
    assert [(one["hands"], one["games"]) for one in records] == [(0, 0), (hands, 1)]


def test_leaving_counts_as_giving_up_for_that_person_alone(people):
    ana, beto, *_ = people
    table, _ = waiting_for_beto(people, rules={"target": 1})
    ok(at_table(beto, table, "leave"), 204)
    assert look(ana, table)["seats"][2]["kind"] == "computer"
    assert notices(play_until([ana], table)) == [("left", 2)]
    records = [ok(client.get("/api/records"))["friends"] for client in (ana, beto)]
    assert [(one["games"], one["given_up"]) for one in records] == [(1, 0), (0, 1)]
    gone = ok(beto.get(f"/api/games/{table['id']}", params={"after": 0}))
    assert (gone["events"], gone["received"]) == ([], [])


def test_the_host_gives_a_seat_again_to_someone_who_lost_their_cookie(people, time):
    ana, beto, beto_again, stranger, _ = people
    table, _ = waiting_for_beto(people, turn_seconds=None)

    def offer_once_stood_in():
        play_until([ana], table, lambda state: not state["legal"])
        time.passes(PATIENCE_SECONDS, table, ana)
        ok(at_table(ana, table, "stand-in", seat=2), 204)
        ok(at_table(ana, table, "offer", seat=2), 204)

    assert refused(at_table(ana, table, "offer", seat=2), 409) == "seat_not_away"
    assert refused(at_table(beto, table, "offer", seat=0), 403) == "not_host"
    offer_once_stood_in()
    read(beto, table)
    assert ok(join(stranger, table))["role"] == "latecomer"
    ok(at_table(stranger, table, "leave"), 204)
    offer_once_stood_in()
    state = watch(beto, table)
    assert ok(join(beto_again, table, "Beto B"))["you"] == 2
    assert read(beto_again, table)["hand"] == state["hand"]
    assert notices(read(ana, table))[-1] == ("seat_given", 2)
    assert beto.get(f"/api/games/{table['id']}").status_code == 404
    late = ok(join(stranger, table))
    assert (late["role"], late["you"] in (1, 3)) == ("latecomer", True)
