"""Kill the server, or PostgreSQL, at random moments under load, and check that nothing is lost.

python -m benchmarks.server.crashes [--quick]
"""

import json
import random
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPException
from typing import Any, Protocol

from corazones import Game, loads
from harness.postgres import Postgres
from harness.servers import Server

from .caller import Caller, Refusal

PLAYERS = 6


class Player(Protocol):
    def play(self, stop: threading.Event) -> None: ...


def insist(request: Callable[[], Any]) -> Any:
    """Sends a request again until the server answers it."""
    deadline = time.monotonic() + 120
    while True:
        try:
            return request()
        except (OSError, HTTPException, Refusal) as error:
            if isinstance(error, Refusal) and error.status != 503:
                raise
            if time.monotonic() > deadline:
                raise TimeoutError("The server did not come back.") from error
        time.sleep(0.1)


class Witness:
    """Plays flat out, sends each request until it is answered, and remembers every answer."""

    def __init__(self, port: int, number: int) -> None:
        self.caller = Caller(port, number)
        self.caller.call("PUT", "/api/me", {"nickname": f"Player {number}"})
        self.acknowledged: dict[str, list[list[str]]] = {}

    def play(self, stop: threading.Event) -> None:
        while not stop.is_set():
            state = insist(partial(self.caller.new_game, "beginner", target=30))
            moves = self.acknowledged[state["id"]] = []
            while state["phase"] != "over" and not stop.is_set():
                cards = self.caller.choose(state)
                state = insist(partial(self.caller.move, state, cards))
                moves.append(sorted(cards))
                if state["version"] != len(moves):
                    raise AssertionError("A move was lost, or played twice.")

    def check(self) -> int:
        """Every acknowledged move is in its game's save, and the records match the saves."""
        records, games = insist(partial(self.caller.call, "GET", "/api/records")), []
        for game_id, moves in self.acknowledged.items():
            games.append(
                loads(json.dumps(self.caller.call("POST", f"/api/games/{game_id}/export")))
            )
            if own_moves(games[-1]) != moves:
                raise AssertionError("A save differs from the moves that were acknowledged.")
        recount = (sum(game.over for game in games), sum(len(game.scores) for game in games))
        if (records["games"], records["hands"]) != recount:
            raise AssertionError("The records differ from a recount.")
        return sum(map(len, self.acknowledged.values()))


def own_moves(game: Game, own: int = 0, dealt_in: int = 1) -> list[list[str]]:
    moves = []
    for number in range(dealt_in, game.hand.number + 1):
        hand = game.replay(number)
        made = [hand.passes[own], *[(card,) for seat, card in hand.plays if seat == own]]
        moves += [sorted(map(str, cards)) for cards in made if cards]
    return moves


def play_through(players: Sequence[Player], crash: Callable[[], None], rounds: int) -> None:
    stop, rng = threading.Event(), random.Random(0)
    with ThreadPoolExecutor(len(players)) as pool:
        playing = [pool.submit(player.play, stop) for player in players]
        try:
            for _ in range(rounds):
                time.sleep(rng.uniform(0.2, 0.8))
                # A player stops early only if it has found a fault.
                if any(one.done() for one in playing):
                    break
                crash()
        finally:
            stop.set()
    for one in playing:
        one.result()


def survive(server: Server, crash: Callable[[], None], rounds: int) -> int:
    """The number of moves checked. Raises AssertionError if any is lost or doubled."""
    witnesses = [Witness(server.port, number) for number in range(PLAYERS)]
    play_through(witnesses, crash, rounds)
    return sum(witness.check() for witness in witnesses)


def kill_the_server(folder: str, rounds: int) -> int:
    with Server(folder) as server:
        return survive(server, server.crash, rounds)


def crash_postgresql(folder: str, rounds: int) -> int:
    def crash() -> None:
        postgres.stop()
        postgres.start()

    with (
        Postgres() as postgres,
        Server(folder, "--database-url", postgres.new_database()) as server,
    ):
        return survive(server, crash, rounds)


def main() -> None:
    kills, restarts = (3, 2) if "--quick" in sys.argv else (200, 20)
    with tempfile.TemporaryDirectory() as folder:
        print(f"{kills} kills: none of {kill_the_server(folder, kills):,} moves lost or doubled.")
        moves = crash_postgresql(folder, restarts)
        print(f"{restarts} PostgreSQL crashes: none of {moves:,} moves lost or doubled.")


if __name__ == "__main__":
    main()
