"""The search in a browser beside the native one: whether they agree to the bit, and their speed.

python -m benchmarks.page.same_bits [--browser chromium] [--positions 1000] [--timed 150] [--quick]

`other_browsers` says what Firefox and WebKit need. The exit status is 1 if any result differs.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from corazones.players.search import warm_up
from harness.browsing import CHOOSABLE, CONTINUE, find_chromium, launch, wait_for_player
from harness.same_bits import choices, run_here, script
from harness.servers import COMMAND, static_host, wait_for

AT_ONCE = 10
Run = Callable[[str], Any]

# Only Chromium's driver can reach into a worker, so this copy of the site lets the page ask it.
LISTEN = """
;{ const channel = new BroadcastChannel("python");
channel.onmessage = ({ data }) => channel.postMessage(python.runPython(data)); }"""
ASK = """(source) => new Promise((resolve) => {
  const channel = new BroadcastChannel("python");
  channel.onmessage = ({ data }) => (channel.close(), resolve(data));
  channel.postMessage(source);
})"""
MEMORY = "str(__import__('js').python._module.HEAPU8.length)"


@contextmanager
def listening_site() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        subprocess.run([*COMMAND, "site", folder], check=True, capture_output=True)
        for file in Path(folder).glob("assets/*.js"):
            if (
                "__stack_pointer" in (text := file.read_text("utf-8"))
                and "python-" not in file.name
            ):
                file.write_text(text + LISTEN, "utf-8")
        with static_host(Path(folder)) as address:
            yield address


@contextmanager
def python_in(name: str, address: str) -> Iterator[Run]:
    if name == "chromium":
        with launch(find_chromium() or sys.exit("Chromium is not on PATH.")) as chromium:
            page = chromium.new_page()
            page.goto(address)
            wait_for_player(page)
            yield lambda source: json.loads(page.evaluate(ASK, source))
        return
    from . import other_browsers

    with getattr(other_browsers, name)() as browser:
        browser.set_script_timeout(600)
        browser.get(address)
        wait_for(
            lambda: browser.find_elements("css selector", f"{CHOOSABLE}, {CONTINUE}"), "a deal"
        )
        ask = f"({ASK})(arguments[0]).then(arguments[1])"
        yield lambda source: json.loads(browser.execute_async_script(ask, source))


def side_by_side(run: Run, count: int, effort: float, task: str) -> Iterator[tuple[Any, Any]]:
    """The two hosts take turns, so that a change in the machine's speed falls on both."""
    games = choices(count, seed=25)
    for at in range(0, count, AT_ONCE):
        source = script(games[at : at + AT_ONCE], effort, task)
        yield from zip(run_here(source), run(source), strict=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--browser", choices=["chromium", "firefox", "webkit"], default="chromium")
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--timed", type=int, default=150, help="how many moves to time")
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    count, timed = (3, 3) if options.quick else (options.positions, options.timed)
    warm_up()
    with listening_site() as address, python_in(options.browser, address) as run:
        before = run(MEMORY)
        same = [a == b for a, b in side_by_side(run, count, options.effort, "searched")]
        print(f"{sum(same)} of {len(same)} searches agree to the bit.", flush=True)
        moves = list(side_by_side(run, timed, options.effort, "timed"))
        same += [here[0] == there[0] for here, there in moves]
        native, browser = ([move[host][1] for move in moves] for host in (0, 1))
        print(
            f"A master's move: {1000 * sum(native) / timed:.0f} ms natively, and in"
            f" {options.browser} {1000 * sum(browser) / timed:.0f} ms ({1000 * max(browser):.0f} at"
            f" worst), which is {sum(browser) / sum(native):.2f} times."
        )
        print(f"Python's memory grew from {before / 1e6:.0f} MB to {run(MEMORY) / 1e6:.0f} MB.")
    sys.exit(not all(same))


if __name__ == "__main__":
    main()
