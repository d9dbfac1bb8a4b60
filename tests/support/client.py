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
    cards = state["legal"][-3:] if state["phase"] == "pass" else state["legal"][:1]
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
