"""The day's result follows its player, and the others see each first try once."""

import json
from datetime import timedelta

import pytest
from sqlalchemy import func, insert, select

from corazones.server.store import players
from corazones.server.store.backup import backup, restore
from corazones.server.store.schema import DAY, daily_scores
from corazones.server.upkeep import clear_out
from tests.support import client as data
from tests.support.client import act, download, move, ok, refused
from tests.support.device import DeviceClient
from tests.support.today import NOON, ServerClock, deal, play_high, play_low, result, today


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return ServerClock(monkeypatch)


def others(client):
    return ok(client.get("/api/today/others"))


def scores(site):
    with site.database.read() as connection:
        return sorted(connection.scalars(select(daily_scores.c.score)))


def sign_in(client, other):
    ok(client.post("/api/me/recover", json=ok(other.post("/api/me/recovery"))))


def test_a_stranger_is_told_their_own_day_and_becomes_no_player(site, client, monkeypatch):
    # The page's first request must not wait for a search that is still compiling.
    monkeypatch.setattr("corazones.coach.challenges._pars", {})
    monkeypatch.setattr(site.service.warmup, "wait", lambda: pytest.fail("It waited."))
    for offset, day in [(-720, "2030-05-17"), (720, "2030-05-18")]:
        client.headers["X-UTC-Offset"] = str(offset)
        assert (today(client)["day"], result(client)) == (day, (None, False, 0))
    assert refused(client.get("/api/today/others"), 409) == "daily_not_finished"
    assert refused(client.get("/api/today?par=soon"), 422) == "bad_request"
    with site.database.read() as connection:
        assert connection.scalar(select(func.count()).select_from(players.players)) == 0


@pytest.mark.both_databases
def test_the_others_are_counted_without_the_player_or_any_help(
    site, client, clock, new_site, tmp_path
):
    own, helped = play_low(client), site.client()
    assert (others(client)["players"], others(client)["beaten_in_100"]) == (0, None)
    play_low(helped, ok(act(helped, move(helped, deal(helped)), "undo")))
    assert (others(client)["players"], others(helped)["tied"]) == (0, 1)

    with site.database.write() as connection:
        for game, score in enumerate([own - 1, own, *[own + 1] * 4]):
            row = {"player_id": players.add(connection, kept=True), "game_id": str(game)}
            connection.execute(insert(daily_scores), row | {"day": "2030-05-17", "score": score})
    found = others(client)
    assert [found[key] for key in ("players", "beaten", "tied", "beaten_in_100")] == [6, 4, 1, 66]
    assert found["by_score"][own - 1 : own + 2] == [1, 1, 4]

    # The same game in a second player's hands is the same try.
    twin = site.client()
    data.restore(twin, download(client))
    assert others(twin) == others(client) == found

    backup(site.database, tmp_path / "copy")
    copy = new_site()
    restore(tmp_path / "copy", copy.database)
    assert scores(copy) == scores(site)
    ok(client.delete("/api/me"), 204)
    clear_out(site.database, clock.moment + 7 * DAY)
    assert len(scores(site)) == 6
    clear_out(site.database, clock.moment + 8 * DAY)
    assert scores(site) == []


def test_the_earliest_try_counts_in_whatever_order_devices_sync(new_site, clock):
    early, late = DeviceClient(), DeviceClient()
    late.now += timedelta(hours=1)
    first = play_low(early)
    assert play_high(late) != first
    clock.advance(hours=2)
    for order in ((early, late), (late, early)):
        site, devices = new_site(), [DeviceClient(one.stored) for one in order]
        online = site.client()
        for device in devices * 2:
            device.sync(online)
        assert [result(one) for one in (online, *devices)] == [(first, False, 1)] * 3
        assert scores(site) == [first]


def test_the_page_is_told_of_an_unsent_try_and_of_one_that_only_the_server_has(client, device):
    def joined(online):
        return ok(device.joined(online, "GET", "/api/today?par=if_known"))

    state = move(client, deal(client))
    assert (joined(client)["unfinished"], joined(None)["unfinished"]) == (True, False)
    unsent = play_high(device)
    assert joined(client)["score"] == joined(None)["score"] == unsent
    # The server's clock stands at noon, so its try ends before the device's did.
    first = play_low(client, state)
    device.sync(client)
    assert (joined(client)["game"], joined(None)["game"]) == (state["id"], None)
    assert joined(None)["score"] == first != unsent


@pytest.mark.parametrize("first_is", ["source", "target"])
@pytest.mark.both_databases
def test_signing_in_keeps_the_earlier_try_and_its_score_alone(site, clock, first_is):
    early, late = site.client(), site.client()
    first = play_low(early)
    clock.advance(minutes=5)
    second = play_high(late)
    assert scores(site) == sorted({first, second})
    sign_in(*((early, late) if first_is == "source" else (late, early)))
    assert result(early) == result(late) == (first, False, 1)
    assert (scores(site), others(late)["players"]) == ([first], 0)


def test_a_score_reaches_the_others_only_from_a_game_of_that_days_deal(site, device, clock):
    score = play_low(device)
    (upload,) = device.compare(site.client())
    ok(device.delete("/api/records"), 204)
    claimant = site.client()
    data.restore(claimant, download(device))
    assert (result(claimant), scores(site)) == ((score, False, 1), [])

    clock.advance(days=4)
    game, client = json.loads(upload["body"]), site.client()
    # Four days on, the hand has the same pass, and only its cards differ.
    for game["sitting"]["single_hand"]["day"] in ("2030-05-21", "0000-00-00", ""):
        game["sitting"]["id"] = f"{len(ok(client.get('/api/history'))['games']):024x}"
        assert ok(client.post("/api/uploads", json=game))["new"]
    assert (today(client)["days"], scores(site)) == ([], [])

    clock.now = NOON - timedelta(days=2)
    ok(client.post("/api/uploads", content=upload["body"]))
    assert (today(client)["days"], today(client)["streak"], scores(site)) == ([], 0, [])
