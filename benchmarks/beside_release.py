"""This checkout beside a release, in one run.

python -m benchmarks.beside_release [--quick] [--python PYTHON]

PYTHON is that of an environment in which the release is installed; without it, both sides are
this checkout.
"""

import argparse
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from harness.browsing import PHONE, find_chromium, launch, wait_for_player
from harness.servers import Server, command_of

from .page.first_load import first_load
from .page.offline import WATCH, install, runtime_bytes, start_again
from .server.caller import Caller, cpu_seconds, wait_until_idle


def move_costs(servers: list[Server], rounds: int, moves: int) -> list[float]:
    """Milliseconds of each server's CPU for a move against the expert, taken in turn."""
    costs: list[list[float]] = [[] for _ in servers]
    callers = [Caller(server.port) for server in servers]
    for _ in range(rounds):
        for server, caller, taken in zip(servers, callers, costs, strict=True):
            state, began = caller.new_game("expert", target=1000), cpu_seconds(server.process.pid)
            for _ in range(moves):
                state = caller.move(state)
            taken.append((cpu_seconds(server.process.pid) - began) / moves * 1000)
    return [median(taken) for taken in costs]


def page_of(python: str) -> Path:
    where = [*command_of(python)[:-2], "-c", "import corazones; print(corazones.__path__[0])"]
    return Path(subprocess.check_output(where, text=True).strip(), "page")


def offline_starts(browser: Browser, servers: list[Server], rounds: int) -> list[float]:
    with ExitStack() as opened:
        contexts = []
        for server in servers:
            context = opened.enter_context(browser.new_context(viewport=PHONE, has_touch=True))
            context.add_init_script(WATCH)
            context.new_page().goto(server.url)
            wait_for_player(context.pages[0])
            install(context.pages[0])
            context.set_offline(True)
            contexts.append(context)
        pairs = list(zip(contexts, servers, strict=True))
        times = [[start_again(one, server.url) for one, server in pairs] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]


def row(name: str, values: list[float]) -> None:
    print(f"{name:<28}{values[0]:10.2f}{values[1]:10.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument("--quick", action="store_true", help="a few moves and the sizes alone")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "release"), python=options.python) as release,
        Server(Path(folder, "checkout")) as checkout,
    ):
        servers = [release, checkout]
        for server in [] if options.quick else servers:
            wait_until_idle(server.process.pid)
        print(f"{'':<28}{'release':>10}{'checkout':>10}")
        row("CPU a move, ms", move_costs(servers, *((1, 14) if options.quick else (9, 140))))
        row("Offline runtime, MB", [runtime_bytes(page_of(one.python)) / 1e6 for one in servers])
        if options.quick:
            return
        with launch(find_chromium() or sys.exit("Put Chromium on PATH.")) as browser:
            row(
                "First load, KB", [first_load(browser, s.url, "es").total() / 1000 for s in servers]
            )
            row("Offline start, s", offline_starts(browser, servers, 5))


if __name__ == "__main__":
    main()
