import re
from pathlib import Path

from playwright.sync_api import expect

from corazones import Game, Rules

from ..driver import DESKTOP

HOUSE = Rules(
    target=42,
    passing=False,
    first_lead="random",
    points_on_first_trick=True,
    moon="subtract",
    queen_breaks_hearts=True,
    queen_locked=True,
    jack_of_diamonds=True,
    tie="play_on",
)
# By topic: words that hold under the standard rules, and words that hold under those above.
WORDS = {
    "goal": ("The other cards score nothing", "The jack of diamonds takes off 10"),
    "first": ("holds the 2 of clubs leads it. No heart", "drawn to lead. Even in this trick"),
    "break": (
        "lead a heart until someone has played a heart:",
        "or the queen of spades until someone has played one of those cards on another player's",
    ),
    "moon": ("each rival scores 26", "you take off 26"),
    "end": ("100 or more, the lowest total wins. If the lead is tied, the win is shared", "42 or"),
}


def topic(table, name):
    return table.page.locator(f"[data-topic='help-{name}']")


def test_how_to_play_is_worded_for_the_game_on_the_table_and_not_the_next(visit):
    table = visit(game=Game.new(Rules(), seed=1), settings={"rules": {"moon": "subtract"}})
    table.menu("help")
    for name, (standard, _) in WORDS.items():
        expect(topic(table, name)).to_contain_text(standard)
    expect(topic(table, "pass")).to_be_visible()
    expect(topic(table, "goal").get_by_role("img", name="queen of spades")).to_be_visible()
    table.press(table.panel.get_by_role("tab", name="Strategy"))
    expect(topic(table, "tip-score")).to_be_visible()
    expect(topic(table, "tip-partners")).to_have_count(0)

    table.import_game(Game.new(HOUSE, seed=1))
    table.reload()
    table.menu("help")
    for name, (_, house) in WORDS.items():
        expect(topic(table, name)).to_contain_text(house)
    expect(topic(table, "end")).to_contain_text("all play on")
    expect(topic(table, "pass")).to_have_count(0)
    expect(topic(table, "goal").get_by_role("img", name="jack of diamonds")).to_be_visible()


def test_the_controls_list_every_key_that_the_table_offers(visit):
    table = visit(DESKTOP, settings={"seen": ["guide"]})
    table.action("hint").wait_for()
    offered = {key.upper() for key in table.values("[aria-keyshortcuts]", "aria-keyshortcuts")}
    table.menu("help").get_by_role("tab", name="Controls").click()
    assert len(offered) >= 5
    assert offered <= set(table.panel.locator("kbd").all_inner_texts())


def test_the_about_page_explains_fair_play_and_gives_every_credit(visit):
    table = visit()
    table.press(table.menu("help").get_by_role("tab", name="About"))
    assert topic(table, "fair").locator("p").inner_text().count(".") == 2

    credits = (Path(__file__).parents[3] / "CREDITS.md").read_text(encoding="utf-8")
    rows = [line for line in credits.splitlines() if "`" in line and line.startswith("|")]
    names = re.split(r", ", ", ".join(table.panel.locator("dd b").all_inner_texts()))
    assert len(rows) >= 8
    assert [row for row in rows if not any(name in row for name in names)] == []
    licences = table.api.get(table.panel.get_by_role("link").get_attribute("href"))
    assert "svelte" in licences.text()
