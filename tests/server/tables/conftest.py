from datetime import UTC, datetime, timedelta

import pytest

from corazones.server.accounts import visitor
from tests.support.tables import watch


class Time:
    """The time that requests see. It stands still until a test moves it."""

    def __init__(self):
        self.now = datetime.now(UTC)

    def passes(self, seconds, table=None, *watchers):
        """Meanwhile `watchers` have the table open."""
        while seconds > 0:
            self.now += timedelta(seconds=min(seconds, 4) if watchers else seconds)
            seconds = seconds - 4 if watchers else 0
            for client in watchers:
                watch(client, table)


@pytest.fixture
def time(site, monkeypatch):
    time = Time()
    monkeypatch.setattr(visitor, "_local_time", lambda request: time.now)
    return time


@pytest.fixture
def people(site):
    return [site.client() for _ in range(5)]
