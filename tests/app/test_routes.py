"""Each route is declared once, and both hosts answer it alike."""

import json
import re

import pytest
from pydantic import TypeAdapter

from corazones import Game, Rules, dumps
from corazones.app.routing import Download
from corazones.server.http.routes import served_routes
from harness.programs import libraries_loaded_by
from tests.support.client import (
    act,
    import_game,
    move,
    new_game,
    ok,
    play_game,
    play_hand,
)
from tests.support.tables import (
    at_table,
    change,
    come_to_watch,
    join,
    new_table,
    open_tables,
    play_now,
    play_until,
)

pytestmark = pytest.mark.both_databases


def tour(client):
    """Every route that both hosts have."""
    state = move(client, new_game(client), 2)
    game = f"/api/games/{state['id']}"
    ok(act(client, state, "resume"))
    ok(act(client, state, "step"))
    ok(act(client, state, "hint"))
    ok(act(client, state, "lesson"))
    ok(act(client, state, "beliefs"))
    state = ok(act(client, state, "undo"))
    saved = ok(client.post("/api/saves", json={"game": state["id"], "name": "a"}), 201)
    save = f"/api/saves/{saved['id']}"
    ok(client.patch(save, json={"name": "b"}))
    ok(client.delete(save))
    ok(client.post(f"{save}/restore"))
    state = play_hand(client, ok(client.post(f"{save}/load"))["state"])
    for part in ("", "/recap", "/par", "/review/progress", "/review", "/beliefs?move=0"):
        ok(client.get(f"{game}/hands/1{part}"))
    puzzle = ok(client.get("/api/puzzles/next?skill=passing"))["puzzle"]
    ok(client.post(f"/api/puzzles/{puzzle['id']}/answer", json={"cards": puzzle["choices"][0]}))
    ok(client.get("/api/points-lost"))
    for part in ("check", "hint"):
        ok(client.post(f"/api/entries/{part}", json={"hand": state["hand"], "pass_offset": 1}))
    ok(client.post(f"{game}/hands/1/retry", json={"move": 0}), 201)
    ok(client.post("/api/challenges", json=ok(client.get(f"{game}/hands/1/challenge"))), 201)
    ok(client.post("/api/challenges/daily"), 201)
    ok(client.post("/api/games/import", content=client.post(f"{game}/export").content), 201)
    play_game(client, state)
    decided = {"deal": [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDHS"]}
    file = {"format": "corazones", "version": 1, "start": {"hand": 4}, "hands": [decided]}
    ok(act(client, ok(client.post("/api/games/import", json=file), 201), "finish"))
    ok(client.post(f"/api/games/{new_game(client)['id']}/give-up"))
    ok(client.post("/api/rules", json={"rules": {"pass_size": 2}}))
    ok(client.put("/api/me/settings", json={"version": 1}), 204)
    ok(client.patch("/api/me/settings", json={"version": 1}))
    for path in ("me", "games", "history", "saves", "records", "achievements", "pars", "today"):
        ok(client.get(f"/api/{path}"))
    ok(client.get(game))
    ok(client.post("/api/me/data", content=client.post("/api/me/download").content))
    ok(client.delete("/api/records"), 204)
    ok(client.delete("/api/me"), 204)


def tour_of_tables(ana, beto, cris):
    """The routes of tables, which only a server has."""
    ok(at_table(ana, ok(play_now(ana, face="buns")), "leave"), 204)
    table = new_table(ana, open=True, rules={"target": 1, "partners": True})
    ok(change(ana, table, lasting=True, title="Casa"), 204)
    table |= ok(at_table(ana, table, "code"))
    ok(beto.post("/api/tables/look", json=table))
    ok(join(beto, table))
    ok(at_table(beto, table, "sit", seat=1))
    ok(at_table(beto, table, "pair", name="Ana"))
    ok(at_table(ana, table, "swap", seat=2, to=1))
    ok(at_table(ana, table, "remove", seat=1), 204)
    ok(at_table(ana, table, "start"))
    ok(come_to_watch(cris, table))
    ok(join(cris, table, "Cris"))
    assert open_tables(cris) == [table["id"]]
    ok(cris.get("/api/tables"))
    avoided = ok(at_table(cris, table, "avoid", seat=0))
    ok(cris.get("/api/me/avoided"))
    ok(cris.delete(f"/api/me/avoided/{avoided['key']}"), 204)
    ok(at_table(ana, table, "say", phrase="hello"), 204)
    play_until([ana], table)
    ok(at_table(ana, table, "ready"), 204)
    ok(cris.get(f"/api/tables/{table['id']}/live"))
    for part in ("", "/invitation", "/standings", "/points-lost"):
        ok(ana.get(f"/api/tables/{table['id']}{part}"))
    ok(at_table(ana, table, "rematch"))
    ok(at_table(cris, table, "follow"))
    ok(ana.get("/api/tables"))
    ok(at_table(ana, table, "forget", number=2), 204)
    ok(at_table(ana, table, "close"), 204)


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "GAME/moves", {"version": 9, "cards": ["2C"]}),
        ("POST", "GAME/moves", {"version": 0, "cards": ["2C", "2C", "2C"]}),
        ("POST", "GAME/moves", {"version": 0, "cards": ["ZZ"]}),
        ("POST", "GAME/moves", {"version": "0", "cards": []}),
        ("POST", "GAME/moves", {"version": 0, "cards": [2]}),
        ("POST", "GAME/step", {"version": 3}),
        ("POST", "GAME/step", {"version": 0, "think_ms": "0"}),
        ("POST", "GAME/undo", {"version": 0}),
        ("POST", "GAME/finish", {"version": 0}),
        ("POST", "GAME/hint", {"version": 3}),
        ("GET", "GAME/hands/1", None),
        ("GET", "GAME/hands/1/review/progress", None),
        ("GET", "/api/pars?new=13", None),
        ("GET", "/api/puzzles/next?skill=luck", None),
        ("POST", "/api/puzzles/none/answer", {"cards": ["2C"]}),
        ("POST", "/api/entries/check", {"hand": ["2C", "2C"]}),
        ("POST", "/api/entries/hint", {"hand": ["2C"], "totals": [0]}),
        ("GET", f"/api/games/{'0' * 24}", None),
        ("POST", "/api/games", {"rules": {"target": 0}}),
        ("POST", "/api/games", {"rules": {"jokers": True}}),
        ("POST", "/api/games", {"level": "wizard"}),
        ("POST", "/api/games/import", dumps(Game.new(Rules(), seed=1))[:90]),
        ("POST", "/api/challenges", {"code": "mangled"}),
        ("POST", f"/api/saves/{'0' * 24}/load", {}),
        ("POST", "/api/me/data", "[]"),
        ("GET", "/api/nowhere", None),
        ("GET", "/api/history?before=x", None),
        ("GET", "GAME?after=soon", None),
        ("GET", "GAME/hands/first", None),
        ("POST", "GAME/moves", {"version": 0, "cards": "2C"}),
        ("POST", "GAME/moves", {"version": 0, "cards": ["2C"] * 14}),
        ("POST", "GAME/moves", {"cards": []}),
        ("POST", "GAME/moves", [0]),
        ("POST", "GAME/moves", ""),
        ("POST", "GAME/moves", '{"version": '),
        pytest.param("POST", "GAME/moves", " " * 16_001, id="large"),
        pytest.param("POST", "/api/games/import", " " * 1_000_001, id="large file"),
        ("POST", "/api/games", {"level": ["expert"]}),
        ("POST", "/api/saves", {"game": "GAME", "name": 3}),
        ("PUT", "/api/me/settings", {"a": [[[[[1]]]]]}),
        ("PATCH", "/api/me/settings", '{"a": NaN}'),
    ],
)
def test_both_hosts_refuse_alike_and_the_device_changes_nothing(device, server, method, path, body):
    def refusal(client):
        game = f"/api/games/{import_game(client, Game.new(Rules(), seed=5))['id']}"
        before = dict(device.stored)
        content = {"content": body} if isinstance(body, str) else {"json": body}
        reply = client.request(method, path.replace("GAME", game), **content)
        assert reply.is_client_error
        assert device.stored == before
        return reply.status_code, reply.json()

    with server.client() as client:
        assert refusal(device) == refusal(client)


def checking_replies(*clients):
    """Gives the set of the routes that have answered as they declare."""
    seen, routes = set(), served_routes()

    def check(response):
        method, path = response.request.method, response.request.url.path
        route = next(r for r in routes if r.method == method and re.fullmatch(r.pattern, path))
        seen.add((method, route.path))
        assert response.status_code == route.status, response.read()
        if (declared := route.signature.return_annotation) not in (None, Download):
            model = TypeAdapter(declared)
            read = model.validate_json(response.read(), strict=True)
            assert json.loads(model.dump_json(read)) == response.json()

    for client in clients:
        client.event_hooks = {"response": [check]}
    return seen


def test_every_reply_has_the_status_and_the_shape_that_its_route_declares(client, quick_coach):
    seen = checking_replies(client)
    tour(client)
    assert seen == {(one.method, one.path) for one in served_routes() if one.where != "server_only"}


def test_so_has_every_reply_about_a_table(site, quick_coach):
    ana, beto, cris = people = [site.client() for _ in range(3)]
    seen = checking_replies(*people)
    tour_of_tables(ana, beto, cris)
    routes = [one for one in served_routes() if re.match("/api/(tables|me/avoided)", one.path)]
    # These two need somebody to be late, and have tests of their own with a clock.
    overdue = {("POST", f"/api/tables/{{id}}/{action}") for action in ("stand-in", "offer")}
    assert {(one.method, one.path) for one in routes} - seen == overdue


def test_the_device_needs_only_the_codecs_libraries():
    source = "import corazones.device.bridge, corazones; corazones.computer('expert')"
    assert libraries_loaded_by(source) == {
        "corazones",
        "cattrs",
        "attr",
        "attrs",
        "typing_extensions",
    }
