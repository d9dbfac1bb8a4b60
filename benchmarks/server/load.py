"""How many people a server holds: simulated players at human pace, against the expert.

python -m benchmarks.server.load [--quick] [--coach] [--postgresql] [--beside PYTHON] [PLAYERS ...]

With --coach, every player has the coach on, so each hand is reviewed. With --beside, the release
in that environment is measured too, on SQLite. --quick only shows that it runs: it is 20 times
as fast as a person, and counts the server's start.
"""

import argparse
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field

from harness.postgres import Postgres
from harness.servers import Server

from .caller import Caller, cpu_seconds, percentile, wait_until_idle
from .person import Person

SECONDS_A_TAP = 4.0
"""A trick's animation at normal speed takes about 2.5 s, and choosing a card the rest."""
TAPS_A_HAND = 15
"""The pass, 13 cards, and closing the summary."""
HANDS_A_GAME = 7
"""About so many, for a person who chooses cards at random."""
SATURATED = 1.0
"""With a p99 of so many seconds, no larger crowd is tried."""


@dataclass
class Waits:
    """In seconds. Each is counted from when its tap was due, so that a stall is not hidden."""

    moves: list[float] = field(default_factory=list)
    summaries: list[float] = field(default_factory=list)
    """From a hand's last card until its summary is complete."""


def arrive(port: int, number: int, *, coach: bool) -> Person:
    """People are spread evenly over a hand, and a due share of them are in a game's last hand."""
    person = Person(Caller(port, number), coach=coach)
    person.new_game(target=100 if number % HANDS_A_GAME else 1)
    for _ in range(number % TAPS_A_HAND):
        person.act()
    return person


def play(person: Person, pace: float, until: float, waits: Waits) -> None:
    rng = person.caller.rng
    person.caller.connection.close()
    due = time.monotonic() + rng.uniform(0, pace)
    while due < until:
        time.sleep(max(0, due - time.monotonic()))
        # Closing a summary keeps nobody waiting, and would flatter the percentiles.
        is_move = not person.in_summary
        person.act()
        if is_move:
            waits.moves.append(time.monotonic() - due)
        if person.in_summary:
            person.read_summary()
            waits.summaries.append(time.monotonic() - due)
        due += pace * rng.uniform(0.5, 1.5)
        if person.in_summary and person.coach:
            # The summary stays open until its review is complete.
            due = max(due, time.monotonic())


def measure(name: str, server: Server, crowds: list[int], pace: float, *, coach: bool) -> None:
    people: list[Person] = []
    seconds = pace * TAPS_A_HAND
    for crowd in crowds:
        with ThreadPoolExecutor(4) as pool:
            numbers = range(len(people), crowd)
            people += pool.map(lambda number: arrive(server.port, number, coach=coach), numbers)
        waits, until, cpu = Waits(), time.monotonic() + seconds, cpu_seconds(server.process.pid)
        with ThreadPoolExecutor(crowd) as pool:
            playing = [pool.submit(play, person, pace, until, waits) for person in people]
        for one in playing:
            one.result()
        cpu = cpu_seconds(server.process.pid) - cpu
        print(f"{name}, {crowd:,} players: {report(waits, seconds, cpu, coach=coach)}", flush=True)
        if percentile(waits.moves, 0.99) > SATURATED:
            return


def report(waits: Waits, seconds: float, cpu: float, *, coach: bool) -> str:
    moves, summaries = waits.moves, waits.summaries
    text = (
        f"{len(moves) / seconds:.0f} moves a second, "
        f"p50 {percentile(moves, 0.5) * 1000:.0f} ms, p99 {percentile(moves, 0.99) * 1000:.0f} ms, "
        f"server CPU {cpu / len(summaries):.3f} s a hand over {len(summaries)} hands"
    )
    if coach:
        text += f", a review takes {percentile(summaries, 0.5):.1f} s at p50"
        text += f" and {max(summaries):.1f} s at most"
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("crowds", nargs="*", type=int)
    parser.add_argument("--coach", action="store_true")
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--beside", metavar="PYTHON")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    crowds = options.crowds or ([15, 30, 45, 60] if options.coach else [400, 600, 800, 1000])
    workers, pace = "2", SECONDS_A_TAP
    if options.quick:
        workers, crowds, pace = "1", [4 if options.coach else TAPS_A_HAND], 0.2
    with ExitStack() as stack:
        runs: list[tuple[str, list[str], str]] = [("SQLite", [], sys.executable)]
        if options.postgresql:
            url = stack.enter_context(Postgres(fsync=True)).new_database()
            runs = [("PostgreSQL", ["--database-url", url], sys.executable)]
        runs += [("The release, SQLite", [], options.beside)] if options.beside else []
        for name, flags, python in runs:
            with (
                tempfile.TemporaryDirectory() as folder,
                Server(folder, *flags, "--workers", workers, python=python) as server,
            ):
                if not options.quick:
                    wait_until_idle(server.process.pid)
                measure(name, server, crowds, pace, coach=options.coach)


if __name__ == "__main__":
    main()
