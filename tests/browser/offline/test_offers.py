"""The result offers nothing that needs a server while there is none."""

from playwright.sync_api import expect

from ..driver import PATIENCE
from .steps import SHORT


def test_the_ranking_is_offered_only_once_the_server_is_back(installed):
    table = installed(settings=SHORT | {"seen": ["quick"]})
    offer = table.page.locator("[data-offer=nickname]")
    table.context.set_offline(True)
    # The result's question to the server can wait behind the device's work, so wait for it to fail.
    with table.page.expect_event(
        "requestfailed", lambda request: request.url.endswith("/api/ranking"), timeout=5 * PATIENCE
    ):
        table.play_game()
    expect(offer).to_have_count(0)
    # Two wins at one level would bring the offer of a harder one instead.
    table.press(table.menu("new-game").locator("label:has(input[value=intermediate])"))
    table.press(table.action("deal"))
    expect(table.page.locator("[data-game-over]")).to_have_count(0)
    table.context.set_offline(False)
    table.play_game()
    expect(offer).to_be_visible()
