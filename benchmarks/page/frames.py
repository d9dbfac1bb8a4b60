"""Frames dropped while dealing and playing, on a phone's screen with the CPU throttled.

The counts are Chromium's own, from a trace of its compositor: a frame is dropped if something had
to move and the screen was not updated in time. Pauses, in which nothing moves, count for nothing.
A headless browser draws with no GPU, so a busy machine drops frames that a phone would not.
With --beside PYTHON, the release in that environment is measured too.
"""

import argparse
import json
import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from harness.browsing import CHOOSABLE, CONTINUE, PHONE, find_chromium, launch, wait_for_player
from harness.servers import Server

from ..server.caller import wait_until_idle

CATEGORIES = ["disabled-by-default-devtools.timeline.frame"]
SHOWN, PARTIAL, DROPPED = "STATE_PRESENTED_ALL", "STATE_PRESENTED_PARTIAL", "STATE_DROPPED"
WAITING = f"{CHOOSABLE}, {CONTINUE}"
FIND = """async (selector) => {
  while (!document.querySelector(selector)) await new Promise((end) => setTimeout(end, 100));
  return document.querySelector(selector).getBoundingClientRect().toJSON();
}"""


@contextmanager
def counting(browser: Browser, page: Page, frames: Counter[str]) -> Iterator[None]:
    """Adds to `frames` the fate of each frame in which something had to move."""
    browser.start_tracing(page=page, categories=CATEGORIES)
    yield
    fates: dict[tuple[int, int], set[str]] = {}
    for event in json.loads(browser.stop_tracing())["traceEvents"]:
        if report := event.get("args", {}).get("frame_reporter"):
            frame = report["layer_tree_host_id"], report["frame_sequence"]
            fates.setdefault(frame, set()).add(report["state"])
    # A frame can be reported by both of the browser's threads; the worse report counts.
    for states in fates.values():
        frames.update([fate for fate in (DROPPED, PARTIAL, SHOWN) if fate in states][:1])


def find(page: Page, selector: str) -> dict[str, float]:
    """Waits for an element. Playwright's own polling would be counted against the page."""
    box: dict[str, float] = page.evaluate(FIND, selector)
    return box


def tap(page: Page, selector: str) -> None:
    box = find(page, selector)
    page.touchscreen.tap(box["x"] + box["width"] / 3, box["y"] + box["height"] / 3)
    page.wait_for_timeout(200)


def measure(
    browser: Browser, address: str, throttle: int, deals: int, tricks: int
) -> dict[str, Counter[str]]:
    dealing: Counter[str] = Counter()
    playing: Counter[str] = Counter()
    with browser.new_context(viewport=PHONE, has_touch=True) as context:
        page = context.new_page()
        page.goto(address)
        wait_for_player(page)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        for _ in range(deals):
            page.locator("[data-action='menu']").tap()
            page.locator("[data-menu='new-game']").tap()
            page.wait_for_timeout(300)
            with counting(browser, page, dealing):
                tap(page, "[data-action='deal']")
                find(page, "body:not(:has([role=dialog]))")
                find(page, WAITING)
        if tricks:
            with counting(browser, page, playing):
                play(page, tricks)
    return {"dealing": dealing, "playing": playing}


def play(page: Page, tricks: int) -> None:
    for _ in range(3):
        tap(page, f"{CHOOSABLE}[aria-pressed='false']")
    tap(page, CONTINUE)
    for _ in range(tricks):
        find(page, CHOOSABLE)
        card = page.evaluate("(it) => document.querySelector(it).dataset.card", CHOOSABLE)
        tap(page, CHOOSABLE)
        if page.evaluate("(it) => !!document.querySelector(it)", f"[data-card='{card}']"):
            tap(page, CHOOSABLE)
    find(page, WAITING)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="one deal, and no play")
    parser.add_argument("--throttle", type=int, default=4, help="how many times slower the CPU is")
    parser.add_argument("--beside", metavar="PYTHON")
    options = parser.parse_args()
    deals, tricks = (1, 0) if options.quick else (5, 12)
    sides = {"checkout": sys.executable} | ({"release": options.beside} if options.beside else {})
    print(f"360 x 640, CPU throttled {options.throttle} times, {os.cpu_count()} cores")
    with launch(find_chromium() or sys.exit("Put Chromium on PATH.")) as browser:
        for side, python in sides.items():
            with TemporaryDirectory() as folder, Server(Path(folder), python=python) as server:
                if not options.quick:
                    wait_until_idle(server.process.pid)
                report(side, measure(browser, server.url, options.throttle, deals, tricks))


def report(side: str, results: dict[str, Counter[str]]) -> None:
    for phase, frames in results.items():
        if total := frames.total():
            print(
                f"  {side}, {phase}: {frames[DROPPED] / total:.1%} of {total} frames dropped,"
                f" {frames[PARTIAL] / total:.1%} shown without the main thread's part"
            )
    if not results["dealing"]:
        raise SystemExit("This Chromium's trace reported no frames.")


if __name__ == "__main__":
    main()
