import json

import pytest

from corazones import Game, Rules, dumps, loads
from corazones.rules.cards import DECK
from corazones.rules.options import rules_to_json
from corazones.rules.presets import PRESETS
from harness.positions import random_positions
from tests.support.client import (
    career,
    download,
    import_game,
    new_game,
    ok,
    play_game,
    play_hand,
    read,
    restore,
)

EVERYTHING = {
    **{"target": 60, "pass_size": 5, "pass_cycle": ["across", "none"], "first_lead": "any_club"},
    **{"hearts_any_time": True, "values": {"7C": 7, "TD": -10}, "moon": "best", "sun": True},
    **{"no_trick_bonus": True, "exact_target_halves": True},
}


def test_a_game_under_every_house_rule_is_played_exported_and_restored(client):
    state = new_game(client, rules=EVERYTHING)
    assert state["rules"] == rules_to_json(Rules()) | EVERYTHING
    state = play_game(client, state)
    game = loads(client.post(f"/api/games/{state['id']}/export").content)
    assert (game.rules, [*game.totals]) == (Rules(**EVERYTHING), state["totals"])
    before, data = career(client), download(client)
    assert [record["rules"] for record in before[0]["house"]] == [state["rules"]]
    restore(client, data)
    assert (career(client), read(client, state)["totals"]) == (before, state["totals"])


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ({"values": {"ZZ": 5}}, {"rule": "values", "problem": "unknown_card", "card": "ZZ"}),
        ({"values": {"KS": 31}}, {"rule": "values", "problem": "bad_points", "card": "KS"}),
        ({"values": {c.name: 0 for c in DECK}}, {"rule": "values", "problem": "no_penalty_card"}),
        ({"pass_size": 6}, {"rule": "pass_size"}),
        ({"pass_cycle": []}, {"rule": "pass_cycle"}),
    ],
)
def test_a_bad_value_is_refused_by_name(client, rules, named):
    for path in ("/api/games", "/api/rules"):
        assert ok(client.post(path, json={"rules": rules}), 422) == named | {"reason": "bad_rule"}
    file = json.dumps(json.loads(dumps(Game.new())) | {"rules": rules}).encode()
    refusal = ok(client.post("/api/games/import", content=file), 422)
    assert refusal == named | {"reason": "save_bad_rule"}


def test_checked_rules_come_back_as_a_game_holds_them(client):
    checked = ok(client.post("/api/rules", json={"rules": {"values": {"10♦": -10, "QS": 13}}}))
    assert checked == {"rules": rules_to_json(PRESETS["omnibus_ten"])}


def last_card(rules, seed, totals=(0, 0, 0, 0)):
    first = Game.set_up(Game.new(rules, seed=seed).hand, seed=seed, totals=totals)
    return next(
        game
        for game in random_positions(first, seed)
        if len(game.hand.plays) >= 48 and game.turn == 0
    )


def test_a_hands_end_tells_of_the_bonus_and_the_halving(client):
    rules = Rules(no_trick_bonus=True, exact_target_halves=True)
    ends = ((seed, last_card(rules, seed)) for seed in range(99))
    seed, game = next((seed, game) for seed, game in ends if not game.hand.taken[1])
    state = play_hand(client, import_game(client, game))
    scores = state["scores"][0]
    taker = scores.index(max(scores))
    totals = tuple((100 - scores[taker]) * (seat == taker) for seat in range(4))
    state = play_hand(client, import_game(client, last_card(rules, seed, totals)))
    (end,) = (event for event in read(client, state)["events"] if event["type"] == "hand_over")
    assert (end["halved"], end["totals"][taker]) == ([taker], 50)
    assert (end["trickless"], end["scores"][1], end["totals"]) == ([1], -5, state["totals"])
