import copy
import dataclasses
import json
import pickle
import random
import re
from itertools import islice
from pathlib import Path

import pytest

import corazones
from corazones import Card, Game, IllegalMove, InvalidSave, Rules, dumps, loads
from corazones.rules.cards import DECK
from corazones.rules.options import parse_rules, rules_to_json
from corazones.rules.presets import PRESETS
from corazones.rules.scoring import possible_scores, score_hand
from harness.house_rules import lopsided_game, mixed_rules
from harness.positions import cards, random_game, random_positions, set_up

BAD_RULES = [
    ({"values": {"ZZ": 1}}, "'values'.*'ZZ' is not a card"),
    ({"values": {"QP": 1}}, "'values'.*Spanish suit letters"),
    ({"values": {"KS": 31}}, "'values'.*-30 to 30 for KS"),
    ({"values": {"KS": True}}, "'values'.*for KS"),
    ({"values": {"KS": "10"}}, "'values'.*for KS"),
    ({"values": {"10D": 1, "TD": 2}}, "'values'.*one value for TD"),
    ({"values": {card.name: 0 for card in DECK}}, "'values'.*more than 0"),
    ({"values": [["KS", 10]]}, "'values'.*points by card"),
    ({"values": None}, "'values'.*points by card"),
    ({"pass_size": 6}, "'pass_size'.*2 to 5"),
    ({"pass_size": 1}, "'pass_size'.*2 to 5"),
    ({"pass_size": 3.0}, "'pass_size'.*2 to 5"),
    ({"pass_cycle": []}, "'pass_cycle'.*one to 8"),
    ({"pass_cycle": ["left"] * 9}, "'pass_cycle'.*one to 8"),
    ({"pass_cycle": "left"}, "'pass_cycle'.*a list"),
    ({"pass_cycle": [["left"]]}, "'pass_cycle'.*'across'"),
    ({"sun": 1}, "'sun'.*true or false"),
    ({"moon": "worst"}, "'moon'.*'best'"),
]


@pytest.mark.parametrize(("options", "message"), BAD_RULES)
def test_a_bad_value_is_refused_by_name_in_python_and_in_a_file(options, message):
    with pytest.raises(ValueError, match=message):
        Rules(**options)
    with pytest.raises(InvalidSave, match=message):
        loads(json.dumps(json.loads(dumps(Game.new())) | {"rules": options}))


def test_rules_that_mean_the_same_are_equal():
    written = Rules(values={"a♠": 7, Card.parse("KS"): 10, "QS": 13}, pass_cycle=["right"])
    plain = Rules(values={"KS": 10, "AS": 7}, pass_cycle=("right",))
    assert (written, hash(written), repr(written)) == (plain, hash(plain), repr(plain))
    assert Rules(values={"2H": 1}).standard


def test_rules_can_be_copied_and_cannot_be_changed():
    values = {"KS": 10}
    rules = Rules(values=values)
    values["KS"] = 1
    with pytest.raises(TypeError, match="cannot be changed"):
        rules.values["KS"] = 2
    assert rules.values == {"KS": 10}
    assert pickle.loads(pickle.dumps(rules)) == copy.deepcopy(rules) == rules
    assert Rules(**json.loads(json.dumps(dataclasses.asdict(rules)))) == rules


def test_the_first_releases_rules_keep_the_text_that_its_stored_fingerprints_hash():
    assert repr(Rules(target=50)) == (
        "Rules(target=50, passing=True, first_lead='two_of_clubs', points_on_first_trick=False, "
        "moon='add', queen_breaks_hearts=False, queen_locked=False, jack_of_diamonds=False, "
        "tie='share')"
    )


def test_a_save_file_lists_every_option():
    written = json.loads(dumps(Game.new(Rules(target=50))))["rules"]
    assert [*written] == [option.name for option in dataclasses.fields(Rules)]


def test_mixed_options_play_score_and_save():
    for seed in range(150):
        rules = mixed_rules(random.Random(seed), target=40)
        assert parse_rules(json.loads(json.dumps(rules_to_json(rules)))) == rules
        positions = list(islice(random_positions(Game.new(rules, seed=seed), seed), 200))
        assert positions[0].hand.deal == Game.new(seed=seed).hand.deal
        for game in [*positions[seed % 50 :: 50], positions[-1]]:
            assert loads(dumps(game)) == game
            assert game.hand.turned(1).turned(3) == game.hand
        assert game.totals == tuple(map(sum, zip(*game.scores, strict=True)))
        assert [game.replay(number).scores for number in game.finished_hands] == [*game.scores]
        assert game.scores[0][0] in possible_scores(rules) or rules.exact_target_halves


def test_a_hands_scores_add_up_to_what_the_rules_say():
    seen = set()
    for seed in range(400):
        rng = random.Random(seed)
        rules = mixed_rules(rng)
        game = next(it for it in random_positions(lopsided_game(rules, rng), seed) if it.scores)
        hand = game.replay(game.start.hand)
        scores, shooter, moon, sun, trickless, halved = hand.hand_score
        tricks = [sum(trick.winner == seat for trick in hand.tricks) for seat in range(4)]
        penalties = sum(score for score in rules.scores if score > 0)
        expected = sum(rules.scores) - 5 * rules.no_trick_bonus * tricks.count(0)
        if shooter is not None:
            assert abs(moon) == penalties * (2 if rules.sun and 13 in tricks else 1)
            expected = sum(rules.scores) - penalties + (3 * moon if moon > 0 else moon)
        assert sum(scores) == expected - 50 * len(halved)
        assert not rules.exact_target_halves or 100 not in game.totals
        cases = sun, trickless, halved, rules.moon == "best" and moon < 0
        seen |= {at for at, met in enumerate(cases) if met}
    assert len(seen) == 4


def test_the_best_moon_looks_at_the_totals_after_the_halving():
    taken = (DECK, (), (), ())
    rules = Rules(moon="best", exact_target_halves=True)
    assert score_hand(taken, rules, (70, 74, 10, 10)).scores == (0, -24, 26, 26)
    assert score_hand(taken, rules, (70, 75, 10, 10)).scores == (-26, 0, 0, 0)


def test_an_odd_target_is_halved_downwards():
    taken = (DECK[:-3], DECK[-3:], (), ())
    assert (
        score_hand(taken, Rules(target=51, exact_target_halves=True), (0, 38, 0, 0)).scores[1]
        == -13
    )


def test_the_pass_follows_its_cycle_unless_there_is_no_passing():
    rules = Rules(pass_cycle=["across", "none", "left"])
    assert [rules.pass_offset(hand) for hand in range(1, 6)] == [2, 0, 1, 2, 0]
    assert dataclasses.replace(rules, passing=False).pass_offset(1) == 0


def test_the_lead_rotates_and_is_written_only_where_it_is_out_of_turn():
    game = random_game(Rules(first_lead="rotating", target=150))
    assert [game.replay(hand).leader for hand in range(1, 6)] == [0, 1, 2, 3, 0]
    assert "leader" not in dumps(game)
    turned = Game.set_up(game.replay(1).turned(1), seed=1)
    assert "leader" in dumps(turned)
    assert loads(dumps(turned)) == turned


@pytest.mark.parametrize(
    ("game", "move", "reason", "sentence"),
    [
        (set_up("2C 3C 4C", hand=1, rules=Rules(pass_size=4)), "2C 3C 4C", "wrong_pass_size", "4"),
        (set_up("2C 3D", rules=Rules(first_lead="any_club")), "3D", "must_lead_a_club", "a club"),
    ],
)
def test_an_illegal_move_names_its_cause(game, move, reason, sentence):
    with pytest.raises(IllegalMove, match=sentence) as refusal:
        game.apply(move)
    assert refusal.value.reason == reason


def test_a_heart_worth_nothing_breaks_hearts_and_a_dear_club_does_not():
    rules = Rules(values={"2H": 0, "7C": 7}, points_on_first_trick=True)
    hands = ("2C 3C 4C 5C 6C 8C 9C TC JC QC KC AC 2D", "7C", "2H")
    assert not set_up(*hands, rules=rules, plays="2C 7C").view(0).hearts_broken
    assert set_up(*hands, rules=rules, plays="2C 7C 2H").view(0).hearts_broken


def test_the_presets_are_worth_what_their_players_expect():
    worth = {name: rules.moon_points for name, rules in PRESETS.items()}
    assert [*worth.values()] == [26, 26, 26, 43, 129, 33]
    assert PRESETS["spot"].points(cards("2H AH QS")) == 2 + 14 + 25


def test_no_code_outside_the_rules_takes_a_cards_standard_points():
    package = Path(corazones.__file__).parent
    use = re.compile(r"\b(card|c|it|one|other|played|trick|[A-Z_]+_OF_[A-Z]+)\.points\b")
    users = {
        path.relative_to(package).parts[0]
        for path in package.rglob("*.py")
        if use.search(path.read_text("utf-8"))
    }
    assert users <= {"rules"}
