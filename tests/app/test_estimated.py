"""What the estimate of release 0.2.0 left in a player's data opens whole, and stays.

The sample is what that release's device held after it had reviewed three hands.
"""

import json
from pathlib import Path

import pytest

from corazones.coach.entry import read_entry
from corazones.coach.hints import hint
from corazones.formats.codec import from_json
from corazones.progress.practice import Practice
from tests.support.client import ok, refused, restore
from tests.support.device import DeviceClient
from tests.support.practice import answer, next_puzzle

pytestmark = pytest.mark.usefixtures("quick_coach")

SAMPLE = json.loads(
    (Path(__file__).parents[1] / "fixtures/device/estimated-0.2.0.json").read_bytes()
)
PUZZLES = from_json(Practice, SAMPLE["download"]["career"]["practice"]).puzzles


@pytest.fixture(params=["rows", "download", "database"])
def client(request, new_site):
    device = DeviceClient(SAMPLE["rows"])
    if request.param == "rows":
        return device
    online = new_site().client()
    if request.param == "download":
        restore(online, json.dumps(SAMPLE["download"]).encode())
    else:
        device.sync(online)
    return online


def test_its_points_lost_stay_until_a_review_replaces_them(client):
    first, second = SAMPLE["points_lost"]["hands"]
    kept = ok(client.get("/api/points-lost"))
    assert not any(table["hands"] for table in kept.pop("tables").values())
    assert kept == SAMPLE["points_lost"]
    (game,) = [one for one in ok(client.get("/api/games"))["games"] if one["standing"] == "casual"]
    lost = ok(client.get(f"/api/games/{game['id']}/hands/1/review"))["points_lost"]
    ok(client.post("/api/me/data", json=SAMPLE["download"]))
    replaced = first | {"points_lost": lost, "estimate": False}
    assert ok(client.get("/api/points-lost"))["hands"] == [replaced, second]


def test_its_puzzles_are_set_and_the_search_marks_them(client):
    for key, own in PUZZLES.items():
        assert own.puzzle.by == "estimate"
        puzzle = ok(client.get("/api/puzzles/next", params={"first": key}))["puzzle"]
        assert (puzzle["id"], puzzle["own"]) == (key, True)
        if passes := puzzle["choices"]:
            solution = ok(answer(client, puzzle, passes[0]))
            options = solution["hint"]["options"]
            assert sorted(one["cards"] for one in options) == sorted(passes)
            (given,) = [one for one in options if one["cards"] == passes[0]]
            assert solution["right"] == (not given["mistake"] and given["cost"] < 1.5)
        else:
            advice = hint(read_entry(own.puzzle.entry)[1])
            solution = ok(answer(client, puzzle, advice.cards))
            assert solution["right"]
            costs = [one["cost"] for one in solution["hint"]["options"]]
            assert costs == [one.cost for one in advice.options]


def test_a_device_without_the_search_keeps_those_puzzles_and_sets_others():
    device = DeviceClient(SAMPLE["rows"], can_search=False)
    assert not next_puzzle(device)["puzzle"]["own"]
    assert refused(answer(device, {"id": next(iter(PUZZLES))}, ["6D"]), 409) == "no_search"
    assert device.stored == SAMPLE["rows"]
