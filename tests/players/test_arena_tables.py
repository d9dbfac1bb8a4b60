"""The arena at three, five and six seats, and with partners."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from corazones import Rules
from corazones.cli.main import app
from corazones.players.arena.deal import ArenaMatch
from corazones.players.arena.match import play_match
from corazones.players.network.model import SHIPPED
from harness.house_rules import OTHER_TABLES

PLAYINGS = {"three": 3, "five": 5, "six": 2, "partners": 2}


@pytest.mark.parametrize("table", OTHER_TABLES)
def test_the_luck_of_the_deal_cancels(table):
    result = play_match(ArenaMatch("beginner", "beginner", 4, rules=OTHER_TABLES[table]), workers=1)
    assert (result.margin, result.error, result.hands) == (0, 0, 4 * PLAYINGS[table])


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_a_side_of_any_size_holds_each_hand_equally_often(seats):
    for own in range(1, seats):
        seatings = ArenaMatch("a", "b", rules=Rules(seats=seats), seats=own).seatings
        held = Counter(seat for seating in seatings for seat in seating)
        assert {len({*seating}) for seating in seatings} == {own}
        assert (len(held), len({*held.values()})) == (seats, 1)
        assert len(seatings) <= 6


@pytest.mark.parametrize(("seats", "offsets"), [(3, 3), (5, 3), (6, 4)])
def test_the_deals_take_each_pass_equally_often(seats, offsets):
    match = ArenaMatch("a", "b", rules=Rules(seats=seats))
    passes = Counter(match.opening(deal).hand.pass_offset for deal in range(60))
    assert [*passes.values()] == [60 // offsets] * offsets


def test_partners_play_as_sides_and_swapping_them_turns_the_result_round():
    rules = Rules(partners=True, target=30)
    match = ArenaMatch("intermediate", "beginner", 3, rules=rules, whole_games=True)
    forth, back = play_match(match, 1), play_match(replace(match, a=match.b, b=match.a), 1)
    assert match.seatings == [(0, 2), (1, 3)]
    assert forth.margin == pytest.approx(-back.margin) != 0
    assert forth.win_rate == pytest.approx(1 - back.win_rate)


@pytest.mark.parametrize(
    ("rules", "seats", "cause"),
    [
        (Rules(partners=True), 1, "With partners, each side takes 2 seats, not 1"),
        (Rules(seats=3), 3, "1 to 2 seats at a table of 3"),
        (Rules(), 5, "The rule 'seats' sets the size of the table"),
    ],
)
def test_a_side_that_does_not_fit_the_table_is_refused(rules, seats, cause):
    with pytest.raises(ValueError, match=cause):
        ArenaMatch("beginner", "beginner", rules=rules, seats=seats)


def test_a_file_of_weights_plays_the_tables_that_it_was_trained_for_and_no_other():
    match = ArenaMatch(f"expert@{SHIPPED.any_table}", "expert", 1, rules=Rules(seats=6))
    assert play_match(match, 1).margin == 0
    with pytest.raises(ValueError, match="not of the kind that plays 6 seats"):
        play_match(replace(match, a=f"expert@{SHIPPED.weights}"), 1)
    with pytest.raises(ValueError, match="not of the kind that plays 4 seats"):
        play_match(replace(match, rules=Rules()), 1)


def test_the_command_takes_the_table_as_a_rule():
    command = "arena beginner beginner --deals 2 --workers 1 --json --rule seats=5"
    assert json.loads(CliRunner().invoke(app, command).stdout)["hands"] == 10
