import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import DESKTOP
from tests.progress.built import LOSS, ONE_HEART, WIN, after_each_hand

from .careers import button, press, upload


def figure(table, name):
    return table.panel.locator(f"[data-figure='{name}'] dd")


def tab(table, name):
    table.press(table.panel.get_by_role("tab", name=name))


def test_the_figures_follow_the_level_chosen(visit):
    table = visit()
    upload(table, WIN, level="beginner", days_ago=1)
    upload(table, LOSS, level="expert")
    panel = table.menu("records")
    expect(figure(table, "games")).to_have_text("2")
    expect(figure(table, "won")).to_have_text("1 (50%)")
    expect(figure(table, "points_per_hand")).to_have_text("11.1")
    expect(figure(table, "best_game")).to_have_text("0 points")
    assert len(panel.inner_text().split()) < 60
    table.press(panel.locator("summary"))
    expect(panel.locator("[data-recent] li")).to_have_text(["1", "4"])
    expect(panel).to_contain_text(re.compile(r"Days played in a row\s*2 / 2"))
    table.check_access()

    panel.get_by_role("radio", name="Expert").check()
    expect(figure(table, "best_game")).to_have_text("100 points")
    panel.get_by_role("radio", name="Master").check()
    expect(panel).to_contain_text("your records start here")


def test_nothing_is_analysed_before_the_coachs_tab_whose_chart_rises_with_the_points(visit):
    table = visit()
    upload(table, WIN, level="beginner", days_ago=1)
    upload(table, LOSS, level="expert")
    asked = []
    table.page.on("request", lambda request: asked.append(request.url))
    panel = table.menu("records")
    expect(figure(table, "games")).to_have_text("2")
    tab(table, "History")
    table.press(panel.locator("[data-past-game]").first)
    expect(table.action("fair-play")).to_be_visible()
    table.page.keyboard.press("Escape")
    assert [url for url in asked if re.search("/api/.*(par|review|points-lost)", url)] == []

    tab(table, "Coach")
    expect(panel.locator("[data-par-mean]")).to_contain_text("over 9 hands")
    win, loss = map(float, table.values("[role=tabpanel] [role=img] circle", "cy"))
    assert loss < win
    table.check_access()
    panel.get_by_role("radio", name="Expert").check()
    expect(panel.locator("[data-par-mean]")).to_have_text(re.compile(r"^\+.* over 4 hands"))


def test_the_history_pages_and_each_game_opens(visit):
    table = visit(DESKTOP)
    upload(table, LOSS, days_ago=2, helped=True)
    (short,) = after_each_hand([ONE_HEART], target=1)
    for _ in range(30):
        upload(table, short)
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
        ("records", "[data-figure]"),
        ("achievements", "[data-achievement]"),
        ("ranking", "[data-anchor]"),
        ("data", "section button"),
    ]:
        panel = table.menu(name)
        panel.locator(loaded).first.wait_for()
        for fold in panel.locator("summary").all():
            table.press(fold)
        assert panel.get_by_role("group").first.evaluate(too_wide) == 0, name
        table.reload()
