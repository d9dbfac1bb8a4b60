"""Getting the game onto a phone."""

from playwright.sync_api import expect

from .steps import NETWORK_ERRORS, SHORT, close, turn_on


def test_the_page_can_be_installed_and_fetches_no_runtime_until_then(visit):
    table, fetched = visit(go=False, first_visit=True), []
    table.context.on("request", lambda request: fetched.append(request.url))
    table.go()
    table.pass_cards()
    table.menu("offline")
    expect(table.page.locator("[data-offline=off]")).to_be_visible()
    table.check_access()
    assert not [url for url in fetched if "python" in url or "service-worker" in url]

    browser = table.context.new_cdp_session(table.page)
    errors = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    manifest = table.api.get("/manifest.webmanifest").json()
    assert (manifest["display"], manifest["orientation"]) == ("standalone", "any")
    assert all(table.api.get(f"/{icon['src']}").ok for icon in manifest["icons"])

    table.page.evaluate("dispatchEvent(new Event('appinstalled'))")
    expect(table.page.locator("[data-offline=ready]")).to_contain_text("Ready for offline play")
    expect(table.panel).to_contain_text("dealt online")


def test_a_download_that_is_cut_off_says_so_and_can_be_tried_again(visit):
    table = visit(settings=SHORT)
    table.expect_errors(NETWORK_ERRORS)
    table.context.route("**/python-weights*", lambda route: route.abort())
    table.menu("offline")
    table.press(table.action("offline-on"))
    expect(table.page.locator("[data-offline=failed]")).to_contain_text("cut off")
    table.context.unroute("**/python-weights*")
    close(table)
    turn_on(table)


def test_plain_http_says_why_there_is_no_offline_play_and_plays_on(visit, server):
    def from_the_server(route):
        url = route.request.url.replace("http://hearts.test", server.url)
        route.fulfill(response=route.fetch(url=url, headers={**route.request.headers, **own}))

    own = {"origin": server.url}
    table = visit(url="http://hearts.test", language="es", go=False)
    table.context.route("**", from_the_server)
    table.go()
    expect(table.menu("offline").locator("[data-offline=insecure]")).to_contain_text("https")
    assert not table.shows("[data-action=offline-on]")
    close(table)
    table.pass_cards()
    assert not table.shows("[data-pass]")
    table.context.unroute_all(behavior="ignoreErrors")
