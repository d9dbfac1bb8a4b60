import json
from pathlib import Path

from playwright.sync_api import expect

from corazones.rules.options import STANDARD, rules_to_json

SAMPLE = (Path(__file__).parents[1] / "fixtures/settings/version-1.json").read_text("utf-8")


def visit_with(visit, stored):
    table = visit(go=False)
    table.page.add_init_script(f"localStorage['corazones.settings'] ??= {json.dumps(stored)}")
    table.go()
    return table


def test_the_first_releases_settings_open_with_nothing_lost(visit):
    table = visit_with(visit, SAMPLE)
    values = json.loads(SAMPLE)["values"]
    values["rules"] = rules_to_json(STANDARD) | values["rules"]
    # That release had no names for a fifth and a sixth seat.
    values["names"] += ["", ""]
    expect(table.page.locator("[data-name]")).to_have_text(["Ñandú", "Lola", "李雷", "<b>Eva</b>"])
    state = table.state()
    assert (state["level"], state["rules"]) == ("beginner", values["rules"])
    assert state["standing"] == "casual"

    # What the page sends to the server is what it understood.
    with table.page.expect_request("**/api/me/settings") as sent:
        table.api.put("/api/me/settings", data={})
        table.reload()
    assert sent.value.post_data_json["values"].items() >= values.items()


def test_settings_that_are_cut_off_give_way_to_the_defaults(visit):
    table = visit_with(visit, SAMPLE[:90])
    page = table.page.locator("html")
    expect(page).to_have_attribute("data-felt", "green")
    expect(page).to_have_attribute("data-back", "red")
    assert table.state()["rules"]["target"] == 100


def test_the_game_goes_on_where_storage_is_forbidden(visit):
    table = visit(go=False)
    table.page.add_init_script("""for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError") } })
    """)
    table.go()
    table.pass_cards()
    assert table.state()["phase"] == "play"
