"""Kill the server while strangers ask for Play now, come late, move and leave.

No seat and no move that it has acknowledged may be lost or doubled.

python -m benchmarks.friends.crashes [--quick]
"""

import json
import random
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from corazones import loads
from harness.servers import Server

from ..server.caller import Caller, Refusal, databases
from ..server.crashes import insist, own_moves, play_through
from .seats import check_seat, held_tables

MOVES_A_VISIT = (0, 0, 0, 0, 3, 16, 16, 16)
"""One for each person at a time. Those who never move keep the server seating people."""
POLL_SECONDS = 0.1


class Visit:
    """A new player takes a seat, makes some moves, and leaves."""

    def __init__(self, port: int, number: int) -> None:
        self.caller, self.name = Caller(port, number), f"P{number}"
        self.moves: list[list[str]] = []
        self.dealt_in = 0
        # As on the page, a first game makes the player, so that a lost reply cannot make two.
        insist(partial(self.caller.new_game, "beginner"))
        self.given = self.sit_down()
        self.path = f"tables/{self.given['id']}"

    def send(self, method: str, path: str, body: object = None) -> Any:
        return insist(partial(self.caller.call, method, f"/api/{path}", body))

    def sit_down(self) -> Any:
        games = [one for one in self.send("GET", "tables/open")["tables"] if one["hand_number"]]
        if games and self.caller.rng.random() < 0.5:
            body = {"code": self.caller.rng.choice(games)["code"], "name": self.name}
            try:
                return self.send("POST", "tables/join", body)
            except Refusal as refusal:
                if refusal.reason not in ("table_full", "table_closed"):
                    raise
        return self.send("POST", "tables/quick", {"name": self.name})

    def look(self) -> Any:
        """The game, or None in the lobby. It checks the seat and the number of its moves."""
        try:
            live = self.send("GET", f"{self.path}/live")
        except Refusal as refusal:
            raise AssertionError(f"{self.name} has lost their seat.") from refusal
        table, state = live["table"], live["state"]
        # A promise ends with its game.
        if table["role"] != "watcher":
            check_seat(self.name, self.given, table)
        elif not state or state["phase"] != "over":
            raise AssertionError(f"{self.name} has lost the seat that was promised to them.")
        if state and table["role"] == "player":
            self.dealt_in = state["shared"]["dealt_in"][0]
            if state["version"] != len(self.moves):
                raise AssertionError(f"A move of {self.name}'s was lost, or played twice.")
        return state

    def play(self, moves: int, stop: threading.Event) -> None:
        while True:
            time.sleep(POLL_SECONDS)
            state = self.look()
            if stop.is_set() or (state and (state["phase"] == "over" or len(self.moves) == moves)):
                return
            while state and state["legal"] and len(self.moves) < moves:
                cards = self.caller.choose(state)
                state = insist(partial(self.caller.move, state, cards))
                self.moves.append(sorted(cards))

    def leave(self) -> None:
        if {*held_tables(self.send("GET", "tables"))} - {self.given["id"]}:
            raise AssertionError(f"{self.name} has a seat at a second table.")
        try:
            self.send("POST", f"{self.path}/leave")
        except Refusal as refusal:
            # The reply to an earlier try was lost.
            if refusal.reason != "no_such_table":
                raise
        self.caller.connection.close()

    def check_the_save(self) -> None:
        """Once all have left. The seat's later moves are a computer's, or a latecomer's."""
        if self.moves:
            game = loads(json.dumps(self.send("POST", f"games/{self.given['id']}/export")))
            self.caller.connection.close()
            if own_moves(game, self.given["you"], self.dealt_in)[: len(self.moves)] != self.moves:
                raise AssertionError(f"The save differs from {self.name}'s acknowledged moves.")


class Strangers:
    """One visit after another."""

    def __init__(self, port: int, moves: int, rng: random.Random) -> None:
        self.port, self.moves, self.rng = port, moves, rng
        self.visits: list[Visit] = []

    def play(self, stop: threading.Event) -> None:
        while not stop.is_set():
            self.visits.append(visit := Visit(self.port, self.rng.getrandbits(40)))
            visit.play(self.moves, stop)
            visit.leave()


def survive(server: Server, crash: Callable[[], None], rounds: int) -> str:
    crowd = [
        Strangers(server.port, moves, random.Random(at)) for at, moves in enumerate(MOVES_A_VISIT)
    ]
    rng = random.Random(0)

    def progress() -> int:
        return sum(1 + len(visit.moves) for strangers in crowd for visit in strangers.visits)

    def crash_later() -> None:
        """On a slow machine, a server that is killed by the clock alone has hardly done a thing."""
        enough, deadline = progress() + rng.randint(1, 20), time.monotonic() + 10
        while progress() < enough and time.monotonic() < deadline:
            time.sleep(rng.uniform(0, 0.1))
        crash()

    play_through(crowd, crash_later, rounds)
    seats, moves = Counter[bool](), Counter[bool]()
    for visit in [visit for strangers in crowd for visit in strangers.visits]:
        visit.check_the_save()
        late = visit.given["role"] != "player" or visit.dealt_in > 1
        seats[late] += 1
        moves[late] += len(visit.moves)
    return (
        f"none of {seats.total():,} seats and {moves.total():,} moves was lost or doubled."
        f" Latecomers had {seats[True]:,} of the seats and made {moves[True]:,} of the moves."
    )


def main() -> None:
    quick = "--quick" in sys.argv
    kills = 1 if quick else 50
    with databases(postgresql=not quick) as kinds:
        for name, flags in kinds.items():
            with tempfile.TemporaryDirectory() as folder, Server(folder, *flags) as server:
                print(f"{name}, {kills} kills: {survive(server, server.crash, kills)}", flush=True)


if __name__ == "__main__":
    main()
