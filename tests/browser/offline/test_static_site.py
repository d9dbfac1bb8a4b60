"""`corazones site`, served by `python -m http.server` under a sub-path."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from corazones.match.stored import parse_match
from corazones.players.network.forward import FLOAT_ROUNDING
from harness import same_bits

from .steps import (
    NETWORK_ERRORS,
    SHORT,
    close,
    downloaded_copy,
    in_python,
    play_into_a_trick,
    rows,
    trick,
    until,
)

SCORE_TOLERANCE = FLOAT_ROUNDING / 2

SAME_IN_BOTH = """
import json
import os
from datetime import UTC, datetime
from itertools import count

from corazones import Game, Rules, computer
from corazones.device.dispatch import Device
from corazones.players.network.forward import card_scores
from corazones.players.engine.rows import seen_row
from corazones.players.network.weights import read_network
from corazones.match.model import Runtime

def save_file(level, rules):
    device = Device()
    runtime = Runtime(datetime(2030, 1, 1, tzinfo=UTC), count(2**130).__next__)
    def post(path, **body):
        reply, _ = device.answer(runtime, "POST", "/api/games" + path, json.dumps(body).encode())
        return reply.text
    state = json.loads(post("", level=level, rules=rules))
    while state["legal"]:
        cards = state["legal"][-3 if state["phase"] == "pass" else -1 :]
        state = json.loads(post(f"/{state['id']}/moves", version=state["version"], cards=cards))
    return post(f"/{state['id']}/export")

def expert_scores():
    game, scores = Game.new(Rules(), seed=3), []
    while len(game.scores) < 2:
        view = game.view(game.turn)
        scores += card_scores(read_network("expert"), seen_row(view)).values()
        game = game.apply(computer("intermediate").choose(view))
    return scores

variants = [{}, {"target": 50, "first_lead": "random", "jack_of_diamonds": True}]
saves = [save_file(level, rules) for level in ("beginner", "intermediate") for rules in variants]
result = json.dumps([saves, expert_scores()])
result
"""


def wait_until_kept(table):
    expect(table.menu("offline").locator("[data-offline=ready]")).to_be_visible()
    close(table)


def test_it_plays_a_whole_game_and_hides_what_needs_a_server(visit, site_url):
    table, asked = visit(url=site_url, settings=SHORT, go=False), []
    table.context.on("request", lambda request: asked.append(request.url))
    table.go()
    table.menu("settings")
    entries = set(table.values("[data-menu]", "data-menu"))
    assert {"records", "offline"} <= entries and not {"ranking", "phone", "friends"} & entries
    close(table)
    assert "Ranked" not in table.menu("new-game").inner_text()
    expect(table.panel.get_by_role("radio", name="Master")).to_be_enabled()
    close(table)
    wait_until_kept(table)
    table.expect_errors(NETWORK_ERRORS)
    table.context.set_offline(True)
    table.reload()
    table.play_game()
    expect(table.page.locator("[data-at-risk]")).to_contain_text("only in this browser")
    assert len(downloaded_copy(table)["games"]) == 1
    assert all(url.startswith((f"{site_url}/", "blob:")) and "/api/" not in url for url in asked)


def test_python_in_the_browser_agrees_with_this_one(visit, site_url):
    here = {}
    exec(SAME_IN_BOTH, here)
    saves, scores = json.loads(here["result"])
    table = visit(url=site_url)
    saves_there, scores_there = in_python(table, SAME_IN_BOTH)
    assert saves_there == saves
    assert len(scores) > 300
    assert scores_there == pytest.approx(scores, abs=SCORE_TOLERANCE)
    games = same_bits.choices(24, seed=3)
    assert {game.hand.phase for game in games} == {"pass", "play"}
    searches = same_bits.script(games, effort=0.03)
    assert in_python(table, searches) == same_bits.run_here(searches)
    hints = same_bits.script(games[:4], effort=0.03, task="with_hidden_cards_swapped")
    assert in_python(table, hints) == (pairs := same_bits.run_here(hints))
    assert all(true == swapped for true, swapped in pairs)


def test_two_tabs_on_one_game_lose_no_move(visit, site_url):
    table = visit(url=site_url, settings={"level": "beginner"})
    first = table.page
    play_into_a_trick(table)
    second = table.page = table.context.new_page()
    table.go()
    held = len(table.hand())
    table.play(table.choosable()[0])
    table.page = first
    table.play(table.choosable()[-1])
    assert len(table.hand()) == held - 1
    table.play()

    # Both workers read one revision before either commits; the later must start again.
    hold = """() => {
      const begin = IDBDatabase.prototype.transaction;
      let reading;
      IDBDatabase.prototype.transaction = function (name, mode, options) {
        if (mode === "readwrite") {
          IDBDatabase.prototype.transaction = begin;
          reading.commit(); // A held worker would keep it open, and the other could not write.
          const waiting = new XMLHttpRequest();
          waiting.open("POST", "held", false);
          waiting.send();
        }
        return (reading = begin.call(this, name, mode, options));
      };
    }"""
    second.workers[0].evaluate(hold)
    waiting = []
    table.context.route("**/held", lambda route: waiting.append(route))
    table.page = second
    table.menu("save")
    table.press(table.action("save"))
    table.page = first
    until(table, lambda: waiting)
    table.play()
    waiting[0].fulfill(status=204)
    (save,) = until(table, lambda: rows(table, "save")).values()
    (game,) = rows(table, "open").values()
    assert len(table.hand()) == held - 3
    assert save["save"]["game"] == game["game"]


def test_full_storage_gets_a_notice_and_loses_nothing_once_there_is_room(visit, site_url):
    table = visit(url=site_url, settings=SHORT)
    wait_until_kept(table)
    fill = """(full) => {
      globalThis.put ??= IDBObjectStore.prototype.put;
      const refuse = () => { throw new DOMException("Full", "QuotaExceededError"); };
      IDBObjectStore.prototype.put = full ? refuse : put;
    }"""
    table.page.workers[0].evaluate(fill, True)
    table.pass_cards()
    expect(table.page.locator("[data-toast]", has_text="storage is full")).to_be_visible()
    play_into_a_trick(table)
    (row,) = rows(table, "open").values()
    assert parse_match(row["game"]).seats[0].version == 0
    table.page.workers[0].evaluate(fill, False)
    table.play()
    before = trick(table), table.hand()
    table.reload()
    assert (trick(table), table.hand()) == before


def test_forbidden_storage_gets_a_notice_and_the_game_goes_on(visit, site, site_url):
    forbid = 'indexedDB.open = () => { throw new DOMException("No", "SecurityError"); };'
    (worker,) = site.glob("assets/main-*.js")
    worker.write_bytes(forbid.encode() + worker.read_bytes())
    table = visit(url=site_url, settings=SHORT, service_workers="block")
    expect(table.page.locator("[data-toast]", has_text="full or forbidden")).to_be_visible()
    table.play_game()
    assert len(downloaded_copy(table, stored=False)["games"]) == 1


def test_a_runtime_that_cannot_start_says_so(visit, site, site_url):
    next(site.glob("assets/python-machine*.wasm")).write_bytes(b"cut off")
    table = visit(url=site_url, go=False)
    table.page.goto(f"{site_url}/")
    expect(table.page.locator("[data-starting]")).to_contain_text("could not start")


def publish(site, name):
    """Another build: its page, and so the service worker's id, have changed."""
    for file, old, new in [
        ("index.html", "<title>[^<]*", f"<title>{name}"),
        ("service-worker.js", r'"id":"\w+"', f'"id":"{name}"'),
    ]:
        text = re.sub(old, new, (site / file).read_text(encoding="utf-8"), count=1)
        (site / file).write_text(text, encoding="utf-8")
        later = (site / file).stat().st_mtime + 10 * ord(name)
        os.utime(site / file, (later, later))


def find_update(table):
    table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(table.menu("offline").locator("[data-update]")).to_be_visible()
    close(table)


def test_a_new_build_takes_over_by_itself_but_never_in_a_trick(visit, site, site_url):
    table = visit(url=site_url, settings={"level": "beginner"})
    wait_until_kept(table)
    play_into_a_trick(table)
    before = trick(table), table.hand()
    publish(site, "B")
    find_update(table)
    assert (table.page.title(), trick(table), table.hand()) == ("Corazones", *before)
    table.page.reload()
    expect(table.page).to_have_title("B")
    table.wait()
    assert (trick(table), table.hand()) == before

    publish(site, "C")
    find_update(table)
    table.play_hand()
    assert table.page.title() == "B"
    table.press(table.action("continue"))
    expect(table.page).to_have_title("C")
    table.wait()
    (game,) = rows(table, "open").values()
    assert (len(table.hand()), len(game["game"]["game"]["scores"])) == (13, 1)
    assert [name[-1] for name in table.page.evaluate("caches.keys()")] == ["B", "C"]
