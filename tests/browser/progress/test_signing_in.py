"""A second browser: nothing that the player chose or earned is lost by using it."""

import json

from playwright.sync_api import expect

from tests.browser.offline.steps import until

from .careers import join, post, press, read
from .test_data import restore, says


def with_a_wine_felt(visit):
    table = visit(settings={"felt": "wine"})
    until(table, lambda: read(table, "/api/me")["settings"])
    return table


def new_browser_that_closes_the_guide(visit):
    table = visit()
    with table.page.expect_response("**/api/me/settings"):
        table.press(table.page.locator("[data-guide-offer]").get_by_role("button").last)
    return table


def enter(table, code):
    table.menu("data")
    press(table, "I have a code")
    table.panel.get_by_label("Recovery code").fill(code)
    press(table, "Go on as this player")


def test_a_new_browser_takes_the_players_settings_and_replaces_none(visit):
    first, second = with_a_wine_felt(visit), new_browser_that_closes_the_guide(visit)
    with second.page.expect_navigation():
        enter(second, post(first, "/api/me/recovery")["code"])
    says(second, "here are your games")
    first.reload()
    for table in (first, second):
        expect(table.page.locator("html")).to_have_attribute("data-felt", "wine")
    expect(second.page.locator("[data-guide-offer]")).to_have_count(0)


def test_a_restores_settings_show_at_once(visit, tmp_path):
    file = tmp_path / "all.json"
    file.write_text(json.dumps(post(with_a_wine_felt(visit), "/api/me/download")), "utf-8")
    table = new_browser_that_closes_the_guide(visit)
    table.menu("data")
    restore(table, file)
    expect(table.page.locator("html")).to_have_attribute("data-felt", "wine")


def test_a_ranking_that_stays_behind_has_its_code_shown_first(visit):
    target, table = visit(), visit()
    table.expect_errors("409")
    names = [join(one) for one in (target, table)]
    for one in (target, table):
        post(one, f"/api/games/{post(one, '/api/games', {'ranked': True})['id']}/give-up")
    enter(table, post(target, "/api/me/recovery")["code"])
    old_code = table.page.locator("[data-recovery-code]").inner_text()
    table.check_access()
    assert read(table, "/api/me")["nickname"] == names[1]
    with table.page.expect_navigation():
        table.press(table.action("confirm"))
    says(table, "ranking stays with its earlier player")
    assert read(table, "/api/me")["nickname"] == names[0]
    back = post(target, "/api/me/recover", {"code": old_code, "ask_first": False})
    assert back["nickname"] == names[1]
