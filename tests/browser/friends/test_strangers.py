"""Play now, the open tables, latecomers and watchers."""

from dataclasses import replace

from playwright.sync_api import expect

from corazones.server.store import tables
from corazones.server.store.sql import SqlStore
from tests.support.sites import Site

from .conftest import LONG_SECONDS
from .steps import deal, move_by_api, post

MARKUP = "<b>Eva</b> & <i>"


def ask_to_play_now(person, name, face):
    """As far as the last tap."""
    person.menu("friends")
    person.press(person.action("play-now"))
    person.page.locator("[name=name]").fill(name)
    person.press(person.page.locator(f"input[value={face}]"))


def end_the_wait(database, table_id):
    """The lobby's time is taken off in the server's database, so that none has to pass."""
    with SqlStore(database).transaction() as connection:
        stored = tables.find(connection, "id", table_id)
        due = replace(stored.lobby, starts_at=stored.lobby.starts_at - LONG_SECONDS)
        tables.put(connection, stored, due, None)


def open_tables(person):
    person.menu("friends")
    person.press(person.action("open-tables"))


def seat(person, number, part):
    return person.page.locator(f"[data-seat='{number}'] [data-{part}]")


def countdown(person):
    return int(person.page.locator("[data-countdown]").get_attribute("data-countdown"))


def test_two_strangers_meet_a_third_comes_for_hand_2_and_a_fourth_watches(visit, steady_server):
    ana, beto, cris, dani = [
        visit(url=steady_server.url, language=language) for language in ("es", "en", "es", "es")
    ]
    parked, database = dani.state(), Site(steady_server.data_dir).database
    open_tables(cris)
    expect(cris.page.locator("[data-no-tables]")).to_be_visible()
    cris.check_access()
    ask_to_play_now(beto, MARKUP, "turban")
    ask_to_play_now(ana, "Ana", "buns")
    for person in (beto, ana):
        with person.page.expect_response("**/tables/quick") as reply:
            person.press(person.action("keep-name"))
    table = reply.value.json()
    end_the_wait(database, table["id"])
    database.close()
    expect(seat(ana, 2, "name")).to_have_text(MARKUP)
    expect(ana.page.locator("[data-seat='2'] img[src*=turban]")).to_have_count(1)
    for computer in (1, 3):
        expect(seat(ana, computer, "tag")).to_have_text("Máquina")

    listed = cris.page.locator("[data-listed]")
    expect(listed).to_contain_text("Mano 1 · 2 asientos libres")
    expect(listed).to_contain_text(MARKUP)
    cris.press(cris.action("take-seat"))
    expect(cris.page.locator("[data-inherits]")).to_contain_text("que ahora es 0")
    cris.page.locator("[name=name]").fill("Cris")
    cris.press(cris.action("sit"))
    expect(ana.page.locator("[data-toast]", has_text="Cris jugará")).to_be_visible()
    expect(cris.page.locator("[data-watching=latecomer]")).to_contain_text("que ahora es 0")

    open_tables(dani)
    dani.press(dani.action("watch"))
    expect(seat(dani, 0, "name")).to_have_text(MARKUP)
    expect(ana.page.locator("[data-watchers='1']")).to_be_visible()
    dani.page.reload()
    expect(dani.page.locator("[data-watching=watcher]")).to_be_visible()

    for person in (ana, beto):
        person.start_playing(until="[data-summary]")
    expect(cris.page.locator("[data-hand] [data-card]")).to_have_count(13, timeout=300_000)
    own = cris.state()
    assert (own["id"], own["shared"]["dealt_in"][0]) == (table["id"], 2)
    assert sorted(cris.hand()) == sorted(own["hand"])
    expect(seat(cris, 0, "total")).to_have_text(str(own["scores"][0][0]))
    cris.press(cris.action("score-sheet"))
    expect(cris.panel.locator("[data-seat-mark]")).to_have_text("Desde la mano 2")

    expect(seat(dani, 1, "name")).to_have_text("Cris")
    assert not dani.shows("[data-hand], [data-action=hint], [data-action=phrases]")
    dani.press(dani.action("stop-watching"))
    dani.wait()
    assert (dani.state(), sorted(dani.hand())) == (parked, sorted(parked["hand"]))
    for person in (ana, beto, cris, dani):
        person.page.goto("about:blank")


def test_a_lobby_of_play_now_counts_down_and_remembers_who_the_player_is(visit, steady_server):
    ana = visit(url=steady_server.url, language="es")
    ask_to_play_now(ana, "Ana", "buns")
    ana.check_access()
    ana.press(ana.action("keep-name"))
    with ana.page.expect_response("**/leave"):
        ana.press(ana.action("leave"))
    ana.reload()
    ana.menu("friends")
    expect(ana.action("name-and-face")).to_contain_text("Ana")
    ana.check_access()
    with ana.page.expect_response("**/tables/quick") as reply:
        ana.press(ana.action("play-now"))
    table = reply.value.json()
    assert table["seats"][0]["face"] == "buns"
    expect(ana.page.locator("[data-lobby]")).to_contain_text("La máquina ocupará")
    first = countdown(ana)
    assert 0 < first <= round(table["starts_in"])
    ana.check_access()
    expect(ana.page.locator(f"[data-countdown='{first}']")).to_have_count(0)
    assert 0 < countdown(ana) < first
    ana.page.goto("about:blank")


def test_a_full_table_is_offered_for_watching_until_its_host_turns_that_off(visit, steady_server):
    ana, beto, cris, eva = [visit(url=steady_server.url, go=False, language="es") for _ in range(4)]
    table = deal(ana, beto, cris, rules={"seats": 3})
    eva.expect_errors("409|404")
    eva.page.goto(f"{eva.url}/#table={table['code']}")
    expect(eva.panel).to_contain_text("En la mesa: Ana")
    expect(eva.panel.get_by_role("alert")).to_contain_text("no quedan asientos libres")
    assert not eva.shows("[data-action=sit]")
    eva.check_access()
    eva.press(eva.action("watch"))
    expect(eva.page.locator("[data-passing]")).to_contain_text("Esperando a Ana, ")
    for person in ana, beto, cris:
        move_by_api(person, table)
    # Whoever leads, the first trick stops at Ana.
    for person in (beto, cris) * 2:
        move_by_api(person, table)
    assert ana.state()["turn"] == 0
    expect(eva.page.locator("[data-passing]")).to_have_count(0)
    eva.check_access()
    ana.go()
    ana.menu("people")
    expect(ana.panel.locator("[data-watchers]")).to_have_text("1 persona mirando")
    ana.check_access()
    ana.press(ana.panel.get_by_role("switch", name="Permitir mirar"))
    expect(eva.page.locator("[data-toast]")).to_have_text("Ya no puedes mirar esa mesa.")
    eva.wait()
    assert not eva.state()["shared"]
    ana.page.goto("about:blank")


def test_a_latecomer_changes_their_mind_and_a_stranger_is_muted_and_avoided(visit):
    ana, beto, cris = visit(go=False, language="es"), visit(go=False), visit(language="es")
    table = deal(ana, beto, open=True, rules={"partners": True})
    ana.go()
    ana.menu("people")
    open_tables(cris)
    listed = cris.page.locator(f"[data-listed='{table['id']}']")
    expect(listed).to_be_visible()
    cris.check_access()
    cris.press(listed.locator("[data-action=watch]"))
    # The list has such a button too, and stays open until the game has been fetched.
    cris.press(cris.page.locator("[data-watching] [data-action=take-seat]"))
    cris.page.locator("[name=name]").fill("Cris")
    expect(cris.page.locator("[data-inherits]")).to_be_visible()
    cris.check_access()
    with cris.page.expect_response("**/live"):
        cris.press(cris.action("sit"))
    expect(cris.page.locator("[data-watching=latecomer]")).to_be_visible()
    expect(ana.panel).to_contain_text("Cris, desde el próximo reparto")
    cris.check_access()
    cris.press(cris.action("stop-watching"))
    expect(ana.page.locator("[data-toast]", has_text="no se sienta")).to_be_visible()

    ana.press(ana.action("person"))
    ana.press(ana.panel.get_by_role("switch", name="Silenciar sus frases"))
    ana.check_access()
    ana.press(ana.action("avoid"))
    expect(ana.page.locator("[data-toast]", has_text="no volverá a sentarte")).to_be_visible()
    for still_open in (1, 0):
        ana.page.keyboard.press("Escape")
        expect(ana.page.locator("[role=dialog]")).to_have_count(still_open)
    for person, phrase in ((beto, "wow"), (ana, "hello")):
        post(person, f"tables/{table['id']}/say", phrase=phrase)
    expect(ana.page.locator("[data-announcements]")).to_contain_text("¡Hola!")
    assert not any("Vaya" in said for said in ana.announced())

    ana.menu("give-up")
    expect(ana.panel).to_contain_text("Es una mesa abierta")
    ana.press(ana.action("confirm"))
    expect(ana.action("undo")).to_be_visible()
    open_tables(ana)
    ana.press(ana.action("avoided"))
    expect(ana.page.locator("[data-name-row]")).to_contain_text("Beto")
    ana.check_access()
    ana.press(ana.panel.get_by_role("button", name="Dejar de evitar: Beto"))
    expect(ana.panel).to_contain_text("No evitas a nadie")
    assert ana.api.get("/api/me/avoided").json() == {"people": []}
