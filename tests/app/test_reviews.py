"""A review made step by step, and the one analysis of a position, on every host."""

import json

import pytest

from corazones.app import analyses
from corazones.coach.analyse import analyse
from corazones.coach.review import review
from corazones.formats.codec import to_text
from harness.samples import QUEEN_IN_THE_TRICK, played_hands
from tests.support.client import act, import_game, move, new_game, ok, read

pytestmark = pytest.mark.usefixtures("quick_coach")

BLUNDERED = played_hands(QUEEN_IN_THE_TRICK.apply("KD"), level="beginner")


@pytest.fixture
def analysed(monkeypatch):
    """The views that the coach has had to analyse."""
    views = []
    monkeypatch.setattr(analyses, "analyse", lambda view: views.append(view) or analyse(view))
    return views


def first_hand(state):
    return f"/api/games/{state['id']}/hands/{state['first_hand']}"


def test_each_step_adds_one_final_decision_and_the_last_gives_the_review(client, analysed):
    hand = first_hand(import_game(client, BLUNDERED))
    steps = [ok(client.get(f"{hand}/review/progress"))]
    while not steps[-1]["review"]:
        assert len(analysed) == steps[-1]["done"] == len(steps[-1]["decisions"]) == len(steps)
        steps.append(ok(client.get(f"{hand}/review/progress")))
    whole = steps[-1]["review"]
    assert whole == ok(client.get(f"{hand}/review")) == json.loads(to_text(review(BLUNDERED, 4, 0)))
    assert whole["mistakes"] == steps[-2]["mistakes"] != []
    for step in steps:
        assert step["total"] == len(whole["decisions"])
        assert [one for one in step["decisions"] if one not in whole["decisions"]] == []
    assert ok(client.get(f"{hand}/review/progress")) == steps[-1]


def test_a_review_that_was_left_goes_on_from_where_it_stopped(client, analysed):
    hand = first_hand(import_game(client, BLUNDERED))
    for _ in range(3):
        ok(client.get(f"{hand}/review/progress"))
    analyses._evals.cache_clear()
    assert len(ok(client.get(f"{hand}/review"))["decisions"]) == len(analysed)


def test_the_hint_the_guide_the_recap_and_the_review_share_one_analysis(client, analysed):
    state, hints = new_game(client, level="beginner"), []
    while not state["scores"]:
        if len(state["legal"]) > 1:
            hints.append(ok(act(client, state, "hint"))["cards"])
            assert ok(act(client, state, "lesson"))["cards"] == hints[-1]
        state = move(client, state)
    ok(client.get(f"{first_hand(state)}/recap"))
    decisions = ok(client.get(f"{first_hand(state)}/review"))["decisions"]
    assert [one["best"] for one in decisions] == hints
    assert len(analysed) == len(hints)


def test_a_remembered_analysis_still_counts_as_help(client, analysed):
    games = [import_game(client, QUEEN_IN_THE_TRICK) for _ in range(2)]
    for state in games:
        assert not read(client, state)["helped"]
        assert ok(act(client, state, "hint"))["cards"] == ["6D"]
        assert read(client, state)["helped"]
    assert len(analysed) == 1


def test_no_analysis_is_shared_between_players_or_strangers(new_site, analysed):
    site = new_site()
    players, strangers = [site.client(), site.client()], [site.client(), site.client()]
    entry = {"hand": new_game(players[0])["hand"], "pass_offset": 1}
    new_game(players[1])
    for client in (*players, *strangers, *players):
        ok(client.post("/api/entries/hint", json=entry))
    assert len(analysed) == 4
