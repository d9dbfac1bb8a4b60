"""With offline play on, games and saves follow the player, and the page says what it lacks."""

from playwright.sync_api import expect

from ..progress.careers import post, read
from .steps import NETWORK_ERRORS, close, rows, turn_on, until

LONG = {"level": "beginner"}


def save(table):
    table.menu("save")
    table.press(table.action("save"))
    until(table, lambda: rows(table, "save"))
    close(table)


def test_a_game_and_its_save_are_there_on_another_device_and_its_moves_come_back(installed, visit):
    phone = installed(settings=LONG)
    phone.pass_cards()
    save(phone)
    until(phone, lambda: read(phone, "/api/saves")["saves"])
    laptop = visit(go=False)
    post(laptop, "/api/me/recover", post(phone, "/api/me/recovery"))
    laptop.go()
    assert laptop.hand() == phone.hand()
    expect(laptop.menu("save").locator("[data-save=named]")).to_have_count(1)
    close(laptop)
    laptop.play()
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    until(phone, lambda: phone.hand() == laptop.hand())
    phone.context.set_offline(True)
    phone.play()
    assert len(phone.hand()) == 11


def test_a_list_says_what_needs_a_connection(installed):
    table = installed(settings=LONG)
    # The test's own requests still get through, so this is done where the device cannot hear of it.
    table.context.set_offline(True)
    ended = post(table, "/api/games")["id"]
    post(table, "/api/saves", {"game": ended, "name": "On the server"})
    post(table, f"/api/games/{ended}/give-up")
    for offline in (True, False):
        table.context.set_offline(offline)
        panel = table.menu("save")
        expect(panel.locator("[data-partial]")).to_have_count(int(offline))
        expect(panel.locator("[data-save=named]")).to_have_count(int(not offline))
        expect(panel.locator("[data-no-saves]")).to_have_count(0)
        close(table)
        table.press(table.menu("records").get_by_role("tab", name="History"))
        expect(table.panel.locator("[data-partial]")).to_have_count(int(offline))
        expect(table.panel.locator("[data-past-game]")).to_have_count(int(not offline))
        close(table)


def test_turning_it_off_first_sends_what_is_only_on_the_device(installed):
    table = installed(settings=LONG)
    table.context.set_offline(True)
    table.pass_cards()
    save(table)
    hand = table.hand()
    table.menu("offline")
    table.press(table.action("offline-off"))
    expect(table.panel.get_by_role("alert")).to_contain_text("stays on")
    table.check_access()
    assert rows(table, "open")
    table.context.set_offline(False)
    with table.page.expect_navigation():
        table.press(table.action("offline-off"))
    table.wait()
    assert (table.hand(), len(read(table, "/api/saves")["saves"])) == (hand, 1)
    assert (rows(table, "open"), rows(table, "save")) == ({}, {})
    assert table.page.evaluate("caches.keys()") == []
    expect(table.menu("offline").locator("[data-offline=off]")).to_be_visible()


def test_a_save_made_before_offline_play_loads_with_no_network_and_its_game_goes_on(visit):
    table = visit(settings=LONG)
    table.expect_errors(NETWORK_ERRORS)
    table.pass_cards()
    game, hand = table.state()["id"], table.hand()
    post(table, "/api/saves", {"game": game, "name": "Tren"})
    turn_on(table)
    table.context.set_offline(True)
    table.press(table.menu("save").get_by_role("button", name="Tren").first)
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    table.wait()
    assert table.hand() == hand
    table.play()
    table.context.set_offline(False)
    until(table, lambda: len(read(table, f"/api/games/{game}")["hand"]) == 12)
    assert [one["standing"] for one in read(table, "/api/games")["games"]] == ["casual"]
