"""Signing in happens whole or not at all, and loses nothing."""

import pytest
from sqlalchemy import event, select
from sqlalchemy.exc import OperationalError

from corazones.app import limits
from corazones.server.accounts import sign_in as signing_in
from corazones.server.store import players
from corazones.server.store.schema import metadata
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
    short_game,
)

pytestmark = pytest.mark.both_databases


def code_of(client):
    return ok(client.post("/api/me/recovery"))["code"]


def enter(client, code, **more):
    return client.post("/api/me/recover", json={"code": code} | more)


def lose_a_ranked_game(client):
    return ok(act(client, new_game(client, ranked=True), "give-up"))


def board(client):
    return {one["nickname"]: one["value"] for one in ok(client.get("/api/ranking"))["entries"]}


def every_row(site):
    with site.database.read() as connection:
        return [set(connection.execute(select(table))) for table in metadata.sorted_tables]


def test_settings_merge_one_by_one_and_one_never_chosen_overrides_nothing(site, ana):
    chosen = {"felt": "wine", "deck": "classic", "speed": "normal", "seen": ["ranking"]}
    ok(ana.put("/api/me/settings", json={"version": 1, "changed": 5, "values": chosen}), 204)
    browser = site.client()
    values = {"felt": "green", "deck": "four", "speed": "fast", "seen": ["guide"]}
    ok(browser.put("/api/me/settings", json={"version": 1, "changed": 9, "values": values}), 204)
    merged = ok(enter(browser, code_of(ana)))["settings"]["values"]
    assert merged == chosen | {"speed": "fast", "seen": ["ranking", "guide"]}


def test_a_ranking_moves_to_a_player_who_has_none(site):
    target, phone = site.client(), site.client("Luis")
    lose_a_ranked_game(phone)
    waiting, before = move(phone, new_game(phone, ranked=True)), board(phone)
    saved = save(phone, waiting)
    reply = ok(enter(phone, code_of(target)))
    assert (reply["nickname"], reply["ranking_moved"], reply["old_code"]) == ("Luis", True, None)
    assert (board(target), ok(target.get("/api/ranking"))["ranked_games"]) == (before, 1)
    assert (read(target, waiting), reply["ranked_game"]) == (waiting, waiting["id"])
    assert listed(target, "saves", "saves") == [saved["id"]]


def test_a_hidden_players_ranking_stays_hidden(site, ana):
    phone = site.client("Luis")
    lose_a_ranked_game(phone)
    with site.database.write() as connection:
        players.write(connection, ok(phone.get("/api/me"))["id"], hidden=True)
    assert ok(enter(phone, code_of(ana)))["hidden"]
    assert board(ana) == {}


def test_a_ranking_that_cannot_move_stays_and_its_code_is_handed_over(site, ana):
    phone = site.client("Luis")
    for client in (ana, phone):
        lose_a_ranked_game(client)
    waiting, before, code = move(phone, new_game(phone, ranked=True)), board(ana), code_of(ana)
    asked = ok(enter(phone, code), 409)
    assert asked == {"reason": "ranking_stays", "has_code": False}
    reply = ok(enter(phone, code, ask_first=False))
    assert (reply["nickname"], reply["ranking_stays"], board(ana)) == ("Ana", True, before)
    assert refused(phone.get(f"/api/games/{waiting['id']}"), 404) == "no_such_game"
    back = site.client()
    assert ok(enter(back, reply["old_code"]))["nickname"] == "Luis"
    assert read(back, waiting) == waiting


def test_a_ranked_game_cannot_be_brought_to_a_player_with_a_ranking(site, ana):
    lose_a_ranked_game(ana)
    phone = site.client("Luis")
    waiting = move(phone, new_game(phone, ranked=True))
    assert ok(enter(phone, code_of(ana)))["ranked_game"] is None
    assert read(ana, waiting) == waiting | {"standing": "casual"}


def test_a_twin_of_its_id_does_not_let_a_ranked_game_be_left_for_free(site, ana):
    phone = site.client("Luis")
    lose_a_ranked_game(phone)
    ranked = move(phone, new_game(phone, ranked=True))
    forged = act(ana, short_game(ana), "export").json()
    forged["sitting"]["id"] = ranked["id"]
    ok(ana.post("/api/uploads", json=forged | {"base": ""}))
    reply, back = ok(enter(phone, code_of(ana), ask_first=False)), site.client()
    assert (reply["ranking_moved"], board(ana).keys()) == (False, {"Luis"})
    assert ok(enter(back, reply["old_code"]))["ranked_game"] == ranked["id"]


@pytest.mark.parametrize("ahead", ["source", "target"])
@pytest.mark.parametrize("other_gives_up", [False, True])
def test_of_two_copies_the_one_played_on_wins(site, ana, ahead, other_gives_up):
    state, phone = play_hand(ana, new_game(ana)), site.client()
    restore(phone, download(ana))
    first, second = (phone, ana) if ahead == "source" else (ana, phone)
    ended = play_game(first, read(first, state))
    if other_gives_up:
        ok(act(second, state, "give-up"))
    expected = career(first)
    ok(enter(phone, code_of(ana)))
    assert (listed(ana, "history"), listed(ana, "games")) == ([state["id"]], [])
    assert (read(ana, state)["scores"], read(ana, state)["given_up"]) == (ended["scores"], False)
    assert career(ana)[1] == expected[1]
    counted = ("games", "hands", "given_up", "places")
    assert [career(ana)[0][key] for key in counted] == [expected[0][key] for key in counted]


@pytest.mark.parametrize(("lives_on", "in_common"), [(False, 0), (True, 0), (False, 2), (True, 4)])
def test_two_careers_add_up_as_if_their_games_were_replayed(
    site, ana, new_site, lives_on, in_common
):
    phone, replayed = site.client(), new_site().client()
    for _ in range(in_common):
        short_game(ana)
    restore(phone, download(ana))
    for client in (ana, phone):
        for _ in range(2):
            play_game(client, new_game(client, rules={"target": 30}))
        ok(act(client, play_hand(client, new_game(client)), "give-up"))
        restore(replayed, download(client))
    if lives_on:
        code_of(phone)
    ok(enter(phone, code_of(ana)))
    joined, expected = career(ana), career(replayed)
    for records in (joined[0], expected[0]):
        # Runs depend on the order in which two players' games are laid end to end.
        for part in (records, *records["levels"].values()):
            part.update(win_streak=0, clean_streak=0, suggested_level=0)
            part["recent"].sort(key=str)
    assert joined == expected


def test_going_back_and_forth_counts_nothing_twice(site, ana):
    luis = site.client("Luis")
    for client in (ana, luis):
        short_game(client)
    codes, phone = [code_of(ana), code_of(luis)], site.client()
    for code in codes * 3:
        ok(enter(phone, code))
    assert [career(client)[0]["games"] for client in (ana, luis)] == [2, 2]
    assert career(ana)[1]["xp"] == career(luis)[1]["xp"]


def test_hands_played_in_another_tab_during_a_sign_in_come_along(site, ana, monkeypatch):
    phone, played = site.client(), []
    state, plan = new_game(phone), signing_in._Merge.__init__

    def plan_and_play(merge, *arguments):
        plan(merge, *arguments)
        if len(played) < 2:
            played.append(play_hand(phone, played[-1] if played else state))

    monkeypatch.setattr(signing_in._Merge, "__init__", plan_and_play)
    ok(enter(phone, code_of(ana)))
    assert (read(ana, state), career(ana)[0]["hands"]) == (played[1], 2)


def test_a_refused_sign_in_changes_nothing_and_spends_no_link(
    new_site, new_database_url, monkeypatch
):
    monkeypatch.setattr(limits, "SAVES", 2)
    site = new_site(new_database_url(), public_url="http://hearts.test")
    ana, phone = site.client("Ana"), site.client("Luis")
    save(ana, new_game(ana))
    ranked = move(phone, new_game(phone, ranked=True))
    saves = [save(phone, ranked) for _ in range(2)]
    link = ok(ana.post("/api/me/phone"))["link"]["url"].partition("#recover=")[2]
    before = every_row(site)
    assert refused(enter(phone, link), 409) == "too_many_saves"
    assert every_row(site) == before
    ok(phone.delete(f"/api/saves/{saves[0]['id']}"))
    assert ok(enter(phone, link))["ranked_game"] == ranked["id"]


@pytest.mark.parametrize("lives_on", [False, True])
def test_a_sign_in_cut_off_at_any_statement_changes_nothing(site, ana, lives_on):
    phone = site.client("Luis")
    short_game(phone)
    save(phone, move(phone, new_game(phone)))
    move(phone, new_game(phone, ranked=True))
    if lives_on:
        code_of(phone)
    code, writes_allowed = code_of(ana), [0]
    before = every_row(site)

    @event.listens_for(site.database.engine, "before_cursor_execute")
    def cut(connection, cursor, statement, *_):
        writes_allowed[0] -= statement.startswith(("INSERT", "UPDATE", "DELETE"))
        if writes_allowed[0] == -1:
            writes_allowed[0] = 1000
            raise OperationalError("", None, OSError("cut off"))

    for allowed in range(100):
        writes_allowed[0] = allowed
        if (reply := enter(phone, code, ask_first=False)).status_code == 200:
            break
        assert (refused(reply, 503), every_row(site)) == ("storage_unavailable", before)
    assert 8 < allowed < 99


def test_a_browser_whose_reply_was_lost_is_signed_in_all_the_same(site, ana):
    phone, twin = site.client(), site.client()
    state = move(phone, new_game(phone))
    twin.cookies = dict(phone.cookies)
    ok(enter(twin, code_of(ana)))
    assert (ok(phone.get("/api/me"))["nickname"], read(phone, state)) == ("Ana", state)
