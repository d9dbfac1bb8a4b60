from playwright.sync_api import expect

from corazones.progress.catalogue import CATALOGUE
from tests.browser.driver import DESKTOP
from tests.progress.built import LOSS, ONE_HEART, WIN

from .careers import play_last_card, read, upload


def unlocked(table):
    listed = read(table, "/api/achievements")["achievements"]
    return [one["id"] for one in listed if one["unlocked"]]


def test_the_panel_shows_each_badge_with_its_xp_progress_and_date(visit):
    table = visit(DESKTOP)
    upload(table, WIN)
    panel, career = table.menu("achievements"), read(table, "/api/achievements")
    cards = panel.locator("[data-achievement]")
    expect(cards).to_have_count(len(CATALOGUE))
    emblems = cards.locator("svg svg").evaluate_all("(all) => all.map((one) => one.innerHTML)")
    assert len(set(emblems)) == len(CATALOGUE)
    expect(panel.locator("[data-xp]")).to_contain_text(f"{career['xp']} of {career['end']} XP")
    expect(panel.locator("[data-achievement=wins_10]")).to_contain_text("1 of 10")
    expect(panel.locator("[data-achievement=first_smile]")).to_contain_text("10 XP")
    expect(panel.locator("[data-achievement=first_smile]")).to_contain_text("Earned")
    table.check_access()
    panel.get_by_role("radio", name="Earned").check()
    assert table.values("[data-achievement]", "data-achievement") == unlocked(table)


def test_a_hand_is_celebrated_in_its_summary_and_not_over_the_next(visit):
    table = visit(go=False, language="es")
    play_last_card(table, WIN[:1])
    line = table.page.locator("[data-summary] [data-action=earned]")
    expect(line).to_contain_text(f"+{read(table, '/api/achievements')['xp']} PX")
    table.check_access()
    table.press(line)
    expect(table.panel.locator("[data-earned]")).to_contain_text("Manos limpias")
    assert table.values("[data-earned] [data-achievement]", "data-achievement") == unlocked(table)
    table.check_access()
    table.page.keyboard.press("Escape")
    table.proceed()
    assert not table.shows("[data-action=earned], [data-earned]")


def test_without_summaries_a_toast_names_the_achievement(visit):
    table = visit(go=False, settings={"summary": False})
    play_last_card(table, WIN[:1])
    expect(table.page.get_by_text("Clean hands").first).to_be_visible()


def test_the_result_shows_a_new_record_and_offers_the_next_level(visit):
    table = visit(go=False, settings={"summary": False, "seen": ["quick"]})
    upload(table, LOSS)
    upload(table, WIN, helped=True)
    upload(table, [ONE_HEART, *WIN])
    play_last_card(table, WIN)
    result = table.page.locator("[data-game-over]")
    table.press(table.action("earned"))
    earned = table.panel
    expect(earned.locator("[data-record=best_game]")).to_contain_text("Best game: 0 (was 1)")
    expect(earned.locator("[data-xp]")).to_contain_text("+16 XP")
    expect(earned).to_contain_text("not for the ranking")
    table.page.keyboard.press("Escape")
    table.check_access()
    table.press(result.get_by_role("button", name="Play intermediate"))
    expect(result).to_have_count(0)
    assert table.state()["level"] == "intermediate"


def test_a_nickname_and_then_a_recovery_code_are_each_offered_once(visit):
    table = visit(go=False, settings={"summary": False, "seen": ["quick"]})
    offer = table.page.locator("[data-offer]")
    play_last_card(table, LOSS)
    expect(offer).to_have_attribute("data-offer", "nickname")
    expect(offer).to_be_in_viewport(ratio=0.9)
    upload(table, WIN)
    play_last_card(table, LOSS)
    expect(offer).to_have_attribute("data-offer", "recoveryCode")
    table.press(offer.get_by_role("button", name="Make a code"))
    expect(table.panel.locator("[data-recovery-code]")).to_be_visible()
    with table.page.expect_response("**/api/me"):
        table.page.keyboard.press("Escape")
    expect(offer).to_have_count(0)
