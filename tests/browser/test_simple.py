"""The default screens are for someone who came to play cards. All else is one tap further in."""

import re

import pytest
from playwright.sync_api import expect

from .driver import PHONE
from .geometry import smallest_text
from .positions import unbeatable

MENU = [
    "new-game",
    "friends",
    "today",
    "save",
    "records",
    "achievements",
    "ranking",
    "settings",
    "help",
]
LAST_DRAWN = {
    "save": "[data-no-saves]",
    "records": "[data-figure]",
    "achievements": "[data-achievement]",
    "ranking": "[data-board]",
}
JARGON = {
    "es": r"semilla|huella|servidor|índice|Sin romper|· a \d|partida a \d+:|reglas sueltas"
    r"|Puntos perdidos|Puntos esperados|Suerte|^Mejor$",
    "en": r"\bseeds?\b|\bhash\b|server|Points lost|Expected points|Luck|^Best$",
}
_SCROLLS = """(frame) => [frame, ...frame.querySelectorAll("*")].some((part) =>
  /auto|scroll/.test(getComputedStyle(part).overflowY) && part.scrollHeight > part.clientHeight + 1
)"""


def check(table, language, *, whole=None):
    text = table.page.locator("body").inner_text()
    assert not re.findall(JARGON[language], text, re.IGNORECASE | re.MULTILINE)
    size, words = smallest_text(table)
    assert size >= 12, words
    if whole:
        expect(whole).to_be_in_viewport(ratio=0.99)
        assert not whole.evaluate(_SCROLLS), text


@pytest.mark.parametrize(("size", "language"), [(PHONE, "es"), ((640, 360), "es"), (PHONE, "en")])
def test_a_new_players_screens_are_whole_and_plain_and_nothing_is_analysed(visit, size, language):
    table, asked = visit(size, language=language, settings={"rules": {"target": 27}}, go=False), []
    table.context.on("request", lambda request: asked.append(request.url))
    table.go()
    check(table, language)

    table.play_hand()
    summary = table.page.locator("[data-summary]")
    expect(summary.get_by_role("button")).to_have_count(3)
    check(table, language, whole=summary)

    table.play_game()
    result = table.page.locator("[data-game-over]")
    expect(result.get_by_role("button")).to_have_count(4)
    check(table, language, whole=result)

    check(table, language, whole=table.menu())
    assert table.values("[data-menu]", "data-menu") == MENU
    for entry in MENU:
        table.press(table.page.locator(f"[data-menu={entry}]"))
        expect(table.page.get_by_role("dialog", include_hidden=True)).to_have_count(2)
        expect(table.panel.locator(LAST_DRAWN.get(entry, "button")).first).to_be_visible()
        expect(table.panel).not_to_contain_text(re.compile("Cargando|Loading"))
        check(table, language, whole=table.panel if entry == "new-game" else None)
        table.page.keyboard.press("Escape")
    assert [url for url in asked if re.search(r"/hands/|/pars|points-lost", url)] == []


def test_the_coach_is_offered_once_after_a_first_review_and_then_judges_every_hand(visit):
    table = visit(game=unbeatable())
    table.finish_hand()
    offer = table.page.locator("[data-toast]", has_text="go over every hand")

    def review():
        table.press(table.action("review"))
        expect(table.panel.locator("[data-points-lost]")).to_be_visible()
        table.page.keyboard.press("Escape")

    review()
    assert not table.shows("[data-summary] [data-points-lost]")
    table.press(offer.get_by_role("button", name="Yes"))
    expect(table.page.locator("[data-summary] [data-points-lost]")).to_be_visible()
    table.press(table.menu("settings").get_by_role("tab", name="Play"))
    table.panel.locator("[data-setting=coach]").get_by_role("switch").click()
    for _ in range(2):
        table.page.keyboard.press("Escape")
    review()
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    assert not offer.count()


def test_the_result_speaks_of_fair_play_when_the_check_fails(visit):
    table = visit(settings={"rules": {"target": 1}, "summary": False})
    kept = "localStorage['corazones.commitments']"
    table.page.evaluate(
        f"(hash) => {kept} = {kept}.replace(hash, 'changed')", table.state()["commitment"]
    )
    table.play_game()
    table.press(table.page.locator("[data-game-over] [data-seal=broken]"))
    expect(table.panel).to_contain_text("cannot be vouched for")
