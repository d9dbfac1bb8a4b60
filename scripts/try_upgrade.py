"""Upgrade a server under a browser that is playing offline, and check that nothing is lost.

python -m scripts.try_upgrade PYTHON

PYTHON is that of an environment in which an earlier release is installed. That release's page
finishes one game with no server, and stops in mid-trick in a second. This checkout's server then
starts on the same data. The page is reloaded in one try, and left to update itself in the other.

If the release has tables of friends, a third try upgrades it in the middle of a game. Everyone must
be shown what they were. The game then takes a latecomer and a watcher, and is played to its end.
"""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Error, Page

from benchmarks.page.offline import install
from corazones import loads
from corazones.server.http.page import PAGE
from harness.browsing import CHOOSABLE, CONTINUE, PHONE, find_chromium, launch, wait_for_player
from harness.old_replies import old_fields, without_the_moment
from harness.servers import COMMAND, Server, wait_for

from .table_samples import move_if_due, post, use

ONE_HAND_GAMES = json.dumps({"version": 1, "changed": 1, "values": {"rules": {"target": 1}}})
PREPARE = f"corazonesClockRate = 100; localStorage['corazones.settings'] ??= '{ONE_HAND_GAMES}'"
UPDATE_IS_WAITING = "navigator.serviceWorker.getRegistration().then((found) => !!found.waiting)"
HELD, PLAYED, RESULT = "[data-hand] [data-card]", "[data-trick] [data-played]", "[data-game-over]"


def play_until(page: Page, done: Callable[[], object]) -> None:
    while True:
        page.locator(f"{CHOOSABLE}, {CONTINUE}, {RESULT}").first.wait_for()
        if done():
            return
        onward = page.locator(CONTINUE)
        card = page.locator(f"{CHOOSABLE}:not([aria-pressed=true])").first
        (onward if onward.count() else card).click()


def finish_game(page: Page) -> None:
    play_until(page, page.locator(RESULT).count)


def play_again(page: Page) -> None:
    # Any sooner, the page would take it for the second half of a double click.
    page.wait_for_timeout(600)
    page.locator("[data-action='again']").click()


def cards_shown(page: Page) -> list[str]:
    names = "(all) => all.map((one) => one.dataset.card ?? one.dataset.played)"
    return sorted(page.locator(f"{HELD}, {PLAYED}").evaluate_all(names))


def is_updated(page: Page) -> bool:
    # A page that is loading itself again cannot answer.
    with suppress(Error):
        script = page.locator("script[type=module]").first.get_attribute("src")
        return (PAGE / str(script)).is_file()
    return False


def try_upgrade(browser: Browser, server: Server, *, reload: bool) -> None:
    with browser.new_context(base_url=server.url, viewport=PHONE, has_touch=True) as context:
        context.add_init_script(PREPARE)
        page = context.new_page()
        page.goto("/")
        wait_for_player(page)
        install(page)
        assert not is_updated(page), "That release has the same page as this checkout."

        server.stop()
        finish_game(page)
        play_again(page)
        page.locator("[data-pass]").wait_for()
        play_until(page, lambda: page.locator(HELD).count() < 13 and page.locator(PLAYED).count())
        cards = cards_shown(page)

        server.command = COMMAND
        server.start()
        page.evaluate("dispatchEvent(new Event('online'))")
        wait_for(lambda: page.evaluate(UPDATE_IS_WAITING), "the update to be fetched")
        if reload:
            page.reload()
            wait_for(lambda: is_updated(page), "the update after a reload")
            wait_for_player(page)
        assert cards_shown(page) == cards, "The cards have changed."
        finish_game(page)
        play_again(page)
        wait_for(lambda: is_updated(page), "the update at the next deal")

        def counted() -> tuple[int, int]:
            records = context.request.get("/api/records").json()
            return records["games"], records["hands"]

        wait_for(lambda: counted() == (2, 2), "the server to count each game once")


def try_tables(server: Server) -> int:
    """Gives the number of the game's hands. `table_samples` says who sits where."""
    use(server, server.folder)
    then = json.loads((server.folder / "expected.json").read_bytes())
    server.command = COMMAND
    server.stop()
    server.start()
    people = {name: server.client(cookies=one["cookies"]) for name, one in then["people"].items()}
    for name, client in people.items():
        for path, reply in without_the_moment(then["people"][name]["replies"]).items():
            assert old_fields(client.get(path).json(), reply) == reply, (name, path)

    game, late, watcher = then["ids"]["open"], server.client(), server.client()
    code = people["ana"].get(f"/api/tables/{game}").json()["code"]
    assert post(late, "tables/join", code=code, name="Dani")["role"] == "latecomer"
    assert post(watcher, "tables/watch", code=code)["role"] == "watcher"
    while (watched := move_if_due(watcher, game))["phase"] != "over":
        assert not watched["hand"]
        for client in (people["ana"], people["beto"], late):
            move_if_due(client, game)
    totals = loads(people["ana"].post(f"/api/games/{game}/export").text).totals
    assert watched["totals"] == [*totals], "The watcher was shown another result."
    hands, records = len(watched["scores"]), late.get("/api/records").json()
    assert 0 < records["hands"] == hands - 2, "The latecomer counts the hands after the second."
    return hands


def main(python: str) -> None:
    with launch(find_chromium() or sys.exit("Put Chromium on PATH.")) as browser:
        for way, reload in {"Reloaded": True, "Left alone": False}.items():
            with TemporaryDirectory() as folder, Server(folder, python=python) as server:
                try_upgrade(browser, server, reload=reload)
            print(f"{way}, the page took the update and kept its cards, and both games count.")
    with TemporaryDirectory() as folder, Server(folder, python=python) as server:
        if "/api/tables" in server.client().get("/openapi.json").json()["paths"]:
            hands = try_tables(server)
            print(f"A table went on to its end, in hand {hands}, with a latecomer and a watcher.")


if __name__ == "__main__":
    main(sys.argv[1])
