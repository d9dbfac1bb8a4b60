"""Named saves and parked games."""

from datetime import datetime, timedelta, timezone

import pytest
from playwright.sync_api import expect

from corazones import loads

from ..driver import DESKTOP
from ..positions import LAST_TO_PLAY, PASSING
from ..progress.careers import join, play_until, post, read
from ..settings.changing import close_panels


def save(table, name):
    table.menu("save").get_by_role("textbox").fill(name)
    table.press(table.action("save"))
    expect(table.page.get_by_role("dialog")).to_have_count(0)


def rows(table):
    return table.page.locator("[data-save]")


def load(table, text):
    table.menu("save")
    table.press(rows(table).filter(has_text=text).locator("[data-action=load]"))


def closed(table):
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    table.wait()


def act(table, action):
    table.press(table.action("more").first)
    table.press(table.action(action))


def on_the_table(table):
    return table.hand(), table.values("[data-played]", "data-played")


def ranked_game(table):
    post(table, "/api/games", {})
    join(table)
    state = post(table, "/api/games", {"level": "beginner", "ranked": True})
    table.go()
    return state


def test_a_save_is_listed_with_its_date_level_and_score_and_resumes_its_game(visit):
    table = visit(game=LAST_TO_PLAY, language="es", timezone_id="Asia/Tokyo")
    before, game = on_the_table(table), table.state()["id"]
    save(table, "Antes de cenar")
    post(table, "/api/games", {})
    table.reload()

    table.menu("save")
    expect(rows(table)).to_have_count(1)  # the save stands for its parked game
    saved = datetime.fromisoformat(read(table, "/api/saves")["saves"][0]["saved"])
    local = saved.astimezone(timezone(timedelta(hours=9)))
    expect(rows(table)).to_contain_text(f"{local.hour}:{local:%M} · Intermedio · mano 4")
    expect(rows(table).locator("time")).to_contain_text(f"{local.day} ")
    expect(rows(table).locator("[data-total]")).to_have_text(["23", "41", "8", "32"])
    table.press(table.action("load"))
    closed(table)
    assert (on_the_table(table), table.state()["id"]) == (before, game)
    table.play()


def test_a_new_game_parks_the_open_one_which_loads_or_can_be_given_up(visit):
    table = visit(DESKTOP, game=PASSING)
    table.pass_cards()
    first = on_the_table(table)
    table.menu("new-game")
    table.press(table.action("deal"))
    closed(table)
    table.pass_cards()
    second = table.state()["id"]

    load(table, "Parked game")
    closed(table)
    table.reload()
    assert on_the_table(table) == first

    table.menu("save")
    act(table, "give-up")
    table.press(table.action("confirm"))
    expect(table.page.locator("[data-no-saves]")).to_be_visible()
    assert read(table, f"/api/games/{second}")["given_up"]


def test_a_save_is_renamed_deleted_and_brought_back(visit):
    table = visit(game=PASSING)
    save(table, "First")
    table.menu("save")
    act(table, "rename")
    table.expect_errors("422")
    table.panel.get_by_role("textbox").fill("   ")
    table.press(table.panel.locator("[data-action=save]"))
    expect(table.panel.get_by_role("alert")).to_have_text("Type a name.")
    table.panel.get_by_role("textbox").fill("Año de la luna")
    table.press(table.panel.locator("[data-action=save]"))
    expect(rows(table)).to_contain_text("Año de la luna")

    table.press(table.action("delete"))
    expect(rows(table)).to_contain_text("Deleted “Año de la luna”.")
    assert read(table, "/api/saves")["saves"] == []
    table.press(table.action("restore"))
    expect(table.action("load")).to_contain_text("Año de la luna")
    assert [each["name"] for each in read(table, "/api/saves")["saves"]] == ["Año de la luna"]


def test_a_save_that_cannot_be_exported_says_why(visit):
    table = visit(game=PASSING)
    save(table, "First")
    table.pass_cards()
    table.menu("save")
    table.press(table.action("more"))
    expect(table.page.locator("[data-no-export]")).to_contain_text("load it first")
    expect(rows(table).locator("[data-action=export]")).to_have_count(0)


def test_an_older_save_opens_a_study_copy_and_says_why(visit):
    table = visit(language="es")
    dealt, original = table.hand(), table.state()
    save(table, "Al empezar")
    play_until(table, original, lambda state: state["scores"])
    table.reload()

    table.menu("save")
    expect(rows(table)).to_contain_text("Abre una copia")
    table.press(table.action("load"))
    closed(table)
    expect(table.page.locator("[data-study]")).to_contain_text("Esa mano ya terminó")
    assert (table.hand(), table.state()["standing"]) == (dealt, "study")
    assert read(table, f"/api/games/{original['id']}")["hand_number"] == 2

    post(table, f"/api/games/{original['id']}/give-up")
    load(table, "Al empezar")
    expect(table.page.locator("[data-study]")).to_contain_text("Esa partida ya terminó")


def export(table, name, *, confirm=False):
    table.menu("save").get_by_role("textbox").fill(name)
    with table.page.expect_download() as download:
        table.press(table.action("export"))
        if confirm:
            table.press(table.action("confirm"))
    close_panels(table)
    return download.value


@pytest.mark.parametrize(("ranked", "warning"), [(False, "achievements"), (True, "last place")])
def test_exporting_an_unfinished_game_asks_first_and_only_once(visit, ranked, warning):
    table = visit(go=not ranked)
    state = ranked_game(table) if ranked else table.state()
    table.menu("save")
    table.press(table.action("export"))
    expect(table.panel).to_contain_text(warning)
    close_panels(table)
    assert not table.state()["helped"]

    with table.page.expect_response(f"**/api/games/{state['id']}?*"):
        game = loads(export(table, "Mine", confirm=True).path().read_bytes())
    assert sorted(map(str, game.view(0).hand)) == sorted(table.hand())
    assert table.state()["helped"]
    expect(table.page.locator("[data-standing=ranked]")).to_have_count(0)
    assert export(table, "Again").suggested_filename == "Again.corazones.json"


def test_a_hostile_name_stays_text_on_the_page_and_in_a_file_name(visit):
    table = visit(DESKTOP, game=PASSING)
    table.page.on("dialog", lambda alert: table.errors.append(alert.message))
    names = {
        "<img src=x onerror=alert(1)>": "img src=x onerror=alert(1)",
        '../a"b': "a b",
        "CON": "CON_",
        "...": "partida",
        "Año\u202enosj.exe": "Año nosj.exe",
    }
    for name, stem in names.items():
        assert export(table, name).suggested_filename == f"{stem}.corazones.json"
    for name in list(names)[:2]:
        save(table, name)
        expect(table.page.locator("[data-toast]").last).to_contain_text(name)
        table.menu("save")
        expect(rows(table).get_by_text(name, exact=True)).to_be_visible()
        assert not table.shows("img[src=x]")
        close_panels(table)
