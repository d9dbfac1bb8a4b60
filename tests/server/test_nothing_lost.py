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
from .world.tables import TickingTime

pytestmark = pytest.mark.both_databases


@pytest.fixture
def new_world(site, monkeypatch, quick_coach):
    dealer = random.Random()
    # With no cache, whatever is written has to be read back from its row.
    monkeypatch.setattr("corazones.server.store.match_cache._REMEMBERED", 0)
    monkeypatch.setattr("corazones.server.store.match_cache._written", OrderedDict())
    monkeypatch.setattr(
        "corazones.rules.deals.secrets", SimpleNamespace(randbits=dealer.getrandbits)
    )
    table_time = TickingTime()
    monkeypatch.setattr("corazones.server.accounts.visitor._local_time", table_time.tick)
    return lambda: World(site, dealer, table_time)


def test_nothing_is_lost_counted_twice_undeleted_or_leaked(new_world):
    minutes = float(os.environ.get("CORAZONES_MINUTES", 0))
    brief = settings(
        max_examples=8, stateful_step_count=40, phases=[Phase.generate], derandomize=False
    )
    # Half of the time on each database.
    end = time.monotonic() + 30 * minutes
    first = int(os.environ.get("CORAZONES_FIRST_SEED", 0))
    for number in count(first):
        run_state_machine_as_test(seed(number)(lambda: new_world()), settings=brief)
        if time.monotonic() > end:
            break
    runs = (number - first + 1) * brief.max_examples
    print(f"{runs} runs of up to {brief.stateful_step_count} steps")


def test_the_same_holds_of_an_evening_that_is_too_long_to_be_drawn_by_chance(new_world):
    world = new_world()
    world.begin(deals=1, codes=1, third=None)
    world.play_with_a_friend(
        at=0, pick=1, rules="short", lasting=True, third="join", rounds=18, cut=None
    )
    world.check()
    world.leave_a_table(at=2, pick=0, cut=None)
    world.come_to_a_table(at=1, pick=0, way="join", rounds=200, cut=None)
    host, latecomer = ([*world.standings[one.player].values()] for one in world.browsers[:2])
    assert host[0]["games"] == latecomer[0]["games"] == 1
    assert host[0]["hands"] == latecomer[0]["hands"] + 1

    world.come_to_a_table(at=1, pick=0, way="join", rounds=1, cut=None)
    world.come_to_a_table(at=0, pick=0, way="watch", rounds=3, cut=None)
    world.come_to_a_table(at=2, pick=0, way="join", rounds=1, cut=None)
    world.play_now(at=1, company=True, waits=True, cut=None)
    world.check()
    world.sign_in(at=2, pick=0, cut=None)
    world.delete_everything(at=1, cut=None)
    assert len(world.stored_tables()) == 3
    world.teardown()
