from playwright.sync_api import expect

from corazones.progress.rating import ANCHORS, PROVISIONAL_GAMES
from tests.browser.driver import DESKTOP
from tests.browser.test_new_game import deal
from tests.support.client import new_game, ok

from .careers import join, play_until, post, press, read

STORED_CHOICE = "JSON.parse(localStorage['corazones.settings']).values.ranked"


def ranked_switch(table):
    return table.panel.get_by_role("switch", name="Ranked game", exact=True)


def name_is(table, nickname, action):
    table.panel.get_by_role("textbox", name="Nickname").fill(nickname)
    press(table, action)


def give_up_ranked(table, level):
    game = post(table, "/api/games", {"ranked": True, "level": level})
    post(table, f"/api/games/{game['id']}/give-up")


def test_joining_renaming_and_leaving(visit):
    table, taken = visit(), join(visit(go=False))
    table.expect_errors("422")
    table.press(table.menu("ranking").locator("summary"))
    expect(table.panel.get_by_text("worldwide only if the address is public")).to_be_visible()
    press(table, "Join")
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
    press(table, "Change nickname", "Leave the ranking")
    expect(own).to_have_count(0)
    assert read(table, "/api/me")["nickname"] is None
    assert table.page.evaluate(STORED_CHOICE) is False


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
    expect(panel).to_contain_text("2 of the 20 games that earn a place")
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


def test_joining_says_what_it_means_and_the_next_game_is_ranked_and_rated(visit):
    table = visit(settings={"level": "beginner"})
    table.menu("ranking")
    press(table, "Join")
    expect(table.panel).to_contain_text("taking a hint or undoing counts as last place")
    expect(table.panel).to_contain_text("The game in progress stays casual")
    name_is(table, "Chooser", "Join")
    expect(table.panel.get_by_role("switch")).to_be_checked()
    assert table.state()["standing"] == "casual"
    table.reload()
    table.menu("new-game")
    expect(ranked_switch(table)).to_be_checked()
    table.check_access()
    deal(table)

    state = play_until(table, table.state(), lambda state: state["phase"] == "over")
    table.reload()
    after = state["ranked_result"]["rating_after"]
    expect(table.page.locator("[data-counted=finished]")).to_contain_text(str(after))

    table.menu("ranking").get_by_role("tab", name="Hands").click()
    own = table.page.locator("[data-board=hands] tr[aria-current] .value")
    expect(own).to_have_text(str(len(state["scores"])))
    table.panel.get_by_role("radio", name="Master").check()
    expect(own).to_have_count(0)


def test_the_dialog_says_why_a_game_is_casual_and_a_casual_choice_is_for_one_game(visit):
    table = visit(settings={"level": "beginner", "ranked": True}, go=False)
    join(table)
    post(table, "/api/games", {})
    table.go()
    table.press(table.menu("new-game").locator("summary"))
    table.press(table.panel.get_by_role("radio", name="Spot"))
    expect(table.panel).to_contain_text("It will be casual: ranked games have the classic rules")
    table.press(table.panel.get_by_role("radio", name="Classic"))
    table.press(ranked_switch(table))
    deal(table)
    assert table.state()["standing"] == "casual"

    table.menu("new-game")
    deal(table)
    ranked = table.state()
    assert ranked["standing"] == "ranked"

    expect(table.menu("new-game")).to_contain_text("you already have a ranked game under way")
    deal(table)
    assert table.state()["standing"] == "casual"
    table.menu("new-game")
    press(table, "Resume it")
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    assert table.state()["id"] == ranked["id"]


def test_a_nickname_alone_switches_nothing_and_the_board_leads_to_a_ranked_game(visit):
    table = visit(settings={"level": "beginner", "rules": {"sun": True}}, go=False)
    join(table)
    table.go()
    expect(table.menu("ranking").get_by_role("switch")).not_to_be_checked()
    press(table, "Play a ranked game")
    expect(ranked_switch(table)).to_be_checked()
    deal(table)
    assert table.state()["standing"] == "ranked"
    expect(table.menu("ranking").get_by_role("switch")).not_to_be_checked()
    assert table.page.evaluate("JSON.parse(localStorage['corazones.settings']).values.rules.sun")
    press(table, "Resume your ranked game")
    expect(table.page.get_by_role("dialog")).to_have_count(0)
