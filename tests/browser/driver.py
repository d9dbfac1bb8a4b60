"""The page, used as a player uses it."""

import json
import re
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from corazones import Game, dumps
from harness.browsing import CHOOSABLE, CONTINUE
from harness.menu import TOP_PANEL, way_to

PHONE, DESKTOP = (360, 640), (1280, 720)
PATIENCE = 60_000
"""Milliseconds. It only stops a hung test."""

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
WAITING = f"{CHOOSABLE}, {CONTINUE}, [data-game-over]"

# Settings are planted once, so that a reload shows what the page itself has kept.
_PREPARE = """([rate, values, audio]) => {
  if (!audio) delete window.AudioContext;
  window.corazonesClockRate = rate;
  if (!location.protocol.startsWith("http") || !values || localStorage.planted) return;
  localStorage.planted = true;
  localStorage["corazones.settings"] = JSON.stringify({ version: 1, changed: 1, values });
}"""

# A real tap costs three times as much as this click. Like a finger, it reaches no covered button.
_PLAY_ON = """([choosable, proceed, end]) => {
  const reachable = (button) => {
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const playing = setInterval(() => {
    if (document.querySelector(end)) return clearInterval(playing);
    const card = document.querySelector(`${choosable}:not([aria-pressed=true])`);
    const button = document.querySelector(proceed) ?? card;
    if (button && reachable(button)) button.click();
  }, 10);
}"""


class Table:
    """A browser with one page. On a screen under 800 px wide it has touch, otherwise a mouse.

    The table's clock runs `rate` times faster. Motion is reduced unless `motion`, which makes a
    test several times cheaper. The browser has no audio unless `audio`. With `first_visit` it has
    nothing in its caches either. Further options go to Playwright's context.
    """

    def __init__(
        self,
        profiles,
        url,
        size,
        *,
        language="en",
        settings=None,
        rate=100,
        motion=False,
        audio=False,
        first_visit=False,
        **options,
    ):
        self.url = url
        options = {
            "base_url": url,
            "viewport": {"width": size[0], "height": size[1]},
            "has_touch": size[0] < 800,
            "locale": language,
            "reduced_motion": "no-preference" if motion else "reduce",
        } | options
        self.touch = options["has_touch"]
        script = f"({_PREPARE})({json.dumps([rate, settings, audio])})"
        # A tab remembers that it has been touched, and so may start audio sooner.
        self.profile = profiles.take(options, script, new=first_visit or audio)
        self.profile.context.set_default_timeout(PATIENCE)
        self.errors, self._expected = self.profile.errors, []
        self.api, self.page = self.profile.context.request, self.profile.page

    @property
    def context(self):
        """Playwright's. What a test does with it cannot be undone, so no other test gets it."""
        self.profile.altered = True
        return self.profile.context

    def expect_errors(self, pattern):
        """Chromium logs every refused or failed request: a test that causes some names them."""
        self._expected.append(pattern)

    def unexpected_errors(self):
        return [e for e in self.errors if not any(re.search(p, e) for p in self._expected)]

    def import_game(self, game):
        """Makes a position this player's latest game, as a study game, and gives its state."""
        text = dumps(game) if isinstance(game, Game) else game
        reply = self.api.post("/api/games/import", data=text.encode())
        assert reply.ok, reply.text()
        return reply.json()

    def state(self):
        """The server's state of the game last played."""
        return self.api.get(f"/api/games/{self.api.get('/api/me').json()['game']}").json()

    def go(self, path="/"):
        self.page.goto(self.url + path)
        self.wait()

    def reload(self):
        self.page.reload()
        self.wait()

    def wait(self):
        """Until the table is waiting for the player."""
        self.page.locator(WAITING).first.wait_for()

    def card(self, name):
        return self.page.locator(f"[data-hand] [data-card='{name}']")

    def action(self, name):
        return self.page.locator(f"[data-action='{name}']")

    def values(self, selector, attribute):
        read = "(all, name) => all.map((each) => each.getAttribute(name))"
        return self.page.eval_on_selector_all(selector, read, attribute)

    def hand(self):
        return self.values("[data-hand] [data-card]", "data-card")

    def choosable(self):
        return self.values(CHOOSABLE, "data-card")

    def press(self, target):
        """One tap, or one click."""
        (target.tap if self.touch else target.click)()

    def play(self, name=None):
        """Plays a card (the first legal one unless named), and waits for the next turn."""
        card = self.card(name or self.choosable()[0])
        self.press(card)
        if self.touch and card.count():
            card.tap()
        self.wait()

    def enough_to_pass(self):
        """The first cards of the hand, one for each place in the middle."""
        return self.choosable()[: self.page.locator("[data-pass] .place").count()]

    def pass_cards(self, *names):
        for name in names or self.enough_to_pass():
            self.press(self.card(name))
        self.proceed()

    def proceed(self):
        self.press(self.page.locator(CONTINUE))
        self.wait()

    def shows(self, selector):
        return self.page.locator(selector).count() > 0

    def start_playing(self, until):
        """From now on a script in the page plays, until the selector `until` matches."""
        self.page.evaluate(_PLAY_ON, [CHOOSABLE, CONTINUE, until])

    def play_hand(self):
        """Passes and plays, by script, until the hand's summary or the game's result."""
        self._play_until("[data-summary], [data-game-over]")

    def play_game(self):
        """Plays by script until the game's result."""
        self._play_until("[data-game-over]")

    def _play_until(self, end):
        self.start_playing(end)
        self.page.locator(end).first.wait_for(timeout=5 * PATIENCE)
        self.wait()

    def finish_hand(self):
        """Plays until one tap can finish the hand, and taps."""
        while not self.shows("[data-action='finish']"):
            self.play()
        self.press(self.action("finish"))
        self.wait()

    def play_again(self):
        """After a pause: right after "See the result" it would be half of a double tap."""
        self.page.wait_for_timeout(600)
        self.press(self.action("again"))

    @property
    def panel(self):
        """The top panel."""
        return self.page.get_by_role("dialog").last

    def menu(self, entry=None):
        """Opens the menu, or an entry by its panel's name (with no panel, by its message id)."""
        first, *further = way_to(entry)
        self.press(self.page.locator(first))
        for step in further:
            self.press(self.page.locator(f"{TOP_PANEL} {step}"))
        if entry:
            expect(self.page.locator(f"{TOP_PANEL} {further[-1]}")).to_have_count(0)
        return self.panel

    def announced(self):
        return self.page.locator("[data-announcements] p").all_text_contents()

    def check_access(self, *rules):
        """Fails on anything that axe-core finds wrong on the screen, by all rules or some."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"() => {{ {_axe()} }}")
        options = {"resultTypes": ["violations"]} | ({"runOnly": rules} if rules else {})
        found = self.page.evaluate("async (o) => (await axe.run(o)).violations", options)
        faults = [(rule["id"], node["html"][:160]) for rule in found for node in rule["nodes"]]
        assert not faults, faults


@cache
def _axe():
    return AXE.read_text(encoding="utf-8")
