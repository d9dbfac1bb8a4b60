import pytest
from playwright.sync_api import expect

from corazones import loads

from ..positions import unbeatable
from .careers import play_until, post, press, read


def finished(table, state):
    return play_until(table, state, lambda now: now["phase"] == "over")


def history(table):
    table.go()
    table.press(table.menu("records").get_by_role("tab", name="History"))


def row(table, state):
    return table.page.locator(f"[data-past-game='{state['id']}']")


def test_a_single_hand_is_listed_with_its_kind_its_score_and_the_score_to_beat(visit):
    table = visit(go=False)
    game = table.import_game(unbeatable(totals=(40, 0, 0, 0)))
    play_until(table, game, lambda now: now["scores"])
    hand = f"/api/games/{game['id']}/hands/4"
    retry = finished(table, post(table, f"{hand}/retry", {"move": 0}))
    code = read(table, f"{hand}/challenge")["code"]
    link = finished(table, post(table, "/api/challenges", {"code": code}))
    daily = finished(table, post(table, "/api/challenges/daily"))
    par = read(table, f"/api/games/{daily['id']}/hands/{daily['first_hand']}/par")["par"]
    assert retry["totals"][0] == 40

    history(table)
    for state, kind in [(retry, "Another try"), (link, "Challenge"), (daily, "Hand of the day")]:
        expect(row(table, state).locator("strong")).to_contain_text([kind, "point"])
        assert row(table, state).locator("strong").last.inner_text().split()[0] == str(
            state["scores"][-1][0]
        )
        expect(row(table, state).locator(".unseen, [data-place]")).to_have_count(0)
    for state in (retry, link):
        expect(row(table, state)).to_contain_text("To beat: 0")
    # The hand of the day is played against its par, which a list does not have worked out.
    expect(row(table, daily)).not_to_contain_text("To beat")
    table.press(row(table, daily))
    expect(table.panel).to_contain_text(f"To beat: {par:g}")


@pytest.mark.parametrize("given_up", [False, True])
def test_a_past_game_can_be_checked_and_exported(visit, given_up):
    table = visit(go=False)
    state = post(table, "/api/games", {"level": "beginner", "rules": {"target": 1}})
    table.go()
    ended = post(table, f"/api/games/{state['id']}/give-up") if given_up else finished(table, state)
    post(table, "/api/games", {})
    history(table)
    table.press(row(table, state))

    with table.page.expect_download() as download:
        press(table, "Export")
    text = download.value.path().read_text(encoding="utf-8")
    assert [*loads(text).totals] == ended["totals"]

    press(table, "Fair play")
    expect(table.panel.locator("[data-seal]")).to_have_attribute("data-seal", "checked")
    table.press(table.panel.locator("summary"))
    command = f"corazones verify {download.value.suggested_filename} --commitment "
    expect(table.panel.get_by_role("textbox").last).to_have_value(command + state["commitment"])
