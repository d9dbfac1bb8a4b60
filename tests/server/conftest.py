"""The application in this process, on a real database of each kind."""

from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import delete

from corazones.server.app import create_app
from corazones.server.config import Config
from corazones.server.store.schema import players
from tests.support.client import ok


class Site:
    """One application. Each client is another browser."""

    def __init__(self, folder, database_url=None, **settings):
        folder.mkdir(exist_ok=True)
        self.app = create_app(Config(data_dir=folder, database_url=database_url, **settings))
        self.service = self.app.state.service
        self.database = self.service.database

    def client(self, nickname=None, address="127.0.0.1", url="http://127.0.0.1"):
        client = TestClient(self.app, base_url=url, client=(address, 5000))
        if nickname:
            ok(client.put("/api/me", json={"nickname": nickname}))
        return client


@pytest.fixture(params=["sqlite", "postgresql"])
def new_database_url(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('database') / 'corazones.sqlite3'}"


@pytest.fixture
def new_site(tmp_path_factory):
    with ExitStack() as opened:

        def new(database_url=None, **settings):
            site = Site(tmp_path_factory.mktemp("site"), database_url, **settings)
            opened.callback(site.database.close)
            return site

        yield new


@pytest.fixture(scope="session")
def shared_postgres_url(postgres):
    return postgres.new_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request, new_site):
    if request.param == "sqlite":
        return new_site()
    # Emptying a PostgreSQL database is much quicker than making one.
    site = new_site(request.getfixturevalue("shared_postgres_url"))
    with site.database.write() as connection:
        connection.execute(delete(players))
    return site


@pytest.fixture
def client(site):
    return site.client()


@pytest.fixture
def ana(site):
    return site.client("Ana")
