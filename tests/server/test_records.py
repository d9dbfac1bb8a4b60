"""Records against a plain recount, which reads only the save files and knows only the rules."""

import random
from collections import Counter
from datetime import UTC, datetime
from itertools import count

from corazones import Rules, dumps, loads
from corazones.app.matches import add_game, commit
from corazones.match import play
from corazones.match.model import Pov, Runtime
from corazones.rules.cards import card_names
from corazones.server.store.sql import SqlStore
from harness.positions import random_move
from tests.support.client import ok


def recount(games):
    tally, places, own_scores, standard = Counter(), [0] * 4, [], []
    for game in games:
        places[sum(total < game.totals[0] for total in game.totals)] += 1
        standard += [game.totals[0]] * (game.rules == Rules())
        for number, scores in zip(game.finished_hands, game.scores, strict=True):
            taken = [[str(card) for card in cards] for cards in game.replay(number).taken]
            points = [sum(c[1] == "H" for c in cards) + 13 * ("QS" in cards) for cards in taken]
            own_scores.append(scores[0])
            tally["queens"] += "QS" in taken[0]
            tally["moons_shot"] += points[0] == 26
            tally["moons_suffered"] += 26 in points[1:]
            tally["clean_hands"] += points[0] == 0 and 26 not in points
    return dict(tally) | {
        "games": len(games),
        "won": places[0],
        "places": places,
        "hands": len(own_scores),
        "best_hand": min(own_scores),
        "worst_hand": max(own_scores),
        "points_per_hand": sum(own_scores) / len(own_scores),
        "best_game": min(standard),
        "worst_game": max(standard),
    }


def test_records_after_200_games_equal_a_recount_of_their_saves(new_site):
    site, rng = new_site(), random.Random(1)
    client = site.client("Ana")
    player_id = ok(client.get("/api/me"))["id"]
    store = SqlStore(site.database)
    runtime, saves = Runtime(datetime.now(UTC), count().__next__), []
    for number in range(200):
        rules = Rules() if number % 10 == 0 else Rules(target=rng.randint(1, 30))
        pov = Pov(play.start(runtime, rules, "beginner"), 0)
        add_game(store, pov.match, {0: player_id})
        while pov.open:
            # A hand at a time, to spare the disk.
            row = store.game(player_id, pov.id)
            while pov.match.game.past == row.pov.match.game.past:
                cards = card_names(random_move(pov.view, rng))
                pov = play.move(pov, runtime, pov.person.version, cards)
            pov = commit(store, row, pov)
        saves.append(loads(client.post(f"/api/games/{pov.id}/export").content))
        assert dumps(saves[-1]) == dumps(pov.match.game)
    records, expected = ok(client.get("/api/records")), recount(saves)
    assert {key: records[key] for key in expected} == expected
    assert {key: records["levels"]["beginner"][key] for key in expected} == expected
    assert records["levels"]["expert"]["games"] == 0
