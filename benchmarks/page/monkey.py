"""A seeded monkey taps, types, rotates and reloads. No error may show, and the game must go on.

python -m benchmarks.page.monkey [--quick] [--house] [SEED]

With --house it starts under Black Maria, with a pass of two to five cards that the seed picks.
"""

import json
import random
import sys
from collections import Counter
from contextlib import suppress
from typing import cast

from playwright.sync_api import ConsoleMessage, Page, ViewportSize
from playwright.sync_api import Error as PlaywrightError

from corazones.rules.options import PASS_SIZES, rules_to_json
from corazones.rules.presets import PRESETS
from harness.browsing import CHOOSABLE, CONTINUE, PHONE, browsing

SIZES = [(360, 640), (640, 360), (320, 568), (568, 320), (768, 1024), (1280, 720)]
KEYS = ["Tab", "Shift+Tab", "Enter", "Escape", "Space", "ArrowLeft", "ArrowRight", "ArrowUp"]
KEYS += [*"mulspftrchkn?ñ<"]
WEIGHTS = {"card": 35, "control": 25, "anywhere": 15, "key": 20, "rotate": 3, "reload": 2}
CHECK_EVERY = 100
PLAYABLE = f"{CHOOSABLE}, {CONTINUE}, [data-game-over]"
# Not a card already picked for the pass, or a pass of five would seldom be completed.
TO_CHOOSE = f"{CHOOSABLE}:not(main:has([data-pass]) [aria-pressed=true])"

# The middles of the elements that a finger could reach now.
REACHABLE = """(selector) => [...document.querySelectorAll(selector)].flatMap((element) => {
  const box = element.getBoundingClientRect();
  const [x, y] = [box.left + Math.min(box.width / 2, 12), box.top + Math.min(box.height / 2, 16)];
  return element.contains(document.elementFromPoint(x, y)) ? [[x, y]] : [];
})"""
# Links lead to other sites, where the monkey has no business.
STAY_HERE = """addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href^=http]");
  if (link && link.origin !== location.origin) event.preventDefault();
}, true);
window.corazonesClockRate = 20;"""


def house_settings(rng: random.Random) -> str:
    """A script that gives a new player remembered house rules."""
    rules = rules_to_json(PRESETS["black_maria"]) | {"pass_size": rng.choice(PASS_SIZES)}
    stored = json.dumps({"version": 1, "changed": 1, "values": {"rules": rules}})
    return f'if (location.host) localStorage["corazones.settings"] ??= {json.dumps(stored)}'


def act(page: Page, kind: str, rng: random.Random) -> None:
    size = cast(ViewportSize, page.viewport_size)
    if kind in ("card", "control"):
        wanted = f"{TO_CHOOSE}, {CONTINUE}" if kind == "card" else "button, input, label, summary"
        spots, pick = page.evaluate(REACHABLE, wanted), rng.random()
        for _ in range(rng.randint(1, 2) * bool(spots)):
            page.touchscreen.tap(*spots[int(pick * len(spots))])
        if not spots:
            # Or the monkey would spend its life in the panels.
            page.keyboard.press("Escape")
    elif kind == "anywhere":
        page.touchscreen.tap(rng.random() * size["width"], rng.random() * size["height"])
    elif kind == "key":
        key = rng.choice(KEYS)
        (page.keyboard.type if len(key) == 1 else page.keyboard.press)(key)
    elif kind == "rotate":
        width, height = rng.choice(SIZES)
        page.set_viewport_size({"width": width, "height": height})
    else:
        page.reload()


def can_go_on(page: Page) -> bool:
    """With the panels closed, the table comes to wait for the player."""
    for _ in range(240):
        # A tap may just have begun a reload.
        with suppress(PlaywrightError):
            if page.evaluate(REACHABLE, PLAYABLE) or page.locator("[data-game-over]").count():
                return True
            page.keyboard.press("Escape")
        page.wait_for_timeout(250)
    return False


def main() -> None:
    steps = 100 if "--quick" in sys.argv else 5000
    rng = random.Random(next((int(word) for word in sys.argv[1:] if word.isdecimal()), 0))
    errors: list[str] = []
    seen: Counter[str] = Counter()

    def hear(said: ConsoleMessage) -> None:
        # Chromium logs each refusal, such as that of a recovery code typed at random.
        if said.type == "error" and "status of 4" in said.text:
            seen["refusals"] += 1
        elif said.type == "error":
            errors.append(f"{said.text} {said.location['url']}")

    with browsing() as (browser, address):
        context = browser.new_context(viewport=PHONE, has_touch=True, locale="es")
        context.add_init_script(STAY_HERE)
        if "--house" in sys.argv:
            context.add_init_script(house_settings(rng))
        context.on("console", hear)
        context.on("weberror", lambda thrown: errors.append(str(thrown.error)))
        context.on("request", lambda sent: seen.update(["moves"] * sent.url.endswith("/moves")))
        page = context.new_page()
        page.on("filechooser", lambda chooser: None)
        page.goto(address)
        for step, kind in enumerate(rng.choices([*WEIGHTS], [*WEIGHTS.values()], k=steps), 1):
            try:
                act(page, kind, rng)
            except PlaywrightError as error:
                if "navigat" not in error.message:
                    raise
            if errors or (step % CHECK_EVERY == 0 and not can_go_on(page)):
                page.screenshot(path="monkey.png")
                sys.exit(f"Step {step} ({kind}), see monkey.png: {errors or 'the game is stuck'}")
    print(f"{steps:,} steps, {seen['moves']} moves sent, {seen['refusals']} requests refused:")
    print("no other console error, and the game could always go on.")


if __name__ == "__main__":
    main()
