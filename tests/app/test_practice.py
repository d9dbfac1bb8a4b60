"""Points lost, puzzles, the guide and the editor, on every host."""

import json
from datetime import timedelta
from statistics import fmean

import pytest

from corazones import Game, Rules
from corazones.coach.entry import entry_of
from corazones.coach.puzzles import shipped
from corazones.formats.codec import to_json
from corazones.rules.options import rules_to_json
from corazones.rules.presets import PRESETS
from harness.samples import QUEEN_IN_THE_TRICK, played_hands
from tests.support.client import (
    act,
    download,
    import_game,
    move,
    new_game,
    ok,
    play_hand,
    read,
    refused,
    restore,
)
from tests.support.device import DeviceClient
from tests.support.practice import answer, answer_shipped, judged_hand, next_puzzle

pytestmark = pytest.mark.usefixtures("quick_coach")

BLUNDERED = played_hands(QUEEN_IN_THE_TRICK.apply("KD"), level="expert")


def review(client, state, hand=1):
    return ok(client.get(f"/api/games/{state['id']}/hands/{hand}/review"))


def practised(client):
    """A reviewed hand, a solved puzzle, a missed one, and one of the player's own still to do."""
    answer_shipped(client)
    answer_shipped(client, right=False)
    review(client, play_hand(client, new_game(client)))
    review(client, import_game(client, BLUNDERED), 4)
    return practice(client)


def practice(client):
    earned = [
        one["id"] for one in ok(client.get("/api/achievements"))["achievements"] if one["unlocked"]
    ]
    left = next_puzzle(client) | {"waiting": None}
    return ok(client.get("/api/points-lost")), left, "puzzles_1" in earned


def test_a_hands_own_puzzles_can_be_asked_for_before_newer_ones(client):
    wanted = review(client, import_game(client, BLUNDERED), 4)["mistakes"][0]["puzzle"]
    last = [*shipped()][-1]
    assert next_puzzle(client)["puzzle"]["id"] == wanted
    asked = {"first": f"gone,{last},{wanted}"}
    assert ok(client.get("/api/puzzles/next", params=asked))["puzzle"]["id"] == last
    ok(answer(client, {"id": wanted}, ["6D"]))
    assert ok(client.get("/api/puzzles/next", params={"first": wanted}))["puzzle"]["id"] != wanted


def test_opening_the_same_single_hand_again_parks_no_second_game(client):
    hand = f"/api/games/{import_game(client, BLUNDERED)['id']}/hands/4"
    link = ok(client.get(f"{hand}/challenge"))
    ways = [("/api/challenges", link), ("/api/challenges/daily", None)]
    ways += [(f"{hand}/retry", {"move": at}) for at in (0, 7)]

    def each_opened():
        return [ok(client.post(path, json=body), 201) for path, body in ways]

    first, again = each_opened(), each_opened()
    assert [game["id"] for game in first] == [game["id"] for game in again]
    assert len(ok(client.get("/api/games"))["games"]) == 5
    assert ok(client.post(ways[0][0], json=link), 201)["id"] == ok(client.get("/api/me"))["game"]

    moved = [move(client, game) for game in again]
    later = each_opened()
    assert [game["hand"] for game in later[:2]] == [game["hand"] for game in moved[:2]]
    assert [game["hand"] for game in later[2:]] == [game["hand"] for game in first[2:]]


def test_a_marked_mistake_is_the_next_puzzle_until_it_is_solved(client):
    verdict = review(client, import_game(client, BLUNDERED), 4)
    assert verdict["mistakes"][0]["played"] == ["KD"]
    puzzle = next_puzzle(client)["puzzle"]
    assert (puzzle["own"], puzzle["skill"], puzzle["position"]["legal"]) == (
        True,
        "queen",
        ["6D", "KD"],
    )
    assert refused(answer(client, puzzle, ["2S"]), 422) == "not_an_option"
    solution = ok(answer(client, puzzle, ["6D"]))
    assert (solution["right"], solution["played"]) == (True, ["KD"])
    assert (solution["change"], solution["level"]) == (None, None), "an own mistake is unrated"
    assert [one["id"] for one in solution["achievements"]] == ["puzzles_1", "lesson_learned"]
    assert solution["xp"] == ok(client.get("/api/achievements"))["xp"] == 22
    review(client, import_game(client, BLUNDERED), 4)
    assert next_puzzle(client)["puzzle"]["id"] != puzzle["id"]
    assert ok(client.get("/api/points-lost"))["hands"] == [], "a study hand sets no record"


def test_a_hand_of_spot_is_reviewed_in_its_own_points_and_recorded_in_usual_ones(client):
    rules = rules_to_json(PRESETS["spot"])
    state, verdicts = new_game(client, rules=rules), []
    while not any(verdict["mistakes"] for verdict in verdicts):
        state = play_hand(client, state)
        verdicts.append(review(client, state, len(verdicts) + 1))
    lost = fmean(verdict["points_lost"] for verdict in verdicts)
    assert ok(client.get("/api/points-lost"))["mean"] == pytest.approx(lost * 26 / 129, abs=0.4)
    assert next_puzzle(client)["puzzle"]["rules"] == rules


def test_a_puzzle_about_the_pass_does_not_name_the_leader(new_site):
    client = new_site().client()
    entry = to_json(entry_of(Game.new(Rules(first_lead="rotating"), seed=0).view(0)))
    prices = [f"{cards}: 0 0 0 0 0 0 0 0 0 0 9" for cards in ("4C 3S 4S", "9H AH KS")]
    own = {"puzzle": {"entry": entry, "prices": prices, "skill": "passing"}, "moment": 1}
    ok(client.post("/api/uploads/practice", json={"puzzles": {"mine": own}}), 204)
    puzzle = next_puzzle(client)["puzzle"]
    assert (entry["leader"], puzzle["id"], puzzle["position"]["leader"]) == (0, "mine", None)


def test_a_missed_puzzle_returns_another_day_and_pays_once():
    device = DeviceClient()
    missed, solution = answer_shipped(device, right=False)
    assert (solution["right"], solution["xp"]) == (False, 0)
    assert ok(answer(device, missed, solution["hint"]["cards"]))["xp"] == 0
    today = next_puzzle(device)
    assert (today["puzzle"]["id"] != missed["id"], today["waiting"]) == (True, 1)
    device.now += timedelta(days=1)
    again, solution = answer_shipped(device)
    assert (again["id"], again["missed"], solution["solved"]) == (missed["id"], True, 1)
    assert (solution["change"], solution["rating"]) == (None, today["rating"])
    assert ok(answer(device, missed, solution["hint"]["cards"]))["xp"] == 0


def test_a_hand_is_recorded_once_and_a_reset_keeps_the_puzzles(client):
    answer_shipped(client)
    state = play_hand(client, new_game(client))
    lost = [review(client, state)["points_lost"] for _ in range(2)]
    records = ok(client.get("/api/points-lost"))
    assert [hand["points_lost"] for hand in records["hands"]] == lost[:1]
    assert sum(one["points_lost"] for one in records["skills"]) == pytest.approx(lost[0])
    assert ok(client.get("/api/points-lost?level=expert"))["hands"] == []
    ok(client.delete("/api/records"), 204)
    assert ok(client.get("/api/points-lost"))["hands"] == []
    assert next_puzzle(client)["solved"] == 1


def test_practice_comes_back_from_a_download_once(new_client):
    client, other = new_client(), new_client()
    before, data = practised(client), download(client)
    for _ in range(2):
        restore(other, data)
        assert practice(other) == before
    assert ok(other.get("/api/achievements")) == ok(client.get("/api/achievements"))


def test_a_damaged_puzzle_in_a_download_is_passed_over(new_client):
    client, other = new_client(), new_client()
    review(client, import_game(client, BLUNDERED), 4)
    data = json.loads(download(client))
    puzzles = data["career"]["practice"]["puzzles"]
    for own in puzzles.values():
        own["puzzle"]["prices"][0] = "AS: nan"
    restore(other, json.dumps(data).encode())
    assert not next_puzzle(other)["puzzle"]["own"]
    assert refused(answer(other, {"id": next(iter(puzzles))}, ["6D"]), 404) == "no_such_puzzle"


def test_practice_follows_a_sign_in(new_site):
    site = new_site()
    owner, phone = site.client(), site.client()
    answer_shipped(owner, skill="ending")
    lost, left, _ = practised(phone)
    ok(phone.post("/api/me/recover", json=ok(owner.post("/api/me/recovery"))))
    assert ok(owner.get("/api/points-lost")) == lost
    assert (next_puzzle(owner)["puzzle"], next_puzzle(owner)["solved"]) == (left["puzzle"], 2)


def test_a_device_and_its_server_pool_their_practice_and_a_reset_reaches_both(new_site):
    online, device = new_site().client(), DeviceClient()
    answer_shipped(online, skill="ending")
    ok(online.post("/api/uploads/practice", json={"hands": {"a": judged_hand(queen=130)}}), 204)
    practised(device)
    device.sync(online)
    assert practice(device) == practice(online)
    assert (next_puzzle(online)["solved"], len(practice(online)[0]["hands"])) == (2, 2)
    assert device.compare(online) == []
    ok(online.delete("/api/records"), 204)
    device.sync(online)
    assert practice(device)[0]["hands"] == practice(online)[0]["hands"] == []


@pytest.mark.parametrize(("level", "helped"), [("beginner", False), ("expert", True)])
def test_a_lesson_is_the_hint_and_is_help_outside_a_guided_hand(client, level, helped):
    state = new_game(client, level=level)
    lesson = ok(act(client, state, "lesson"))
    assert read(client, state)["helped"] == helped
    assert lesson["cards"] == ok(act(client, state, "hint"))["cards"]


@pytest.mark.parametrize("rules", [{"seats": 6}, {"partners": True}])
def test_the_guide_is_refused_at_another_table_and_is_then_no_help(client, rules):
    state = new_game(client, level="beginner", rules=rules)
    assert refused(act(client, state, "lesson"), 422) == "guide_needs_four"
    assert not read(client, state)["helped"]
    play_hand(client, state)
    assert refused(client.get(f"/api/games/{state['id']}/hands/1/recap"), 422) == "guide_needs_four"


def test_an_entry_is_refereed_and_advised(client):
    entry = to_json(entry_of(QUEEN_IN_THE_TRICK.view(0)))
    entered = ok(client.post("/api/entries/check", json=entry))
    assert (entered["need"], entered["position"]["legal"]) == ("play", ["6D", "KD"])
    assert ok(client.post("/api/entries/hint", json=entry))["cards"] == ["6D"]
    early = entry | {"plays": entry["plays"][:-1]}
    assert refused(client.post("/api/entries/hint", json=early), 422) == "not_your_turn"
    twice = entry | {"plays": ["2C", "AC", "AC"]}
    assert ok(client.post("/api/entries/check", json=twice), 422) == {
        "reason": "entry_card_twice",
        "card": "AC",
    }


def test_the_cards_of_an_open_ranked_hand_get_no_advice(new_site):
    client = new_site().client("Ana")
    state = new_game(client, ranked=True)
    entry = {"hand": state["hand"], "pass_offset": 1}
    assert refused(client.post("/api/entries/hint", json=entry), 409) == "ranked_cards"
    prices = [
        f"{' '.join(cards)}: 0 0 0 0 0 0 0 0 0 0 9"
        for cards in (state["hand"][:3], state["hand"][-3:])
    ]
    planted = {"puzzle": {"entry": entry, "prices": prices, "skill": "passing"}, "moment": 1}
    ok(client.post("/api/uploads/practice", json={"puzzles": {"mine": planted}}), 204)
    assert refused(answer(client, {"id": "mine"}, state["hand"][:3]), 409) == "ranked_cards"
    assert not next_puzzle(client)["puzzle"]["own"]
    assert read(client, state)["standing"] == "ranked"
    ok(act(client, state, "lesson"))
    assert read(client, state)["standing"] == "casual"
