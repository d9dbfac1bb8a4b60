"""Takes the README's picture: one game in mid-trick with a hint, on a desktop beside a phone.

python -m scripts.picture
"""

from base64 import b64encode
from collections import Counter
from pathlib import Path

from playwright.sync_api import Browser, ViewportSize

from corazones import Game, View, computer, dumps
from harness.browsing import DESKTOP, browsing, wait_for_player

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "table.png"
PHONE: ViewportSize = {"width": 390, "height": 720}
FRAME: ViewportSize = {"width": 1810, "height": 820}

_STYLE = """
  body { display: flex; align-items: center; justify-content: center; gap: 40px; height: 100vh;
         margin: 0; background: radial-gradient(at 50% 0, #2b3431, #111514); }
  img { height: 720px; border-radius: 14px; box-shadow: 0 0 0 1px #fff3, 0 16px 40px #000a; }
  img + img { border-radius: 26px; box-shadow: 0 0 0 10px #050606, 0 0 0 12px #59615e; }
"""


def is_telling(view: View) -> bool:
    """The player may discard from a colourful hand, last to a trick with the queen in it."""
    trick = [str(card) for _, card in view.trick]
    courts = sum(str(card)[0] in "JQK" for card in view.legal)
    suits = Counter(card.suit for card in view.legal)
    colourful = suits.total() >= 11 and courts >= 3 and max(suits.values()) <= 4
    return view.seat == 0 and len(trick) == 3 and "QS" in trick and colourful


def telling_moment() -> Game:
    rival = computer("intermediate", seed=1)
    for seed in range(1000):
        game = Game.new(seed=seed)
        while game.turn is not None:
            view = game.view(game.turn)
            if len(game.scores) >= 3 and is_telling(view):
                return game
            game = game.apply(rival.choose(view))
    raise SystemExit("No game had such a moment.")


def screenshot(
    browser: Browser, address: str, game: Game, size: ViewportSize, language: str
) -> bytes:
    with browser.new_context(viewport=size, locale=language, device_scale_factor=2) as context:
        context.request.post(f"{address}api/games/import", data=dumps(game).encode())
        settings = {"version": 1, "changed": 1, "values": {"seen": ["guide"]}}
        context.request.put(f"{address}api/me/settings", data=settings)
        page = context.new_page()
        page.goto(address, wait_until="networkidle")
        wait_for_player(page)
        for dismiss in page.locator("[data-resumed] button").all():
            dismiss.click()
        page.locator("[data-action='hint']").click()
        page.locator("[data-hint]").wait_for()
        page.mouse.move(0, 0)
        page.wait_for_timeout(1000)
        return page.screenshot()


def main() -> None:
    game = telling_moment()
    with browsing() as (browser, address):
        shots = [
            screenshot(browser, address, game, DESKTOP, "en"),
            screenshot(browser, address, game, PHONE, "es"),
        ]
        images = [f'<img src="data:image/png;base64,{b64encode(shot).decode()}">' for shot in shots]
        page = browser.new_page(viewport=FRAME)
        page.set_content(f"<!doctype html><style>{_STYLE}</style>{''.join(images)}")
        page.screenshot(path=PICTURE)
    print(f"Wrote {PICTURE}.")


if __name__ == "__main__":
    main()
