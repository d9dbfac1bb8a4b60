"""Save files, by the picker and dropped on the window."""

import json
from pathlib import Path

from playwright.sync_api import expect

from corazones import dumps, loads

from ..positions import LAST_TO_PLAY, PASSING
from ..progress.careers import read
from .files import drag, drop_game, pick

CASES = Path(__file__).parents[2] / "fixtures/cases"


def case(name):
    return (CASES / f"{name}.corazones.json").read_bytes()


def test_a_bad_file_gets_its_name_and_its_cause_as_text(visit):
    table = visit()
    table.expect_errors("422")
    dealt = table.hand()
    content = json.dumps(json.loads(dumps(PASSING)) | {"rules": {"<b>trumps</b>": 1}})
    drag(table, "drop", content, name="<i>mine</i>.json")
    expect(table.page.locator("[data-refused]")).to_contain_text("exist: “<b>trumps</b>”")
    expect(table.panel).to_contain_text("<i>mine</i>.json")
    table.page.keyboard.press("Escape")
    assert table.hand() == dealt
    expect(table.menu("save").locator("[data-no-saves]")).to_be_visible()


def test_a_refused_file_can_be_picked_again_once_mended_and_as_windows_stores_it(visit):
    table = visit()
    table.expect_errors("422")
    table.menu("save")
    pick(table, dumps(LAST_TO_PLAY)[:-20])
    table.press(table.panel.get_by_role("button", name="Got it"))
    text = dumps(LAST_TO_PLAY).lower().replace("\n", "\r\n").replace("qs", "Q♠")
    pick(table, text.encode("utf-16"))
    expect(table.page.locator("[data-study]")).to_contain_text("An imported game is for study")
    assert sorted(table.hand()) == sorted(map(str, LAST_TO_PLAY.view(0).hand))
    table.play()
    expect(table.page.locator("[data-study]")).to_have_count(0)


def test_the_page_claims_a_dragged_file_and_takes_one_at_a_time(visit):
    table = visit()
    dealt, zone = table.hand(), table.page.locator("[data-drop-zone]")
    assert drag(table, "dragenter", PASSING) and drag(table, "dragover", PASSING)
    expect(zone).to_be_visible()
    drag(table, "dragleave", PASSING)
    expect(zone).to_be_hidden()
    assert drag(table, "drop", PASSING, PASSING)
    expect(table.page.locator("[data-toast]")).to_have_text("Drop one file at a time.")
    assert table.hand() == dealt


def test_a_tie_break_at_over_100_loads_and_plays_on(visit):
    table = visit()
    drop_game(table, case("tie-break-in-progress"))
    totals = loads(case("tie-break-in-progress")).totals
    assert max(totals) > 100
    expect(table.page.locator("[data-seat] [data-total]")).to_have_text(list(map(str, totals)))
    assert table.choosable()


def test_a_finished_game_opens_on_its_result_and_earns_nothing(visit):
    table = visit()
    drag(table, "drop", case("whole-game"))
    expect(table.page.locator("[data-game-over]")).to_be_visible()
    expect(table.page.locator("[data-toast]")).to_contain_text("earns no records")
    assert read(table, "/api/records")["games"] == 0
