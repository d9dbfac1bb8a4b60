import json
from hashlib import sha256

import pytest
from sqlalchemy import func, select

from corazones.server.store import keys, players
from corazones.server.store.schema import DAY, metadata, now
from corazones.server.upkeep import clear_out
from tests.support.client import (
    act,
    career,
    download,
    listed,
    move,
    new_game,
    ok,
    play_game,
    play_hand,
    read,
    refused,
    restore,
    save,
)

pytestmark = pytest.mark.both_databases

SHORT = {"target": 20}


def everything(site):
    with site.database.read() as connection:
        return repr([connection.execute(select(t)).all() for t in metadata.sorted_tables])


def test_a_download_restores_everything_on_another_host_once(new_site, ana):
    play_game(ana, new_game(ana, ranked=True))
    ok(act(ana, play_hand(ana, new_game(ana)), "give-up"))
    parked = move(ana, play_hand(ana, new_game(ana)), 3)
    ok(ana.post("/api/saves", json={"game": parked["id"], "name": "Año"}), 201)
    ok(ana.put("/api/me/settings", json={"felt": "blue"}), 204)
    data, elsewhere = download(ana), new_site().client()
    assert restore(elsewhere, data) == {"games": 3, "saves": 1}
    assert restore(elsewhere, data) == restore(ana, data) == {"games": 0, "saves": 0}
    assert career(elsewhere) == career(ana)
    me = ok(elsewhere.get("/api/me"))
    assert (me["nickname"], me["settings"]) == ("Ana", {"felt": "blue"})
    assert {game["standing"] for game in ok(elsewhere.get("/api/history"))["games"]} == {"casual"}
    assert ok(elsewhere.get("/api/ranking"))["entries"] == []
    (saved,) = ok(elsewhere.get("/api/saves"))["saves"]
    resumed = ok(elsewhere.post(f"/api/saves/{saved['id']}/load"))
    assert (resumed["outcome"], resumed["state"]["hand"]) == ("resumed", parked["hand"])

    play_game(elsewhere, resumed["state"])
    assert restore(ana, download(elsewhere)) == {"games": 1, "saves": 0}
    assert career(ana) == career(elsewhere)


def test_a_download_leaves_out_the_open_ranked_game_and_marks_other_open_ones(ana):
    casual, ranked = move(ana, new_game(ana)), move(ana, new_game(ana, ranked=True))
    ok(ana.post("/api/saves", json={"game": ranked["id"], "name": "secret"}), 201)
    data = json.loads(download(ana))
    assert ([game["sitting"]["id"] for game in data["games"]], data["saves"]) == (
        [casual["id"]],
        [],
    )
    assert ok(ana.get(f"/api/games/{ranked['id']}")) == ranked
    assert ok(ana.get(f"/api/games/{casual['id']}"))["helped"]


def test_a_reset_keeps_achievements_and_a_restore_after_it_earns_nothing_twice(ana):
    play_game(ana, new_game(ana, rules=SHORT))
    before, data = career(ana), download(ana)
    ok(ana.delete("/api/records"), 204)
    records, achievements = career(ana)
    assert (records["games"], achievements) == (0, before[1])
    assert ok(ana.get("/api/history"))["games"] == []
    restore(ana, data)
    assert career(ana) == before


def test_deleting_everything_leaves_no_row_but_the_hash_of_the_cookie(site, ana):
    state = play_game(ana, new_game(ana, ranked=True))
    ok(ana.post("/api/saves", json={"game": state["id"], "name": "x"}), 201)
    (cookie,) = ana.cookies.values()
    ok(ana.delete("/api/me"), 204)
    with site.database.read() as connection:
        counted = select(func.count())
        left = [t.name for t in metadata.sorted_tables if connection.scalar(counted.select_from(t))]
        ((hashed, _),) = connection.execute(select(metadata.tables["deleted_cookies"]))
    assert (left, hashed) == (["deleted_cookies", "facts"], sha256(cookie.encode()).hexdigest())
    assert not ana.cookies


def test_a_recovery_code_brings_the_devices_games_across_as_casual(site, ana):
    play_game(ana, new_game(ana, rules=SHORT))
    code = ok(ana.post("/api/me/recovery"))["code"]
    phone = site.client("Phone")
    ok(phone.post("/api/me/recovery"))
    finished = play_game(phone, new_game(phone, ranked=True))
    waiting = move(phone, new_game(phone))
    typed = code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    agreed = {"code": typed, "ask_first": False}
    assert ok(phone.post("/api/me/recover", json=agreed))["nickname"] == "Ana"
    assert career(phone) == career(ana)
    assert ok(ana.get("/api/records"))["games"] == 2
    for state in (finished, waiting):
        kept = ok(ana.get(f"/api/games/{state['id']}"))
        assert (kept["standing"], kept["hand"]) == ("casual", state["hand"])
    assert [entry["nickname"] for entry in ok(ana.get("/api/ranking"))["entries"]] == ["Phone"]


def test_a_copy_on_another_player_cannot_spy_on_a_ranked_game(site, ana):
    ranked = move(ana, new_game(ana, ranked=True))
    save(ana, ranked)
    second_device, accomplice = site.client(), site.client()
    for owner in (ana, accomplice):
        code = ok(owner.post("/api/me/recovery"))["code"]
        ok(second_device.post("/api/me/recover", json={"code": code, "ask_first": False}))
    assert refused(accomplice.get(f"/api/games/{ranked['id']}"), 404) == "no_such_game"
    assert listed(accomplice, "saves", "saves") == []
    assert read(ana, ranked) == ranked


def test_a_renewed_code_replaces_the_old_one_and_no_secret_is_stored(site, ana):
    old, new = (ok(ana.post("/api/me/recovery")) for _ in range(2))
    assert new["link"]["url"].endswith(f"/#recover={new['code']}")
    assert refused(site.client().post("/api/me/recover", json=old), 422) == "unknown_code"
    assert ok(site.client().post("/api/me/recover", json=new))["nickname"] == "Ana"
    stored = everything(site)
    secrets = [new["code"], new["code"].replace("-", ""), *ana.cookies.values()]
    assert len(secrets) == 3
    assert not [secret for secret in secrets if secret in stored]


def test_a_phone_link_needs_an_address_and_works_once(new_site):
    assert ok(new_site().client().post("/api/me/phone")) == {"link": None}
    site = new_site(public_url="http://hearts.test")
    address, code = ok(site.client("Ana").post("/api/me/phone"))["link"]["url"].split("#recover=")
    assert address == "http://hearts.test/"
    assert refused(site.client().post("/api/me/owner", json={"token": code}), 422) == "link_expired"
    assert ok(site.client().post("/api/me/recover", json={"code": code}))["nickname"] == "Ana"
    assert (
        refused(site.client().post("/api/me/recover", json={"code": code}), 422) == "unknown_code"
    )


def test_an_owners_link_runs_out(site, monkeypatch):
    with site.database.write() as connection:
        token = keys.new_link(connection, players.owner(connection), "owner")
    monkeypatch.setattr(keys, "now", lambda: now() + DAY)
    assert (
        refused(site.client().post("/api/me/owner", json={"token": token}), 422) == "link_expired"
    )


def test_only_those_who_never_finished_a_hand_are_cleared_in_time(site):
    idle, playing, named = site.client(), site.client(), site.client("Ana")
    move(idle, new_game(idle))
    play_hand(playing, new_game(playing))

    def known():
        return [ok(one.get("/api/me"))["id"] is not None for one in (idle, playing, named)]

    clear_out(site.database, now() + 89 * DAY)
    assert known() == [True, True, True]
    clear_out(site.database, now() + 91 * DAY)
    assert known() == [False, True, True]
    assert new_game(idle)["version"] == 0
