"""The page cannot tell the two hosts apart."""

import json
import subprocess
import sys

import pytest
from pydantic import TypeAdapter

from corazones import Game, Rules, dumps
from corazones.device.asking import find_route
from corazones.device.service import ROUTES
from corazones.server.routes import coach, devices, games, me, progress, saves

from ..support.client import act, import_game, move, new_game, ok, play_game, play_hand

SERVER_ROUTES = {
    (method, f"/api{route.path}"): route
    for part in (games, coach, saves, me, devices, progress)
    for route in part.router.routes
    for method in route.methods
}
MIRRORED = {(route.method, route.path) for route in ROUTES if route.path.startswith("/api/")}


def tour(client):
    """Every route that a device answers."""
    state = move(client, new_game(client), 2)
    game = f"/api/games/{state['id']}"
    ok(act(client, state, "resume"))
    ok(act(client, state, "hint"))
    state = ok(act(client, state, "undo"))
    saved = ok(client.post("/api/saves", json={"game": state["id"], "name": "a"}), 201)
    save = f"/api/saves/{saved['id']}"
    ok(client.patch(save, json={"name": "b"}))
    ok(client.delete(save))
    ok(client.post(f"{save}/restore"))
    state = play_hand(client, ok(client.post(f"{save}/load"))["state"])
    ok(client.get(f"{game}/hands/1"))
    ok(client.post(f"{game}/hands/1/retry", json={"move": 0}), 201)
    ok(client.post("/api/challenges", json=ok(client.get(f"{game}/hands/1/challenge"))), 201)
    ok(client.post("/api/challenges/daily"), 201)
    ok(client.post("/api/games/import", content=client.post(f"{game}/export").content), 201)
    play_game(client, state)
    decided = {"deal": [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDHS"]}
    file = {"format": "corazones", "version": 1, "start": {"hand": 4}, "hands": [decided]}
    ok(act(client, ok(client.post("/api/games/import", json=file), 201), "finish"))
    ok(client.post(f"/api/games/{new_game(client)['id']}/give-up"))
    ok(client.put("/api/me/settings", json={"version": 1}), 204)
    for path in ("me", "games", "history", "saves", "records", "achievements"):
        ok(client.get(f"/api/{path}"))
    ok(client.get(game))
    ok(client.post("/api/me/data", content=client.post("/api/me/download").content))
    ok(client.delete("/api/records"), 204)
    ok(client.delete("/api/me"), 204)


def test_every_reply_has_the_status_and_the_shape_that_the_server_declares(device):
    seen = set()

    def check(response):
        route, _ = find_route(ROUTES, response.request.method, response.request.url.path)
        declared = SERVER_ROUTES[route.method, route.path]
        seen.add((route.method, route.path))
        assert response.status_code == (declared.status_code or 200), response.read()
        if response.status_code != 204:
            model = TypeAdapter(declared.response_model)
            read = model.validate_json(response.read(), strict=True)
            assert json.loads(model.dump_json(read)) == response.json()

    device.event_hooks = {"response": [check]}
    tour(device)
    assert seen == MIRRORED


def test_a_new_route_of_the_server_is_either_mirrored_or_known_to_need_it():
    assert {path for _, path in SERVER_ROUTES.keys() - MIRRORED} == {
        "/api/career",
        "/api/device/par",
        "/api/device/review",
        "/api/games/{id}/hands/{n}/par",
        "/api/games/{id}/hands/{n}/review",
        "/api/games/{id}/hands/{n}/review/progress",
        "/api/me",
        "/api/me/nickname",
        "/api/me/owner",
        "/api/me/phone",
        "/api/me/recover",
        "/api/me/recovery",
        "/api/pars",
        "/api/ranking",
        "/api/uploads",
    }


def test_the_same_file_and_moves_give_the_same_replies(device, server):
    def replies(client):
        heard = []
        client.event_hooks = {"response": [lambda reply: heard.append(json.loads(reply.read()))]}
        state = play_game(client, import_game(client, Game.new(Rules(target=40), seed=5)))
        client.get(f"/api/games/{state['id']}/hands/1")
        client.get(f"/api/games/{state['id']}/hands/2/challenge")
        return [reply | {"id": None} for reply in heard]

    with server.client() as client:
        assert replies(device) == replies(client)


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "GAME/moves", {"version": 9, "cards": ["2C"]}),
        ("POST", "GAME/moves", {"version": 0, "cards": ["2C", "2C", "2C"]}),
        ("POST", "GAME/moves", {"version": 0, "cards": ["ZZ"]}),
        ("POST", "GAME/moves", {"version": "0", "cards": []}),
        ("POST", "GAME/moves", {"version": 0, "cards": [2]}),
        ("POST", "GAME/undo", {"version": 0}),
        ("POST", "GAME/finish", {"version": 0}),
        ("POST", "GAME/hint", {"version": 3}),
        ("GET", "GAME/hands/1", None),
        ("GET", f"/api/games/{'0' * 24}", None),
        ("POST", "/api/games", {"rules": {"target": 0}}),
        ("POST", "/api/games", {"rules": {"jokers": True}}),
        ("POST", "/api/games", {"level": "wizard"}),
        ("POST", "/api/games/import", dumps(Game.new(Rules(), seed=1))[:90]),
        ("POST", "/api/challenges", {"code": "mangled"}),
        ("POST", f"/api/saves/{'0' * 24}/load", {}),
        ("POST", "/api/me/data", "[]"),
        ("GET", "/api/nowhere", None),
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


def test_the_device_needs_only_the_standard_library():
    source = (
        "import sys; before = set(sys.modules); import corazones.device.bridge, corazones;"
        "corazones.computer('expert');"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before}"
        " - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", source], text=True).split() == [
        "corazones"
    ]
