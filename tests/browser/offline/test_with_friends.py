from playwright.sync_api import expect

from ..friends.steps import make_table, play_game, sit_down


def test_a_page_with_offline_play_on_plays_with_a_friend_on_the_server(installed, visit):
    people = ana, beto = installed(), visit(go=False)
    sit_down(beto, make_table(ana), "Beto")
    ana.press(ana.action("start"))
    for person in people:
        expect(person.page.locator("[data-lobby]")).to_have_count(0)
    ana.reload()
    expect(ana.page.locator("[data-seat='2'] [data-name]")).to_have_text("Beto")
    play_game(people)
    records = ana.menu("records")
    expect(records.locator("[data-figure=games] dd")).to_have_text("1")
    assert ana.api.get("/api/records").json()["friends"]["games"] == 1


def test_with_no_network_the_table_is_said_to_go_on_and_is_offered_again_later(installed, visit):
    ana = installed()
    sit_down(visit(go=False), make_table(ana), "Beto")
    ana.press(ana.action("start"))
    expect(ana.page.locator("[data-seat='2'] [data-name]")).to_have_text("Beto")
    ana.context.set_offline(True)
    ana.page.reload()
    expect(ana.page.locator("[data-toast]").first).to_contain_text("may go on without you")
    ana.wait()
    ana.context.set_offline(False)
    expect(ana.page.locator("[data-open-table]")).to_contain_text("Beto")
