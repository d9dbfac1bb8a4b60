"""The result offers nothing that needs a server while there is none."""

from playwright.sync_api import expect

from .steps import close


def test_the_ranking_is_offered_only_once_the_server_is_back(installed):
    table = installed()
    offer = table.page.locator("[data-offer=nickname]")
    table.context.set_offline(True)
    table.play_game()
    # The records also ask who the player is, so by now the result has had its answer.
    expect(table.menu("records").locator("[data-figure=games] dd").first).to_have_text("1")
    close(table)
    expect(offer).to_have_count(0)
    table.context.set_offline(False)
    table.play_again()
    expect(table.page.locator("[data-game-over]")).to_have_count(0)
    table.play_game()
    expect(offer).to_be_visible()
