"""One of the monkey's people: a real page, which notes its errors and its acknowledged moves."""

import sys
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from playwright.sync_api import APIResponse, Browser, ConsoleMessage
from playwright.sync_api import Error as PlaywrightError

from harness.browsing import CHOOSABLE, CONTINUE, PHONE

from ..page.monkey import STAY_HERE

WITNESS = """{
  const fetching = window.fetch;
  window.fetch = async (request, ...rest) => {
    const move = request.url?.endsWith("/moves") && (await request.clone().json());
    const response = await fetching(request, ...rest);
    if (move && response.ok) acknowledged(request.url, move);
    return response;
  };
}"""
# Makes the move that the page offers, or dismisses what is in its way. True if it did anything.
PLAY = f"""async (pick) => {{
  const all = (selector) => [...document.querySelectorAll(selector)];
  const close = all("[role=dialog] .head button").at(-1);
  const button = close ?? all("[data-action=back]")[0] ?? all({CONTINUE!r})[0];
  // Outside the pass, a stray tap may have lifted the only card that can be played.
  const passing = document.querySelector("[data-pass]");
  const cards = all({CHOOSABLE!r}).filter((card) => !passing || card.ariaPressed !== "true");
  const target = button ?? cards[Math.floor(pick * cards.length)];
  target?.click();
  if (!button && !passing) {{
    await new Promise(requestAnimationFrame);
    if (target?.isConnected) target.click();
  }}
  return Boolean(target);
}}"""


def _answer(reply: APIResponse) -> Any:
    if not reply.ok:
        sys.exit(f"{reply.url}: {reply.text()}")
    return reply.json() if reply.body() else None


class Person:
    def __init__(self, browser: Browser, url: str, errors: list[str]) -> None:
        self.context = browser.new_context(
            base_url=url, viewport=PHONE, has_touch=True, locale="es", reduced_motion="reduce"
        )
        self.context.add_init_script(STAY_HERE)
        self.errors, self.cut = errors, False
        self.acknowledged: dict[tuple[str, int], list[str]] = {}
        self.context.on("console", self._hear)
        self.context.on("weberror", lambda thrown: errors.append(str(thrown.error)))
        self.context.expose_function("acknowledged", self._note)
        self.context.add_init_script(WITNESS)
        self.page = self.context.new_page()

    def get(self, path: str) -> Any:
        return _answer(self.context.request.get(f"/api/{path}"))

    def post(self, path: str, refusals: Collection[str] = (), **body: object) -> Any:
        """None if it is refused for one of these reasons."""
        reply = self.context.request.post(f"/api/{path}", data=body or None)
        return None if not reply.ok and reply.json()["reason"] in refusals else _answer(reply)

    def become_a_stranger(self) -> None:
        """With no table to go on following, and no wait for having walked out of one."""
        self.connect(True)
        self.page.goto("about:blank")
        self.context.clear_cookies()

    def open_invitation(self, code: str) -> None:
        # A change of the fragment alone would load nothing.
        self.page.goto("about:blank")
        self.page.goto(f"/#table={code}")

    def watch(self) -> bool:
        """Takes an invitation's offer to watch, if it shows. True once the page is watching."""
        self.page.evaluate("document.querySelector('[data-action=watch]')?.click()")
        return self.shows("[data-watching]")

    def play(self, pick: float) -> bool:
        with suppress(PlaywrightError):
            return bool(self.page.evaluate(PLAY, pick))
        return False

    def connect(self, connected: bool) -> None:
        self.cut = not connected
        self.context.set_offline(self.cut)

    def shows(self, selector: str) -> bool:
        return self.page.locator(selector).count() > 0

    def _hear(self, said: ConsoleMessage) -> None:
        # Chromium logs each request that fails, or is refused.
        expected = "net::ERR_" in said.text or "status of 4" in said.text
        if said.type == "error" and not expected:
            self.errors.append(f"{said.text} {said.location['url']}")

    def _note(self, url: str, move: Any) -> None:
        key, cards = (url.split("/")[-2], move["version"]), sorted(move["cards"])
        if self.acknowledged.setdefault(key, cards) != cards:
            self.errors.append(f"Two moves were acknowledged as {key}.")
