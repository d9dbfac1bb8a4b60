"""A browser that cannot run the search says so, keeps its games against masters, and plays on."""

import json

from playwright.sync_api import expect

from corazones import dumps
from tests.support.client import download, ok
from tests.support.device import DeviceClient

from ..positions import LAST_TO_PLAY
from .steps import SHORT, close, rows


def test_a_site_whose_search_does_not_compile_plays_on_against_experts(visit, site, site_url):
    # As in a browser without SIMD, the module arrives whole and is then refused.
    (kernel,) = site.rglob("python-kernel*.wasm")
    kernel.write_bytes(b"\0asm, but of another kind".ljust(kernel.stat().st_size))
    elsewhere, game = DeviceClient(), json.loads(dumps(LAST_TO_PLAY)) | {"level": "master"}
    ok(elsewhere.post("/api/games/import", json=game), 201)

    table = visit(
        url=site_url, settings=SHORT | {"level": "master", "oneTap": True, "coach": True}, go=False
    )
    table.page.clock.install()
    toast = table.page.locator("[data-toast]")
    why = toast.filter(has_text="so this game is against experts")

    def dealt_against_experts():
        expect(why).to_be_visible()
        expect(table.page.locator("[data-pass]")).to_be_visible()
        expect(table.action("score-sheet")).to_contain_text("Expert")
        table.page.clock.fast_forward(11_000)
        expect(why).to_have_count(0)

    table.page.goto(f"{site_url}/")
    dealt_against_experts()
    table.play_game()
    expect(table.page.locator("[data-game-over]")).to_contain_text("The coach could not load")
    table.play_again()
    dealt_against_experts()
    table.menu("give-up")
    table.press(table.action("confirm"))
    dealt_against_experts()
    table.press(table.action("hint"))
    expect(toast.filter(has_text="The coach could not load on this device")).to_be_visible()
    table.pass_cards()
    table.play()
    expect(table.menu("offline").locator("[data-offline=ready]")).to_contain_text(
        "The master could not start on this device"
    )
    close(table)
    expect(table.menu("new-game").get_by_role("radio", name="Master")).to_be_disabled()
    close(table)

    file = {"name": "data.json", "mimeType": "application/json", "buffer": download(elsewhere)}
    table.menu("data").locator("input[type=file]").set_input_files(file)
    expect(toast.filter(has_text="estored")).to_be_visible()
    close(table)
    table.menu("save")
    table.press(table.page.locator("[data-action=load]", has_text="Master"))
    expect(table.action("score-sheet")).to_contain_text(f"Hand {LAST_TO_PLAY.hand.number}")
    expect(table.page.locator("[data-waits-for-master]")).to_contain_text("This game is kept")
    before = rows(table, "open")
    table.press(table.card("3C"))
    expect(toast.last).to_contain_text("Any game against it is kept")
    expect(table.card("3C")).to_be_enabled()
    assert rows(table, "open") == before


def test_a_module_that_arrives_cut_short_is_not_kept(visit, site, site_url):
    (kernel,) = site.rglob("python-kernel*.wasm")
    whole = kernel.read_bytes()
    kernel.write_bytes(whole[:3000])
    table = visit(url=site_url)
    table.press(table.action("guide"))
    expect(table.action("guide-next")).to_be_visible()
    while table.shows("[data-action=guide-next]"):
        table.press(table.action("guide-next"))
    expect(table.page.locator("[data-guide]")).to_contain_text("Pick any three cards to pass")
    expect(table.menu("offline").locator("[data-offline=failed]")).to_be_visible()
    kernel.write_bytes(whole)
    table.reload()
    expect(table.menu("offline").locator("[data-offline=ready]")).to_be_visible()
    expect(table.page.locator("[data-no-master]")).to_have_count(0)
