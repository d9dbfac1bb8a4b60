"""Offline play: the runtime's size, a start with no network, and the main thread's longest task.

The exit status is 1 if the runtime is over its budget.
"""

import argparse
import gzip
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Page

from corazones.server.http.page import PAGE
from harness.browsing import CHOOSABLE, CONTINUE, PHONE, browsing, wait_for_player
from harness.menu import open_entry

from .frames import play, tap

BUDGET = 10_000_000
WATCH = f"""window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({{ type: "longtask" }});
new MutationObserver(() => {{
  if (document.querySelector("{CHOOSABLE}, {CONTINUE}")) window.playableAt ??= performance.now();
}}).observe(document, {{ subtree: true, childList: true, attributes: true }});"""


def runtime_bytes(page: Path = PAGE) -> int:
    files = list(page.glob("assets/python-*")) or sys.exit("The page is not built.")
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def install(page: Page) -> None:
    """Turn offline play on, and start a game against experts on the device."""
    page.locator("[data-action='menu']").tap()
    page.locator("[data-menu='settings']").wait_for()
    # The release that this is compared with may list offline play in the menu itself.
    if not page.locator("[data-menu='offline']").count():
        page.locator("[data-menu='settings']").tap()
    page.locator("[data-menu='offline']").tap()
    page.locator("[data-action='offline-on']").tap()
    page.locator("[data-offline='ready']").wait_for(timeout=120_000)
    page.reload()
    wait_for_player(page)
    open_entry(page, "new-game")
    page.locator("label:has([value='expert'])").tap()
    tap(page, "[data-action='deal']")
    page.get_by_role("dialog").first.wait_for(state="detached")
    wait_for_player(page)


def start_again(context: BrowserContext, address: str) -> float:
    """Closes the page and opens it anew. Gives the seconds until it can be played."""
    context.pages[0].close()
    page = context.new_page()
    page.goto(address)
    wait_for_player(page)
    return float(page.evaluate("playableAt")) / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="one start, and no trick")
    starts, tricks = (1, 0) if parser.parse_args().quick else (5, 13)
    size = runtime_bytes()
    print(f"The runtime, gzipped: {size / 1e6:.2f} MB of {BUDGET / 1e6:.1f} MB")
    with (
        browsing() as (browser, address),
        browser.new_context(viewport=PHONE, has_touch=True) as context,
    ):
        context.add_init_script(WATCH)
        page = context.new_page()
        page.goto(address)
        wait_for_player(page)
        install(page)
        context.set_offline(True)
        seconds = [start_again(context, address) for _ in range(starts)]
        (page,) = context.pages
        page.evaluate("longTasks.length = 0")
        play(page, tricks)
        tasks = page.evaluate("longTasks")
    print(f"A start with no network: {median(seconds):.1f} s, {max(seconds):.1f} s at worst")
    print(f"Main-thread tasks over 50 ms in a pass and {tricks} tricks: {tasks or 'none'}")
    sys.exit(size > BUDGET)


if __name__ == "__main__":
    main()
