import pytest
from playwright.sync_api import expect

from .geometry import resize
from .positions import LAST_TO_PLAY
from .progress.careers import join
from .settings.changing import RULES_TAB, open_tab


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
    for name in ("4", "At random", "Subtracts"):
        dialog.get_by_role("radio", name=name, exact=True).tap()
    for name in ("Take out hand 4", "Take out hand 1", "Add: right"):
        dialog.get_by_role("button", name=name).tap()
    dialog.get_by_role("radio", name="King of spades").tap()
    dialog.get_by_label("Points for the king of spades").fill("-4")
    dialog.get_by_role("button", name="One point less").tap()
    # From the last, as one that is turned on may hide some that follow it.
    for rule in reversed(dialog.locator("details").get_by_role("switch").all()[1:]):
        rule.tap()
    deal(table)

    state = table.state()
    assert state["level"] == "beginner"
    assert state["rules"] == {
        "target": 33,
        "passing": True,
        "first_lead": "random",
        "points_on_first_trick": True,
        "moon": "subtract",
        "queen_breaks_hearts": True,
        "queen_locked": True,
        "jack_of_diamonds": True,
        "tie": "play_on",
        "pass_size": 4,
        "pass_cycle": ["right", "across", "right"],
        "hearts_any_time": True,
        "values": {"KS": -5},
        "sun": True,
        "no_trick_bonus": True,
        "exact_target_halves": True,
        "seats": 4,
        "partners": False,
    }
    expect(table.action("score-sheet")).to_contain_text("Game to 33 House rules")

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
    dialog.get_by_role("radio", name="100", exact=True).tap()
    deal(table)
    assert table.state()["rules"]["target"] == 100


@pytest.mark.parametrize("keys", [["End", *["Backspace"] * 3], ["Control+a", *"2000"]])
@pytest.mark.parametrize("where", ["new-game", "settings"])
def test_a_mistyped_target_deals_nothing_and_is_not_remembered(visit, where, keys):
    table = visit(game=LAST_TO_PLAY)
    game = table.state()["id"]
    if where == "settings":
        open_tab(table, RULES_TAB)
    else:
        table.menu(where)
    table.panel.locator("summary").tap()
    for key in keys:
        table.panel.get_by_label("Another target").press(key)
    table.panel.locator("summary").tap()
    table.panel.get_by_role("button", name="New game" if where == "settings" else "Deal").tap()

    expect(table.panel.get_by_text("Type a whole number")).to_be_in_viewport(ratio=1)
    expect(table.page.locator("[role=dialog]")).to_have_count(2)
    table.reload()
    assert table.state()["id"] == game
    table.menu("new-game")
    deal(table)
    assert table.state()["rules"]["target"] == 100


@pytest.mark.parametrize("joined", [False, True])
def test_the_dialog_shows_whole_and_speaks_of_ranking_only_to_those_in_it(visit, joined):
    table = visit(game=LAST_TO_PLAY, language="es", settings={"ranked": joined}, go=False)
    if joined:
        join(table)
    table.go()
    with table.page.expect_response("**/api/me"):
        dialog = table.menu("new-game")
    expect(dialog.locator("summary")).to_have_text("Reglas: Clásicas Partida a 100 puntos")
    expect(dialog.get_by_role("switch")).to_have_count(int(joined))
    assert ("clasifica" in dialog.inner_text()) == joined
    out_of_sight = "(body) => body.scrollHeight - body.clientHeight"
    for size in [(360, 640), (640, 360)]:
        resize(table, size)
        assert dialog.locator(".body").evaluate(out_of_sight) == 0, size


def test_a_dialog_that_scrolls_shows_that_it_does(visit):
    table = visit((640, 360))
    dialog = table.menu("new-game")
    dialog.locator("summary").tap()
    sign = dialog.locator("[data-more-below]")
    expect(sign).to_be_in_viewport(ratio=1)
    dialog.locator(".body").evaluate("(body) => body.scrollTo(0, body.scrollHeight)")
    expect(sign).to_have_count(0)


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
