import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from corazones.app import pars, reviews
from corazones.coach.review import analyse_move
from tests.support.client import act, move, new_game, ok, play_game, play_hand, refused

pytestmark = pytest.mark.both_databases


def test_a_hint_is_a_legal_move_and_marks_the_game_without_raising_its_version(new_site):
    client = new_site().client()
    state = new_game(client)
    hint = ok(act(client, state, "hint"))
    assert hint["reason"]
    assert ok(client.get(f"/api/games/{state['id']}")) == state | {"helped": True}
    ok(client.post(f"/api/games/{state['id']}/moves", json={"version": 0, "cards": hint["cards"]}))


def test_a_review_is_computed_once_and_holds_up_no_move(new_site, monkeypatch, quick_coach):
    site = new_site()
    client, other = site.client(), site.client()
    state = play_hand(client, new_game(client))
    hand = f"/api/games/{state['id']}/hands"
    begun, let_go, calls = threading.Event(), threading.Event(), []

    def held(played, analysis):
        calls.append(played.move)
        if len(calls) > 1:
            begun.set()
            assert let_go.wait(120)
        return analyse_move(played, analysis)

    monkeypatch.setattr(reviews, "analyse_move", held)
    second_process = new_site(f"sqlite:///{site.database.file}").client()
    second_process.cookies = client.cookies
    assert ok(second_process.get(f"{hand}/1/review/progress"))["done"] == 1
    with ThreadPoolExecutor(2) as pool:
        asked = [pool.submit(client.get, f"{hand}/1/review") for _ in range(2)]
        assert begun.wait(120)
        assert move(other, new_game(other, level="master"))["version"] == 1
        let_go.set()
    first, second = (ok(reply.result()) for reply in asked)
    assert first == second == ok(client.get(f"{hand}/1/review"))
    assert sorted(calls) == [one["move"] for one in first["decisions"]]
    assert first["par"] == ok(client.get(f"{hand}/1/par"))["par"]
    assert isinstance(first["mistakes"], list)
    for unfinished in (0, 2, 10**30):
        assert refused(client.get(f"{hand}/{unfinished}/review"), 404) == "hand_not_finished"


def test_a_friend_plays_the_same_cards_and_the_chart_has_only_games_that_count(site):
    client, friend = site.client(), site.client()
    first = new_game(client, rules={"target": 1})
    ended = play_game(client, first)
    code = ok(client.get(f"/api/games/{first['id']}/hands/1/challenge"))
    copy = ok(friend.post("/api/challenges", json=code), 201)
    assert (copy["hand"], copy["standing"]) == (first["hand"], "study")
    assert copy["challenge"]["score_to_beat"] == ended["totals"][0]
    assert play_game(friend, copy)["seeds"] is None
    assert refused(friend.post("/api/challenges", json={"code": "x"}), 422) == "challenge_mangled"
    assert ok(friend.get("/api/pars")) == {"games": [], "missing": 0, "missing_hands": []}
    (charted,) = ok(client.get("/api/pars"))["games"]
    assert charted["points"] == ended["totals"][0]
    assert charted["par"] == ok(client.get(f"/api/games/{first['id']}/hands/1/par"))["par"]
    daily = [ok(one.post("/api/challenges/daily"), 201)["hand"] for one in (client, friend)]
    assert daily[0] == daily[1]


def test_par_is_worked_out_only_for_the_games_that_the_chart_shows(new_site, monkeypatch):
    client, worked_out, par = new_site().client(), [], pars.par
    monkeypatch.setattr(pars, "_CHARTED_GAMES", 2)
    monkeypatch.setattr(pars, "par", lambda *hand: worked_out.append(hand) or par(*hand))
    rules = {"target": 1}
    levels = ["intermediate", "intermediate", "beginner", "beginner", "beginner"]
    ids = [play_game(client, new_game(client, level=one, rules=rules))["id"] for one in levels]
    for query, shown, so_far in [({}, ids[3:], 2), ({"level": "intermediate"}, ids[:2], 4)]:
        chart = ok(client.get("/api/pars", params=query))
        assert ([game["id"] for game in chart["games"]], chart["missing"]) == (shown, 0)
        assert len(worked_out) == so_far


def test_a_game_with_no_finished_hand_takes_no_place_in_the_chart(new_site, monkeypatch):
    client = new_site().client()
    monkeypatch.setattr(pars, "_CHARTED_GAMES", 1)
    finished = play_game(client, new_game(client, rules={"target": 1}))
    ok(act(client, move(client, new_game(client)), "give-up"))
    assert [game["id"] for game in ok(client.get("/api/pars"))["games"]] == [finished["id"]]
