"""How long a player waits for the coach on the device: in Chromium, with the network off.

python -m benchmarks.coach.device [--hands 10] [--quick]

Each time is the clock's, from a tap until the page shows the answer. The hints are for every choice
of some hands. The reviews are of others, played by `beginner` and `intermediate` in turn, so
nothing has been analysed before.
"""

import argparse
from statistics import median

from playwright.sync_api import FilePayload, Page

from corazones import Game, dumps
from harness.browsing import PHONE, browsing, wait_for_player
from harness.menu import open_entry
from harness.samples import played_hands

from ..page.offline import install

LEVELS = ("beginner", "intermediate")
HINT_TARGET, MISTAKE_TARGET = 1.0, 2.0

TIMED = """([button, selectors]) => new Promise((resolve) => {
  const start = performance.now(), seconds = selectors.map(() => null);
  const observer = new MutationObserver(() => {
    selectors.forEach((selector, at) => {
      if (document.querySelector(selector)) seconds[at] ??= (performance.now() - start) / 1000;
    });
    if (seconds.at(-1) === null) return;
    observer.disconnect();
    (window.waits ??= []).push([start, performance.now()]);
    resolve(seconds);
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  document.querySelector(button).click();
})"""
WATCH = """window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries()))
  .observe({ type: "longtask" });"""
WHILE_THINKING = """longTasks
  .filter((task) => waits.some(([from, to]) => task.startTime + 50 > from && task.startTime < to))
  .map((task) => task.duration)"""


def timed(page: Page, button: str, *selectors: str) -> list[float | None]:
    """Presses the button, and waits for the last selector. Gives the seconds until each showed."""
    page.locator(f"{button}:enabled").wait_for()
    seconds: list[float | None] = page.evaluate(TIMED, [button, selectors])
    return seconds


def load(page: Page, game: Game) -> None:
    open_entry(page, "save")
    file = FilePayload(name="a.json", mimeType="application/json", buffer=dumps(game).encode())
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_role("dialog").first.wait_for(state="detached")
    wait_for_player(page)


def time_hints(page: Page, game: Game, turns: int) -> list[float | None]:
    """For seat 0's first turns in the game's first hand, at which it has a choice."""
    positions = (game.position(1, move) for move in range(len(game.record(1).moves)))
    choices = [one for one in positions if one.turn == 0 and len(one.hand.legal) > 1]
    seconds = []
    for position in choices[:turns]:
        load(page, position)
        seconds += timed(page, "[data-action='hint']", "[data-hint]")
    return seconds


def time_review(page: Page, game: Game) -> list[float | None]:
    """Until its first mistake shows, if it has one, and until it is complete."""
    load(page, game)
    page.locator("[data-action='score-sheet']").tap()
    seconds = timed(page, "[data-menu='review']", "[data-mistake]", "[data-mistakes]")
    while page.get_by_role("dialog").count():
        page.keyboard.press("Escape")
    return seconds


def report(name: str, times: list[float | None], target: float | None = None) -> None:
    if not (seconds := [one for one in times if one is not None]):
        print(f"{name}: there was none")
        return
    late = f"; {sum(one > target for one in seconds)} over {target:g} s" if target else ""
    print(
        f"{name}: {median(seconds):.2f} s, {max(seconds):.2f} s at worst, of {len(seconds)}{late}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10, help="reviewed; a fifth as many hinted")
    parser.add_argument("--quick", action="store_true", help="one hint and one review")
    options = parser.parse_args()
    hands, turns = (1, 1) if options.quick else (options.hands, 14)
    hinted = [played_hands(Game.new(seed=1000 + seed)) for seed in range(max(hands // 5, 1))]
    reviewed = [played_hands(Game.new(seed=seed), level=LEVELS[seed % 2]) for seed in range(hands)]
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
        hints = [one for game in hinted for one in time_hints(page, game, turns)]
        reviews = [time_review(page, game) for game in reviewed]
        tasks = page.evaluate(WHILE_THINKING)
    report("A hint", hints, HINT_TARGET)
    report("A review's first mistake", [first for first, _ in reviews], MISTAKE_TARGET)
    report("A whole review", [whole for _, whole in reviews])
    print(f"Main-thread tasks over 50 ms during those waits: {tasks or 'none'}")


if __name__ == "__main__":
    main()
