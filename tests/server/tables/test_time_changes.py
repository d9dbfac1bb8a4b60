"""The server's clock is set back or forward while a table plays."""

from datetime import timedelta

import pytest

from corazones.match.clock import SUMMARY_SECONDS
from corazones.server.store.presence import Presence
from tests.support.client import move, ok, read, refused
from tests.support.tables import at_table, join, look, new_table, play_until, started, watch

HOUR = timedelta(hours=1)
EITHER_WAY = pytest.mark.parametrize("change", [-HOUR, HOUR], ids=["back", "forward"])


@pytest.fixture
def site(new_site):
    return new_site()


def seconds_left(client, table):
    return [seat["seconds_left"] for seat in look(client, table)["seats"]]


def another_process(site):
    return Presence(site.database.read, site.database.write)


@pytest.mark.parametrize("change", [-HOUR, -HOUR / 60, HOUR], ids=["back", "a minute", "forward"])
def test_a_turn_has_one_whole_clock_left_and_no_more(people, time, change):
    ana, beto, *_ = people
    table = started([ana, beto], turn_seconds=30)
    move(ana, read(ana, table))
    time.passes(7, table, ana, beto)
    time.now += change
    assert seconds_left(ana, table)[2] == 30
    time.passes(29, table, ana)
    assert watch(ana, table)["shared"]["stand_ins"] == []
    time.passes(1, table, ana)
    assert watch(ana, table)["shared"]["stand_ins"] == [2]


@EITHER_WAY
def test_a_summary_keeps_its_minute_and_one_that_was_read_gets_no_other(people, time, change):
    ana, beto, *_ = people
    table = started([ana, beto], turn_seconds=30)
    play_until([ana, beto], table, lambda state: state["scores"])
    time.passes(10, table, ana)
    ok(at_table(beto, table, "ready"), 204)
    time.now += change
    assert seconds_left(ana, table) == [SUMMARY_SECONDS + 30, None, 30, None]


@EITHER_WAY
def test_with_no_clock_the_computer_may_be_called_after_one_minute(people, time, change):
    ana, beto, *_ = people
    table = started([ana, beto])
    look(ana, table)
    time.now += change
    assert refused(at_table(ana, table, "stand-in", seat=2), 409) == "not_overdue"
    time.passes(60, table, ana)
    ok(at_table(ana, table, "stand-in", seat=2), 204)


@EITHER_WAY
def test_presence_is_of_the_last_seconds_in_every_process(site, people, time, change):
    ana, beto, *_ = people
    table = new_table(ana)
    ok(join(beto, table))
    site.database.presence.flush(time.now.timestamp())
    time.now += change
    time.passes(16, table, beto)
    assert [seat["present"] for seat in look(beto, table)["seats"]] == [False, False, True, False]
    site.database.presence.flush(moment := time.now.timestamp())
    other = another_process(site)
    other.learn([table["id"]], moment)
    assert other.present(table["id"], moment) == {ok(beto.get("/api/me"))["id"]}


@EITHER_WAY
def test_a_phrase_can_be_said_at_once(people, time, change):
    ana, beto, *_ = people
    table = started([ana, beto])
    ok(at_table(ana, table, "say", phrase="hello"), 204)
    time.now += change
    ok(at_table(ana, table, "say", phrase="wow"), 204)
    assert refused(at_table(ana, table, "say", phrase="wow"), 409) == "phrase_too_soon"


def test_a_turn_is_not_lost_when_another_process_is_first_to_see_the_new_time(site, people, time):
    ana, beto, *_ = people
    table = started([ana, beto], turn_seconds=30)
    move(ana, read(ana, table))
    time.now += HOUR
    other, moment = another_process(site), time.now.timestamp()
    other.note(table["id"], ok(beto.get("/api/me"))["id"], moment, 30)
    other.flush(moment)
    assert seconds_left(ana, table)[2] == 30
