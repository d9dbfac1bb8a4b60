"""The load benchmark's players and watchers send what the page sends."""

import asyncio
import re
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from benchmarks.friends import load, wire

from ..offline.steps import until
from .steps import move_by_api, post

STREAM = "text/event-stream"
MOVES_A_HAND = 14
# The page sends its settings when they change. The other two are a lobby's, and may be late.
NOT_OF_THE_GAME = ("/me/settings", "/phones", "/invitation")


def summarise(requests):
    """How many there are of each kind. A stream is opened again as time passes."""
    kinds = Counter()
    for method, path, body, accept in requests:
        if path.startswith("/api/") and not path.endswith(NOT_OF_THE_GAME):
            general = re.sub(r"[0-9a-f]{24}|(?<=after=)\d+", "N", path)
            kind = (method, general, accept == STREAM, *sorted(body or ()))
            kinds[kind] = 1 if accept == STREAM else kinds[kind] + 1
    return kinds


def sent_by_the_benchmark(port, monkeypatch):
    """By a player and by a watcher, from the start of a game to the first move of hand 2."""
    sent, ask = defaultdict(list), wire.Browser._ask

    def record(browser, connection, *request):
        sent[browser].append(request)
        return ask(browser, connection, *request)

    async def play():
        browsers = [wire.Browser(port) for _ in range(4)]
        made = await wire.start_table(browsers)
        monkeypatch.setattr(wire.Browser, "_ask", record)
        table, watcher = load.Table(browsers, made["id"]), await wire.watcher_at(port, made)
        table.watchers.append(watcher)

        def so_far():
            moves = [at for at, one in enumerate(sent[browsers[0]]) if one[1].endswith("/moves")]
            return moves[MOVES_A_HAND:] and sent[browsers[0]][: moves[MOVES_A_HAND] + 1]

        async with load.playing([table]):
            await load.until(so_far)
        for browser in browsers:
            browser.hang_up()
        return [summarise(so_far()), summarise(sent[watcher])]

    monkeypatch.setattr(load, "THINKING", (0, 0))
    # Playwright has this thread's event loop.
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, play()).result()


def recorded(person):
    sent = []

    def record(request):
        path, accept = request.url.removeprefix(person.url), request.headers.get("accept")
        sent.append((request.method, path, request.post_data_json, accept))

    person.page.on("request", record)
    return sent


def test_the_benchmark_sends_what_the_page_sends(visit, steady_server, monkeypatch):
    benchmark = sent_by_the_benchmark(steady_server.port, monkeypatch)
    ana, beto, eva = [visit(url=steady_server.url, go=False) for _ in range(3)]
    table = post(beto, "tables", name="Beto", level="beginner")
    post(ana, "tables/join", code=table["code"], name="Ana")
    ana.page.goto(f"{ana.url}/#table={table['code']}")
    expect(ana.page.locator("[data-lobby]")).to_be_visible()
    played = recorded(ana)
    post(beto, f"tables/{table['id']}/start")
    eva.page.goto(f"{eva.url}/#table={table['code']}")
    expect(eva.panel).to_contain_text("Beto")
    eva.wait()
    watched = recorded(eva)
    eva.press(eva.action("watch"))
    ana.start_playing(until="[data-summary]")
    until(ana, lambda: move_by_api(beto, table)["hand_number"] == 2)
    ana.page.locator("[data-summary]").wait_for()
    ana.proceed()
    with ana.page.expect_response("**/moves"):
        ana.start_playing(until="[data-summary]")
    expect(eva.page.locator("[data-watching]")).to_be_visible()
    opened = next(at for at, request in enumerate(played) if "/resume" in request[1])
    assert [summarise(played[opened:]), summarise(watched)] == benchmark
