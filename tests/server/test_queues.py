"""One player cannot hold up another."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from corazones import Game, dumps
from corazones.coach.par import Par
from corazones.match.refusals import Unavailable
from corazones.players import computer
from corazones.server import limits
from corazones.server.queues import Queue
from corazones.server.store.schema import matches
from harness.servers import wait_for
from tests.support.client import (
    act,
    download,
    move,
    new_game,
    ok,
    play_hand,
    read,
    refused,
    restore,
    send_move,
    short_game,
)
from tests.support.device import DeviceClient, longer_copy
from tests.support.tables import play_until, started, watch


def fill_queues(site, monkeypatch):
    for queue in site.service.queues.values():
        monkeypatch.setattr(queue, "_for_all", 0)


def test_a_queue_makes_work_wait_and_players_take_turns():
    queue, done = Queue(1, 9, 9), []

    async def work(who):
        async with queue.turn(who):
            await asyncio.sleep(0)
            done.append(who)

    async def crowd():
        await asyncio.gather(*map(work, "aaaabbc"))

    asyncio.run(crowd())
    assert "".join(done) == "abcabaa"


def test_a_players_transfer_waits_for_their_own_review_and_for_nobody_elses(new_site):
    queues, done = new_site().service.queues, []

    async def work(queue, who):
        async with queues[queue].turn(who):
            done.append((queue, who))

    async def crowd():
        async with queues["reviews"].turn("a"):
            own = asyncio.create_task(work("transfers", "a"))
            await asyncio.gather(work("transfers", "b"), work("hints", "a"))
            assert done == [("transfers", "b"), ("hints", "a")]
        await own

    asyncio.run(crowd())
    assert done[-1] == ("transfers", "a")


def test_a_request_that_is_dropped_while_it_waits_frees_its_turn():
    queue = Queue(1, 9, 9)

    async def work(who):
        async with queue.turn(who):
            return who

    async def crowd():
        async with queue.turn("a"):
            dropped, kept = (asyncio.create_task(work(who)) for who in "bc")
            await asyncio.sleep(0)
            dropped.cancel()
            await asyncio.sleep(0)
        return await kept, await work("b")

    assert asyncio.run(crowd()) == ("c", "b")


def test_a_queue_refuses_only_past_a_players_share_or_when_full():
    queue = Queue(1, 2, 3)
    with queue.place("a"), queue.place("a"):
        with pytest.raises(Unavailable), queue.place("a"):
            pass
        with queue.place("b"), pytest.raises(Unavailable), queue.place("c"):
            pass
    with queue.place("a"):
        pass


def test_a_player_who_fills_their_share_delays_nobody_and_equal_requests_share(
    new_site, monkeypatch
):
    monkeypatch.setattr(limits, "WAITING_FOR_ONE_PLAYER", 2)
    site, let_go, calls = new_site(), threading.Event(), []
    hog, other = site.client(), site.client()
    states = [play_hand(client, new_game(client)) for client in (hog, hog, hog, other)]
    *held, own = [f"/api/games/{state['id']}/hands/1/par" for state in states]

    def slow_par(game, number, seat):
        calls.append(list(game.totals))
        assert len(calls) > 1 or let_go.wait(120)
        return Par(number, 0.0, 0, 0.0, 0.0)

    monkeypatch.setattr("corazones.app.pars.par", slow_par)
    with ThreadPoolExecutor(40) as pool:
        try:
            asked = [pool.submit(hog.get, path) for path in [held[0]] * 36 + [held[1]]]
            wait_for(
                lambda: calls and site.service.queues["reviews"]._places.total() == 2, "the queue"
            )
            assert refused(hog.get(held[2]), 503) == "busy"
            ok(other.get(own))
            ok(act(other, states[-1], "hint"))
            restore(other, download(other))
            ok(other.post("/api/me/recover", json=ok(site.client().post("/api/me/recovery"))))
            assert not any(reply.done() for reply in asked)
        finally:
            let_go.set()
    assert {reply.result().status_code for reply in asked} == {200}
    assert len(calls) == 3


def test_a_players_jobs_with_one_key_run_as_one_and_a_failure_is_not_kept():
    queue, ran = Queue(1, 1, 9), []

    def job():
        ran.append(len(ran))
        if len(ran) == 1:
            raise ValueError
        return len(ran)

    async def crowd():
        first = [queue.run(who, job, "key") for who in "aab"]
        return [
            *await asyncio.gather(*first, return_exceptions=True),
            await queue.run("a", job, "key"),
        ]

    failed, shared, others, again = asyncio.run(crowd())
    assert isinstance(failed, ValueError) and shared is failed
    assert (others, again) == (2, 3)


def test_full_queues_refuse_slow_work_alone_and_change_nothing(new_site, monkeypatch):
    site = new_site()
    client = site.client()
    unreviewed = short_game(client)
    state = play_hand(client, new_game(client))
    master, hand = new_game(client, level="master"), f"/api/games/{state['id']}/hands/1"
    stored = {
        kind: ok(client.get(f"{hand}/{kind}")) for kind in ("par", "review", "review/progress")
    }
    code = ok(site.client().post("/api/me/recovery"))
    fill_queues(site, monkeypatch)

    slow = [
        send_move(client, master),
        act(client, state, "hint"),
        act(client, state, "lesson"),
        client.get(f"{hand}/recap"),
        client.get(f"/api/games/{unreviewed['id']}/hands/1/review/progress"),
        client.get("/api/pars"),
        client.post("/api/me/download"),
        client.post("/api/me/data", content=b"{}"),
        client.post("/api/uploads/held", json={"games": ["a"] * 51, "saves": [], "sent": []}),
        client.post("/api/me/recover", json=code),
    ]
    assert [refused(reply, 503) for reply in slow] == ["busy"] * len(slow)
    assert ok(client.get(f"/api/games/{master['id']}"))["version"] == 0

    assert not move(client, state)["helped"]
    assert ok(client.get("/api/pars?new=0"))["missing"] == 1
    assert {kind: ok(client.get(f"{hand}/{kind}")) for kind in stored} == stored
    ok(client.post("/api/uploads/held", json={"games": ["a"] * 50, "saves": [], "sent": []}))
    ok(site.client().post("/api/me/recover", json=code))


def test_the_chart_of_par_and_a_tables_points_lost_wait_only_if_they_lack_something(
    new_site, monkeypatch
):
    site = new_site()
    people = ana, _ = site.client(), site.client()
    table = started(people, rules={"target": 1})
    play_until(people, table)
    paths = "/api/pars", f"/api/tables/{table['id']}/points-lost"
    with monkeypatch.context() as patch:
        fill_queues(site, patch)
        assert [refused(ana.get(path), 503) for path in paths] == ["busy", "busy"]
    for client in people:
        ok(client.get(f"/api/games/{table['id']}/hands/1/review"))
    complete = [ok(ana.get(path)) for path in paths]
    fill_queues(site, monkeypatch)
    assert [ok(ana.get(path)) for path in paths] == complete


def test_a_devices_ordinary_uploads_wait_in_no_queue(new_site, monkeypatch):
    site, device = new_site(), DeviceClient()
    client, state = site.client(), new_game(device, rules={"target": 1000})
    fill_queues(site, monkeypatch)
    for play in (move, play_hand, move, play_hand):
        state = play(device, state)
        assert [ok(reply)["new"] for reply in device.sync(client)] == [True]
    move(device, new_game(device))
    assert [ok(reply)["new"] for reply in device.sync(client)] == [True]


def test_an_upload_that_has_the_records_counted_again_waits_its_turn(new_site, monkeypatch):
    site = new_site()
    client = site.client()
    (game,) = json.loads(longer_copy(client))["games"]
    fill_queues(site, monkeypatch)
    assert refused(client.post("/api/uploads", json=game | {"base": ""}), 503) == "busy"
    with site.database.write() as connection:
        connection.execute(update(matches).values(body="{"))
    assert refused(client.post("/api/uploads", json=game | {"base": ""}), 503) == "busy"


def test_the_masters_replies_to_a_move_wait_for_one_turn_and_give_it_back(new_site, monkeypatch):
    site, turns = new_site(), []
    client, queue = site.client(), site.service.queues["hints"]
    turn = queue.turn
    monkeypatch.setattr(queue, "turn", lambda who: turns.append(who) or turn(who))
    state = new_game(client, level="master")
    turns.clear()
    move(client, state)
    assert (len(turns), queue._places.total()) == (1, 0)


def test_a_move_that_is_sent_again_while_it_waits_makes_the_master_think_once(
    new_site, monkeypatch
):
    site, let_go, views = new_site(), threading.Event(), []
    client, queue = site.client(), site.service.queues["hints"]

    class SlowMaster:
        def choose(self, view):
            views.append(view)
            assert let_go.wait(120)
            return computer("beginner", seed=1).choose(view)

    monkeypatch.setattr("corazones.server.service.computer", lambda level, seed: SlowMaster())
    state = new_game(client, level="master")
    with ThreadPoolExecutor(3) as pool:
        try:
            sent = [pool.submit(send_move, client, state) for _ in range(3)]
            wait_for(lambda: queue._places.total() == 3, "the queue")
        finally:
            let_go.set()
    first, *repeats = (ok(reply.result()) for reply in sent)
    assert repeats == [first, first]
    assert views.count(views[0]) == 1


def test_two_friends_who_find_one_turn_overdue_make_the_master_think_once(new_site, monkeypatch):
    site, let_go, views = new_site(), threading.Event(), []
    people, queue = (site.client(), site.client(), site.client()), site.service.queues["hints"]

    class SlowMaster:
        def choose(self, view):
            views.append(view)
            assert let_go.wait(120)
            return computer("beginner", seed=1).choose(view)

    monkeypatch.setattr("corazones.server.service.computer", lambda level, seed: SlowMaster())
    let_go.set()
    table = started(people, level="master", turn_seconds=5)
    for client in people[:2]:
        move(client, read(client, table))
    let_go.clear()
    views.clear()
    monkeypatch.setattr("corazones.match.clock.turn_length", lambda match: 0)
    with ThreadPoolExecutor(2) as pool:
        try:
            asked = [pool.submit(watch, client, table) for client in people[:2]]
            wait_for(lambda: queue._places.total() == 2, "the queue")
        finally:
            let_go.set()
    assert all(reply.result()["shared"]["stand_ins"] for reply in asked)
    assert views.count(views[0]) == 1


def test_an_unreadable_request_or_an_unknown_game_is_refused_without_waiting(new_site, monkeypatch):
    site = new_site()
    client, stranger = site.client(), site.client()
    state = play_hand(client, new_game(client))
    game = f"/api/games/{state['id']}"
    fill_queues(site, monkeypatch)
    assert refused(client.post(f"{game}/hint", json={}), 422) == "bad_request"
    assert refused(client.post("/api/me/recover", json={}), 422) == "bad_request"
    assert refused(act(stranger, state, "hint"), 404) == "no_such_game"
    for kind in ("par", "review", "review/progress", "recap"):
        assert refused(stranger.get(f"{game}/hands/1/{kind}"), 404) == "no_such_game"


def test_a_large_file_that_waits_for_its_players_review_holds_up_no_other(new_site, monkeypatch):
    site, begun, let_go = new_site(), threading.Event(), threading.Event()
    hog, other = site.client(), site.client()
    state = play_hand(hog, new_game(hog))
    file = download(hog)

    def slow_par(game, number, seat):
        begun.set()
        assert let_go.wait(120)
        return Par(number, 0.0, 0, 0.0, 0.0)

    monkeypatch.setattr("corazones.app.pars.par", slow_par)
    monkeypatch.setattr(limits, "LARGE_FILE_BYTES", 100)
    with ThreadPoolExecutor(3) as pool:
        try:
            pool.submit(hog.get, f"/api/games/{state['id']}/hands/1/par")
            assert begun.wait(120)
            own = pool.submit(restore, hog, file)
            wait_for(lambda: site.service.large_files._places, "the large file")
            pool.submit(restore, other, file).result(timeout=20)
            assert not own.done()
        finally:
            let_go.set()
    own.result()


def test_a_long_file_waits_its_turn_and_a_usual_one_does_not(new_site, monkeypatch):
    monkeypatch.setattr(limits, "WAITING_FOR_ONE_PLAYER", 0)
    client, file = new_site().client(), dumps(Game.new())
    ok(client.post("/api/games/import", content=file), 201)
    assert refused(client.post("/api/games/import", content=file + " " * 50_000), 503) == "busy"
