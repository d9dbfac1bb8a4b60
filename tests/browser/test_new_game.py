from playwright.sync_api import expect

from .positions import LAST_TO_PLAY


def deal(table):
    table.press(table.action("deal"))
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    table.wait()


def test_a_new_game_has_the_chosen_level_and_rules_and_they_are_remembered(visit):
    table = visit()
    dialog = table.menu("new-game")
    assert dialog.get_by_role("group", name="Difficulty").get_by_role("radio").count() == 4
    dialog.get_by_role("radio", name="Beginner").tap()
    dialog.locator("summary").tap()
    dialog.get_by_label("Another target").fill("33")
    for rule in dialog.locator("details").get_by_role("switch").all():
        rule.tap()
    deal(table)

    state = table.state()
    assert state["level"] == "beginner"
    assert state["rules"] == {
        "target": 33,
        "passing": False,
        "first_lead": "random",
        "points_on_first_trick": True,
        "moon": "subtract",
        "queen_breaks_hearts": True,
        "queen_locked": True,
        "jack_of_diamonds": True,
        "tie": "play_on",
    }
    expect(table.action("score-sheet")).to_contain_text("Hand 1 · to 33 Beginner")

    table.reload()
    table.menu("give-up")
    with table.page.expect_response("**/api/games"):
        table.press(table.action("confirm"))
    assert table.state()["id"] != state["id"]
    assert table.api.get(f"/api/games/{state['id']}").json()["given_up"]
    assert (table.state()["level"], table.state()["rules"]) == ("beginner", state["rules"])


def test_a_target_that_is_no_target_is_explained_and_not_used(visit):
    table = visit()
    dialog = table.menu("new-game")
    dialog.locator("summary").tap()
    for text in ("0", "1001", "2.5", "abc", ""):
        dialog.get_by_label("Another target").fill(text)
        expect(dialog).to_contain_text("Type a whole number from 1 to 1,000.")
    deal(table)
    assert table.state()["rules"]["target"] == 100


def test_back_and_escape_close_the_top_panel_and_keep_the_game(visit):
    table = visit(game=LAST_TO_PLAY)
    dialogs, hand = table.page.locator("[role=dialog]"), table.hand()
    for close in (table.page.go_back, lambda: table.page.keyboard.press("Escape")):
        table.menu("new-game")
        expect(dialogs).to_have_count(2)
        close()
        expect(dialogs).to_have_count(1)
        close()
        expect(dialogs).to_have_count(0)
        assert table.hand() == hand
