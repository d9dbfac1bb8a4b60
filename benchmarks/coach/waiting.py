"""How long one player's move takes while another's hints and reviews are being worked out.

python -m benchmarks.coach.waiting [--quick]
"""

import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles
from typing import Any

import httpx2

from corazones import Game, dumps
from harness.samples import played_hands
from harness.servers import Server

PAUSE = 0.05


class Mover:
    """Plays on against intermediates, and times each move."""

    def __init__(self, client: httpx2.Client) -> None:
        self.client = client
        self.state: dict[str, Any] = {"phase": "over"}

    def move(self) -> float:
        if self.state["phase"] == "over":
            self.state = self.client.post("/api/games", json={}).raise_for_status().json()
        cards = self.state["legal"][: 3 if self.state["phase"] == "pass" else 1]
        body = {"version": self.state["version"], "cards": cards}
        time.sleep(PAUSE)
        start = time.perf_counter()
        reply = self.client.post(f"/api/games/{self.state['id']}/moves", json=body)
        seconds = time.perf_counter() - start
        self.state = reply.raise_for_status().json()
        return seconds


def ask_the_coach(client: httpx2.Client, seed: int, *, review: bool) -> None:
    save = dumps(played_hands(Game.new(seed=seed))).encode()
    state = client.post("/api/games/import", content=save).raise_for_status().json()
    game = f"/api/games/{state['id']}"
    client.post(f"{game}/hint", json={"version": state["version"]}).raise_for_status()
    if review:
        client.get(f"{game}/hands/1/review").raise_for_status()


def main() -> None:
    quick = "--quick" in sys.argv
    alone: list[float] = []
    beside: list[float] = []
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        mover, student = Mover(server.client()), server.client()
        ask_the_coach(student, 0, review=False)
        # The two kinds of spell take turns, so that both meet the same machine.
        with ThreadPoolExecutor(1) as pool:
            for seed in range(1, 2 if quick else 7):
                alone += [mover.move() for _ in range(3 if quick else 40)]
                asked = pool.submit(ask_the_coach, student, seed, review=not quick)
                beside += [mover.move(), mover.move()]
                while not asked.done():
                    beside.append(mover.move())
                asked.result()
    for name, seconds in (("alone", alone), ("beside the coach", beside)):
        middle, slow = median(seconds) * 1000, quantiles(seconds, n=20)[-1] * 1000
        print(f"{name:17} {len(seconds):4} moves: median {middle:.0f} ms, 95% under {slow:.0f} ms")


if __name__ == "__main__":
    main()
