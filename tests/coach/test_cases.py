"""Positions in which an earlier coach went wrong. What is right in them is model-labelled."""

import json
from functools import cache
from pathlib import Path

import pytest

from corazones import loads
from corazones.coach.analyse import analyse, second_look
from corazones.coach.guide import lesson
from corazones.coach.hints import hint_from
from corazones.coach.review import AnalysedMove, decision, review
from harness.audit.reasons import problems
from harness.audit.sentences import sentence
from harness.positions import cards
from harness.samples import played_hands

FOLDER = Path(__file__).parents[1] / "fixtures" / "cases" / "positions"
CASES = {
    name: case
    for name, case in json.loads((FOLDER / "expected.json").read_bytes()).items()
    if "says" in case
}


def game_of(name):
    return loads((FOLDER / f"{name}.corazones.json").read_bytes())


@cache
def analysis_of(name):
    return analyse(game_of(name).view(0))


def words(said):
    first = sentence("en", f"reason-{said.reason}", said.arguments)
    return " ".join(
        [first, *(sentence("en", f"reason-{r.reason}", r.arguments) for r in said.also)]
    )


def decision_on(name, card):
    """As a review makes it of a costly card, without analysing the rest of the hand."""
    again = second_look(analysis_of(name), cards(card))
    return decision(AnalysedMove(0, cards(card), again))


@pytest.mark.parametrize("name", CASES)
def test_the_hint_is_a_right_card_truly_explained(name):
    analysis = analysis_of(name)
    hint = hint_from(analysis)
    assert hint.cards[0] in CASES[name].get("plays", hint.cards)
    assert list(problems(game_of(name), hint, lesson(analysis))) == []


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("stop-the-moon-for-a-point", ["Stop the moon"]),
        ("keep-the-stopper", ["moon"]),
        ("queen-would-end-a-lost-game", ["the game would end", "would win"]),
        ("take-the-queen-to-play-on", ["13 points, with the queen", "the game would end"]),
        ("moon-hand-pass", ["Go for the moon"]),
    ],
)
def test_the_hint_says_what_the_position_is_about(name, phrases):
    said = words(hint_from(analysis_of(name)))
    assert [phrase for phrase in phrases if phrase not in said] == []


def test_advising_ones_own_queen_says_that_she_takes_the_trick_and_why():
    hint = hint_from(analysis_of("own-queen-wins-the-trick"))
    assert hint.cards == ["QS"]
    assert "13 points, with the queen" in words(hint)
    assert "you would still take the queen" in words(hint)


def test_the_review_advises_what_the_hint_did():
    hint = hint_from(analysis_of("review-contradicts-hint"))
    game = game_of("review-contradicts-hint")
    result = review(played_hands(game.apply("TS")), game.hand.number, 0)
    (judged,) = [one for one in result.decisions if one.move == len(game.hand.record.moves)]
    assert judged.best == hint.cards
    assert hint.cards != ["QS"] or ("moon" in words(hint) and "moon" in words(judged))


def test_far_behind_a_card_still_costs_its_points():
    judged = decision_on("far-behind", "4S")
    assert judged.best == ["QS"]
    assert judged.cost >= 2
    assert judged.mistake


def test_a_card_that_ends_a_lost_game_is_marked_though_it_saves_points():
    judged = decision_on("take-the-queen-to-play-on", "5D")
    assert (judged.cost, judged.mistake, judged.totals_decide) == (0, True, True)
    assert judged.skill == "ending"
