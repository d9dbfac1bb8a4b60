"""The application in this process, on a real database.

A test that takes a `site` or a `new_client` runs on SQLite. It also runs on PostgreSQL if it is
marked `both_databases`, as the tests of the store, of races and of extreme values are, or if pytest
is given `--both-databases`.
"""

import atexit
import secrets
import shutil
import sqlite3
from contextlib import ExitStack, closing
from functools import cache

import pytest
from anyio.from_thread import start_blocking_portal
from fastapi.testclient import TestClient
from sqlalchemy import delete

from corazones.server.config import DATABASE_FILE, Config
from corazones.server.http.app import create_app
from corazones.server.store.migrate import open_database
from corazones.server.store.schema import (
    deleted_cookies,
    hidden_names,
    matches,
    players,
    presence,
    tables,
)
from tests.support.client import ok
from tests.support.device import DeviceClient

_UNTIL_EXIT = ExitStack()
atexit.register(_UNTIL_EXIT.close)


@cache
def event_loop():
    """All requests share one, as on a server. A test client would start its own for each."""
    return _UNTIL_EXIT.enter_context(start_blocking_portal())


def pytest_addoption(parser):
    parser.addoption(
        "--both-databases", action="store_true", help="Run every use case on PostgreSQL too."
    )


def pytest_collection_modifyitems(config, items):
    def repeats_on_postgresql(item):
        chosen = item.callspec.params if hasattr(item, "callspec") else {}
        on_postgresql = "postgresql" in (chosen.get("site"), chosen.get("new_client"))
        return on_postgresql and not item.get_closest_marker("both_databases")

    if not config.getoption("--both-databases"):
        items[:] = [item for item in items if not repeats_on_postgresql(item)]


class Site:
    """One application. Each client is another browser."""

    def __init__(self, folder, database_url=None, **settings):
        folder.mkdir(exist_ok=True)
        self.app = create_app(Config(data_dir=folder, database_url=database_url, **settings))
        self.service = self.app.state.service
        self.database = self.service.database

    def client(self, nickname=None, address="127.0.0.1", url="http://127.0.0.1"):
        client = TestClient(self.app, base_url=url, client=(address, 5000))
        client.portal = event_loop()
        if nickname:
            ok(client.put("/api/me", json={"nickname": nickname}))
        return client


@pytest.fixture(params=["sqlite", "postgresql"])
def new_database_url(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('database') / 'corazones.sqlite3'}"


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """An empty SQLite database, which is much quicker to copy than to migrate."""
    file = tmp_path_factory.mktemp("migrated") / DATABASE_FILE
    open_database(file).close()
    return file


def copy_with_new_id(file, folder):
    with closing(sqlite3.connect(shutil.copy(file, folder), isolation_level=None)) as copy:
        copy.execute("PRAGMA synchronous=OFF")
        copy.execute("UPDATE facts SET value = ? WHERE name = 'database'", [secrets.token_hex(6)])


@pytest.fixture
def new_site(tmp_path_factory, migrated_file):
    with ExitStack() as opened:

        def new(database_url=None, **settings):
            folder = tmp_path_factory.mktemp(f"site-{secrets.token_hex(6)}", numbered=False)
            if database_url is None:
                copy_with_new_id(migrated_file, folder)
            site = Site(folder, database_url, **settings)
            opened.callback(site.database.close)
            return site

        yield new


@pytest.fixture(scope="session")
def shared_postgres_url(postgres):
    return postgres.new_database()


def empty_site(request, kind):
    new_site = request.getfixturevalue("new_site")
    if kind == "sqlite":
        return new_site()
    # Emptying a PostgreSQL database is much quicker than making one.
    site = new_site(request.getfixturevalue("shared_postgres_url"))
    with site.database.write() as connection:
        for table in (tables, presence, matches, players, deleted_cookies, hidden_names):
            connection.execute(delete(table))
    return site


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request):
    return empty_site(request, request.param)


@pytest.fixture
def client(site):
    return site.client()


@pytest.fixture
def ana(site):
    return site.client("Ana")


@pytest.fixture
def device():
    return DeviceClient()
