"""This checkout beside a release, in one run; then an upgrade from it, in the middle of a hand.

python -m benchmarks.beside_release [--quick] [--python PYTHON]

PYTHON is that of an environment in which the release is installed; without it, both sides are
this checkout. The exit status is 1 if the hand does not survive the upgrade.
"""

import argparse
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Error, Page

from harness.browsing import CHOOSABLE, PHONE, find_chromium, launch, wait_for_player
from harness.servers import Server, command_of

from .page.first_load import first_load
from .page.frames import play
from .page.offline import WATCH, install, runtime_bytes, start_again
from .server.caller import Caller, cpu_seconds, wait_until_idle

HELD = "[data-hand] [data-card]"
ENTRY = "document.querySelector('script[type=module]').getAttribute('src')"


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


def shown(page: Page) -> list[str]:
    cards = page.locator(f"{HELD}, [data-trick] [data-played]")
    return sorted(
        cards.evaluate_all("all => all.map((one) => one.dataset.card ?? one.dataset.played)")
    )


def upgrade(browser: Browser, server: Server, tricks: int) -> bool:
    with browser.new_context(viewport=PHONE, has_touch=True) as context:
        page = context.new_page()
        page.goto(server.url)
        wait_for_player(page)
        install(page)
        play(page, tricks)
        wait_for_player(page)
        before, old_page = shown(page), page.evaluate(ENTRY)
        server.stop()
        server.python = sys.executable
        server.start()
        # The page fetches the new build in the background, and loads itself again between tricks.
        served = server.client().get("/").text
        for _ in range(20):
            with suppress(Error):
                page.reload()
                page.wait_for_timeout(3000)
                if page.evaluate(ENTRY) in served:
                    break
        wait_for_player(page)
        context.set_offline(True)
        same_cards, new_page = shown(page) == before, page.evaluate(ENTRY)
        held = page.locator(HELD).count()
        page.locator(CHOOSABLE).first.press("Enter")
        page.wait_for_timeout(3000)
        page.reload()
        wait_for_player(page)
        played = held - page.locator(HELD).count()
        print(f"Upgraded in a hand: the page went from {old_page} to {new_page}.")
        print(f"The cards in the hand and the trick were {'the same' if same_cards else 'others'},")
        print(f"and with no network {played} more was played, and was there after a reload.")
        return same_cards and new_page in served and played == 1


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
            sys.exit(not upgrade(browser, release, 3))


if __name__ == "__main__":
    main()
