"""One player's move, hint and sign-in, alone and while another keeps every queue full.

python -m benchmarks.server.fairness [--quick]
"""

import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from statistics import fmean, median
from typing import Any

from corazones import Game, dumps
from harness.servers import Server

from .caller import Caller, Refusal
from .downloads import download_of, sample_download

AT_ONCE = 6
"""Requests in each queue: one at work, and the rest waiting."""


class Hog:
    def __init__(self, port: int) -> None:
        self.port, self.sample, self.own = port, sample_download(port, 1), Caller(port)
        self.own.new_game("beginner")
        self.done: Counter[str] = Counter()

    def jobs(self) -> dict[str, Callable[[Caller], object]]:
        def opened(caller: Caller, level: str) -> Any:
            return caller.call("POST", "/api/games/import", file(Game.new(), level))

        def analyse(caller: Caller, kind: str) -> None:
            # A new copy each time, since a result is worked out only once for a game.
            copy = caller.call("POST", "/api/games/import", self.sample["games"][0])
            caller.call("GET", f"/api/games/{copy['id']}/hands/1/{kind}")

        return {
            "master": lambda caller: caller.move(opened(caller, "master")),
            "hint": lambda caller: hint(caller, opened(caller, "beginner")),
            "par": lambda caller: analyse(caller, "par"),
            "review": lambda caller: analyse(caller, "review"),
            "restore": lambda c: c.call("POST", "/api/me/data", download_of(self.sample, 30)),
        }

    @contextmanager
    def busy(self, at_once: int) -> Iterator[None]:
        stop = threading.Event()

        def keep_asking(name: str, job: Callable[[Caller], object]) -> None:
            caller = Caller(self.port)
            caller.headers, caller.connection.timeout = self.own.headers, 600
            while not stop.is_set():
                try:
                    job(caller)
                    self.done[name] += 1
                except Refusal as refusal:
                    self.done[f"{name} refused with {refusal.status}"] += 1
                    stop.wait(0.5)

        with ThreadPoolExecutor(5 * at_once) as pool:
            asking = [pool.submit(keep_asking, *job) for job in [*self.jobs().items()] * at_once]
            try:
                time.sleep(0.2 * at_once)
                yield
            finally:
                stop.set()
        for one in asking:
            one.result()


def file(game: Game, level: str) -> bytes:
    return dumps(game).replace("{", f'{{"level": "{level}",', 1).encode()


def hint(caller: Caller, state: Any) -> None:
    caller.call("POST", f"/api/games/{state['id']}/hint", {"version": state["version"]})


def measure(port: int, rounds: int, times: dict[str, list[float]]) -> None:
    """The same positions each time, with a pause before each request, as a person makes."""

    def timed(name: str, work: Callable[[], Any]) -> Any:
        time.sleep(0.1)
        began = time.perf_counter()
        result = work()
        times[name].append((time.perf_counter() - began) * 1000)
        return result

    code = {"code": Caller(port).call("POST", "/api/me/recovery")["code"]}
    for seed in range(rounds):
        caller = Caller(port, seed)
        state = caller.call("POST", "/api/games/import", file(Game.new(seed=seed), "expert"))
        timed("hint", partial(hint, caller, state))
        for _ in range(3):
            state = timed("move", partial(caller.move, state))
        timed("sign-in", partial(caller.call, "POST", "/api/me/recover", code))


def main() -> None:
    quick = "--quick" in sys.argv
    alone: dict[str, list[float]] = defaultdict(list)
    beside: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        hog = Hog(server.port)
        measure(server.port, 1 if quick else 15, defaultdict(list))
        measure(server.port, 1 if quick else 15, alone)
        with hog.busy(1 if quick else AT_ONCE):
            measure(server.port, 1 if quick else 15, beside)
    for name, times in alone.items():
        print(
            f"{name}: {median(times):.0f} ms alone, {median(beside[name]):.0f} ms beside:", end=" "
        )
        print(f"{median(beside[name]) / median(times):.1f} times at the median,", end=" ")
        print(f"{fmean(beside[name]) / fmean(times):.1f} on average")
    print(f"The other player got: {dict(hog.done)}")


if __name__ == "__main__":
    main()
