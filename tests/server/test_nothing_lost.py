"""Players on three devices do anything in any order, with requests cut off at any point.

For a long run: CORAZONES_MINUTES=10 python start.py test tests/server/test_nothing_lost.py
CORAZONES_FIRST_SEED chooses other runs.
"""

import os
import random
import time
from collections import OrderedDict
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from .world.machine import World

pytestmark = pytest.mark.both_databases


def test_nothing_is_lost_counted_twice_undeleted_or_leaked(site, monkeypatch, quick_coach):
    dealer, minutes = random.Random(), float(os.environ.get("CORAZONES_MINUTES", 0))
    # With no cache, whatever is written has to be read back from its row.
    monkeypatch.setattr("corazones.server.store.match_cache._REMEMBERED", 0)
    monkeypatch.setattr("corazones.server.store.match_cache._written", OrderedDict())
    monkeypatch.setattr(
        "corazones.rules.deals.secrets", SimpleNamespace(randbits=dealer.getrandbits)
    )
    brief = settings(
        max_examples=8, stateful_step_count=40, phases=[Phase.generate], derandomize=False
    )
    # Half of the time on each database.
    end = time.monotonic() + 30 * minutes
    first = int(os.environ.get("CORAZONES_FIRST_SEED", 0))
    for number in count(first):
        run_state_machine_as_test(seed(number)(lambda: World(site, dealer)), settings=brief)
        if time.monotonic() > end:
            break
    runs = (number - first + 1) * brief.max_examples
    print(f"{runs} runs of up to {brief.stateful_step_count} steps")
