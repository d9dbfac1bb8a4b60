"""Rules that play alike are equal, however they are written. The page is held to the same cases."""

import json
import pickle
import random
from dataclasses import replace
from pathlib import Path

import pytest

from corazones import Game, Rules, dumps, loads
from corazones.coach.challenges import from_hand
from corazones.formats.challenge import format_code, parse_code
from corazones.players.engine import rows
from corazones.rules.options import rules_to_json
from harness.house_rules import mixed_rules
from harness.positions import random_positions

SPELLINGS = json.loads((Path(__file__).parents[1] / "fixtures" / "equal-rules.json").read_bytes())
GROUPS = [[Rules(**options) for options in group] for group in SPELLINGS]
every_group = pytest.mark.parametrize("group", GROUPS, ids=[str(group[0]) for group in SPELLINGS])


def after_hands(rules, hands):
    positions = random_positions(Game.new(rules, seed=1))
    return next(game for game in positions if len(game.scores) == hands or game.over)


@every_group
def test_the_same_rules_are_equal_and_no_others_are(group):
    for rules in group:
        assert rules_to_json(rules.simplest) == rules_to_json(group[0])
        assert [other for others in GROUPS for other in others if other == rules] == group
    assert len({*group, pickle.loads(pickle.dumps(group[-1]))}) == 1


def test_the_simplest_way_of_writing_any_rules_plays_the_same_game():
    for seed in range(40):
        rules = mixed_rules(random.Random(seed), target=1000)
        written, simplest = (after_hands(one, 3) for one in (rules, rules.simplest))
        assert (written.records, written.scores) == (simplest.records, simplest.scores)


def test_options_stay_as_written_and_so_does_the_text_that_fingerprints_hash():
    rules = Rules(values={"JD": -10}, pass_cycle=["none"], pass_size=2)
    rules = loads(dumps(Game.new(rules, seed=1))).rules
    assert (rules.values, rules.jack_of_diamonds, rules.passing) == ({"JD": -10}, False, True)
    assert repr(rules) == (
        "Rules(target=100, passing=True, first_lead='two_of_clubs', points_on_first_trick=False,"
        " moon='add', queen_breaks_hearts=False, queen_locked=False, jack_of_diamonds=False,"
        " tie='share', pass_size=2, pass_cycle=['none'], values={'JD': -10})"
    )


@every_group
def test_the_computers_are_told_the_same_whichever_spelling_a_process_met_first(group):
    told = []
    for rules in group:
        rows._blank_row.cache_clear()
        game = Game.new(rules, seed=1)
        told.append(rows.seen_row(game.view(game.turn)))
    assert told == [told[0]] * len(group)


@every_group
def test_a_challenge_has_one_code(group):
    codes = set()
    for rules in group:
        game = after_hands(replace(rules, target=1000), 6)
        codes.add(code := format_code(from_hand(game, 6, 0, "beginner")))
        opened = parse_code(code)
        assert (opened.rules, opened.level) == (game.rules, "beginner")
        assert opened.game(seed=1).hand.pass_offset == rules.pass_offset(6)
    assert len(codes) == 1
