"""A server at which a test depends neither on the deal nor on how long its pages take."""

import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from corazones.match.lobby import QUICK
from tests.support.forking import ForkedServer

LONG_SECONDS = 600


class SteadyServer(ForkedServer):
    """It deals the same in every run, and Play now's wait and clock outlast any test."""

    starts = 0

    def patches(self):
        # Ids are drawn as seeds are, so a restart must not draw the same again.
        self.starts += 1
        dealer = SimpleNamespace(randbits=random.Random(self.starts).getrandbits)
        return {
            "corazones.rules.deals.secrets": dealer,
            "corazones.match.lobby.QUICK_WAIT_SECONDS": LONG_SECONDS,
            "corazones.match.lobby.QUICK": replace(QUICK, turn_seconds=LONG_SECONDS),
        }


@pytest.fixture
def steady_server(tmp_path):
    with SteadyServer(tmp_path / "server") as running:
        yield running
    assert "Traceback" not in running.output
