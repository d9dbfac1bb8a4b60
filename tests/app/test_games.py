import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from corazones import Game, dumps, loads
from corazones.app import limits
from tests.support.client import (
    act,
    import_game,
    listed,
    move,
    new_game,
    next_move,
    ok,
    play_game,
    play_hand,
    refused,
    save,
    send_move,
)


def test_a_whole_game_shows_no_hidden_card_and_no_seed(client):
    states = [ok(client.post("/api/games"), 201)]
    assert (states[0]["level"], states[0]["standing"]) == ("intermediate", "casual")
    while states[-1]["phase"] != "over":
        states.append(move(client, states[-1]))
    last = states[-1]
    game = loads(client.post(f"/api/games/{last['id']}/export").content)
    assert (last["totals"], last["winners"]) == (list(game.totals), list(game.winners))
    assert (last["hand"], last["legal"], last["turn"]) == ([], [], None)
    assert last["seeds"]["deals"] == f"{game.seed:x}"
    for version, state in enumerate(states[:-1]):
        assert state["version"] == version
        # What a hand that has just ended had is no secret; the events after its end must be.
        told = state["events"]
        ended = [at for at, event in enumerate(told) if event["type"] == "hand_over"]
        shown = json.dumps(state | {"events": told[ended[0] + 1 :] if ended else told})
        hand = game.replay(state["hand_number"])
        played = [card for _, card in hand.plays[: 52 - sum(state["held"])]]
        own = hand.deal[0] + (hand.received(0) if state["phase"] == "play" else ())
        assert set(re.findall(r"\b[2-9TJQKA][CDHS]\b", shown)) <= set(map(str, (*own, *played)))
        assert not any(seed in json.dumps(state) for seed in last["seeds"].values())


def test_a_game_is_where_it_was_left(client):
    state = move(client, new_game(client), 5)
    assert ok(client.get(f"/api/games/{state['id']}")) == state
    assert ok(client.get("/api/me"))["game"] == state["id"]


def test_the_pass_of_a_later_hand_is_kept(client):
    state = play_hand(client, play_hand(client, new_game(client)))
    assert (state["phase"], state["pass_offset"]) == ("pass", 2)
    assert ok(client.get(f"/api/games/{state['id']}")) == state


def test_the_latest_request_may_be_sent_again_but_no_other(client):
    first = new_game(client)
    second = move(client, first)
    assert ok(send_move(client, first)) == second
    other = {"version": 0, "cards": first["legal"][:3]}
    assert refused(client.post(f"/api/games/{first['id']}/moves", json=other), 409)
    third = move(client, second)
    assert refused(send_move(client, first), 409) == "stale_version"
    assert refused(send_move(client, third | {"version": 99}), 409) == "stale_version"


def test_an_illegal_card_gets_its_reason_and_changes_nothing(client):
    state = new_game(client)
    while not state["why_not"]:
        state = move(client, state)
    card, why = next(iter(state["why_not"].items()))
    path = f"/api/games/{state['id']}"
    for cards, reason in (([card], why["reason"]), (["ZZ"], "unknown_card"), ([], "play_one_card")):
        body = {"version": state["version"], "cards": cards}
        assert refused(client.post(f"{path}/moves", json=body), 422) == reason
    assert ok(client.get(path)) == state


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        ({"rules": {"kitty": True}}, {"reason": "unknown_rule", "rule": "kitty"}),
        ({"rules": {"target": "50"}}, {"reason": "bad_rule", "rule": "target"}),
        ({"rules": {"passing": 1}}, {"reason": "bad_rule", "rule": "passing"}),
        ({"rules": []}, {"reason": "bad_request", "field": "rules"}),
        ({"level": "genius"}, {"reason": "unknown_level", "level": "genius"}),
        ({"ranked": "yes"}, {"reason": "bad_request", "field": "ranked"}),
    ],
)
def test_a_bad_choice_is_refused_by_name(client, body, refusal):
    assert ok(client.post("/api/games", json=body), 422) == refusal


@pytest.mark.parametrize("version", ["0", False, 0.5, None])
def test_a_version_is_a_number(client, version):
    assert refused(send_move(client, new_game(client) | {"version": version}), 422) == "bad_request"


def test_another_player_can_neither_read_nor_move_a_game(site, ana):
    state = play_hand(ana, new_game(ana))
    path = f"/api/games/{state['id']}"
    saved = ok(ana.post("/api/saves", json={"game": state["id"], "name": "mine"}), 201)
    for other in (site.client("Luis"), site.client()):
        replies = [send_move(other, state), other.post(f"/api/saves/{saved['id']}/load")]
        actions = ("hint", "undo", "finish", "give-up", "export", "resume")
        replies += [act(other, state, action) for action in actions]
        replies += [other.get(path + end) for end in ("", "/hands/1", "/hands/1/review")]
        replies += [other.post("/api/saves", json={"game": state["id"], "name": "x"})]
        replies += [other.delete(f"/api/saves/{saved['id']}"), other.get("/api/games/%00")]
        assert {reply.status_code for reply in replies} == {404}
    assert ok(ana.get(path)) == state


def test_undo_goes_back_as_far_as_the_start_of_the_hand(client):
    states = [play_hand(client, new_game(client))]
    assert refused(act(client, states[0], "undo"), 422) == "nothing_to_undo"
    for _ in range(4):
        states.append(move(client, states[-1]))
    state = states.pop()
    while states:
        before, state = state, ok(act(client, state, "undo"))
        assert ok(act(client, before, "undo")) == state
        assert (state["version"], state["helped"]) == (before["version"] + 1, True)
        expected = states.pop()
        assert all(state[key] == expected[key] for key in ("hand", "legal", "trick", "totals"))
    assert refused(act(client, state, "undo"), 422) == "nothing_to_undo"


def test_a_new_game_parks_the_open_one_and_drops_an_untouched_one(client):
    played = move(client, new_game(client))
    untouched, newest = new_game(client), new_game(client)
    parked = [game["id"] for game in ok(client.get("/api/games"))["games"]]
    assert parked == [newest["id"], played["id"]]
    assert client.get(f"/api/games/{untouched['id']}").status_code == 404


def test_a_game_given_up_ends_once(client):
    state = move(client, new_game(client))
    ended = ok(act(client, state, "give-up"))
    assert (ended["phase"], ended["hand"], ended["winners"]) == ("over", [], [])
    assert ok(act(client, state, "give-up")) == ended
    assert refused(send_move(client, state), 422) == "game_over"
    assert ok(client.get("/api/games"))["games"] == []
    assert ok(client.get("/api/records"))["given_up"] == 1


def test_a_win_is_counted_once_however_the_game_is_opened_again(ana):
    state = play_game(ana, new_game(ana, ranked=True))
    paths = ["/api/records", "/api/achievements", "/api/ranking", "/api/ranking?board=hands"]
    before = [ok(ana.get(path)) for path in paths]
    saved = ok(ana.post("/api/saves", json={"game": state["id"], "name": "done"}), 201)
    ok(ana.get(f"/api/games/{state['id']}"))
    ok(ana.post(f"/api/saves/{saved['id']}/load"))
    file = ana.post(f"/api/games/{state['id']}/export").content
    assert ok(ana.post("/api/games/import", content=file), 201)["standing"] == "study"
    assert not ok(ana.post("/api/uploads", json=json.loads(file) | {"base": ""}))["new"]
    assert [ok(ana.get(path)) for path in paths] == before
    assert before[0]["games"] == len(before[2]["entries"]) == 1


@pytest.mark.both_databases
def test_twenty_racing_copies_of_the_last_move_record_one_game(ana):
    state = new_game(ana, rules={"target": 1})
    while len(state["hand"]) > 1:
        state = move(ana, state)
    with ThreadPoolExecutor(20) as pool:
        replies = list(pool.map(lambda _: ok(send_move(ana, state)), range(20)))
    assert all(reply == replies[0] for reply in replies)
    records = ok(ana.get("/api/records"))
    assert (records["games"], records["hands"]) == (1, 1)


@pytest.mark.both_databases
def test_two_games_that_end_at_once_both_count(ana):
    states = [move(ana, new_game(ana, rules={"target": 1}), 13) for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        assert {s["phase"] for s in pool.map(lambda state: move(ana, state), states)} == {"over"}
    assert ok(ana.get("/api/records"))["games"] == 6


def test_a_study_game_counts_for_nothing(client):
    state = play_game(client, import_game(client, Game.new(seed=4)))
    assert (state["standing"], state["commitment"]) == ("study", None)
    assert ok(client.get("/api/records"))["hands"] == ok(client.get("/api/achievements"))["xp"] == 0


def test_a_refused_file_leaves_the_game_in_progress_alone(client):
    state = new_game(client)
    cut = dumps(Game.new()).encode()[:120]
    assert refused(client.post("/api/games/import", content=cut), 422) == "save_not_json"
    assert (
        refused(client.post("/api/games/import", content=b" " * 1_000_001), 413) == "save_too_large"
    )
    assert ok(client.get(f"/api/games/{state['id']}")) == state


def test_days_are_the_players_own(client):
    days = set()
    for minutes in (-12 * 60, 13 * 60):
        client.headers["X-UTC-Offset"] = str(minutes)
        state = play_game(client, new_game(client, rules={"target": 1}))
        latest = ok(client.get("/api/history"))["games"][0]
        assert latest["id"] == state["id"]
        days.add(latest["played"][:10])
    assert len(days) == 2
    assert ok(client.get("/api/records"))["day_streak"]["current"] >= 1


@pytest.mark.both_databases
def test_the_history_comes_in_pages(client, monkeypatch):
    monkeypatch.setattr(limits, "HISTORY_PAGE", 2)
    ids = [ok(act(client, new_game(client), "give-up"))["id"] for _ in range(5)]
    found, page = [], {"next": None}
    for _ in range(3):
        before = {"before": page["next"]} if page["next"] else {}
        page = ok(client.get("/api/history", params=before))
        found += [game["id"] for game in page["games"]]
    assert (found, page["next"]) == (ids[::-1], None)


def test_open_games_have_a_limit(client, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_GAMES", 2)
    first, _ = (move(client, new_game(client)) for _ in range(2))
    assert refused(client.post("/api/games"), 409) == "too_many_games"
    ok(act(client, first, "give-up"))
    assert next_move(new_game(client))["version"] == 0


def test_a_resumed_game_is_the_last_played_and_is_otherwise_unchanged(client):
    parked = move(client, new_game(client))
    new_game(client)
    assert ok(act(client, parked, "resume")) == parked
    assert ok(client.get("/api/me"))["game"] == parked["id"]


def test_a_move_sent_twice_is_made_once_and_a_hand_is_counted_once(client):
    state = new_game(client, rules={"target": 1})
    while state["phase"] != "over":
        first, state = ok(send_move(client, state)), ok(send_move(client, state))
        assert first == state
    records = ok(client.get("/api/records"))
    assert (records["games"], records["hands"]) == (1, 1)


def test_a_new_game_drops_one_never_moved_in_unless_it_is_saved(client):
    played = move(client, new_game(client))
    saved = new_game(client)
    save(client, saved)
    new_game(client)
    last = new_game(client)
    assert listed(client, "games") == [last["id"], saved["id"], played["id"]]
    assert ok(client.get("/api/me"))["game"] == last["id"]


@pytest.mark.parametrize("help", ["hint", "beliefs", "undo", "export", "download"])
def test_help_is_stored(client, help):
    state = move(client, new_game(client))
    ok(client.post("/api/me/download") if help == "download" else act(client, state, help))
    assert ok(client.get(f"/api/games/{state['id']}"))["helped"]


@pytest.mark.both_databases
def test_a_full_page_of_history_has_the_latest_first(client):
    ids = []
    for _ in range(limits.HISTORY_PAGE + 2):
        ids.insert(0, ok(client.post(f"/api/games/{new_game(client)['id']}/give-up"))["id"])
    first = ok(client.get("/api/history"))
    second = ok(client.get("/api/history", params={"before": first["next"]}))
    assert [game["id"] for game in first["games"] + second["games"]] == ids
    assert (len(second["games"]), second["next"]) == (2, None)


def test_an_import_points_out_a_misspelt_key(client):
    file = dumps(Game.new(seed=1)).replace('"plays"', '"play"')
    assert ok(client.post("/api/games/import", content=file), 201)["misspelt"] == {"play": "plays"}
