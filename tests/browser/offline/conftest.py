import subprocess

import pytest

from harness.servers import COMMAND, static_host

from .steps import NETWORK_ERRORS, SHORT, turn_on


@pytest.fixture
def installed(visit, server):
    """Opens the page, and turns offline play on."""

    def open_page(*size, url=server.url, settings=SHORT, **options):
        table = visit(*size, url=url, settings=settings, **options)
        table.expect_errors(NETWORK_ERRORS)
        turn_on(table)
        return table

    return open_page


@pytest.fixture
def site(tmp_path):
    """The static site's folder, which `site_url` serves under a sub-path."""
    folder = tmp_path / "www/games/hearts"
    subprocess.run([*COMMAND, "site", folder], check=True, capture_output=True)
    return folder


@pytest.fixture
def site_url(site):
    with static_host(site.parents[1]) as url:
        yield f"{url}/games/hearts"
