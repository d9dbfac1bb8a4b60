"""The guided hand leaves the rest of the game alone."""

import time

import pytest
from playwright.sync_api import expect

from ..positions import unbeatable
from ..progress.careers import play_until


def remembered_level(table):
    dialog = table.menu("new-game")
    return dialog.get_by_role("group", name="Difficulty").locator(":checked").get_attribute("value")


@pytest.mark.parametrize(("from_help", "remembered"), [(True, "intermediate"), (False, "beginner")])
def test_the_remembered_level_stays_except_for_a_newcomer(visit, from_help, remembered):
    table = visit()
    where = table.menu("help") if from_help else table.page.locator("[data-guide-offer]")
    table.press(where.locator("[data-action=guide]"))
    expect(table.page.locator("[data-guide]")).to_be_visible()
    assert table.state()["level"] == "beginner"
    assert remembered_level(table) == remembered


def test_an_ignored_recap_does_not_open_over_the_next_hands_summary(visit):
    table = visit()
    state = table.import_game(unbeatable(left=1))
    play_until(table, state, lambda now: now["scores"] and len(now["hand"]) == 1)
    table.page.evaluate("(id) => (localStorage['corazones.guide'] = `\"${id}\"`)", state["id"])
    table.reload()
    expect(table.page.locator("[data-guide=recap]")).to_be_visible()
    table.play()
    expect(table.page.locator("[data-summary]")).to_be_visible()
    table.page.wait_for_function("() => localStorage['corazones.guide'] === 'null'")
    assert not table.shows("[role=dialog], [data-action=recap]")


def test_a_double_tap_on_the_guides_button_opens_nothing_that_lies_under_it(visit):
    table = visit((640, 360))
    offer = table.page.locator("[data-guide-offer]")
    place = offer.get_by_role("button").last.bounding_box()
    spot = {"x": place["x"] + place["width"] / 2, "y": place["y"] + place["height"] / 2}
    session, start = table.context.new_cdp_session(table.page), time.time()

    def tap(seconds):
        """The events carry their own times, however slowly the test runs."""
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": start + seconds}
            session.send("Input.dispatchMouseEvent", event | spot)

    tap(0)
    expect(offer).to_have_count(0)
    tap(0.15)
    assert not table.shows("[role=dialog], [data-note]")
    tap(2)
    expect(table.page.locator("[role=dialog], [data-note]")).to_be_visible()
