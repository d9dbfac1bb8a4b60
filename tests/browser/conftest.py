"""One real Chromium for all tests. Each `visit` is a new player in a browser of their own."""

import os

import pytest
from playwright.sync_api import expect

from harness.browsing import LESS_WORK, find_chromium, launch

from .driver import PATIENCE, PHONE, Table
from .profiles import Profiles

FLAGS = (
    # Take these out to see a screenshot.
    *LESS_WORK,
    # This gives tests a name that is not localhost, and so no secure context.
    "--host-resolver-rules=MAP cards.test 127.0.0.1",
)


@pytest.fixture(scope="session")
def chromium():
    path = find_chromium()
    if not path:
        why = "Chromium is neither on PATH nor named by CORAZONES_CHROMIUM."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    expect.set_options(timeout=PATIENCE)
    with launch(path, *FLAGS) as browser:
        yield browser


@pytest.fixture(scope="session")
def profiles(chromium, server):
    return Profiles(chromium, server.url)


@pytest.fixture
def visit(profiles, server):
    """Opens the page and gives its `Table`. Any console error fails the test.

    `game` is a position to open (a `Game`, or a save's text); without it the page deals its own.
    `url` is another server's. With `go=False` the page is left for the test to open. The other
    options are `Table`'s.
    """
    tables = []

    def open_page(size=PHONE, *, game=None, url=server.url, go=True, **options):
        table = Table(profiles, url, size, **options)
        tables.append(table)
        if game is not None:
            table.import_game(game)
        if go:
            table.go()
        return table

    yield open_page
    errors = [error for table in tables for error in table.unexpected_errors()]
    for table in tables:
        profiles.give_back(table.profile)
    assert not errors
