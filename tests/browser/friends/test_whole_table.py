import json
import re
from contextlib import ExitStack

from playwright.sync_api import expect

from corazones import loads
from harness.browsing import find_chromium, launch_with
from harness.programs import free_port
from tests.browser.conftest import FLAGS
from tests.browser.driver import DESKTOP, PHONE, Table
from tests.browser.offline.steps import NETWORK_ERRORS, SHORT, close, turn_on
from tests.browser.profiles import Profiles
from tests.support.caddy import behind_caddy, flag_to_trust
from tests.support.forking import ForkedServer

from .steps import RECORDER, make_table, messages, play_game, play_until, sit_down

MARKUP = "<img src=x onerror=alert(1)>"
PROTOCOL = "performance.getEntriesByType('navigation')[0].nextHopProtocol"


def names_at_the_table(person):
    return person.page.locator("[data-seat] [data-name]").all_text_contents()


def check_that_no_card_came_early(person, game_id, hand, seat):
    checked = 0
    for url, body in messages(person):
        state = body.get("state", body)
        about_this_game = game_id in url or game_id in json.dumps(body)
        # A finished hand's appraisals are asked for under /hands/.
        if not about_this_game or "/hands/" in url or (state or {}).get("phase") == "over":
            continue
        playing = (state or {}).get("phase") == "play"
        played = [card for _, card in hand.plays[: 52 - sum(state["held"])]] if playing else []
        known = (*hand.deal[seat], *(hand.received(seat) if playing else ()), *played)
        assert set(re.findall(r"\b[2-9TJQKA][CDHS]\b", json.dumps(body))) <= set(map(str, known))
        assert not (state or {}).get("seeds")
        checked += playing and "/live" in url
    assert checked > 30


def test_three_people_go_from_the_link_to_the_podium_and_a_rematch_behind_caddy(visit, tmp_path):
    with behind_caddy(tmp_path) as proxy:
        options = {"url": proxy.url, "ignore_https_errors": True, "go": False}
        ana, beto = visit(DESKTOP, **options), visit(PHONE, language="es", **options)
        people = [ana, cris := visit((640, 360), **options), beto]
        for person in people:
            person.context.add_init_script(RECORDER)
        ana.go()
        assert ana.page.evaluate(PROTOCOL) == "h2"
        link = make_table(ana, target=1)
        sit_down(beto, link, "Beto")
        sit_down(cris, link, MARKUP)
        expect(ana.page.locator("[data-table-seat=person]")).to_have_count(3)
        expect(beto.panel).to_contain_text("Esperando a que Ana empiece.")
        for person in (ana, beto):
            person.check_access()
        ana.press(ana.action("start"))
        expect(beto.page.locator("[data-lobby]")).to_have_count(0)
        beto.wait()
        assert names_at_the_table(beto) == ["Tú", "Inés", "Ana", MARKUP]
        assert not any(beto.shows(f"[data-action={one}]") for one in ("undo", "hint", "guide"))
        play_until(people)
        state = ana.state()
        hand = loads(ana.api.post(f"/api/games/{state['id']}/export").text()).replay(1)
        for seat, person in enumerate(people):
            check_that_no_card_came_early(person, state["id"], hand, seat)
            assert not person.shows("img[src=x]")
        expect(beto.page.locator("[data-game-over] ol")).to_contain_text(MARKUP)
        expect(beto.menu("fairPlay").locator("[data-seal=checked]")).to_be_visible()
        close(beto)
        ana.press(ana.action("rematch"))
        expect(beto.action("rematch")).to_have_text("Unirme a la revancha")
        for person in (beto, cris):
            person.press(person.action("rematch"))
        for person in people:
            expect(person.page.locator("[data-pass]")).to_be_visible()
            expect(person.page.get_by_role("dialog")).to_have_count(0)
        assert names_at_the_table(ana) == ["You", MARKUP, "Beto", "Inés"]
        assert ana.state()["id"] == beto.state()["id"] != state["id"]
        for person in people:
            person.page.close()


def test_offline_play_turns_on_behind_caddy(chromium, tmp_path):
    with ExitStack() as browsing:
        with behind_caddy(tmp_path) as proxy:
            flags = (*FLAGS, flag_to_trust(proxy))
            browser = launch_with(chromium.browser_type, find_chromium(), *flags)
            profiles = Profiles(browsing.enter_context(browser), proxy.url)
            # Playwright's own requests, in `table.api`, do not go through Chromium.
            table = Table(profiles, proxy.url, PHONE, settings=SHORT, ignore_https_errors=True)
            table.go()
            turn_on(table)
            assert not table.unexpected_errors()
            table.expect_errors(NETWORK_ERRORS)
        table.reload()
        table.pass_cards()
        assert not table.shows("[data-pass]")
        assert not table.unexpected_errors()


def test_two_people_play_over_plain_http_on_a_name_that_is_not_localhost(visit, tmp_path):
    url = f"http://cards.test:{(port := free_port())}"
    with ForkedServer(tmp_path, "--port", str(port), "--public-url", url):
        people = ana, beto = (
            visit(DESKTOP, url=url, settings={"coach": True}),
            visit(url=url, language="es"),
        )
        assert not ana.page.evaluate("isSecureContext")
        assert make_table(ana, target=1).startswith(f"{url}/#table=")
        assert not ana.page.evaluate("navigator.wakeLock ?? navigator.share ?? navigator.clipboard")
        assert not ana.shows("[data-action=share]")
        ana.press(ana.panel.get_by_role("button", name="Copy"))
        expect(ana.page.locator("[data-toast]")).to_contain_text("Copied")
        beto.menu("friends")
        beto.press(beto.action("enter-code"))
        beto.page.locator("[name=name]").fill("Beto")
        beto.expect_errors("404")
        for code in ("BBBBBB", ana.page.locator("[data-table-code]").inner_text().lower()):
            beto.page.locator("[name=code]").fill(code)
            beto.press(beto.action("sit"))
            if code == "BBBBBB":
                expect(beto.panel.get_by_role("alert")).to_contain_text("Ninguna mesa tiene")
        expect(ana.page.locator("[data-table-seat=person]")).to_have_count(2)
        ana.press(ana.action("start"))
        for person in people:
            expect(person.page.locator("[data-lobby]")).to_have_count(0)
        play_game(people)
        expect(ana.page.locator("[data-game-over] [data-points-lost] dd b")).to_have_count(2)
        assert not beto.shows("[data-points-lost]")
        expect(beto.menu("pointsLost").locator("[data-points-lost] dd b")).to_have_count(2)
        close(beto)
        for person in people:
            expect(person.menu("fairPlay").locator("[data-seal=checked]")).to_be_visible()
            person.page.close()
