from playwright.sync_api import expect

from tests.support.tables import NAMES

from .steps import make_table, play_game, sit_down


def test_five_people_play_a_hand_from_one_link(visit):
    host = visit(settings={"rules": {"seats": 5, "target": 1}})
    link = make_table(host)
    expect(host.page.locator("[data-table-seat=open]")).to_have_count(4)
    people = [host, *[visit(go=False) for _ in range(4)]]
    for guest, name in zip(people[1:], NAMES[1:], strict=False):
        sit_down(guest, link, name)
    expect(host.page.locator("[data-table-seat=person]")).to_have_count(5)
    host.press(host.action("start"))
    for person in people:
        expect(person.page.locator("[data-lobby]")).to_have_count(0)
        expect(person.page.locator("[data-hand] [data-card]")).to_have_count(10)
    # People first take every other seat.
    seats = host.page.locator("[data-seat] [data-name]")
    expect(seats).to_have_text(["You", "Dani", "Beto", "Eva", "Cris"])
    play_game(people)
    states = [person.state() for person in people]
    totals = states[0]["totals"]
    assert sum(totals) in (26, 4 * 26)
    for person, state in zip(people, states, strict=True):
        assert (state["id"], state["totals"][0]) == (
            states[0]["id"],
            totals[state["shared"]["seat"]],
        )
        expect(person.page.locator("[data-game-over] ol > li")).to_have_count(5)
        person.page.close()
