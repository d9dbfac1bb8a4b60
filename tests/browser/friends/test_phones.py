"""The family's phones, from the owner's first tap to the last."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import DESKTOP, PHONE
from tests.browser.geometry import resize
from tests.support.phones import HOME, home_server, owners_token

from .steps import make_table, sit_down

_HIDDEN_HEIGHT = "(body) => body.scrollHeight - body.clientHeight"
# Text in a drawing is scaled with it.
_SMALLEST_TEXT = """(panel) => Math.min(...[...panel.querySelectorAll("*")]
  .filter((part) => [...part.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .map((part) => parseFloat(getComputedStyle(part).fontSize) * (part.getCTM?.().a ?? 1)))"""


@pytest.fixture
def home(tmp_path):
    with home_server(tmp_path) as running:
        yield running


def check_that_the_lobby_shows_whole(person):
    for size in ((640, 360), PHONE):
        resize(person, size)
        assert person.panel.locator(".body").evaluate(_HIDDEN_HEIGHT) == 0, size
        assert person.panel.evaluate(_SMALLEST_TEXT) >= 12
    person.check_access()


def test_the_owner_lets_a_phone_join_from_the_lobby_and_closes_it_again(home, visit):
    address = f"http://{HOME}:{home.port}"
    ana = visit(DESKTOP, url=home.url, language="es", go=False)
    ana.go(f"/#owner={owners_token(home)}")
    # A bookmark has no token.
    ana.go()
    assert make_table(ana).startswith(home.url)
    expect(ana.page.locator("[data-local-only]")).to_contain_text("solo se abre en este ordenador")
    expect(ana.action("phones-on")).to_be_visible()
    expect(ana.panel.get_by_role("img", name="QR")).to_have_count(0)
    check_that_the_lobby_shows_whole(ana)
    ana.press(ana.action("phones-on"))
    expect(ana.panel.get_by_role("img", name="QR")).to_be_visible()
    link = ana.page.locator("[data-lobby] textarea").input_value()
    assert link.startswith(f"{address}/#table=")

    beto = visit(url=address, language="es", go=False)
    sit_down(beto, link, "Beto")
    for person in (ana, beto):
        expect(person.page.locator("[data-table-seat=person]")).to_have_count(2)
        expect(person.page.locator("[data-home-only]")).to_be_visible()
        check_that_the_lobby_shows_whole(person)
    beto.press(beto.action("arrange"))
    expect(beto.panel).to_contain_text("60 s por turno")
    ana.press(ana.action("start"))
    for person in (ana, beto):
        expect(person.page.get_by_role("dialog")).to_have_count(0)
        person.menu("friends")
        person.press(person.action("phones"))
        expect(person.page.locator("[data-phone-link]")).to_have_text(f"{address}/")
        person.check_access()
    assert not beto.shows("[data-action=phones-off]")

    beto.expect_errors("net::ERR_")
    ana.press(ana.action("phones-off"))
    expect(ana.panel).to_contain_text("se quedará sin conexión")
    ana.press(ana.action("confirm"))
    expect(ana.action("phones-on")).to_be_visible()
    expect(beto.page.locator("[data-phone-cut-off]")).to_contain_text("deje entrar a los móviles")
    assert beto.page.locator("[data-connection-lost]").bounding_box()["height"] < 140
    ana.press(ana.action("phones-on"))
    expect(beto.page.locator("[data-connection-lost]")).to_have_count(0)
    for person in (ana, beto):
        person.page.close()


def test_a_recovery_code_stays_the_same_when_its_link_moves_to_the_home_address(home, visit):
    ana = visit(DESKTOP, url=home.url, go=False)
    ana.go(f"/#owner={owners_token(home)}")
    ana.menu("data")
    ana.press(ana.panel.get_by_role("button", name="Make my code"))
    code = ana.page.locator("[data-recovery-code]").inner_text()
    ana.press(ana.action("phones-on"))
    link = f"http://{HOME}:{home.port}/#recover={code}"
    expect(ana.panel.locator("textarea")).to_have_value(link)
    ana.page.close()


def test_someone_else_at_the_computer_is_told_who_can_let_phones_join(visit):
    table = visit(language="es")
    table.menu("friends")
    table.press(table.action("phones"))
    expect(table.page.locator("[data-not-owner]")).to_contain_text("quien inicia Corazones")
    assert not table.shows("[data-action=phones-on]")


def test_the_one_time_code_opens_the_game_as_the_same_player(home, visit):
    desk = visit(DESKTOP, url=home.url, go=False)
    desk.go(f"/#owner={owners_token(home)}")
    desk.pass_cards()
    desk.menu("friends")
    for action in ("phones", "phones-on", "continue-as-me"):
        desk.press(desk.action(action))
    expect(desk.panel).to_contain_text("whoever uses this code plays as you")
    phone = visit(url=f"http://{HOME}:{home.port}", go=False)
    phone.page.goto(desk.panel.locator("[data-phone-link]").inner_text())
    phone.press(phone.panel.locator("button.primary"))
    expect(phone.card(desk.hand()[0])).to_be_visible()
    assert phone.api.get("/api/me").json()["id"] == desk.api.get("/api/me").json()["id"]
    for person in (desk, phone):
        person.page.close()
