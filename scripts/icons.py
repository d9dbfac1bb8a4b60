"""Draws the app's icons from the page's mark: `python -m scripts.icons`. It needs Chromium."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

WEB = Path(__file__).parents[1] / "web"
FELT = "#14532d"
# Name, side in pixels, the mark's share of it, and the corners' radius in per cent. A phone cuts
# the last two to its own shape, so they fill their square and keep the mark to its middle.
ICONS = [
    ("192", 192, 82, 22),
    ("512", 512, 82, 22),
    ("maskable", 512, 64, 0),
    ("apple-touch", 180, 78, 0),
]


def main() -> None:
    mark = (WEB / "src/ui/styles/mark.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, side, share, radius in ICONS:
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(
                f"<style>div {{ position: fixed; inset: 0; display: grid; place-items: center;"
                f" border-radius: {radius}%; background: {FELT} }} svg {{ width: {share}% }}"
                f"</style><div>{mark}</div>"
            )
            page.screenshot(path=WEB / f"public/icons/{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
