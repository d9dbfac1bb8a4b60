import re

from playwright.sync_api import expect

from .driver import DESKTOP
from .geometry import box, resize
from .offline.steps import until
from .positions import LAST_TO_PLAY

LOST = "[data-connection-lost]"


def test_a_killed_server_gets_a_notice_and_the_game_goes_on_by_itself(visit, own_server):
    table = visit(DESKTOP, game=LAST_TO_PLAY, url=own_server.url)
    table.expect_errors("net::ERR_")
    own_server.kill()
    table.card("AC").click()
    expect(table.page.locator(LOST)).to_contain_text("No connection")
    own_server.start()
    table.wait()
    expect(table.page.locator(LOST)).to_have_count(0)
    assert (len(table.hand()), table.state()["version"]) == (12, 1)


def test_a_move_that_is_told_to_come_back_has_a_notice_until_it_is_sent_again(visit):
    table = visit(DESKTOP, game=LAST_TO_PLAY)
    table.expect_errors("503")
    table.page.clock.install(time=0)
    table.page.clock.pause_at(3600)
    refusal = {"status": 503, "json": {"reason": "busy"}, "headers": {"Retry-After": "2"}}
    table.page.route("**/moves", lambda route: route.fulfill(**refusal), times=1)
    table.card("AC").click()
    expect(table.page.locator("[data-host-busy]")).to_contain_text("Trying again")
    table.page.clock.resume()
    table.wait()
    assert (len(table.hand()), table.state()["version"]) == (12, 1)
    assert not table.shows("[data-toast], [data-host-busy]")


def test_a_lost_connection_leaves_the_menu_clear_and_no_crown_on_a_beaten_card(visit):
    table = visit(DESKTOP, game=LAST_TO_PLAY, language="es")
    table.expect_errors("net::ERR_")
    assert table.shows("[data-taking]")
    table.page.route("**/moves", lambda route: route.abort())
    table.card("AC").click()
    expect(table.page.locator(LOST)).to_be_visible()
    expect(table.page.locator("[data-taking]")).to_have_count(0)
    for size in [(320, 568), (360, 640), (568, 320), (640, 360), (768, 1024), (1024, 768)]:
        resize(table, size)
        menu, notices = box(table, "[data-action=menu]"), box(table, ".toasts")
        assert notices["y"] + notices["height"] <= menu["y"], size


def test_a_start_that_fails_can_be_tried_again(visit):
    table = visit(go=False)
    table.expect_errors("503")
    table.page.route(
        "**/api/games", lambda r: r.fulfill(status=503, json={"reason": "busy"}), times=1
    )
    table.page.goto("/")
    table.press(table.action("retry"))
    table.wait()
    assert len(table.hand()) == 13


def test_the_felt_and_the_wordmark_need_no_script(visit):
    page = visit(go=False, java_script_enabled=False).page
    page.goto("/")
    expect(page.get_by_text("Corazones", exact=True)).to_be_visible()
    expect(page.locator("html")).to_have_css("background-color", "rgb(20, 83, 45)")
    expect(page.locator("#too-old")).to_be_hidden()


def test_too_old_a_browser_gets_a_plain_message(visit):
    table = visit(go=False)

    def without_containers(route):
        route.fulfill(
            response=(got := route.fetch()), body=got.text().replace("container-type", "x")
        )

    table.page.route("**/*.css", without_containers)
    table.page.goto("/", wait_until="networkidle")
    expect(table.page.get_by_text("This browser is too old")).to_be_visible()
    assert not table.shows("[data-table]")


def test_the_page_starts_if_its_script_runs_before_its_stylesheet_arrives(visit):
    """WebKit allows that. Chromium does only for a stylesheet that a script has added."""
    table, held = visit(go=False), []
    html = table.api.get("/").text()
    link = re.search(r'<link rel="stylesheet"[^>]*>', html)[0]
    table.page.route("/", lambda route: route.fulfill(content_type="text/html", body=late))
    table.page.route("**/index-*.css", lambda route: held.append(route))
    add = f"const link = document.createRange().createContextualFragment(`{link}`)"
    late = html.replace(link, f"<script>{add}; document.head.append(link)</script>")
    table.page.goto("/", wait_until="domcontentloaded")
    expect(table.page.locator("#too-old")).to_be_visible()
    until(table, lambda: held)[0].continue_()
    table.wait()
    expect(table.page.locator("#too-old")).to_have_count(0)
