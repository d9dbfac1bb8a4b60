import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from corazones.rules.options import STANDARD, rules_to_json

SAMPLE = (Path(__file__).parents[1] / "fixtures/settings/version-1.json").read_text("utf-8")
SENSELESS = {"felt": "tartan", "cardSize": 3, "names": None, "rules": {"target": -1, "moon": "x"}}


def visit_with(visit, stored):
    table = visit(go=False)
    table.page.add_init_script(f"localStorage['corazones.settings'] ??= {json.dumps(stored)}")
    table.go()
    return table


def test_the_first_releases_settings_open_with_nothing_lost(visit):
    table = visit_with(visit, SAMPLE)
    values = json.loads(SAMPLE)["values"]
    values["rules"] = rules_to_json(STANDARD) | values["rules"]
    expect(table.page.locator("[data-name]")).to_have_text(["Ñandú", "Lola", "李雷", "<b>Eva</b>"])
    state = table.state()
    assert (state["level"], state["rules"]) == ("beginner", values["rules"])
    assert state["standing"] == "casual"

    # What the page sends to the server is what it understood.
    with table.page.expect_request("**/api/me/settings") as sent:
        table.api.put("/api/me/settings", data={})
        table.reload()
    assert sent.value.post_data_json["values"].items() >= values.items()


@pytest.mark.parametrize(
    "stored",
    [SAMPLE[:90], json.dumps({"version": 9, "values": SENSELESS | {"back": "blue"}})],
    ids=["cut off", "senseless"],
)
def test_damaged_settings_fall_back_to_the_defaults_one_by_one(visit, stored):
    table = visit_with(visit, stored)
    page = table.page.locator("html")
    expect(page).to_have_attribute("data-felt", "green")
    expect(page).to_have_attribute("data-back", "red" if stored in SAMPLE else "blue")
    assert table.state()["rules"]["target"] == 100


def test_remembered_rules_that_the_host_refuses_give_way_to_the_classic_ones(visit):
    harmless = dict.fromkeys(("QS", *(f"{rank}H" for rank in "23456789TJQKA")), 0)
    table = visit(go=False, settings={"rules": {"values": harmless}})
    table.expect_errors("status of 422")
    table.go()
    expect(table.page.get_by_text("so this game has the classic ones").first).to_be_visible()
    assert table.state()["rules"] == rules_to_json(STANDARD)


def test_the_game_goes_on_where_storage_is_forbidden(visit):
    table = visit(go=False)
    table.page.add_init_script("""for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError") } })
    """)
    table.go()
    table.pass_cards()
    assert table.state()["phase"] == "play"
