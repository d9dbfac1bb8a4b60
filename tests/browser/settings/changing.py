"""Changing a setting through its panel."""

TABS = {
    0: ("cardSize", "felt", "back", "deck", "faces", "sort"),
    1: ("speed", "animations", "holdTrick", "oneTap", "autoPlay", "scoreboard", "summary"),
    2: ("sound", "volume", "language", "names"),
}
TAB_OF = {name: tab for tab, names in TABS.items() for name in names} | {"counting": 1}
RULES_TAB = 3


def open_tab(table, tab):
    table.press(table.menu("settings").get_by_role("tab").nth(tab))


def control(table, name, value=None):
    """The switch of a setting, or the button for one of its values."""
    setting = table.page.locator(f"[data-setting='{name}']")
    return setting.locator(f"[value='{value}']") if value else setting.get_by_role("switch")


def close_panels(table):
    while table.shows("[role=dialog]"):
        table.page.keyboard.press("Escape")


def change(table, name, value=None):
    open_tab(table, TAB_OF[name])
    table.press(control(table, name, value))
    close_panels(table)
