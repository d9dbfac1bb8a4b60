from playwright.sync_api import expect

from corazones.progress.rating import ANCHORS, PROVISIONAL_GAMES
from tests.browser.driver import DESKTOP
from tests.support.client import new_game, ok

from .careers import join, play_until, post, press, read


def name_is(table, nickname, action):
    table.panel.get_by_role("textbox", name="Nickname").fill(nickname)
    press(table, action)


def give_up_ranked(table, level):
    game = post(table, "/api/games", {"ranked": True, "level": level})
    post(table, f"/api/games/{game['id']}/give-up")


def test_joining_renaming_and_leaving(visit):
    table, taken = visit(), join(visit(go=False))
    table.expect_errors("422")
    expect(table.menu("ranking")).to_contain_text("worldwide only if the server is public")
    press(table, "Choose a nickname")
    for nickname, reason in [
        ("  ", "Type a nickname"),
        (taken.upper(), "Someone else has"),
        ("n" * 21, "at most 20"),
        ("\u3164", "cannot be seen"),
    ]:
        name_is(table, nickname, "Join")
        expect(table.panel.get_by_role("alert")).to_contain_text(reason)
    table.check_access()
    name_is(table, "李雷 Ñandú", "Join")
    expect(table.panel).to_contain_text("Finish a ranked game")

    give_up_ranked(table, "beginner")
    press(table, "Change nickname")
    name_is(table, "<b>{ $x }</b>", "Save")
    own = table.page.locator("tr[aria-current]")
    expect(own).to_contain_text("<b>{ $x }</b> provisional")
    press(table, "Change nickname", "Leave the boards")
    expect(own).to_have_count(0)
    assert read(table, "/api/me")["nickname"] is None


def test_a_board_shows_its_top_the_anchors_and_the_players_neighbours(visit, own_server):
    for number in range(24):
        with own_server.client() as client:
            ok(client.put("/api/me", json={"nickname": f"rival {number}"}))
            game = new_game(client, ranked=True, level="intermediate")
            ok(client.post(f"/api/games/{game['id']}/give-up"))
    table = visit(DESKTOP, url=own_server.url)
    join(table, "Tail")
    for _ in range(2):
        give_up_ranked(table, "beginner")
    panel = table.menu("ranking")
    expect(panel).to_contain_text("Provisional, with no place yet: 2 of 20 games")
    expect(panel.locator("[data-place]")).to_have_count(0)
    expect(panel.locator("tbody th")).to_have_count(23)
    expect(panel.locator("tbody th").last).to_contain_text("Tail")
    assert table.values("[data-anchor]", "data-anchor") == list(reversed(ANCHORS))
    expect(panel.locator("tbody")).to_have_count(2)
    for part in panel.locator("tbody").all():
        values = [int(text) for text in part.locator(".value").all_text_contents()]
        assert values == sorted(values, reverse=True)
    table.check_access()
    panel.get_by_role("tab", name="Wins").click()
    expect(panel).to_contain_text("No one is on this board yet")


def test_a_provisional_player_is_listed_apart_and_takes_no_settled_players_place(visit, own_server):
    with own_server.client() as client:
        ok(client.put("/api/me", json={"nickname": "Newcomer"}))
        ok(client.post(f"/api/games/{new_game(client, ranked=True)['id']}/give-up"))
    table = visit(url=own_server.url)
    join(table, "Veteran")
    for _ in range(PROVISIONAL_GAMES):
        give_up_ranked(table, "beginner")
    entries = read(table, "/api/ranking")["entries"]
    assert [entry["nickname"] for entry in entries] == ["Newcomer", "Veteran"]

    panel = table.menu("ranking")
    expect(panel).to_contain_text("Place 1")
    expect(panel.locator("[data-place]")).to_have_text(["1"])
    expect(panel.locator("table:not([data-provisional]) tbody th")).to_have_text(["Veteran"])
    expect(panel.locator("[data-provisional] tbody th")).to_have_text(["Newcomer provisional"])
    table.check_access()


def test_ranked_is_chosen_remembered_and_its_result_rated(visit):
    table = visit(settings={"level": "beginner"})
    ranked = table.page.get_by_role("radio", name="Ranked")
    table.menu("new-game")
    table.press(ranked)
    expect(table.panel).to_contain_text("Choose a nickname")
    table.page.keyboard.press("Escape")
    expect(table.page.get_by_role("radio", name="Casual")).to_be_checked()
    table.press(ranked)
    name_is(table, "Chooser", "Join")
    expect(table.panel).to_contain_text("Counts for the ranking too")
    table.check_access()
    table.press(table.action("deal"))
    expect(table.page.get_by_role("dialog")).to_have_count(0)

    state = play_until(table, table.state(), lambda state: state["phase"] == "over")
    table.reload()
    after = state["ranked_result"]["rating_after"]
    expect(table.page.locator("[data-counted=finished]")).to_contain_text(str(after))
    table.play_again()
    expect(ranked).to_be_checked()

    table.reload()
    table.menu("ranking").get_by_role("tab", name="Hands").click()
    own = table.page.locator("[data-board=hands] tr[aria-current] .value")
    expect(own).to_have_text(str(len(state["scores"])))
    table.panel.get_by_role("radio", name="Master").check()
    expect(own).to_have_count(0)
