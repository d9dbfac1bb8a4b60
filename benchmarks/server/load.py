"""How many people a server holds: simulated players at human pace, against the expert.

python -m benchmarks.server.load [--quick] [--beside PYTHON] [PLAYERS ...]

With --beside, the release in that environment is measured too, on SQLite.
"""

import argparse
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from harness.servers import Server

from .caller import Caller, cpu_seconds, databases, percentile

SECONDS_A_MOVE = 4.0
"""A trick's animation at normal speed takes about 2.5 s, and choosing a card the rest."""
SATURATED = 1.0
"""With a p99 of so many seconds, no larger crowd is tried."""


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
        if percentile(waits, 0.99) > SATURATED:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("crowds", nargs="*", type=int, default=[400, 600, 800, 1000])
    parser.add_argument("--beside", metavar="PYTHON")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    workers, crowds, seconds = ("1", [20], 2) if options.quick else ("2", options.crowds, 20)
    with databases() as kinds:
        runs = [(name, flags, sys.executable) for name, flags in kinds.items()]
        runs += [("The release, SQLite", [], options.beside)] if options.beside else []
        for name, flags, python in runs:
            with (
                tempfile.TemporaryDirectory() as folder,
                Server(folder, *flags, "--workers", workers, python=python) as server,
            ):
                measure(name, server, crowds, seconds)


if __name__ == "__main__":
    main()
