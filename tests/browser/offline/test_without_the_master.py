"""Only a server has the master, and the page says so wherever it is missed."""

import json

from playwright.sync_api import expect

from corazones import dumps

from ..positions import LAST_TO_PLAY
from .steps import SHORT, close

WHY = "The master needs the server, so this game is against experts."


def test_with_master_remembered_each_new_game_is_an_experts_and_says_why(visit, site_url):
    table = visit(url=site_url, settings=SHORT | {"level": "master"}, go=False)
    table.page.clock.install()
    why = table.page.locator("[data-toast]", has_text=WHY)

    def dealt_against_experts():
        expect(why).to_be_visible()
        expect(table.page.locator("[data-pass]")).to_be_visible()
        expect(table.action("score-sheet")).to_contain_text("Expert")
        table.page.clock.fast_forward(6000)
        expect(why).to_have_count(0)

    table.page.goto(f"{site_url}/")
    dealt_against_experts()
    table.play_game()
    table.play_again()
    dealt_against_experts()
    table.menu("give-up")
    table.press(table.action("confirm"))
    dealt_against_experts()


def test_a_restored_master_game_says_that_it_needs_the_server(visit, site_url):
    elsewhere = visit(go=False)
    elsewhere.import_game(json.dumps(json.loads(dumps(LAST_TO_PLAY)) | {"level": "master"}))
    download = elsewhere.api.post("/api/me/download").body()
    table = visit(url=site_url, settings={"oneTap": True})
    file = {"name": "data.json", "mimeType": "application/json", "buffer": download}
    table.menu("data").locator("input[type=file]").set_input_files(file)
    expect(table.page.locator("[data-toast]", has_text="estored")).to_be_visible()
    close(table)
    table.menu("load")
    table.press(table.page.locator("[data-action=load]", has_text="Master"))
    table.press(table.card("3C"))
    expect(table.page.locator("[data-toast]").last).to_contain_text("This needs the server")
    expect(table.card("3C")).to_be_enabled()
