"""What the page says of a table that went on without its player, Beto. Ana plays by the API."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from corazones.app.matches import commit
from corazones.app.store import retry
from corazones.match import multiplayer
from corazones.match.model import Runtime
from corazones.server.store.sql import SqlStore
from tests.support.sites import Site

from .steps import deal, move_by_api, post, step

CUT = "ERR_|Failed to load"
BETO = 2


@pytest.fixture(scope="module")
def store(server):
    database = Site(server.data_dir).database
    yield SqlStore(database)
    database.close()


class Evening:
    """Its clock is long. What takes time is done in the server's database, so that none passes."""

    def __init__(self, visit, store, target=100, settings=None):
        self.store, self.ana, self.beto = store, visit(go=False), visit(go=False, settings=settings)
        self.table = deal(self.ana, self.beto, turn_seconds=600, rules={"target": target})

    def change(self, change):
        ana = self.ana.api.get("/api/me").json()["id"]

        def write():
            read = self.store.game(ana, self.table["id"])
            commit(self.store, read, change(read.pov))

        retry(write)

    def ana_plays(self, until):
        while not until(state := move_by_api(self.ana, self.table)):
            pass
        return state

    def betos_time_runs_out(self):
        self.ana_plays(until=lambda state: not state["legal"])
        later = Runtime(datetime.now(UTC) + timedelta(hours=1))
        self.change(lambda pov: multiplayer.hand_over(pov, later, BETO))

    def both_play_a_hand(self):
        while not move_by_api(self.ana, self.table)["scores"]:
            if move_by_api(self.beto, self.table)["scores"]:
                return


def test_someone_cut_off_is_told_of_the_clock_and_then_of_what_was_played(visit, store):
    evening = Evening(visit, store)
    beto = evening.beto
    beto.expect_errors(CUT)
    beto.go()
    beto.context.set_offline(True)
    step(beto)
    expect(beto.page.locator("[data-connection-lost]")).to_contain_text("your clock runs")
    evening.betos_time_runs_out()
    state = evening.ana_plays(until=lambda state: sum(state["tricks_won"]) == 3)
    with beto.page.expect_response("**/moves") as late:
        beto.context.set_offline(False)
    assert late.value.json()["reason"] == "stale_version"
    expect(beto.page.locator("[data-busy]")).to_have_count(0)
    told = f"The computer passed and played {13 - state['held'][BETO]} cards for you."
    expect(beto.page.locator("[data-played-for-you]")).to_have_text(told)
    assert not beto.shows("[data-toast]")


def test_a_summary_shows_the_clock_and_the_stand_in_and_leads_back_to_the_cards(visit, store):
    evening = Evening(visit, store, target=500)
    beto = evening.beto
    beto.go()
    evening.both_play_a_hand()
    clock = beto.page.locator("[data-summary] [data-next-turn]")
    expect(clock).to_contain_text("Next hand: you have 6")
    expect(clock).to_be_in_viewport(ratio=1)
    beto.menu()
    evening.betos_time_runs_out()
    expect(beto.page.locator("[data-toast]")).to_have_text("The computer is playing for you.")
    beto.page.keyboard.press("Escape")
    evening.ana_plays(until=lambda state: len(state["scores"]) == 2)
    expect(beto.page.locator("[data-summary] [data-stand-in]")).to_be_in_viewport(ratio=1)
    beto.proceed()
    expect(beto.page.locator("[data-played-for-you]")).to_contain_text("13 cards")
    assert sorted(beto.hand()) == sorted(beto.state()["hand"])


def test_a_hand_that_the_computer_played_alone_is_not_praised(visit, store):
    evening = Evening(visit, store, target=500, settings={"coach": True})
    beto = evening.beto
    beto.go()
    evening.betos_time_runs_out()
    evening.ana_plays(until=lambda state: state["scores"])
    nothing = "There is no choice of yours to review."
    expect(beto.page.locator("[data-summary] [data-worth-reviewing]")).to_have_text(nothing)
    expect(beto.menu("review").locator("[data-mistakes]")).to_have_text(nothing)


def test_a_new_game_says_that_the_table_goes_on_and_then_that_it_ended(visit, store):
    evening = Evening(visit, store, target=1)
    ana, beto = evening.ana, evening.beto
    beto.go()
    for goes_back in (True, False):
        expect(beto.menu("new-game")).to_contain_text("Your table goes on")
        expect(beto.panel).not_to_contain_text("under Load")
        beto.press(beto.action("deal"))
        expect(beto.page.locator("[data-open-table]")).to_contain_text("turn at the table with Ana")
        if goes_back:
            beto.press(beto.action("back-to-table"))
            expect(beto.page.locator("[data-seat='2'] [data-name]")).to_have_text("Ana")
    beto.page.close()
    evening.betos_time_runs_out()
    ana.go()
    winners = evening.ana_plays(until=lambda state: state["phase"] == "over")["winners"]
    ana.reload()
    mark = ana.page.locator("[data-game-over] li:has([data-seat-mark])")
    expect(mark).to_contain_text("Beto")
    expect(ana.page.locator("[data-game-over] .lucide-crown")).to_have_count(
        len({*winners} - {BETO})
    )

    beto.page = beto.context.new_page()
    beto.go()
    expect(beto.page.locator("[data-missed]")).to_contain_text(
        "ended without you, and did not count"
    )
    with beto.page.expect_response("**/ready"):
        beto.press(beto.action("see-missed"))
    expect(beto.panel.locator("[data-seat-mark]")).to_have_text("Mostly the computer")
    assert beto.api.get("/api/tables").json()["missed"] == []
    beto.page.keyboard.press("Escape")
    beto.press(beto.menu("records").get_by_role("tab", name="History"))
    row = beto.page.locator("[data-past-game]")
    expect(row).to_contain_text("it does not count")
    assert not row.locator("[data-place]").count()


def test_a_seat_that_was_given_away_is_taken_back_with_one_tap(visit, store):
    evening, cris = Evening(visit, store), visit(go=False)
    beto = evening.beto
    beto.go()
    beto.page.close()
    evening.betos_time_runs_out()
    evening.change(lambda pov: multiplayer.offer_seat(pov, BETO, present=()))
    post(cris, "tables/join", code=evening.table["code"], name="Cris")
    cris.expect_errors("404")
    cris.page.goto(cris.url)
    expect(cris.page.locator("[data-seat='2'] [data-name]")).to_have_text("Ana")
    beto.page = beto.context.new_page()
    beto.go()
    beto.press(beto.action("reclaim"))
    expect(beto.page.locator("[data-seat='2'] [data-name]")).to_have_text("Ana")
    expect(beto.page.locator("[data-toast]").first).to_contain_text("Others played for you")
    expect(cris.page.locator("[data-toast]")).to_contain_text("no longer have a seat")
    assert not beto.shows("[data-given-away]")


def test_the_result_says_who_is_at_the_rematch_until_it_is_empty_or_has_started(visit):
    ana, beto = visit(go=False), visit(go=False)
    table = deal(ana, beto, rules={"target": 1})
    beto.go()
    while move_by_api(ana, table)["phase"] != "over":
        move_by_api(beto, table)
    beto.reload()
    if beto.shows("[data-summary]"):
        beto.proceed()
    offer = beto.page.locator("[data-rematch]")
    following = post(ana, f"tables/{table['id']}/rematch")
    expect(offer).to_have_text("At the rematch: Ana. The table is waiting for you.")
    post(ana, f"tables/{following['id']}/leave")
    expect(beto.action("rematch")).to_have_text("Rematch")
    following = post(ana, f"tables/{table['id']}/rematch")
    post(ana, f"tables/{following['id']}/start")
    expect(offer).to_have_text("The rematch started without you.")
    expect(beto.action("rematch")).to_have_text("Make a table")


def test_all_are_told_when_another_person_runs_the_lobby(visit):
    ana, beto = visit(go=False), visit(go=False)
    table = post(ana, "tables", name="Ana")
    post(beto, "tables/join", code=table["code"], name="Beto")
    beto.page.goto(f"{beto.url}/#table={table['code']}")
    expect(beto.page.locator("[data-lobby]")).to_be_visible()
    post(ana, f"tables/{table['id']}/leave")
    expect(beto.page.locator("[data-toast]")).to_have_text("You run the table now.")
    expect(beto.action("start")).to_be_visible()
