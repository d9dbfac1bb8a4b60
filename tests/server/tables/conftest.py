import pytest

from corazones.server.accounts import visitor
from tests.support.tables import Time


@pytest.fixture
def time(site, monkeypatch):
    time = Time()
    monkeypatch.setattr(visitor, "_local_time", lambda request: time.now)
    return time


@pytest.fixture
def people(site):
    return [site.client() for _ in range(5)]
