from dataclasses import replace

import pytest

from corazones import IllegalMove, Rules
from corazones.coach.entry import HandEntry, InvalidEntry, entry_of, read_entry
from corazones.coach.hints import hint
from corazones.rules.presets import PRESETS
from harness.house_rules import mixed_rules
from harness.samples import QUEEN_IN_THE_TRICK, positions, random_rules

HAND = "2C 3C 4C 6D KD 2S 3S 4S 5S 2H 3H 4H 5H"


def entry(plays="", hand=HAND, passed="", received="", **more):
    lists = {"passed": passed.split(), "received": received.split(), "plays": plays.split()}
    return HandEntry(hand.split(), **lists, **more)


@pytest.mark.parametrize("rules", [random_rules, mixed_rules])
def test_every_position_of_a_real_game_can_be_entered(rules):
    for game in positions(700, seed=3, draw_rules=rules):
        view = game.view(0)
        if view.phase == "play" or not view.passed:
            read = read_entry(entry_of(view))[1]
            assert read._replace(hand_number=view.hand_number) == view


def test_an_entered_hand_gets_the_hint_of_the_game():
    need, view = read_entry(entry("2C AC 5C 6C 9D QS 4D"))
    assert need == "play"
    assert hint(view) == hint(QUEEN_IN_THE_TRICK.view(0))


@pytest.mark.parametrize(
    ("told", "need", "turn"),
    [
        (entry(hand="2C 3C"), "hand", None),
        (entry(pass_offset=1, passed="KD"), "pass", 0),
        (entry(pass_offset=1, passed="KD 6D 5H", received="AS"), "received", None),
        (entry(pass_offset=2, passed="KD 6D 2C", received="AS KS QS"), "play", 2),
        (entry(hand=HAND.replace("2C", "9C")), "leader", None),
        (entry(hand=HAND.replace("2C", "9C"), leader=3, plays="2C"), "play", 0),
        (entry(pass_offset=3, rules=PRESETS["black_maria"]), "leader", None),
        (entry(pass_offset=3, rules=PRESETS["black_maria"], leader=2), "pass", 0),
        (entry(pass_offset=1, passed="KD 6D 5H", rules=Rules(pass_size=4)), "pass", 0),
        (entry(pass_offset=1, passed="KD 6D", rules=Rules(pass_size=2)), "received", None),
    ],
)
def test_an_entry_says_what_it_needs_next(told, need, turn):
    needed, view = read_entry(told)
    assert (needed, view.turn) == (need, turn)


PASSED = {"pass_offset": 1, "passed": "KD 6D 5H", "received": "AS KS JS"}


@pytest.mark.parametrize(
    ("told", "reason", "arguments"),
    [
        (entry(hand="2C 3C 2C"), "entry_card_twice", {"card": "2C"}),
        (entry("2C 5C 5C"), "entry_card_twice", {"card": "5C"}),
        (
            entry(pass_offset=1, passed="KD 6D 5H", received="KD"),
            "entry_card_twice",
            {"card": "KD"},
        ),
        (entry(hand="2C 1X"), "unknown_card", {"card": "1X"}),
        (entry(pass_offset=1, passed="AS"), "card_not_held", {"card": "AS"}),
        (entry("2C", hand="2C 3C"), "entry_out_of_order", {}),
        (entry(totals=[0, 100, 5, 5]), "entry_game_over", {"target": 100}),
        (entry(leader=2), "entry_wrong_leader", {"card": "2C"}),
        (entry("3C"), "must_lead_two_of_clubs", {"card": "3C", "club": "2C"}),
        (entry("2C 3C"), "entry_own_card", {"card": "3C"}),
        (entry("2C AC 5C 6C 9D TD 4D 2S"), "must_follow_suit", {"card": "2S", "suit": "D"}),
        (entry("2C AC 9S 6C KC QC"), "entry_revoke", {"seat": 2, "suit": "C", "trick": 1}),
        (entry("2C 5C KD", **PASSED), "entry_passed_elsewhere", {"card": "KD", "seat": 1}),
        (entry("2C 5C AC 6C 9D TD 2S 9S", **PASSED), "entry_must_follow", {"seat": 1, "suit": "D"}),
        (entry("2C AC 5C 6C AH"), "hearts_not_broken", {"card": "AH"}),
        (entry("2C QS"), "no_points_on_first_trick", {"card": "QS"}),
        (entry(pass_offset=1, passed="KD 6D 5H 4H"), "pass_three_cards", {}),
        (entry(pass_offset=1, rules=PRESETS["black_maria"]), "entry_no_such_pass", {}),
        (
            entry("9D", HAND.replace("2C", "9C"), leader=1, rules=Rules(first_lead="any_club")),
            "must_lead_a_club",
            {"card": "9D"},
        ),
    ],
)
def test_an_impossible_entry_is_refused_with_its_reason(told, reason, arguments):
    with pytest.raises((InvalidEntry, IllegalMove)) as refusal:
        read_entry(told)
    assert (refusal.value.reason, refusal.value.arguments) == (reason, arguments)
    if told.plays and reason != "entry_out_of_order":
        read_entry(replace(told, plays=told.plays[:-1]))
