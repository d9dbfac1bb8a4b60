"""Real server processes, and the streams that their pages listen to."""

import time
from contextlib import ExitStack, closing

from corazones.app.matches import commit
from corazones.server import limits
from corazones.server.store.sql import SqlStore
from tests.support.client import move, ok, read, refused
from tests.support.forking import ForkedServer
from tests.support.sites import Site
from tests.support.tables import at_table, first, join, new_table, started, stream

ACCEPT = {"accept": "text/event-stream"}


def test_one_game_is_played_and_heard_through_two_processes(new_database_url, tmp_path):
    flags = ["--database-url", new_database_url()]
    with (
        ForkedServer(tmp_path / "one", *flags) as one,
        ForkedServer(tmp_path / "other", *flags) as other,
    ):
        ana, beto, told = one.client(), other.client(), [[], []]
        table = new_table(ana, rules={"target": 1})
        with stream(ana, table) as to_ana:
            ok(join(beto, table))
            first(to_ana, lambda message: message["table"]["seats"][2]["present"])
            with stream(beto, table) as to_beto:
                next(to_beto)
                ok(at_table(ana, table, "start"))
                cursor = 1
                while True:
                    states = [
                        heard_up_to(cursor, messages, events)
                        for messages, events in zip((to_ana, to_beto), told, strict=True)
                    ]
                    if states[0]["phase"] == "over":
                        break
                    mover = 0 if states[0]["legal"] else 1
                    cursor = move((ana, beto)[mover], states[mover])["cursor"]
        for client, events in zip((ana, beto), told, strict=True):
            whole = ok(client.get(f"/api/games/{table['id']}", params={"after": 0}))["events"]
            assert [event.get("card") for event in events] == [event.get("card") for event in whole]
            assert ok(client.get("/api/records"))["friends"]["games"] == 1
    assert "Traceback" not in one.output + other.output


def heard_up_to(cursor, messages, events):
    for message in messages:
        if state := message["state"]:
            events += state["events"]
            if state["cursor"] >= cursor:
                return state
    raise AssertionError("The stream ended.")


def test_the_clock_runs_out_while_the_others_only_listen(server):
    ana, beto = server.client(), server.client()
    table = started([ana, beto], turn_seconds=5)
    state = move(ana, read(ana, table))
    with stream(ana, table, after=state["cursor"]) as messages:
        state = first(messages, lambda message: message["state"]["legal"])["state"]
    assert (state["events"][0]["type"], state["shared"]["stand_ins"]) == ("pass", [2])


def test_a_clock_that_began_an_hour_from_now_runs_out_for_those_who_listen(server):
    """That is how it is stored once the server's time has been set back."""
    ana, beto = server.client(), server.client()
    table = started([ana, beto], turn_seconds=5)
    player, state = ok(ana.get("/api/me"))["id"], move(ana, read(ana, table))
    with closing(Site(server.data_dir).database) as database, stream(ana, table) as messages:
        next(messages)
        stored = SqlStore(database).game(player, state["id"])
        match = stored.pov.match.with_seat(2, awaited_since=time.time() + 3600)
        commit(SqlStore(database), stored, stored.pov._replace(match=match))
        stood_in = first(messages, lambda message: message["state"]["legal"])
    assert stood_in["state"]["shared"]["stand_ins"] == [2]


def test_a_stream_is_for_the_seated_and_ends_with_their_seat(server):
    ana, beto = server.client(), server.client()
    table = new_table(ana)
    url = f"/api/tables/{table['id']}/live"
    assert refused(beto.get(url, headers=ACCEPT), 404) == "no_such_table"
    assert refused(ana.get(url, headers=ACCEPT | {"host": "evil.test"}), 403) == "wrong_host"
    assert refused(ana.get(url, headers=ACCEPT, params={"after": "x"}), 422) == "bad_request"
    ok(join(beto, table))
    with stream(beto, table) as messages:
        next(messages)
        ok(at_table(ana, table, "remove", seat=2), 204)
        ok(at_table(ana, table, "start"))
        assert not any(message["state"] for message in messages)


def test_dead_connections_are_limited_and_hold_no_seat(own_server):
    ana, beto = own_server.client(), own_server.client()
    table = started([ana, beto])
    with ExitStack() as held:
        unread = [
            held.enter_context(stream(ana, table)) for _ in range(limits.STREAMS_FOR_ONE_PLAYER)
        ]
        one_more = ana.get(f"/api/tables/{table['id']}/live", headers=ACCEPT)
        assert refused(one_more, 429) == "too_many_streams"
        assert move(ana, read(ana, table))["version"] == 1
        own_server.stop()
        # A stream that the server had to cut short would raise here.
        assert all(list(messages) for messages in unread)
    assert "Traceback" not in own_server.output
