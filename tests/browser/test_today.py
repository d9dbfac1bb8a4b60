"""Today, from a shared link to a result that is shared in turn."""

from datetime import UTC, date, datetime

from playwright.sync_api import expect

from corazones.coach.puzzles import puzzles_of_the_day

from .driver import PHONE
from .test_practice import answer


def zone_at_noon():
    """So that no midnight passes during a test. These names have the opposite sign."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"


def test_a_link_opens_today_and_the_hand_and_the_puzzles_lead_back_to_their_results(visit):
    table = visit(PHONE, language="es", go=False, timezone_id=zone_at_noon())
    page = table.page
    # Without these two, the browser is as it is over plain HTTP.
    table.context.add_init_script(
        "delete Navigator.prototype.clipboard; delete Navigator.prototype.share;"
        "addEventListener('copy', ({ target }) => (window.copied = target.value))"
    )
    table.go("/#today")
    expect(table.panel.locator("[data-streak]")).to_have_attribute("data-streak", "0")
    day = page.locator("[data-today]").get_attribute("data-today")
    assert not table.shows("[data-others], [data-action=share-today]")

    table.press(table.action("daily"))
    page.locator("[data-challenge=daily]").wait_for()
    table.play_game()
    score = table.state()["totals"][0]
    expect(table.action("today")).to_contain_text("Racha de 1 día")
    table.press(table.action("today"))
    expect(page.locator("[data-daily-score]")).to_have_attribute("data-daily-score", str(score))
    for part in ("[data-daily-par]", "[data-others]"):
        expect(page.locator(part)).to_be_visible()

    table.press(table.action("daily-puzzles"))
    for place, key in enumerate(puzzles_of_the_day(date.fromisoformat(day)), 1):
        expect(page.locator(f"[data-puzzle='{key}'] h2")).to_have_text(f"Ejercicio {place} de 3")
        answer(table, key, right=place != 2)
        table.press(table.action("next-puzzle" if place < 3 else "finish-puzzles"))
    expect(table.action("daily-puzzles")).to_contain_text("Resueltos: 2 de 3")
    marks = table.values("[data-daily-puzzle]", "data-daily-puzzle")
    assert marks == ["solved", "missed", "solved"]
    expect(page.locator("[data-today]")).to_be_in_viewport(ratio=0.99)
    table.check_access()

    table.press(table.action("calendar"))
    expect(page.locator(f"[data-day='{day}'] b")).to_have_text(str(score))
    page.keyboard.press("Escape")
    table.press(table.action("share-today"))
    table.press(page.locator("[data-shared-result] button"))
    expect(page.locator("[data-toast]", has_text="Copiado")).to_be_visible()
    assert f"Mano del día: {score} punto" in page.evaluate("copied")

    page.keyboard.press("Escape")
    table.press(table.action("daily"))
    expect(page.locator("[data-standing]")).to_have_text("No cuenta")
