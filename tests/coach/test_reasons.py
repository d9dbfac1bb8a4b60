import random
import re
from pathlib import Path

import pytest

from corazones import Rules
from corazones.coach.reasons import CODES, advise, explain, real_choice
from corazones.players import computer
from corazones.rules.cards import card_names
from tests.coach.claims import CLAIMS, is_true
from tests.coach.samples import any_move, positions
from tests.support.positions import cards, set_up

WORDS = Path(__file__).parents[2] / "web" / "src" / "words"


@pytest.fixture(scope="module")
def explained():
    """The reasons given for every legal card, and a few passes, of 10,000 positions."""
    rng, player, found = random.Random(1), computer("intermediate"), []
    rules = Rules(first_lead="random", points_on_first_trick=True)
    rare = set_up("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS 2C AC", rules=rules, leader=0)
    for game in (rare, *positions(10_000, seed=1)):
        view = game.view(game.turn)
        moves = [(card,) for card in view.legal]
        if view.phase == "pass":
            moves = [player.choose(view), any_move(view, rng), any_move(view, rng)]
        found += [(game, card_names(move), *why) for move in moves if (why := explain(view, move))]
    return found


def test_no_reason_is_false(explained):
    false = [case[1:] for case in explained if not is_true(*case)]
    assert false == []


def test_every_reason_was_put_to_the_test(explained):
    assert {reason for _, _, reason, _ in explained} == set(CLAIMS) == CODES - {"expected_points"}


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_reason_has_words_that_use_only_its_arguments(explained, language):
    text = (WORDS / language / "reasons.ftl").read_text(encoding="utf-8")
    messages = dict(re.findall(r"^reason-(\w+) =(.*?)(?=^[a-z#]|\Z)", text, re.M | re.S))
    assert set(messages) == CODES
    for reason, arguments in {reason: given for _, _, reason, given in explained}.items():
        assert not re.search(r"{ [a-z]", messages[reason]), reason
        wording = messages[reason].replace("$name", "$seat").replace("$top", "$card")
        assert set(re.findall(r"\$(\w+)", wording)) <= set(arguments), reason


def test_a_reason_against_a_move_is_false_of_it():
    rng = random.Random(2)
    for game in positions(1500, seed=2):
        view = game.view(game.turn)
        better, played = any_move(view, rng), any_move(view, rng)
        why = explain(view, better, instead_of=played)
        if why and real_choice(view):
            assert why != explain(view, played)


QUEEN_IN_THE_TRICK = (
    "2C 3C 4C 6D KD 2S 3S 4S 5S 2H 3H 4H 5H",
    "AC 9D",
    "5C 6S 7S 8S 9S TS JS QS 6H 7H 8H 9H TH",
    "6C 4D",
)


def test_the_queen_in_the_trick_is_the_reason_to_duck():
    view = set_up(*QUEEN_IN_THE_TRICK, plays="2C AC 5C 6C  9D QS 4D").view(0)
    assert explain(view, cards("6D")) == ("duck_the_queen", {"card": "9D"})


def test_no_reason_is_invented_for_a_bad_card():
    view = set_up(*QUEEN_IN_THE_TRICK, plays="2C AC 5C 6C  9D QS 4D").view(0)
    assert explain(view, cards("KD")) is None


def test_a_mistake_is_explained_by_what_was_wrong_with_it():
    view = set_up("AS 2S 3C 4C 5C 8D 9D TD 2H 3H 4H 5H 6H", leader=0).view(0)
    assert explain(view, cards("3C"))[0] == "lead_low"
    assert explain(view, cards("3C"), instead_of=cards("AS"))[0] == "lead_no_top_spade"


def test_of_touching_cards_the_one_with_the_plainest_reason_is_advised():
    view = set_up("3C JC QC 2D 3D 4D 2S 3S 4S 5S 2H 3H 4H", "", "", "2C", plays="2C").view(0)
    assert advise(view, cards("JC")) == (
        cards("QC"),
        ("play_high_on_the_first_trick", {"suit": "C"}),
    )


def test_touching_cards_are_no_real_choice():
    view = set_up("3C 4C 2D 3D 4D 5D 2S 3S 4S 5S 2H 3H 4H", "2C", "5C", "6C", plays="2C 5C 6C")
    assert not real_choice(view.view(0))
    assert explain(view.view(0), cards("3C")) == ("equal_cards", {})
