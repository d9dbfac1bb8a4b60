"""A hand at three or six seats, or with partners, is hinted, reviewed, retried and practised."""

import pytest

from corazones import Game
from corazones.coach.entry import entry_of
from corazones.formats.codec import to_json
from harness.house_rules import OTHER_TABLES
from harness.positions import random_positions
from tests.support.client import act, import_game, ok
from tests.support.device import DeviceClient
from tests.support.practice import answer

pytestmark = pytest.mark.usefixtures("quick_coach")


@pytest.mark.parametrize("name", ["three", "six", "partners"])
def test_a_hand_is_reviewed_and_its_mistakes_are_puzzles_at_the_same_table(name):
    client, rules = DeviceClient(), OTHER_TABLES[name]
    game = next(one for one in random_positions(Game.new(rules, seed=2)) if one.scores)
    hand = f"/api/games/{import_game(client, game)['id']}/hands/1"
    steps, review = ok(client.get(hand)), ok(client.get(f"{hand}/review"))
    assert [step["trick_number"] for step in steps["steps"]] == [
        trick for trick in range(rules.hand_size + 1) for _ in range(rules.seats)
    ]
    assert review["score"] == game.scores[0][0]
    for mistake in review["mistakes"]:
        asked = {"first": mistake["puzzle"]}
        puzzle = ok(client.get("/api/puzzles/next", params=asked))["puzzle"]
        assert (puzzle["id"], puzzle["rules"]) == (mistake["puzzle"], to_json(rules))
        assert ok(answer(client, puzzle, mistake["best"]))["right"]

    decision = review["decisions"][-1]
    retried = ok(client.post(f"{hand}/retry", json={"move": decision["move"]}), 201)
    entry = to_json(entry_of(game.position(1, decision["move"]).view(0)))
    assert ok(act(client, retried, "hint"))["cards"] == decision["best"]
    assert ok(client.post("/api/entries/hint", json=entry))["cards"] == decision["best"]
