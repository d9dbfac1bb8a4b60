from playwright.sync_api import expect

from tests.progress.built import WIN
from tests.progress.tables import lost, won

from .careers import upload


def test_the_records_are_of_one_table_at_a_time_and_the_history_of_all(visit):
    table = visit()
    upload(table, WIN)
    upload(table, lost("six")[-1])
    upload(table, won("partners")[-1])
    panel = table.menu("records")
    wins, places = panel.locator("[data-figure='won'] dd"), panel.locator("section:has(ul) li")
    expect(wins).to_have_text("1 (100%)")
    expect(places).to_have_count(4)

    panel.get_by_role("radio", name="Six").check()
    expect(wins).to_have_text("0 (0%)")
    expect(places).to_have_count(6)
    expect(places.last).to_contain_text("100%")
    panel.get_by_role("radio", name="Partners").check()
    expect(places).to_have_count(2)
    expect(panel).to_contain_text("you would win 1 game in 2")
    table.check_access()

    table.press(panel.get_by_role("tab", name="History"))
    at_six = panel.locator("[data-past-game]", has_text="Six players")
    expect(at_six.locator("[data-place]")).to_have_text("6")
    with_partner = panel.locator("[data-past-game]", has_text="Partners")
    expect(with_partner.locator("[data-place]")).to_have_text("1")
