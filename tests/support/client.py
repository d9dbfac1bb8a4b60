"""Playing over HTTP, with any client that keeps cookies."""

from corazones import dumps


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refused(response, status):
    """The reason code of a refusal."""
    return ok(response, status)["reason"]


def new_game(client, **choice):
    return ok(client.post("/api/games", json={"level": "beginner"} | choice), 201)


def import_game(client, game):
    return ok(client.post("/api/games/import", content=dumps(game).encode()), 201)


def next_move(state):
    size = state["rules"].get("pass_size", 3)
    cards = state["legal"][-size:] if state["phase"] == "pass" else state["legal"][:1]
    return {"version": state["version"], "cards": cards}


def send_move(client, state):
    return client.post(f"/api/games/{state['id']}/moves", json=next_move(state))


def move(client, state, times=1):
    for _ in range(times):
        state = ok(send_move(client, state))
    return state


def act(client, state, action):
    return client.post(f"/api/games/{state['id']}/{action}", json={"version": state["version"]})


def play_hand(client, state):
    hands = len(state["scores"])
    while len(state["scores"]) == hands:
        state = move(client, state)
    return state


def play_game(client, state):
    while state["phase"] != "over":
        state = move(client, state)
    return state


def short_game(client):
    return play_game(client, new_game(client, rules={"target": 1}))


def save(client, state, name="Antes de la reina"):
    return ok(client.post("/api/saves", json={"game": state["id"], "name": name}), 201)


def read(client, state):
    return ok(client.get(f"/api/games/{state['id']}"))


def listed(client, path, key="games"):
    return [entry["id"] for entry in ok(client.get(f"/api/{path}"))[key]]


def download(client):
    return client.post("/api/me/download").content


def restore(client, data):
    return ok(client.post("/api/me/data", content=data))


def career(client):
    return [ok(client.get(f"/api/{part}")) for part in ("records", "achievements")]
