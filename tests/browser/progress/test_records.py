import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import DESKTOP
from tests.progress.built import LOSS, ONE_HEART, WIN, after_each_hand

from .careers import button, press, upload


def figure(table, name):
    return table.panel.locator(f"[data-figure='{name}'] dd")


def test_records_and_their_charts_follow_the_level_chosen(visit):
    table = visit()
    upload(table, WIN, level="beginner", days_ago=1)
    upload(table, LOSS, level="expert")
    panel = table.menu("records")
    expect(figure(table, "games")).to_have_text("2")
    expect(figure(table, "win_rate")).to_have_text("50%")
    expect(figure(table, "points_per_hand")).to_have_text("11.1")
    expect(figure(table, "best_game")).to_have_text("0")
    expect(panel.get_by_role("img", name="to the latest: 1, 4")).to_be_visible()
    expect(panel).to_contain_text(re.compile(r"Days played in a row\s*2 / 2"))
    expect(panel.locator("[data-par-mean]")).to_contain_text("over 9 hands")
    table.check_access()

    panel.get_by_role("radio", name="Expert").check()
    expect(figure(table, "best_game")).to_have_text("100")
    expect(panel.locator("[data-par-mean]")).to_have_text(re.compile(r"^\+.* over 4 hands"))
    panel.get_by_role("radio", name="Master").check()
    expect(panel).to_contain_text("your records start here")


def test_the_history_pages_and_each_game_opens(visit):
    table = visit(DESKTOP)
    upload(table, LOSS, days_ago=2, helped=True)
    (short,) = after_each_hand([ONE_HEART], target=1)
    for _ in range(30):
        upload(table, short)
    # Par is not this test's business, and 34 hands of it would cost seconds.
    no_pars = {"games": [], "missing": 0, "missing_hands": []}
    table.page.route("**/api/pars?*", lambda route: route.fulfill(json=no_pars))
    table.menu("records").get_by_role("tab", name="History").click()
    listed = table.page.locator("[data-past-game]")
    expect(listed).to_have_count(30)
    press(table, "Show earlier games")
    expect(listed).to_have_count(31)
    expect(button(table, "Show earlier games")).to_have_count(0)
    expect(listed.last).to_contain_text("With help")
    table.check_access()

    listed.last.click()
    expect(table.panel.get_by_role("row").last).to_have_text(re.compile(r"100\s*4\s*0\s*0"))
    expect(table.panel).to_contain_text("sets no best")
    table.check_access()
    # Stepping does not wait for the search.
    table.page.route("**/review/progress", lambda route: None)
    with table.page.expect_response(f"**/{listed.last.get_attribute('data-past-game')}/hands/4"):
        press(table, "Review the hands")
    expect(table.panel).to_contain_text("Review")


def test_a_failed_load_says_so_and_can_be_tried_again(visit):
    table = visit()
    table.expect_errors("ERR_FAILED.*/api/records")
    table.page.route("**/api/records", lambda route: route.abort())
    expect(table.menu("records").get_by_role("alert")).to_be_visible()
    table.page.unroute("**/api/records")
    press(table, "Try again")
    expect(table.panel).to_contain_text("your records start here")


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_panel_has_its_words_and_fits_the_smallest_phone(visit, language):
    table = visit((320, 568), language=language)
    upload(table, WIN)
    too_wide = "(body) => body.scrollWidth - body.clientWidth"
    for name, loaded in [
        ("records", "[data-par-mean]"),
        ("achievements", "[data-achievement]"),
        ("ranking", "[data-anchor]"),
        ("data", "section button"),
    ]:
        panel = table.menu(name)
        panel.locator(loaded).first.wait_for()
        assert panel.get_by_role("group").first.evaluate(too_wide) == 0, name
        table.reload()
