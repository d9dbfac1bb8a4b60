import json

import pytest

from corazones.server import limits
from corazones.server.http import rooms
from corazones.server.store import tables
from tests.support.client import move, ok, read, refused
from tests.support.tables import (
    at_table,
    cards_in,
    change,
    come_to_watch,
    first,
    in_hand,
    join,
    look,
    new_table,
    play_until,
    started,
    stream,
    watch,
)

TABLES = [
    {},
    {"seats": 3, "first_lead": "random", "pass_size": 4},
    {"seats": 6, "values": {"KS": 10, "TD": -10}},
    {"partners": True},
]


class Recording:
    """Checks each message that someone gets against the cards that a player has seen played."""

    def __init__(self):
        self.cursor, self.plays, self.own = 0, 0, False

    def check(self, message, played):
        """`played` has the cards that the moves since the last message could have shown."""
        state = message["state"]
        self.cursor = state["cursor"]
        self.plays += sum(event["type"] == "play" for event in state["events"])
        self.own = not state["shared"]["watching"]
        if not self.own:
            assert cards_in(message) <= played
            assert (state["hand"], state["count"], state["can_finish"]) == ([], None, False)
            assert (state["seeds"] is None) == (state["phase"] != "over")


def plays_of(state):
    return [event["card"] for event in state["events"] if event["type"] == "play"]


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_a_watcher_and_a_latecomer_get_no_card_before_it_is_played(people, rules):
    ana, beto, watcher, late, _ = people
    table = started([ana, beto], rules=rules | {"target": 60}, hints=True)
    ok(come_to_watch(watcher, table))
    ok(join(late, table, "Dani"))
    game, recordings = f"/api/games/{table['id']}", {watcher: Recording(), late: Recording()}
    state, turn = read(ana, table), 0
    while state["phase"] != "over" and state["hand_number"] < 3:
        mover = (ana, beto, late)[(turn := turn + 1) % 3]
        if not (own := read(mover, table))["legal"]:
            continue
        move(mover, own)
        for client, recording in recordings.items():
            dealt = recording.cursor // 64 * 64
            state = ok(ana.get(game, params={"after": dealt}))
            live = ok(client.get(f"/api/tables/{table['id']}/live?after={recording.cursor}"))
            recording.check(live, {*plays_of(state)})
            if not recording.own:
                this_hand = ok(ana.get(game, params={"after": state["hand_number"] * 64}))
                assert cards_in(read(client, table)) <= {*plays_of(this_hand)}
    whole = ok(ana.get(game, params={"after": 0}))
    assert [one.plays for one in recordings.values()] == [len(plays_of(whole))] * 2
    assert [one.own for one in recordings.values()] == [False, whole["hand_number"] > 1]
    told = ok(watcher.get(game, params={"after": 0}))["events"]
    assert not cards_in([event for event in told if event["type"] in ("deal", "pass")])


def test_a_stream_tells_a_watcher_of_a_whole_game_and_ends_when_watching_is_turned_off(server):
    ana, watcher, recording = server.client(), server.client(), Recording()
    table = new_table(ana, rules={"target": 1})
    ok(come_to_watch(watcher, table))
    with stream(watcher, table) as messages:
        assert next(messages)["table"]["watchers"] == 1
        ok(at_table(ana, table, "start"))
        state, played = read(ana, table), set()
        while state["phase"] != "over":
            state = move(ana, state)
            played |= {*plays_of(state)}
            while recording.cursor < state["cursor"]:
                recording.check(first(messages, lambda message: message["state"]), played)
        assert recording.plays == 52
        ok(change(ana, table, watching=False), 204)
        assert not any(not message["table"]["watching"] for message in messages)
    assert refused(watcher.get(f"/api/games/{table['id']}"), 404) == "no_such_game"
    assert refused(come_to_watch(watcher, table), 409) == "watching_off"


def test_a_latecomers_stream_turns_into_their_own_at_the_deal(server):
    ana, late = server.client(), server.client()
    table = started([ana], rules={"target": 500})
    ok(join(late, table))
    with stream(late, table, after=0) as messages:
        assert next(messages)["table"]["role"] == "latecomer"
        play_until([ana], table, in_hand(2))
        dealt = first(messages, lambda message: message["state"]["hand"])
    assert dealt["state"]["events"][-1]["cards"] == dealt["state"]["legal"]
    assert (dealt["table"]["role"], dealt["state"]["hand_number"]) == ("player", 2)


@pytest.mark.both_databases
def test_watchers_are_counted_and_neither_write_the_table_nor_keep_its_clock_running(
    site, people, time
):
    ana, beto, *watchers = people
    table = started([ana, beto], turn_seconds=30)

    def revision():
        with site.database.read() as connection:
            return tables.revisions(connection, [table["id"]])

    before = revision()
    seen = [ok(come_to_watch(client, table)) for client in watchers][-1]
    assert [seen[key] for key in ("role", "you", "watchers", "may")] == ["watcher", None, 3, []]
    assert refused(at_table(watchers[0], table, "say", phrase="hello"), 409) == "only_watching"
    time.passes(40, table, watchers[0])
    assert revision() == before
    assert (look(ana, table)["watchers"], watch(ana, table)["shared"]["stand_ins"]) == (1, [])


def test_watchers_with_one_cursor_share_one_message(site, people):
    ana, *watchers = people
    table = started([ana])
    for client in watchers:
        ok(come_to_watch(client, table))
    listeners = [rooms.Listener(ok(client.get("/api/me"))["id"], None, 0) for client in people]
    texts = [text for _, text in site.app.state.rooms._read(rooms._Room(table["id"]), listeners)]
    assert (len(texts), len({*map(id, texts)})) == (5, 2)


def test_a_watchers_arrival_is_told_to_the_players_and_not_to_the_other_watchers(site, people):
    ana, *watchers = people
    table = started([ana])
    room, listeners, told = rooms._Room(table["id"]), [], []
    for client in people:
        ok(come_to_watch(client, table))
        listeners.append(rooms.Listener(ok(client.get("/api/me"))["id"], None, 0))
        messages = site.app.state.rooms._read(room, listeners)
        told.append([listeners.index(listener) for listener, _ in messages])
    assert told == [[0], [0, 1], [0, 2], [0, 3], [0, 4]]
    move(ana, read(ana, table))
    messages = site.app.state.rooms._read(room, listeners)
    assert [json.loads(text)["table"]["watchers"] for _, text in messages] == [len(watchers)] * 5


def test_only_so_many_watch_at_once(people, time, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS_AT_A_TABLE", 2)
    ana, one, two, three, _ = people
    table = started([ana])
    for client in (one, two, one):
        ok(come_to_watch(client, table))
    assert ok(come_to_watch(three, table), 409) == {"reason": "too_many_watchers", "limit": 2}
    time.passes(16, table, one)
    ok(come_to_watch(three, table))
    assert refused(two.get(f"/api/games/{table['id']}"), 409) == "too_many_watchers"


def test_a_watcher_follows_to_the_next_game(people):
    ana, watcher, *_ = people
    table = started([ana], rules={"target": 1})
    ok(come_to_watch(watcher, table))
    play_until([ana], table)
    assert refused(at_table(watcher, table, "follow"), 409) == "no_next_table"
    following = ok(at_table(ana, ok(at_table(ana, table, "rematch")), "start"))
    assert look(watcher, table)["rematch"] == following["id"]
    assert read(watcher, ok(at_table(watcher, table, "follow")))["phase"] == "pass"
