import re

from playwright.sync_api import expect

from tests.browser.driver import DESKTOP
from tests.support.forking import ForkedServer

from .steps import (
    deal,
    end_game,
    make_table,
    move_by_api,
    offered,
    play_until,
    post,
    sit_down,
    step,
)

CUT = "ERR_|Failed to load"


def two_people(visit, options=None, **page):
    people = visit(DESKTOP, go=False, **page), visit(DESKTOP, go=False, **page)
    table = deal(*people, **options or {})
    for person in people:
        person.go()
    return *people, table


def test_each_sees_who_is_awaited_and_a_hidden_tab_says_whose_turn_it_is(visit):
    ana, beto, _ = two_people(visit)
    beto.page.evaluate(
        """Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"))"""
    )
    picked = beto.choosable()[0]
    beto.press(beto.card(picked))
    step(ana)
    expect(ana.page.locator("[data-waiting]")).to_have_text("Waiting for Beto")
    expect(beto.page).to_have_title(re.compile("^Your turn"))
    expect(beto.page.locator("[data-seat='2'][data-turn]")).to_have_count(0)
    expect(beto.page.locator("[data-pass] .place i")).to_have_count(2)
    expect(ana.page).to_have_title("Corazones")


def test_a_phrase_is_read_in_each_language_and_can_be_muted(visit):
    ana, beto, cris = visit(go=False), visit(language="es", go=False), visit(go=False)
    deal(ana, beto, cris)
    for person in (ana, beto, cris):
        person.go()
    cris.press(cris.action("phrases"))
    cris.press(cris.panel.get_by_role("switch"))
    cris.check_access()
    ana.press(ana.action("phrases"))
    ana.press(ana.page.locator("[data-phrase=good_luck]"))
    expect(beto.page.locator("[data-announcements]")).to_contain_text("Ana: ¡Suerte!")
    cris.press(cris.page.locator("[data-phrase=hello]"))
    expect(cris.page.locator("[data-announcements]")).to_contain_text("Hello!")
    assert not any("luck" in said for said in cris.announced())


def test_a_lobby_stays_whole_until_its_game_is_on_the_table(visit):
    ana, held = visit(DESKTOP), []
    make_table(ana)
    ana.page.route("**/resume?*", lambda route: held.append(route))
    with ana.page.expect_request("**/resume?*"):
        ana.press(ana.action("start"))
    expect(ana.page.locator("[data-lobby]")).to_be_visible()
    ana.press(ana.action("start"))
    (request,) = held
    request.continue_()
    expect(ana.page.get_by_role("dialog")).to_have_count(0)
    assert ana.state()["shared"]


def test_a_lobby_is_found_again_after_a_reload_and_tells_who_is_removed(visit):
    ana, beto = visit(DESKTOP), visit(go=False)
    link = make_table(ana)
    sit_down(beto, link, "Beto")
    beto.page.reload()
    expect(beto.page.locator("[data-table-seat=person]")).to_have_count(2)
    beto.expect_errors("404")
    ana.press(ana.action("arrange"))
    ana.press(ana.action("remove"))
    ana.press(ana.action("confirm"))
    expect(beto.page.locator("[data-toast]")).to_contain_text("no longer have a seat")
    ana.press(ana.panel.get_by_role("button", name="Close"))
    ana.press(ana.action("leave"))
    expect(ana.page.get_by_role("dialog")).to_have_count(0)
    beto.page.goto(link)
    expect(beto.panel.get_by_role("alert")).to_contain_text("That table has closed")


def test_a_new_tab_plays_at_once_beside_a_dead_connection(visit):
    ana, beto, _ = two_people(visit)
    # A frozen page keeps its connection open, and reads nothing from it.
    dead = beto.context.new_cdp_session(beto.page)
    dead.send("Page.setWebLifecycleState", {"state": "frozen"})
    beto.page = beto.context.new_page()
    beto.go()
    play_until([ana, beto], lambda _: beto.state()["version"] >= 3)
    assert len(beto.state()["hand"]) == 11


def test_a_recovery_code_brings_the_same_seat_and_cards_to_another_browser(visit):
    _, beto, _ = two_people(visit)
    elsewhere = visit(go=False)
    elsewhere.page.goto(post(beto, "me/recovery")["link"]["url"])
    elsewhere.press(elsewhere.action("confirm"))
    expect(elsewhere.page.locator("[data-seat='2'] [data-name]")).to_have_text("Ana")
    elsewhere.wait()
    assert elsewhere.hand() == beto.hand()


def test_someone_whose_stream_was_cut_is_told_who_took_each_trick(visit):
    ana, beto, table = two_people(visit)
    beto.expect_errors(CUT)
    beto.page.route("**/live?*", lambda route: route.abort())
    beto.reload()
    expect(beto.page.locator("[data-connection-lost]")).to_be_visible()
    beto.page.evaluate(
        """window.said = [];
        new MutationObserver((changes) => changes.forEach(({ addedNodes }) =>
          addedNodes.forEach((node) => said.push(node.textContent)),
        )).observe(document.querySelector("[data-announcements]"), { childList: true })"""
    )
    while sum((state := move_by_api(ana, table))["tricks_won"]) < 2 or state["turn"] != 2:
        if sum(state["tricks_won"]) < 2:
            move_by_api(beto, table)
    beto.page.unroute("**/live?*")
    expect(beto.page.locator("[data-connection-lost]")).to_have_count(0)
    expect(beto.page.locator("[data-pass]")).to_have_count(0)
    beto.wait()
    tricks = [line for line in beto.page.evaluate("said") if "the trick" in line]
    assert len(tricks) == sum(state["tricks_won"])
    assert sorted(beto.hand()) == sorted(beto.state()["hand"])


def test_a_stand_in_is_shown_to_all_and_ends_with_one_tap(visit):
    ana, beto = visit(go=False), visit(go=False)
    table = deal(ana, beto, turn_seconds=5)
    move_by_api(ana, table)
    beto.page.goto(beto.url)
    expect(beto.page.locator("[data-stand-in]")).to_be_visible()
    expect(beto.page.locator("[data-seat='0'] [data-tag]")).to_have_text("Auto")
    beto.press(beto.action("back"))
    expect(beto.page.locator("[data-seat='2'] [data-tag]")).to_have_text("Auto")
    told = [notice["kind"] for notice in ana.state()["shared"]["notices"] if notice["seat"] == 2]
    assert told[:2] == ["stand_in", "back"]


def test_every_page_recovers_by_itself_when_the_server_is_killed(visit, tmp_path):
    with ForkedServer(tmp_path) as server:
        *people, _ = two_people(visit, {"rules": {"target": 1}}, url=server.url)
        for person in people:
            person.expect_errors(CUT)
            step(person)
        server.kill()
        expect(people[0].page.locator("[data-connection-lost]")).to_be_visible()
        server.start()
        end_game(people)
        assert not any(person.shows("[data-connection-lost]") for person in people)
        for person in people:
            person.page.close()


def test_leaving_tells_the_others_who_play_on(visit):
    ana, beto, _ = two_people(visit)
    step(ana)
    beto.menu("give-up")
    expect(beto.panel).to_contain_text("Any other people play on")
    beto.press(beto.action("confirm"))
    expect(ana.page.locator("[data-seat='2'] [data-tag]")).to_have_text("Left")
    ana.wait()
    assert offered(ana) == "play"
    expect(beto.page.locator("[data-seat='2'] [data-name]")).to_have_text("Mateo")


def test_an_open_table_is_listed_with_the_other_games_and_says_whose_turn_it_is(visit):
    ana, beto = visit(go=False), visit(go=False)
    deal(ana, beto)
    post(beto, "games")
    beto.go()
    row = beto.menu("save").locator("[data-save=parked]")
    expect(row).to_contain_text("With Ana")
    expect(row).to_contain_text("Your turn")
    beto.press(row.locator("[data-action=load]"))
    expect(beto.page.locator("[data-seat='2'] [data-name]")).to_have_text("Ana")
