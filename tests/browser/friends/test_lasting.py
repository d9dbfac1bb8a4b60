"""A table that lasts: its link, its standings, and what its owner can do."""

from decimal import ROUND_HALF_UP, Decimal
from itertools import cycle

from playwright.sync_api import expect

from harness.servers import wait_for

from .steps import deal, move_by_api, post

PAST_THE_PAUSE, PAST_THE_TIMEOUT = 4100, 30_100
CUT = "ERR_|Failed to load"
ROWS = """(rows) =>
  rows.map((row) => [...row.querySelectorAll("bdi, td")].map((one) => one.textContent))"""


def play_out(people, table):
    """By the API, with the pages looking on. Gives each person's last state."""
    for person in cycle(people):
        if move_by_api(person, table)["phase"] == "over":
            return [one.api.get(f"/api/games/{table['id']}").json() for one in people]


def see_result(person):
    person.start_playing(until="[data-game-over]")
    person.page.locator("[data-game-over]").wait_for()


def counted(name, games):
    """A line of the standings as it is written in Spanish, from one person's finished games."""
    points = [hand[0] for game in games for hand in game["scores"]]
    mean = (Decimal(sum(points)) / len(points)).quantize(Decimal("0.1"), ROUND_HALF_UP)
    wins = sum(0 in game["winners"] for game in games)
    return [name, str(len(games)), str(wins), str(mean).replace(".", ",")]


def standings(within):
    rows = within.locator("[data-standings] tbody tr")
    expect(rows).to_have_count(2)
    return sorted(rows.evaluate_all(ROWS))


def test_a_family_plays_two_games_a_restart_apart(visit, steady_server):
    ana = visit(url=steady_server.url, language="es", settings={"rules": {"target": 1}})
    beto = visit(url=steady_server.url, go=False)
    ana.expect_errors(CUT)
    ana.menu("friends")
    ana.press(ana.action("new-table"))
    ana.page.locator("[name=name]").fill("Ana")
    ana.press(ana.panel.get_by_role("switch", name="Mesa fija"))
    ana.page.locator("[name=title]").fill("Los <b>domingos</b>")
    ana.check_access()
    ana.press(ana.action("create-table"))
    code = ana.page.locator("[data-lobby] textarea").input_value().partition("#table=")[2]

    def play():
        table = post(beto, "tables/join", code=code, name="Beto", face="mohawk")
        ana.press(ana.action("start"))
        expect(ana.page.locator("[data-lobby]")).to_have_count(0)
        ana.page.goto("about:blank")
        return play_out([ana, beto], table)

    first = play()
    steady_server.stop()
    steady_server.start()
    ana.page.goto(ana.url)
    ana.menu("friends")
    ana.press(ana.page.locator("[data-own-table]", has_text="Los <b>domingos</b>"))
    assert standings(ana.panel) == [counted("Ana", first[:1]), counted("Beto", first[1:])]
    ana.check_access()
    ana.press(ana.action("go-to-table"))
    expect(ana.panel).to_contain_text("Aún no hay nadie")
    ana.press(ana.action("sit"))
    expect(ana.page.locator("[data-lobby] [data-standings] img[src*=mohawk]")).to_have_count(1)
    ana.check_access()

    anas, betos = zip(first, play(), strict=True)
    ana.page.goto(ana.url)
    see_result(ana)
    assert standings(ana.page) == [counted("Ana", anas), counted("Beto", betos)]
    expect(ana.page.locator("[data-game-over] [data-computer]")).to_have_text(["Máquina"] * 2)
    ana.check_access()
    ana.page.goto("about:blank")


def test_a_host_keeps_a_table_after_its_game_and_a_watcher_follows_it(visit, steady_server):
    ana, beto, eva = [visit(url=steady_server.url, go=False, language="es") for _ in range(3)]
    table = deal(ana, beto, rules={"target": 1})
    ana.go()
    eva.page.goto(f"{eva.url}/#table={table['code']}")
    eva.press(eva.action("watch"))
    expect(eva.page.locator("[data-watching]")).to_be_visible()
    play_out([ana, beto], table)
    see_result(ana)
    expect(ana.action("keep-table")).to_be_visible()
    ana.check_access()
    ana.press(ana.action("keep-table"))
    expect(eva.page.locator("[data-game-over] [data-standings]")).to_be_visible()
    eva.check_access()
    post(beto, f"tables/{table['id']}/rematch")
    eva.press(eva.action("follow"))
    expect(eva.page.locator("[data-lobby] [data-table-seat=person]")).to_contain_text("Beto")
    eva.check_access()

    for person in (ana, eva):
        person.expect_errors("404|409")
    ana.press(ana.action("lasting"))
    ana.page.locator("[name=title]").fill("Casa")
    ana.press(ana.action("rename"))
    expect(eva.panel.get_by_role("heading", name="Casa")).to_be_visible()
    ana.press(ana.action("change-code"))
    ana.press(ana.action("confirm"))
    expect(eva.page.locator("[data-toast]")).to_have_text("Ya no puedes mirar esa mesa.")
    expect(ana.page.locator("[data-code]")).not_to_have_text(table["code"])
    ana.press(ana.panel.locator("summary", has_text="Quitar a alguien"))
    ana.press(ana.panel.get_by_role("button", name="Quitar: Beto"))
    ana.press(ana.action("confirm"))
    expect(ana.panel.locator("[data-standings] tbody tr")).to_have_count(1)
    ana.press(ana.action("close-table"))
    expect(ana.panel).to_contain_text("se borrará para siempre")
    ana.press(ana.action("confirm"))
    expect(ana.page.get_by_role("dialog")).to_have_count(0)
    assert ana.api.get("/api/tables").json()["lasting"] == []


def test_the_panel_follows_its_owner_over_a_slow_connection(visit, steady_server):
    ana, beto = [visit(url=steady_server.url, go=False, language="es") for _ in range(2)]
    table = deal(ana, beto, rules={"target": 1}, lasting=True, title="Casa")
    play_out([ana, beto], table)
    beto.page.clock.install()
    beto.go()
    beto.expect_errors("404|409")
    asked = []
    beto.page.route("**/standings", lambda route: asked.append(route))
    beto.menu("friends")
    beto.press(beto.page.locator("[data-own-table]", has_text="Casa"))

    def wait_for_request(count):
        wait_for(lambda: beto.page.wait_for_timeout(1) or len(asked) >= count, "a request")

    def answer_late(count):
        wait_for_request(count)
        beto.page.clock.run_for(PAST_THE_PAUSE)
        assert len(asked) == count
        asked[-1].continue_()

    answer_late(1)
    expect(beto.panel.locator("[data-standings] tbody tr")).to_have_count(2)
    post(ana, f"tables/{table['id']}/settings", title="Domingos")
    wait_for_request(2)
    beto.page.clock.fast_forward(PAST_THE_TIMEOUT)
    expect(beto.panel.get_by_role("alert")).to_contain_text("No hay conexión")
    asked[1].fulfill(json={})
    answer_late(3)
    expect(beto.panel.get_by_role("heading", name="Domingos")).to_be_visible()
    post(ana, f"tables/{table['id']}/close")
    answer_late(4)
    said = "Esta mesa se ha cerrado, o ya no puedes verla."
    expect(beto.panel.get_by_role("alert")).to_have_text(said)
    beto.page.clock.run_for(PAST_THE_PAUSE)
    beto.page.wait_for_timeout(100)
    assert len(asked) == 4


def test_the_standings_in_a_result_catch_up_with_the_panel(visit, steady_server):
    ana, beto = [visit(url=steady_server.url, go=False) for _ in range(2)]
    table = deal(ana, beto, rules={"target": 1}, lasting=True, title="Home")
    beto.go()
    play_out([ana, beto], table)
    see_result(beto)
    beto.press(beto.action("lasting"))
    post(ana, f"tables/{table['id']}/settings", title="Sundays")
    expect(beto.panel.get_by_role("heading", name="Sundays")).to_be_visible()
    beto.page.keyboard.press("Escape")
    expect(beto.page.locator("[data-game-over] h3", has_text="Sundays")).to_be_visible()
