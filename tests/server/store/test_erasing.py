"""What is deleted also leaves the files of a SQLite database."""

import os
import sqlite3
import threading
from contextlib import closing

import pytest

from corazones.server import upkeep
from corazones.server.store import keys
from corazones.server.store.migrate import open_database
from corazones.server.store.schema import DAY, now
from harness.servers import wait_for
from tests.support.client import move, new_game, ok, save
from tests.support.releases import EXPECTED, connect, earlier_database

pytestmark = pytest.mark.both_databases


def files_with(text, folder):
    return [file.name for file in folder.iterdir() if text.encode() in file.read_bytes()]


def test_a_deleted_player_leaves_the_copy_from_before_a_migration_in_a_week(new_site, tmp_path):
    site = new_site(earlier_database(f"sqlite:///{tmp_path / 'db'}"))
    client = site.client()
    client.cookies.update(EXPECTED["cookies"])
    ok(client.delete("/api/me"), 204)
    for days, holding in ((6, ["db.schema-0001"]), (8, [])):
        upkeep.clear_out(site.database, now() + days * DAY)
        site.database.empty_log()
        assert files_with("Ñandú", tmp_path) == holding


def test_a_deleted_players_cookie_is_known_for_as_long_as_a_browser_keeps_it(site, ana):
    (token,) = ana.cookies.values()
    ok(ana.delete("/api/me"), 204)
    for days, known in ((399, True), (401, False)):
        upkeep.clear_out(site.database, now() + days * DAY)
        with site.database.read() as connection:
            assert keys.is_deleted(connection, token) == known


def test_copies_that_earlier_releases_left_go_too_and_no_other_file(tmp_path):
    copies = ["db.schema-0001", "db.schema-0001-wal", "db.schema-0001-shm", "db.schema-0002"]
    others = ["db.schema-0001.keep", "monday.backup", "other.schema-0001"]
    for name in copies + others:
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (1e9, 1e9))
    with closing(open_database(tmp_path / "db")) as database:
        upkeep.clear_out(database, now())
    assert sorted(file.name for file in tmp_path.iterdir()) == ["db", *others]


def test_a_running_server_soon_erases_a_deleted_player(new_site, tmp_path, monkeypatch):
    def as_most_builds_do(*arguments, **options):
        connection = sqlite3.connect(*arguments, **options)
        connection.execute("PRAGMA secure_delete=OFF")
        return connection

    monkeypatch.setattr(sqlite3.dbapi2, "connect", as_most_builds_do)
    monkeypatch.setattr(upkeep, "_LOG_SECONDS", 0.01)
    monkeypatch.setattr(upkeep, "clear_out", lambda *_: None)
    site, stop = new_site(f"sqlite:///{tmp_path / 'db'}"), threading.Event()
    client = site.client("Eulalia")
    save(client, move(client, new_game(client)), "Eulalia's save")
    assert files_with("Eulalia", tmp_path)
    ok(client.delete("/api/me"), 204)
    clearing = threading.Thread(target=upkeep.keep_clearing, args=(site.database, stop))
    clearing.start()
    try:
        wait_for(lambda: not files_with("Eulalia", tmp_path), "the files to be clean", 20)
    finally:
        stop.set()
        clearing.join()


def test_what_was_deleted_without_being_overwritten_goes_too(tmp_path):
    open_database(tmp_path / "db").close()
    with connect(f"sqlite:///{tmp_path / 'db'}") as earlier:
        earlier.execute("PRAGMA secure_delete=OFF")
        earlier.execute("INSERT INTO matches VALUES ('key', 0, ?)", ["Eulalia " * 5000])
        earlier.execute("DELETE FROM matches")
    assert files_with("Eulalia", tmp_path) == ["db"]
    with closing(open_database(tmp_path / "db")) as database:
        upkeep.clear_out(database, now())
        database.empty_log()
        assert files_with("Eulalia", tmp_path) == []


def test_emptying_the_log_gives_way_to_a_backup(tmp_path):
    with closing(open_database(tmp_path / "db")) as database, database.snapshot() as reading:
        reading.exec_driver_sql("SELECT * FROM facts").all()
        database.empty_log()
        with database.write() as connection:
            assert connection.exec_driver_sql("PRAGMA busy_timeout").scalar() == 30_000
