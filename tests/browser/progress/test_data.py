import os
import re
import subprocess
import sys

import segno
from playwright.sync_api import expect

from harness.servers import COMMAND
from tests.browser.driver import DESKTOP
from tests.browser.offline.steps import close, until
from tests.progress.built import LOSS, WIN

from .careers import join, post, press, read, upload


def games(table):
    return read(table, "/api/records")["games"]


def restore(table, file):
    with table.page.expect_file_chooser() as picking:
        press(table, "Restore a backup")
    picking.value.set_files(file)


def says(table, words):
    expect(table.page.get_by_text(words).first).to_be_visible()


def test_a_download_asks_if_it_is_help_and_restores_for_another_player(visit):
    table = visit(DESKTOP)
    upload(table, WIN)
    table.pass_cards()
    table.menu("data")
    table.check_access()
    press(table, "Download my data", "Cancel")
    assert not table.state()["helped"]
    with table.page.expect_download() as download:
        press(table, "Download my data", "Download")
    assert download.value.suggested_filename.endswith(".corazones-data.json")
    assert table.state()["helped"]

    other = visit()
    other.expect_errors("422")
    other.menu("data")
    restore(other, {"name": "cut.json", "mimeType": "text/plain", "buffer": b'{"format": '})
    says(other, "damaged or cut short")
    restore(other, download.value.path())
    says(other, "Backup restored: 2 new games.")
    assert read(other, "/api/records") == read(table, "/api/records")


def test_resetting_and_deleting_both_ask_first(visit):
    table = visit(settings={"felt": "blue"})
    upload(table, WIN)
    join(table)
    xp = read(table, "/api/achievements")["xp"]
    table.menu("data")
    press(table, "Reset records", "Cancel", "Delete everything", "Cancel")
    assert games(table) == 1
    press(table, "Reset records")
    expect(table.panel).to_contain_text("Reset your records?")
    press(table, "Reset records")
    says(table, "Your records are reset")
    assert (games(table), read(table, "/api/achievements")["xp"]) == (0, xp)

    press(table, "Delete everything")
    expect(table.panel).to_contain_text("cannot be undone")
    press(table, "Delete everything")
    says(table, "All your data has been deleted")
    table.wait()
    assert (read(table, "/api/achievements")["xp"], read(table, "/api/me")["nickname"]) == (0, None)
    assert not table.shows("[data-felt=blue]")


def test_closing_the_panel_does_not_cancel_the_fresh_start_after_deleting(visit):
    table, held = visit(), []
    table.menu("data")
    press(table, "Delete everything")
    # A page that is on its way out answers no script, so the keys are set beforehand.
    table.page.evaluate("""() => addEventListener("beforeunload", () => setTimeout(() => {
        const open = () => document.querySelectorAll("[role=dialog]").length;
        for (const key of Array(3).fill("Escape")) {
          dispatchEvent(new KeyboardEvent("keydown", { key }));
        }
        setTimeout(() => console.log("closed", open()), 200);
    }, 100))""")
    table.page.route(f"{table.url}/", lambda route: held.append(route), times=1)
    with table.page.expect_console_message(lambda said: said.text == "closed 0"):
        press(table, "Delete everything")
    held[0].continue_()
    says(table, "All your data has been deleted")


def test_a_code_is_drawn_renewed_and_typed_in_on_another_device(visit):
    table = visit()
    upload(table, WIN)
    table.menu("data")
    press(table, "Make my code")
    old = table.page.locator("[data-recovery-code]").inner_text()
    link = table.panel.get_by_role("textbox").input_value()
    modules = [list(map(bool, row)) for row in segno.make(link, error="m", micro=False).matrix]
    read_back = """(path, side) => [...Array(side).keys()].map((y, _, all) =>
        all.map((x) => path.isPointInStroke({ x: x + 0.5, y: y + 0.5 })))"""
    drawn = table.panel.get_by_role("img", name="QR").locator("path")
    assert drawn.evaluate(read_back, len(modules)) == modules
    table.check_access()
    press(table, "Close", "Renew my code", "Renew")
    new = table.page.locator("[data-recovery-code]").inner_text()

    other = visit()
    other.expect_errors("422")
    upload(other, LOSS)
    other.menu("data")
    press(other, "I have a code")
    for code, outcome in [(old, "does not work"), (f" {new.lower()} ", "here are your games")]:
        other.panel.get_by_role("textbox").fill(code)
        other.page.keyboard.press("Enter")
        says(other, outcome)
    assert games(other) == games(table) == 2


def test_a_recovery_link_asks_before_switching(visit):
    table, other = visit(go=False), visit(go=False)
    upload(table, WIN)
    link = f"{other.url}/#recover={post(table, '/api/me/recovery')['code']}"
    other.page.goto(link)
    press(other, "Cancel")
    other.wait()
    assert (games(other), other.page.url) == (0, f"{other.url}/")
    other.page.goto(link)
    press(other, "Go on as this player")
    says(other, "here are your games")
    assert games(other) == 1


def test_the_commands_link_signs_the_owner_in_before_any_game_is_dealt(visit, server):
    def owners_link():
        opener = f"{sys.executable} -c 'import sys; print(sys.argv[1])' %s"
        where = {"CORAZONES_PORT": str(server.port), "CORAZONES_DATA_DIR": str(server.data_dir)}
        said = subprocess.check_output(COMMAND, env=os.environ | where | {"BROWSER": opener})
        return re.search(r"/#owner=\S+", said.decode())[0]

    first, second = visit(go=False), visit(go=False)
    first.go(owners_link())
    second.go(owners_link())
    assert first.page.url == f"{server.url}/"
    assert first.hand() == second.hand()


def test_a_restore_brings_back_settings_that_were_reset_and_says_what_it_restored(visit):
    table = visit(DESKTOP, settings={"felt": "blue", "warn": True, "rules": {"target": 50}})
    chosen = until(table, lambda: read(table, "/api/me")["settings"])["values"]
    file = table.api.post("/api/me/download").body()
    table.press(table.menu("settings").get_by_role("tab", name="General"))
    table.press(table.action("reset-settings"))
    until(table, lambda: read(table, "/api/me")["settings"]["values"]["felt"] == "green")
    close(table)
    table.menu("data")
    restore(table, {"name": "mine.json", "mimeType": "text/plain", "buffer": file})
    says(table, "Its settings are back. A backup does not restore your rating.")
    assert read(table, "/api/me")["settings"]["values"] == chosen
