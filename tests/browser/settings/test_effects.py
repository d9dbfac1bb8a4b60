"""Each setting, changed in its panel, shows on the table at once, and again after a reload."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from corazones import Game, Rules

from ..driver import CONTINUE, DESKTOP
from ..positions import LAST_TO_PLAY
from ..saves.files import drop_game
from .changing import RULES_TAB, TAB_OF, change, close_panels, control, open_tab

_COUNT_FLIGHTS = """() => {
  if (window.flights === undefined) {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
      if (timing.duration) flights += 1;
      return animate.call(this, frames, timing);
    };
  }
  window.flights = 0;
}"""


def style(table, selector, name, part=None):
    read = "(element, [name, part]) => getComputedStyle(element, part)[name]"
    return table.page.locator(selector).first.evaluate(read, [name, part])


def felt(table):
    return style(table, "body", "backgroundColor", "::before")


def back(table):
    return style(table, "[data-seat] [data-card-back]", "backgroundColor")


def diamonds(table):
    return style(table, "[data-hand] [data-face='4D']", "color")


def portraits_on_cards(table):
    return table.page.locator("[data-hand] img").count()


def first_cards(table):
    return " ".join(table.hand()[:3])


def scores_shown(table):
    return [part for part in ("total", "points") if table.shows(f"[data-seat='1'] [data-{part}]")]


def count_shown(table):
    table.page.wait_for_load_state("networkidle")  # the strips load after the table
    return table.shows("[data-count]")


def one_tap_plays(table):
    drop_game(table, LAST_TO_PLAY)
    table.card("3C").tap()
    expect(table.page.locator("[data-card='3C']:not([aria-pressed=true])")).to_have_count(0)
    table.wait()
    return "3C" not in table.hand()


def cards_fly(table):
    drop_game(table, LAST_TO_PLAY)
    table.page.evaluate(_COUNT_FLIGHTS)
    table.play("3C")
    return table.page.evaluate("flights") > 0


# By setting: how to see it, what is seen by default, and what is seen with each other value.
LOOKS = {
    "felt": (felt, "rgb(20, 83, 45)", {"wine": "rgb(90, 26, 43)"}),
    "back": (back, "rgb(168, 28, 48)", {"blue": "rgb(31, 76, 156)"}),
    "deck": (
        diamonds,
        "rgb(18, 56, 200)",
        {"classic": "rgb(200, 16, 46)", "colourBlind": "rgb(201, 130, 0)"},
    ),
    "faces": (portraits_on_cards, 4, {"plain": 0}),
    "sort": (first_cards, "3C 9C AC", {"falling": "AC 9C 3C", "rank": "2H 3C 4D"}),
    "scoreboard": (
        scores_shown,
        ["total", "points"],
        {"none": [], "hand": ["points"], "totals": ["total"]},
    ),
    "counting": (count_shown, False, {None: True}),
}


def test_each_look_shows_on_the_table_and_after_a_reload(visit):
    table, chosen = visit(game=LAST_TO_PLAY), {}
    for name, (look, usual, others) in LOOKS.items():
        assert look(table) == usual, name
        open_tab(table, TAB_OF[name])
        for value, seen in others.items():
            table.press(control(table, name, value))
            assert look(table) == seen, name
        chosen[name] = seen
        close_panels(table)
    table.reload()
    assert {name: look(table) for name, (look, _, _) in LOOKS.items()} == chosen


@pytest.mark.parametrize(
    ("name", "look", "usual"), [("animations", cards_fly, True), ("oneTap", one_tap_plays, False)]
)
def test_a_switch_changes_how_a_card_is_played_and_stays(visit, name, look, usual):
    table = visit(game=LAST_TO_PLAY, motion=name == "animations")
    assert look(table) == usual
    change(table, name)
    assert look(table) != usual
    table.reload()
    assert look(table) != usual


def test_the_settings_of_pace_reach_the_table_at_once_and_after_a_reload(visit):
    """What each of them does is tested on the page's controller, in `web/tests`."""
    table = visit(game=LAST_TO_PLAY)
    switches = {"holdTrick": True, "autoPlay": True, "summary": False}
    open_tab(table, TAB_OF["speed"])
    table.press(control(table, "speed", "fastest"))
    for name in switches:
        table.press(control(table, name))
    close_panels(table)
    for _ in range(2):
        table.play()
        assert table.shows(CONTINUE) and table.page.locator("[data-played]").count() == 4
        table.reload()
    open_tab(table, TAB_OF["speed"])
    expect(control(table, "speed", "fastest")).to_be_checked()
    for name, on in switches.items():
        expect(control(table, name)).to_be_checked(checked=on)


def test_each_card_size_is_visibly_larger_and_the_preview_shows_it_as_it_is(visit):
    table = visit(game=LAST_TO_PLAY)
    open_tab(table, TAB_OF["cardSize"])
    widths = []
    for size in ("small", "normal", "large", "huge"):
        table.press(control(table, "cardSize", size))
        widths.append(table.card("QS").bounding_box()["width"])
        preview = table.page.locator("[data-preview] [data-face='QS']")
        assert preview.bounding_box()["width"] == widths[-1]
    assert all(larger - smaller >= 4 for smaller, larger in pairwise(widths)), widths
    table.reload()
    assert table.card("QS").bounding_box()["width"] == widths[-1]


def test_the_language_changes_at_once_and_stays(visit):
    table = visit(game=LAST_TO_PLAY, language="en")
    change(table, "language", "es")
    for _ in range(2):
        expect(table.action("menu")).to_have_text("Menú")
        expect(table.page.locator("html")).to_have_attribute("lang", "es")
        expect(table.card("QS")).to_have_accessible_name("reina de picas")
        table.reload()


def test_the_names_show_as_text_and_stay(visit):
    names = ["María José", "<img src=x onerror=a", '../a"b', "{ $name } <b>&amp;", "Jo", "李雷"]
    table = visit(DESKTOP, game=Game.new(Rules(seats=6), seed=1))
    open_tab(table, TAB_OF["names"])
    for field, name in zip(table.panel.get_by_role("textbox").all(), names, strict=True):
        field.fill(name)
    expect(table.page.locator("[data-preview]")).to_contain_text(names[2])
    for _ in range(2):
        expect(table.page.locator("[data-seat] [data-name]")).to_have_text(names)
        assert not table.shows("img[src=x]")
        table.reload()


def test_rules_leave_the_game_alone_and_apply_to_the_next(visit):
    table = visit(game=LAST_TO_PLAY)
    open_tab(table, RULES_TAB)
    table.press(table.panel.locator("summary"))
    table.panel.locator("[name=target]").fill("42")
    table.press(table.panel.get_by_role("switch").first)
    close_panels(table)
    table.reload()
    expect(table.action("score-sheet")).to_contain_text("100")

    open_tab(table, RULES_TAB)
    table.press(table.panel.get_by_role("button", name="New game"))
    table.press(table.action("deal"))
    expect(table.action("score-sheet")).to_contain_text("42")
    table.wait()
    assert not table.shows("[data-pass]")


def test_a_reset_brings_back_the_defaults_and_can_be_undone(visit):
    own = {"felt": "wine", "sort": "falling", "names": ["Ana", "", "", ""], "ranked": True}
    table = visit(game=LAST_TO_PLAY, settings=own)

    def look():
        return felt(table), first_cards(table), table.page.locator("[data-name]").first.inner_text()

    open_tab(table, TAB_OF["names"])
    table.press(table.action("reset-settings"))
    assert look() == ("rgb(20, 83, 45)", "3C 9C AC", "You")
    table.press(table.page.locator("[data-toast] button"))
    assert look() == ("rgb(90, 26, 43)", "AC 9C 3C", "Ana")
    table.press(table.action("reset-settings"))
    table.reload()
    assert look() == ("rgb(20, 83, 45)", "3C 9C AC", "You")
    assert table.page.evaluate("JSON.parse(localStorage['corazones.settings']).values.ranked")


def test_the_notice_of_a_reset_is_in_the_language_that_the_reset_brings(visit):
    table = visit(game=LAST_TO_PLAY, language="es", settings={"language": "en"})
    open_tab(table, TAB_OF["names"])
    table.press(table.action("reset-settings"))
    expect(table.page.locator("[data-toast] button")).to_have_text("Deshacer")
    expect(table.page.locator("[data-toast]")).to_contain_text("Los ajustes vuelven")


def test_settings_come_back_from_the_server_when_the_browsers_storage_is_wiped(visit):
    table = visit(game=LAST_TO_PLAY)
    with table.page.expect_response("**/api/me/settings"):
        change(table, "felt", "wine")
    table.page.evaluate("localStorage.clear()")
    table.reload()
    assert felt(table) == "rgb(90, 26, 43)"
