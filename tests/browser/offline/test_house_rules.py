from playwright.sync_api import expect


def test_house_rules_are_checked_and_played_with_no_server(installed, own_server):
    table = installed(url=own_server.url)
    own_server.stop()
    table.reload()
    dialog = table.menu("new-game")
    dialog.locator("summary").tap()
    dialog.get_by_role("radio", name="Spot").tap()
    dialog.get_by_role("radio", name="5", exact=True).tap()
    dialog.locator("[name=points]").fill("31")
    expect(dialog).to_contain_text("the points for queen of spades must be a whole number")
    dialog.locator("[name=points]").fill("30")
    table.action("deal").tap()
    expect(table.page.locator("[data-pass] .place")).to_have_count(5)
    table.wait()

    table.play_hand()
    scores = [int(score) for score in table.page.locator("[data-score]").all_text_contents()]
    assert sum(scores) in (134, 3 * 134)
    expect(table.page.get_by_role("img", name="queen of spades (30 points)")).to_be_visible()
