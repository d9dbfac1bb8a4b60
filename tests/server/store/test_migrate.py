import os
import shutil
import sqlite3
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text
from sqlalchemy.exc import DatabaseError

from corazones.server.store import players
from corazones.server.store.database import Database
from corazones.server.store.migrate import MIGRATIONS, known_schemas, open_database, schema_of
from corazones.server.store.schema import metadata
from tests.support.disks import disk_full_at, make_read_only
from tests.support.releases import earlier_database

LATER = """
from alembic import op
revision, down_revision = "9999", "{}"
def upgrade():
    op.execute("CREATE TABLE later (id INTEGER)")
    {}
"""


def database_id(url):
    with closing(open_database(url, may_migrate=True)) as database, database.read() as connection:
        return players.fact(connection, "database")


def revision(url):
    with closing(open_database(url)) as database, database.read() as connection:
        return schema_of(connection)


def later_release(folder, after, last_line="pass"):
    migrations = shutil.copytree(MIGRATIONS, folder / "migrations")
    (migrations / "versions" / "later.py").write_text(LATER.format(after, last_line), "utf-8")
    return migrations


def test_the_migrations_build_the_schema(new_database_url):
    with closing(open_database(new_database_url())) as database, database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.parametrize("prepare", [str, earlier_database], ids=["new", "earlier"])
def test_servers_that_start_at_once_migrate_once(new_database_url, prepare):
    url = prepare(new_database_url())
    with ProcessPoolExecutor(3, get_context("spawn")) as pool:
        assert len(set(pool.map(database_id, [url] * 3))) == 1
    assert revision(url) == known_schemas()[-1]


def test_health_fails_once_a_later_release_has_migrated(new_site, new_database_url):
    site = new_site(new_database_url())
    assert site.client().get("/healthz").status_code == 200
    with site.database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    assert site.client().get("/healthz").status_code == 503


def test_sqlite_is_set_to_lose_nothing(tmp_path):
    with closing(open_database(tmp_path / "db")) as database, database.read() as connection:
        pragmas = [connection.scalar(text(f"PRAGMA {p}")) for p in ("journal_mode", "synchronous")]
    assert pragmas == ["wal", 2]


def test_a_file_is_copied_aside_before_it_is_migrated(tmp_path):
    file = tmp_path / "corazones.sqlite3"
    before, known_as = revision(file), database_id(file)
    open_database(file, later_release(tmp_path, before), may_migrate=True).close()
    aside = tmp_path / f"corazones.sqlite3.schema-{before}"
    assert (revision(aside), database_id(aside)) == (before, known_as)


def test_a_migration_that_fails_changes_nothing(new_database_url, tmp_path):
    url = new_database_url()
    before = revision(url)
    with pytest.raises(ZeroDivisionError):
        open_database(url, later_release(tmp_path, before, "1 / 0"), may_migrate=True)
    assert revision(url) == before
    test_the_migrations_build_the_schema(lambda: url)


def test_a_database_from_a_later_release_is_refused_untouched(tmp_path):
    file = tmp_path / "corazones.sqlite3"
    open_database(file, later_release(tmp_path, revision(file)), may_migrate=True).close()
    before = file.read_bytes()
    with pytest.raises(ValueError, match="later Corazones"):
        open_database(file, may_migrate=True)
    assert file.read_bytes() == before
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("SELECT count(*) FROM later").fetchone() == (0,)


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    file = tmp_path / "corazones.sqlite3"
    file.write_bytes(b"my shopping list" * 100)
    with pytest.raises(ValueError, match="not a database"):
        open_database(file)
    assert file.read_bytes() == b"my shopping list" * 100


def test_a_file_that_cannot_be_written_opens_only_to_be_read(tmp_path):
    file = tmp_path / "corazones.sqlite3"
    open_database(file).close()
    make_read_only(file)
    with pytest.raises(ValueError, match=r"cannot be written: .* readonly"):
        open_database(file)
    with closing(Database(file)) as database, pytest.raises(DatabaseError):
        database.check_writable()


def test_the_check_for_writing_notices_a_full_disk(tmp_path, monkeypatch):
    with closing(open_database(tmp_path / "corazones.sqlite3")) as database:
        monkeypatch.setattr("time.time", lambda: 0)
        with pytest.raises(DatabaseError), disk_full_at(0):
            database.check_writable()
        database.check_writable()


@pytest.mark.skipif(os.name == "nt" or os.geteuid() != 0, reason="only root gives a file away")
def test_what_root_creates_in_a_services_folder_is_the_services(tmp_path):
    folder = tmp_path / "service"
    folder.mkdir()
    os.chown(folder, 61234, 61235)
    file = folder / "corazones.sqlite3"
    with closing(open_database(file, later_release(tmp_path, revision(file)), may_migrate=True)):
        owners = [(one.stat().st_uid, one.stat().st_gid) for one in folder.iterdir()]
    assert owners == [(61234, 61235)] * 4  # the file, its log, their index, and the copy aside
