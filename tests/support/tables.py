"""Tables of friends over HTTP."""

import json
import re
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from tests.support.client import move, ok, read

NAMES = ("Ana", "Beto", "Cris", "Dani", "Eva", "Fran")


def new_table(client, name="Ana", **options):
    return ok(client.post("/api/tables", json={"name": name, "level": "beginner"} | options), 201)


def join(client, table, name="Beto"):
    return client.post("/api/tables/join", json={"code": table["code"], "name": name})


def at_table(client, table, action, **body):
    return client.post(f"/api/tables/{table['id']}/{action}", json=body or None)


def look(client, table):
    return ok(client.get(f"/api/tables/{table['id']}"))


def watch(client, table):
    """The game as an open page hears of it, which is not the same as coming back to it."""
    return ok(client.get(f"/api/tables/{table['id']}/live"))["state"]


def started(clients, **options):
    """A table whose game has begun. Two people have seats 0 and 2, and a third has seat 1."""
    table = new_table(clients[0], **options)
    for client, name in zip(clients[1:], NAMES[1:], strict=False):
        ok(join(client, table, name))
    return ok(at_table(clients[0], table, "start"))


def play_until(clients, table, done=lambda state: state["phase"] == "over"):
    """Each polls and plays until `done` holds of the first one's state, which it gives."""
    while True:
        for client in clients:
            state = read(client, table)
            if client is clients[0] and done(state):
                return state
            if state["legal"]:
                move(client, state)
                if len(clients) > 1 and done(state := read(clients[0], table)):
                    return state


@contextmanager
def stream(client, table, **query):
    """The messages of a table's stream, from a real server."""
    url, accept = f"/api/tables/{table['id']}/live", {"accept": "text/event-stream"}
    with client.stream("GET", url, headers=accept, params=query) as reply:
        assert reply.status_code == 200, reply.read()
        yield (json.loads(line[5:]) for line in reply.iter_lines() if line.startswith("data:"))


def first(messages, wanted):
    return next(message for message in messages if wanted(message))


def play_now(client, name="Ana", **more):
    return client.post("/api/tables/quick", json={"name": name} | more)


def come_to_watch(client, table):
    return client.post("/api/tables/watch", json={"code": table["code"]})


def open_tables(client, key="tables"):
    return [table["id"] for table in ok(client.get("/api/tables/open"))[key]]


def change(client, table, **changes):
    return at_table(client, table, "settings", **changes)


def in_hand(number):
    return lambda state: state["hand_number"] == number


def standings(client, table):
    """Each name's games, wins, hands and points."""
    lines = ok(client.get(f"/api/tables/{table['id']}/standings"))["standings"]
    return {
        one["name"]: [one[key] for key in ("games", "wins", "hands", "points")] for one in lines
    }


def become(client, other):
    code = ok(other.post("/api/me/recovery"))["code"]
    return client.post("/api/me/recover", json={"code": code})


def cards_in(message):
    """Outside the rules, which name the cards that a house rule gives a value."""
    plain = json.loads(json.dumps(message), object_hook=lambda part: part | {"rules": None})
    return set(re.findall(r'"([2-9TJQKA][CDHS])"', json.dumps(plain)))


class Time:
    """The time that requests see. It stands still until a test moves it."""

    def __init__(self):
        self.now = datetime.now(UTC)

    def passes(self, seconds, table=None, *watchers):
        """Meanwhile `watchers` have the table open."""
        while seconds > 0:
            self.now += timedelta(seconds=min(seconds, 4) if watchers else seconds)
            seconds = seconds - 4 if watchers else 0
            for client in watchers:
                watch(client, table)
