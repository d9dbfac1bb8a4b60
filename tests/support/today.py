"""Playing the hand of the day, under a clock that the test sets."""

from datetime import UTC, datetime, timedelta

from corazones.server.store.schema import SECOND

from .client import move, ok, play_game

NOON = datetime(2030, 5, 17, 12, tzinfo=UTC)


class ServerClock:
    """Stands still at `now` for the requests and the scores of any site in this process."""

    def __init__(self, monkeypatch):
        self.now, clock = NOON, self

        class Stopped(datetime):
            @classmethod
            def now(cls, tz=None):
                return clock.now.astimezone(tz)

        monkeypatch.setattr("corazones.server.accounts.visitor.datetime", Stopped)
        monkeypatch.setattr("corazones.server.store.daily_scores.now", lambda: self.moment)

    @property
    def moment(self):
        return int(self.now.timestamp() * SECOND)

    def advance(self, **time):
        self.now += timedelta(**time)


def today(client):
    return ok(client.get("/api/today?par=if_known"))


def result(client):
    found = today(client)
    return found["score"], found["helped"], found["streak"]


def deal(client):
    return ok(client.post("/api/challenges/daily"), 201)


def play_low(client, state=None):
    """Finishes the day's hand with the first legal cards, and gives the score."""
    return play_game(client, state or deal(client))["totals"][0]


def play_high(client, state=None):
    """The same with the last legal cards, which on the day of `NOON` scores otherwise."""
    state = state or deal(client)
    if state["phase"] == "pass":
        state = move(client, state)
    while state["phase"] != "over":
        body = {"version": state["version"], "cards": state["legal"][-1:]}
        state = ok(client.post(f"/api/games/{state['id']}/moves", json=body))
    return state["totals"][0]
