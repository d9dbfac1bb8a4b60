"""The taps that lead from the table to each entry of the menu, or of a panel that lists more."""

from playwright.sync_api import Page

TOP_PANEL = ":not([inert]) > [role=dialog]"

_UNDER_TILE = {
    "today": ("puzzles", "editor", "challenges"),
    "settings": ("offline", "phone", "data"),
}
_UNDER_SCORES = ("people", "hint", "undo", "review", "pointsLost", "share", "fairPlay", "give-up")


def way_to(entry: str | None) -> list[str]:
    """Selectors, to be tapped in order. With no entry, the way ends at the menu."""
    first = "[data-action=score-sheet]" if entry in _UNDER_SCORES else "[data-action=menu]"
    tiles = [tile for tile, entries in _UNDER_TILE.items() if entry in entries]
    return [first, *(f"[data-menu='{name}']" for name in [*tiles, entry] if name)]


def open_entry(page: Page, entry: str) -> None:
    for selector in way_to(entry):
        page.locator(selector).last.click()
