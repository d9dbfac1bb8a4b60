import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from corazones.match.refusals import Conflict
from corazones.progress.rating import ANCHORS, NEW_RATING, rate_as_last
from corazones.server.http.openapi import describe_api
from corazones.server.store import boards, players
from corazones.server.store.schema import ranked_results
from tests.support.client import act, move, new_game, ok, play_game, refused, send_move

pytestmark = pytest.mark.both_databases

LAST = rate_as_last(NEW_RATING, "beginner").value


def board(client, name="rating", **narrow):
    entries = ok(client.get("/api/ranking", params={"board": name} | narrow))["entries"]
    return [(entry["nickname"], entry["value"]) for entry in entries]


def every_board(client):
    return [board(client, name) for name in ("rating", "wins", "hands", "best_game")]


def test_a_finished_ranked_game_is_on_every_board_with_its_anchor(site, ana):
    state = play_game(ana, new_game(ana, ranked=True))
    values = [state["ranked_result"]["rating_after"], int(0 in state["winners"])]
    values += [len(state["scores"]), state["totals"][0]]
    assert every_board(site.client()) == [[("Ana", value)] for value in values]
    assert board(ana, "hands", level="beginner") == [("Ana", values[2])]
    assert board(ana, "hands", level="expert") == []
    with site.database.read() as connection:
        (result,) = connection.execute(select(ranked_results))
    assert (result.anchor, result.place) == (ANCHORS["beginner"], state["places"][0])
    again = play_game(ana, new_game(ana, ranked=True))
    assert board(ana, "hands") == [("Ana", values[2] + len(again["scores"]))]
    assert board(ana, "best_game") == [("Ana", min(values[3], again["totals"][0]))]


def test_what_a_ranked_game_needs(site, ana):
    def ask(client, **choice):
        return ok(client.post("/api/games", json={"ranked": True} | choice), 409)

    nameless = site.client()
    assert ask(nameless)["reason"] == "ranked_needs_nickname"
    new_game(nameless)
    assert ask(nameless)["reason"] == "ranked_needs_nickname"
    assert ask(ana, rules={"target": 50})["reason"] == "ranked_needs_standard_rules"
    first = new_game(ana, ranked=True)
    new_game(ana)
    assert ask(ana) == {"reason": "ranked_game_open", "id": first["id"]}


def test_racing_requests_open_one_ranked_game(ana):
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda _: ana.post("/api/games", json={"ranked": True}), range(8))
    assert sorted(reply.status_code for reply in replies) == [201] + [409] * 7


@pytest.mark.parametrize("action", ["hint", "beliefs", "undo", "export", "give-up"])
def test_help_or_giving_up_is_last_place_once_and_on_no_other_board(ana, action):
    state = move(ana, new_game(ana, ranked=True))
    ok(act(ana, state, action))
    assert every_board(ana) == [[("Ana", LAST)], [], [], []]
    state = ok(ana.get(f"/api/games/{state['id']}"))
    if action != "give-up":
        assert (state["standing"], state["ranked_result"]["outcome"]) == ("casual", "helped")
        ok(act(ana, state, "export"))
        play_game(ana, state)
    assert every_board(ana) == [[("Ana", LAST)], [], [], []]
    assert new_game(ana, ranked=True)["standing"] == "ranked"


def test_refused_help_costs_nothing(ana):
    state = new_game(ana, ranked=True)
    assert refused(act(ana, state, "undo"), 422) == "nothing_to_undo"
    assert refused(act(ana, state | {"version": 5}, "hint"), 409) == "stale_version"
    assert refused(ana.get(f"/api/games/{state['id']}/hands/1"), 404) == "hand_not_finished"
    assert ok(ana.get(f"/api/games/{state['id']}")) == state
    assert board(ana) == []


def test_help_sent_at_the_same_instant_as_a_move_is_never_forgotten(ana):
    for games in range(1, 6):
        state = new_game(ana, ranked=True)
        with ThreadPoolExecutor(2) as pool:
            sent = [pool.submit(send_move, ana, state), pool.submit(act, ana, state, "export")]
        assert [reply.result().status_code for reply in sent] == [200, 200]
        after = ok(ana.get(f"/api/games/{state['id']}"))
        assert (after["version"], after["standing"]) == (1, "casual")
        assert ok(ana.get("/api/ranking"))["ranked_games"] == games


def test_a_hint_overtaken_by_a_move_is_not_sent(ana, monkeypatch):
    state = new_game(ana, ranked=True)
    monkeypatch.setattr("corazones.app.coach.analysis_for", lambda *_, **__: move(ana, state))
    assert refused(act(ana, state, "hint"), Conflict.status) == "stale_version"
    assert ok(ana.get(f"/api/games/{state['id']}"))["standing"] == "ranked"


def test_no_file_seed_or_score_reaches_a_board(site, ana):
    luis = site.client("Luis")
    won = play_game(luis, new_game(luis, ranked=True))
    before = every_board(ana)
    file = act(luis, won, "export").content
    assert json.loads(file)["sitting"]["standing"] == "ranked"
    ok(ana.post("/api/games/import", content=file), 201)
    assert ok(ana.post("/api/uploads", json=json.loads(file) | {"base": ""}))["new"]
    ok(ana.post("/api/me/data", content=luis.post("/api/me/download").content))
    assert ok(ana.get(f"/api/games/{won['id']}"))["standing"] == "casual"
    forged = {"seed": won["seeds"]["deals"], "totals": [0, 99, 99, 99], "standing": "ranked"}
    one, other = (new_game(ana, **forged) for _ in range(2))
    assert (one["totals"], one["standing"]) == ([0, 0, 0, 0], "casual")
    assert one["hand"] != other["hand"]
    assert every_board(ana) == before


def test_no_request_body_has_a_field_for_a_score():
    description = describe_api(all_routes=True)
    bodies = json.dumps(
        [
            route.get("requestBody")
            for path in description["paths"].values()
            for route in path.values()
        ]
    )
    schemas = description["components"]["schemas"]
    fields = {name: {*schemas[name]["properties"]} for name in schemas if f'/{name}"' in bodies}
    # A hand from a real table has totals, but it gets advice and is never stored.
    entered = "hand leader pass_offset passed plays received rules totals"
    assert sorted(fields.pop("HandEntry")) == entered.split()
    harmless = "accept_help after ask_first cards code day face game games hints lasting level move"
    harmless += " name nickname number on only open phrase ranked rules saves seat sent think_ms"
    harmless += " title to token turn_seconds version watch watching"
    assert sorted(set().union(*fields.values())) == harmless.split()


def test_leaving_the_boards_hides_the_results_and_resets_nothing(ana):
    ok(act(ana, new_game(ana, ranked=True), "give-up"))
    assert ok(ana.delete("/api/me/nickname"))["nickname"] is None
    assert board(ana) == []
    ok(ana.delete("/api/records"), 204)
    ok(ana.put("/api/me", json={"nickname": "Anita"}))
    assert board(ana) == [("Anita", LAST)]


def test_a_board_shows_the_top_and_the_players_neighbours(site, ana):
    values = [value // 2 for value in range(60)]
    own_id = ok(ana.get("/api/me"))["id"]
    with site.database.write() as connection:
        for number, value in enumerate([*values, 7]):
            player_id = players.add(connection) if number < len(values) else own_id
            if player_id != own_id:
                players.write(connection, player_id, nickname=f"p{number}")
            boards.put(connection, players.find(connection, id=player_id), "wins", None, value)
    ranking = ok(ana.get("/api/ranking?board=wins"))
    assert [entry["value"] for entry in ranking["entries"]] == values[::-1][:20]
    assert [entry["own"] for entry in ranking["neighbours"]] == [False, False, True, False, False]
    for entry in ranking["entries"] + ranking["neighbours"]:
        assert entry["place"] == 1 + sum(value > entry["value"] for value in [*values, 7])


@pytest.mark.parametrize(
    ("nickname", "reason"),
    [
        ("", "nickname_empty"),
        (" \u3000 ", "nickname_empty"),
        ("x" * 21, "nickname_too_long"),
        ("\u200b", "nickname_invisible"),
        ("\u3164", "nickname_invisible"),
        ("\ufe0f", "nickname_invisible"),
        ("A\u202ena", "nickname_invisible"),
        ("A\u200dna", "nickname_invisible"),
        ("李\u200d", "nickname_invisible"),
        ("a\0", "nickname_invisible"),
        ("x" + "\u0316" * 9, "nickname_invisible"),
        (" ana ", "nickname_taken"),
        ("ＡＮＡ", "nickname_taken"),
        ("Ana\ufe0f", "nickname_taken"),
    ],
)
def test_a_bad_nickname_gets_its_reason(new_site, nickname, reason):
    site = new_site()
    site.client("Ana")
    assert refused(site.client().put("/api/me", json={"nickname": nickname}), 422) == reason


def test_nicknames_in_any_alphabet_stay_as_written(site):
    written = [
        "Ñandú",
        "👩‍💻 Ana",
        "🏳️‍🌈",
        "می‌خواهم",
        "李雷",
        "हिन्दी",
        "'; DROP TABLE x;--",
        "<b>Ana</b>",
    ]
    for nickname in written:
        client = site.client(nickname)
        ok(client.put("/api/me", json={"nickname": nickname}))
        ok(act(client, new_game(client, ranked=True), "give-up"))
    assert sorted(name for name, _ in board(site.client())) == sorted(written)


def test_settled_players_have_places_among_themselves(site, ana):
    with site.database.write() as connection:
        players.write(
            connection,
            ok(ana.get("/api/me"))["id"],
            ranked_games=19,
            rating_mu=900,
            rating_sigma=40,
        )
    for client in (ana, site.client("Luis")):
        ok(act(client, new_game(client, ranked=True), "give-up"))
    ranking = ok(ana.get("/api/ranking"))
    shown = {
        key: [(one["nickname"], one["place"], one["provisional"]) for one in ranking[key]]
        for key in ("entries", "settled", "settled_neighbours")
    }
    assert shown["entries"] == [("Luis", 1, True), ("Ana", 2, False)]
    assert shown["settled"] == shown["settled_neighbours"] == [("Ana", 1, False)]
