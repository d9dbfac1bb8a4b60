"""How many people a server holds: simulated players at human pace, against the expert.

python -m benchmarks.server.load [--quick] [PLAYERS ...]
"""

import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tests.support.servers import Server

from .caller import Caller, cpu_seconds, databases, percentile

SECONDS_A_MOVE = 4.0
"""A trick's animation at normal speed takes about 2.5 s, and choosing a card the rest."""


class Person:
    def __init__(self, port: int, number: int) -> None:
        self.caller = Caller(port, number)
        self.state: Any = self.caller.new_game("expert")
        # People are not all at their first pass at once.
        for _ in range(number % 14):
            self.state = self.caller.move(self.state)

    def play(self, until: float) -> list[float]:
        """The time of each request, counted from when it was due, so that a stall is not hidden."""
        waits, rng = [], self.caller.rng
        self.caller.connection.close()
        due = time.monotonic() + rng.uniform(0, SECONDS_A_MOVE)
        while due < until:
            time.sleep(max(0, due - time.monotonic()))
            over = self.state["phase"] == "over"
            self.state = self.caller.new_game("expert") if over else self.caller.move(self.state)
            waits.append(time.monotonic() - due)
            due += SECONDS_A_MOVE * rng.uniform(0.5, 1.5)
        return waits


def settle(server: Server) -> None:
    """Wait until a new server has loaded the master, which is work that it does only once."""
    used = -1.0
    while abs((now := cpu_seconds(server.process.pid)) - used) > 0.05:
        used = now
        time.sleep(1)


def measure(name: str, server: Server, crowds: list[int], seconds: float) -> None:
    people: list[Person] = []
    for crowd in crowds:
        with ThreadPoolExecutor(4) as pool:
            people += pool.map(lambda n: Person(server.port, n), range(len(people), crowd))
        settle(server)
        until, cpu = time.monotonic() + seconds, cpu_seconds(server.process.pid)
        with ThreadPoolExecutor(crowd) as pool:
            playing = [pool.submit(person.play, until) for person in people]
        waits = [wait for one in playing for wait in one.result()]
        cpu = cpu_seconds(server.process.pid) - cpu
        print(
            f"{name}, {crowd:,} players: {len(waits) / seconds:.0f} moves a second, "
            f"p50 {percentile(waits, 0.5) * 1000:.0f} ms, "
            f"p99 {percentile(waits, 0.99) * 1000:.0f} ms, "
            f"server CPU {cpu / len(waits) * 1000:.1f} ms a move",
            flush=True,
        )


def main() -> None:
    quick = "--quick" in sys.argv
    crowds = [int(word) for word in sys.argv[1:] if word.isdecimal()] or [400, 500, 600, 800]
    with databases() as kinds:
        for name, flags in kinds.items():
            with (
                tempfile.TemporaryDirectory() as folder,
                Server(folder, *flags, "--workers", "1" if quick else "2") as server,
            ):
                measure(name, server, [20] if quick else crowds, 2 if quick else 40)


if __name__ == "__main__":
    main()
