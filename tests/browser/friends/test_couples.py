from playwright.sync_api import expect

from .steps import post, sit_down


def test_a_guest_chooses_a_side_and_at_a_full_table_a_partner(visit):
    ana, beto, cris, dani = [visit(go=False) for _ in range(4)]
    table = post(ana, "tables", name="Ana", rules={"partners": True})
    sit_down(beto, f"/#table={table['code']}", "Beto")
    ours = beto.page.locator("[data-pair=ours] [data-table-seat=person] bdi")
    expect(ours).to_have_text(["Ana", "Beto"])
    beto.press(beto.action("sit-here").first)
    expect(ours).to_have_text(["Beto"])

    for guest, name in ((cris, "Cris"), (dani, "Dani")):
        post(guest, "tables/join", code=table["code"], name=name)
    expect(ours).to_have_text(["Beto", "Dani"])
    expect(beto.action("pair")).to_have_count(2)
    beto.check_access()
    beto.press(beto.page.get_by_role("button", name="Pair up with Cris"))
    expect(ours).to_have_text(["Beto", "Cris"])
