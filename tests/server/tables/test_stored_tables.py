"""The tables of friends that any release stored open whole, and play on."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from corazones.server.config import DATABASE_FILE
from harness.old_replies import old_fields, without_the_moment
from tests.support.client import career, ok, read, restore
from tests.support.sites import Site
from tests.support.tables import at_table, change, join, look, open_tables, play_until, standings
from tests.test_stored_samples import expected

SAMPLES = sorted((Path(__file__).parents[2] / "fixtures" / "tables").iterdir())

pytestmark = pytest.mark.usefixtures("time")


@pytest.fixture(params=SAMPLES, ids=lambda folder: folder.name)
def sample(request):
    return request.param


@pytest.fixture
def site(sample, tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as database:
        database.executescript((sample / "database.sql").read_text(encoding="utf-8"))
    site = Site(tmp_path)
    yield site
    site.database.close()


def browser_of(name, site, sample):
    client = site.client()
    client.cookies.update(expected(sample)["people"][name]["cookies"])
    return client


def test_everyone_is_shown_what_they_were(site, sample):
    for name, then in expected(sample)["people"].items():
        client = browser_of(name, site, sample)
        for path, reply in without_the_moment(then["replies"]).items():
            assert old_fields(ok(client.get(path)), reply) == reply, (name, path)


def test_the_open_game_goes_on_and_the_computers_hands_are_not_its_persons(site, sample):
    ana, beto, cris = (browser_of(name, site, sample) for name in ("ana", "beto", "cris"))
    table = {"id": expected(sample)["ids"]["open"]}

    def hands():
        return [ok(client.get("/api/records"))["hands"] for client in (ana, beto, cris)]

    before = hands()
    assert read(beto, table)["shared"]["stand_ins"] == []
    state = play_until([ana, beto], table, lambda state: len(state["scores"]) == 3)
    assert [now - then for now, then in zip(hands(), before, strict=True)] == [2, 1, 0]
    assert state["shared"]["by_computer"] == [1, 2]


def test_the_rematch_starts_when_the_awaited_person_comes(site, sample):
    ids = expected(sample)["ids"]
    table = ok(at_table(browser_of("beto", site, sample), {"id": ids["finished"]}, "rematch"))
    assert (table["game"], table["you"]) == (ids["lobby"], 2)
    assert [seat["name"] for seat in table["seats"]] == ["Ana", None, "Beto", None]


def test_a_download_opens_whole_and_is_the_same_game_as_its_stored_copy(site, sample, device):
    data, game = (sample / "beto.corazones-data.json").read_bytes(), expected(sample)["ids"]
    elsewhere = browser_of("elsewhere", site, sample)
    assert restore(device, data)["games"] == 1
    assert restore(elsewhere, data)["games"] == 0
    assert read(device, {"id": game["finished"]}) == read(elsewhere, {"id": game["finished"]})
    assert career(device) == career(elsewhere)


def test_a_game_from_before_open_tables_is_private_but_takes_a_latecomer_and_can_last(site, sample):
    ana, beto, late = (
        browser_of("ana", site, sample),
        browser_of("beto", site, sample),
        site.client(),
    )
    table = look(ana, {"id": expected(sample)["ids"]["open"]})
    assert open_tables(late) == []
    ok(change(ana, table, lasting=True), 204)
    before = standings(ana, table)["Ana"][2]
    assert ok(join(late, table, "Dani"))["role"] == "latecomer"
    play_until([ana, beto], table, lambda state: len(state["scores"]) > before)
    assert (len(read(late, table)["hand"]), standings(ana, table)["Ana"][2]) == (13, before + 1)
