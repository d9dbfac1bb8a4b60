"""Tabs that are hidden, thrown away or new, the share sheet, and the wake lock."""

from playwright.sync_api import expect

from .phone import PHONE_BROWSER, SHARE_SHEET, discard, expect_locks, hide
from .steps import deal, make_table, move_by_api, post, step


def test_the_share_sheet_may_be_cancelled_and_sends_the_link(visit):
    ana = visit(go=False)
    ana.context.add_init_script(SHARE_SHEET)
    ana.go()
    link = make_table(ana)
    for _ in range(2):
        ana.press(ana.action("share"))
    assert ana.page.evaluate("sheets") == [{"url": link}] * 2
    assert not ana.shows("[data-toast]")
    ana.page.evaluate("() => { navigator.share = () => Promise.reject(new TypeError()) }")
    ana.press(ana.action("share"))
    expect(ana.page.locator("[data-toast]")).to_contain_text("Copy the link")


def test_the_screen_stays_on_from_the_lobby_until_the_game_is_left(visit):
    ana = visit(go=False)
    ana.context.add_init_script(PHONE_BROWSER)
    ana.go()
    expect_locks(ana, held=0, taken=0)
    make_table(ana)
    expect_locks(ana, held=1, taken=1)
    ana.press(ana.action("start"))
    expect(ana.action("phrases")).to_be_visible()
    hide(ana.page)
    expect_locks(ana, held=0, taken=1)
    hide(ana.page, False)
    expect_locks(ana, held=1, taken=2)
    ana.menu("give-up")
    ana.press(ana.action("confirm"))
    expect_locks(ana, held=0, taken=2)


def test_a_discarded_tab_comes_back_to_its_lobby_and_to_its_hand(visit):
    ana, beto = visit(go=False), visit(go=False)
    table = post(ana, "tables", name="Ana", level="beginner")
    beto.page.goto(f"{beto.url}/#table={table['code']}.")
    beto.page.locator("[name=name]").fill("Beto")
    beto.press(beto.action("sit"))
    expect(beto.page.locator("[data-lobby]")).to_be_visible()
    discard(beto)()
    expect(beto.page.locator("[data-table-seat=person]")).to_have_count(2)

    load_again = discard(beto)
    post(ana, f"tables/{table['id']}/start")
    load_again()
    expect(beto.page.locator("[data-seat='2'] [data-name]")).to_have_text("Ana")

    load_again = discard(beto)
    while len((state := move_by_api(beto, table))["hand"]) > 11 or state["phase"] == "pass":
        move_by_api(ana, table)
    while not beto.state()["legal"]:
        move_by_api(ana, table)
    load_again()
    beto.wait()
    assert sorted(beto.hand()) == sorted(state["hand"])
    with beto.page.expect_response("**/moves") as reply:
        step(beto)
    assert reply.value.ok


def test_a_new_tab_shows_the_seat_in_a_lobby_and_then_its_game(visit):
    ana, beto = visit(go=False), visit(go=False)
    table = post(ana, "tables", name="Ana")
    post(beto, "tables/join", code=table["code"], name="Lola")
    beto.go()
    expect(beto.page.locator("[data-own-lobby]")).to_contain_text(table["code"])
    post(ana, f"tables/{table['id']}/start")
    expect(beto.page.locator("[data-name]")).to_have_text(["You", "Inés", "Ana", "Carmen"])


def test_a_tab_asks_for_its_tables_only_once_the_browser_has_sat_at_one(visit):
    ana, asked = visit(go=False), []
    ana.context.add_init_script(PHONE_BROWSER)
    first = ana.page
    first.on("request", lambda sent: "/api/tables" in sent.url and asked.append(sent))
    ana.go()
    hide(first)
    hide(first, False)
    ana.menu("new-game")
    ana.press(ana.action("deal"))
    ana.wait()
    assert asked == []
    hide(first)
    ana.page = ana.context.new_page()
    ana.go()
    make_table(ana)
    hide(first, False)
    expect(first.locator("[data-own-lobby]")).to_be_visible()


def test_hidden_tabs_hold_no_stream_and_still_hear_of_moves(visit):
    ana, beto = visit(go=False), visit(go=False)
    table, streams = deal(ana, beto), set()
    beto.context.add_init_script(PHONE_BROWSER)
    beto.context.on(
        "request",
        lambda sent: "event-stream" in sent.headers.get("accept", "") and streams.add(sent),
    )
    for ending in ("requestfailed", "requestfinished"):
        beto.context.on(ending, lambda sent: streams.discard(sent))
    with beto.page.expect_response("**/live?*"):
        beto.go()
    assert len(streams) == 1
    with beto.page.expect_response("**/live?*"):
        hide(beto.page)
    for person in (ana, beto):
        move_by_api(person, table)
    expect(beto.page.locator("[data-pass]")).to_have_count(0)
    assert not streams
    with beto.page.expect_request(lambda sent: "event-stream" in sent.headers.get("accept", "")):
        hide(beto.page, False)
    assert not beto.shows("[data-connection-lost]")
