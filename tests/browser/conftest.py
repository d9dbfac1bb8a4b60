"""One real Chromium for all tests. Each `visit` is a new player in a browser of their own."""

import os

import pytest
from playwright.sync_api import expect

from harness.browsing import find_chromium, launch

from .driver import PATIENCE, PHONE, Table


@pytest.fixture(scope="session")
def chromium():
    path = find_chromium()
    if not path:
        why = "Chromium is neither on PATH nor named by CORAZONES_CHROMIUM."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    expect.set_options(timeout=PATIENCE)
    # No test runs the offline Python for long enough to repay optimising its WebAssembly.
    # The second flag gives tests a name that is not localhost, and so no secure context.
    flags = "--js-flags=--liftoff-only", "--host-resolver-rules=MAP cards.test 127.0.0.1"
    with launch(path, *flags) as browser:
        yield browser


@pytest.fixture
def visit(chromium, server):
    """Opens the page and gives its `Table`. Any console error fails the test.

    `game` is a position to open (a `Game`, or a save's text); without it the page deals its own.
    `url` is another server's. With `go=False` the page is left for the test to open. The other
    options are `Table`'s.
    """
    tables = []

    def open_page(size=PHONE, *, game=None, url=server.url, go=True, **options):
        table = Table(chromium, url, size, **options)
        tables.append(table)
        if game is not None:
            table.import_game(game)
        if go:
            table.go()
        return table

    yield open_page
    errors = [error for table in tables for error in table.unexpected_errors()]
    for table in tables:
        table.context.close()
    assert not errors
