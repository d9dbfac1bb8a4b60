"""Panels, and the browser's own Back and Reload."""

from playwright.sync_api import expect

# From inside the page, as Playwright waits for a reload to end before it acts.
CLOSE_SOON = """() => {
  window.stale = true;
  addEventListener("beforeunload", () => setTimeout(() => {
    document.querySelector("[role=dialog] .head button").click();
    setTimeout(() => console.log("closed"), 200);
  }, 200));
}"""


def test_a_panel_that_closes_during_a_slow_reload_does_not_cancel_it(visit):
    table, held = visit(), []
    table.menu()
    table.page.route(f"{table.url}/", lambda route: held.append(route))
    table.page.evaluate(CLOSE_SOON)
    with table.page.expect_console_message(lambda message: message.text == "closed"):
        table.context.new_cdp_session(table.page).send("Page.reload")
    (reload,) = held
    assert reload.request.failure is None
    with table.page.expect_event("load"):
        reload.continue_()
    table.wait()
    assert not table.page.evaluate("window.stale")


def test_back_closes_one_panel_at_a_time_and_with_none_open_leaves_the_page(visit):
    table = visit()
    panels = table.page.locator("[role=dialog]")
    table.menu("new-game")
    for left in (1, 0):
        table.page.go_back()
        expect(panels).to_have_count(left)
    for _ in range(2):
        table.menu()
        table.page.keyboard.press("Escape")
        expect(panels).to_have_count(0)
    table.page.evaluate("setTimeout(() => history.back(), 100)")
    expect(table.page).to_have_url("about:blank")
