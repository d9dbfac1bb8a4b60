from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import inspect

from corazones.server.store.backup import backup, restore
from corazones.server.store.database import Database
from corazones.server.store.migrate import schema_of
from tests.support.client import move, new_game, ok, play_game
from tests.support.disks import disk_full_at

pytestmark = pytest.mark.both_databases

PARTS = ["/api/me", "/api/records", "/api/achievements", "/api/ranking", "/api/saves", "/api/games"]


def restored(new_site, file, url):
    empty = new_site(url)
    restore(file, empty.database)
    return new_site(url or f"sqlite:///{empty.database.file}")


def as_same_player(site, client):
    other = site.client()
    other.cookies = client.cookies
    return other


def test_a_backup_restores_into_either_kind_of_database(
    site, ana, new_site, new_database_url, tmp_path
):
    ok(ana.post(f"/api/games/{new_game(ana, ranked=True)['id']}/give-up"))
    play_game(ana, new_game(ana, rules={"target": 1}))
    state = move(ana, new_game(ana, ranked=True), 2)
    ok(ana.post("/api/saves", json={"game": state["id"], "name": "Año"}), 201)
    assert backup(site.database, tmp_path / "copy") == 1
    assert [file.name for file in tmp_path.iterdir()] == ["copy"]
    again = as_same_player(restored(new_site, tmp_path / "copy", new_database_url()), ana)
    assert [ok(again.get(part)) for part in PARTS] == [ok(ana.get(part)) for part in PARTS]
    assert move(again, state) == move(ana, state)


def test_a_backup_taken_during_play_is_of_one_moment(site, ana, new_site, tmp_path):
    def keep_playing():
        for _ in range(8):
            play_game(ana, new_game(ana, rules={"target": 1}))

    files = []
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(keep_playing)
        while not playing.done() and len(files) < 5:
            files.append(tmp_path / f"copy{len(files)}")
            backup(site.database, files[-1])
        playing.result()
    assert files
    for file in files:
        again = as_same_player(restored(new_site, file, None), ana)
        assert ok(again.get("/api/records"))["games"] == len(ok(again.get("/api/history"))["games"])


def test_nothing_is_overwritten(site, ana, tmp_path):
    backup(site.database, tmp_path / "copy")
    with pytest.raises(ValueError, match="already exists"):
        backup(site.database, tmp_path / "copy")
    with pytest.raises(ValueError, match="not empty"):
        restore(tmp_path / "copy", site.database)
    assert ok(ana.get("/api/me"))["nickname"] == "Ana"


@pytest.fixture
def played(new_site):
    site = new_site()
    client = site.client("Ana")
    play_game(client, new_game(client, level="beginner", rules={"target": 1}))
    return site.database


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data[:-4096],
        lambda data: data[:-1],
        lambda data: data[:50],
        lambda data: data[:-8192] + bytes(8192),
    ],
    ids=["half", "a page short", "a byte short", "half a header", "zeroed"],
)
def test_a_damaged_backup_restores_nothing(played, new_site, tmp_path, damage):
    file, empty = tmp_path / "copy", new_site().database
    backup(played, file)
    (tmp_path / "cut").write_bytes(damage(file.read_bytes()))
    with pytest.raises(ValueError, match="cut is cut off or damaged"):
        restore(tmp_path / "cut", empty)
    assert restore(file, empty) == 1


def test_a_backup_from_a_later_release_is_named(played, new_site, tmp_path):
    with played.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(ValueError, match=r"corazones\.sqlite3 is from a later Corazones"):
        restore(played.file, new_site().database)


def test_a_later_releases_database_is_backed_up_with_its_own_tables(
    new_site, new_database_url, tmp_path
):
    site = new_site(new_database_url())
    new_game(site.client("Ana"))
    with site.database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
        connection.exec_driver_sql("CREATE TABLE later AS SELECT nickname FROM players")
    assert backup(site.database, tmp_path / "copy") == 1
    with closing(Database(tmp_path / "copy")) as copy, copy.read() as connection:
        assert schema_of(connection) == "9999"
        assert connection.exec_driver_sql("SELECT * FROM later").all() == [("Ana",)]
        assert inspect(connection).has_index("players", "players_by_nickname")
        (seats_key, *_) = inspect(connection).get_foreign_keys("seats")
        assert seats_key["options"] == {"ondelete": "CASCADE"}


def test_a_backup_of_nothing_creates_nothing(new_database_url, tmp_path):
    with closing(Database(new_database_url())) as database:
        with pytest.raises(ValueError, match=r"no database|holds nothing"):
            backup(database, tmp_path / "copy")
        assert inspect(database.engine).get_table_names() == []
    assert list(tmp_path.iterdir()) == []


def test_wherever_the_disk_fills_no_backup_is_left(played, tmp_path):
    backup(played, tmp_path / "whole")
    size = (tmp_path / "whole").stat().st_size
    for room in (0, size // 2, size - 1):
        with pytest.raises(ValueError, match="copy was not written"), disk_full_at(room):
            backup(played, tmp_path / "copy")
        assert [file.name for file in tmp_path.iterdir()] == ["whole"]
