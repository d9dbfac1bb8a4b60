import gc
import os
import sys
from collections import Counter

import pytest
from hypothesis import HealthCheck, settings

from harness.postgres import Postgres
from tests.support.forking import ForkedServer

pytest_plugins = ["tests.support.coach", "tests.support.sites"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Without bytecode on disk, every Python that a test starts would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# With so many libraries loaded, the usual threshold spends a seventh of the time collecting.
gc.set_threshold(50_000)


# The rest take seconds, and run first: a fault in the rules shows before a browser has opened.
SLOW_FOLDERS = ("coach", "training", "cli", "server", "browser")
# These begin their folder, so that no worker is left alone with one at the end.
LONG_FILES = ("test_whole_game.py", "test_panel_access.py", "test_static_site.py")


def pytest_collection_modifyitems(items):
    def slowness(item):
        folder = item.nodeid.removeprefix("tests/").partition("/")[0]
        rank = SLOW_FOLDERS.index(folder) if folder in SLOW_FOLDERS else -1
        return rank, item.path.name not in LONG_FILES

    items.sort(key=slowness)
    # The workers would run only one of the tests that share an id, and say nothing.
    for shared in [one for one, n in Counter(item.nodeid for item in items).items() if n > 1]:
        raise pytest.UsageError(f"Several tests have the id {shared}.")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One running server for all tests. A new cookie jar is a new player."""
    with ForkedServer(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture
def own_server(tmp_path):
    """A server on an empty database, which the test may stop, kill and start again."""
    with ForkedServer(tmp_path / "server") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running
