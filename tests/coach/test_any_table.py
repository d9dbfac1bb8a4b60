"""The coach at three, five and six seats, and with partners."""

import random
from dataclasses import replace

import pytest

from corazones import Game, IllegalMove, Rules
from corazones.coach.analyse import analyse
from corazones.coach.beliefs import beliefs
from corazones.coach.counting import count
from corazones.coach.entry import HandEntry, InvalidEntry, entry_of, read_entry
from corazones.coach.guide import lesson
from corazones.coach.hints import hint_from
from corazones.coach.puzzles import Puzzle, make_puzzle
from corazones.coach.reasons import why_not
from corazones.formats.codec import from_json, to_json
from corazones.rules.cards import QUEEN_OF_SPADES, SUITS, card_names
from harness.audit import played_out
from harness.audit.facts import Facts
from harness.audit.outcomes import Check, Tally
from harness.audit.reasons import problems
from harness.house_rules import OTHER_TABLES, mixed_rules
from harness.positions import set_up
from harness.samples import made_up_analysis, positions
from tests.support.coach import analysed

every_table = pytest.mark.parametrize("table", OTHER_TABLES.values(), ids=OTHER_TABLES)
THREE, FIVE, SIX, PARTNERS = OTHER_TABLES.values()
EIGHT = ["5C", "6C", "4D", "KD", "2S", "3S", "2H", "3H"]


def mixed(table, number):
    def draw(rng):
        return rng.choice([table, mixed_rules(rng, table=table)])

    return positions(number, seed=1, level="beginner", draw_rules=draw)


def faults(game, analysis):
    return list(problems(game, hint_from(analysis), lesson(analysis)))


@every_table
def test_whatever_is_advised_nothing_said_is_false_and_nothing_owed_is_left_out(table):
    rng = random.Random(1)
    for game in [*mixed(table, 500)][:: 2 if table.partners else 7]:
        assert faults(game, made_up_analysis(game.view(game.turn), rng)) == []


@every_table
def test_the_coachs_own_advice_is_true(table):
    for game in [*mixed(table, 56)][::7]:
        found = faults(game, analyse(game.view(game.turn), effort=0.02))
        assert [fault for fault in found if fault.startswith("false")] == []


def leading(hand, **options):
    rules = Rules(first_lead="random", points_on_first_trick=True, **options)
    return set_up(hand, rules=rules, leader=0)


@pytest.mark.parametrize(("gap", "verdict"), [(0.4, "slightly_better"), (0.9, "costs_more")])
def test_a_rough_cost_of_over_half_a_point_is_not_called_little(gap, verdict):
    game = leading("2C 9C KC 4D 8D AD 3S 9S QS 2H 7H TH KH")
    worse = {"gap": gap, "error": 1, "win": 0.1, "game_ends": 0.3}
    analysis = analysed(game, ("9C", {}), ("8D", worse))
    assert verdict in [one.reason for one in why_not(analysis, analysis.evals[1])]
    assert faults(game, analysis) == []


def test_a_guard_for_the_queen_is_no_excuse_for_taking_many_points():
    game = leading("2C 9C KC 4D 8D AD 2S QS AS 2H 7H TH KH", values={"AS": 7})
    analysis = analysed(game, ("AS", {}), ("2S", {"gap": 6, "queen": 0.5}))
    codes = [one.reason for one in why_not(analysis, analysis.best)]
    assert "takes_points" in codes and "risks_the_queen" in codes
    assert faults(game, analysis) == []


@every_table
def test_what_is_said_of_the_games_end_comes_true(table):
    tally = Tally()
    for seed in range(40):
        for game in played_out.positions(seed, table)[-24:-1]:
            if game.turn == 0:
                analysis = made_up_analysis(game.view(0), random.Random(seed))
                played_out.check_analysis(Check(game, tally, seed, tries=1), analysis)
    assert tally.false == []
    assert tally.tested.total()


@every_table
def test_the_counter_has_the_cards_of_every_other_seat_and_none_that_is_left_out(table):
    for game in mixed(table, 120):
        if game.hand.phase == "pass":
            continue
        counted, truth = count(game.view(game.turn)), Facts(game, ["2H"])
        assert {rank + one.suit for one in counted.suits for rank in one.ranks} == {*truth.out}
        for one in counted.suits:
            shown = {at for at in truth.seats if at != truth.me and truth.shown_void(at, one.suit)}
            assert not one.ranks or shown <= {*one.void}


@every_table
def test_beliefs_cover_every_other_seat_and_claim_only_what_is_known(table):
    for game in [*positions(40, seed=4, level="beginner", draw_rules=lambda _: table)][7::11]:
        believed, truth = beliefs(game.view(game.turn)).rivals, Facts(game, ["2H"])
        assert {one.seat for one in believed} == {*truth.seats} - {game.turn}
        for one in believed:
            held = game.hand.held[one.seat]
            assert one.queen not in (0, 1) or one.queen == (QUEEN_OF_SPADES in held)
            void = {short.suit for short in one.short if short.none == 1}
            assert not void & {SUITS[card.suit] for card in held}
            assert bool(one.moon) == truth.has_all(one.seat)


@every_table
def test_every_position_of_a_real_game_can_be_entered(table):
    for game in [*mixed(table, 160)][::3]:
        view = game.view(0)
        if view.phase == "play" or not view.passed:
            read = read_entry(from_json(HandEntry, to_json(entry_of(view))))[1]
            assert read._replace(hand_number=view.hand_number) == view


@pytest.mark.parametrize(
    ("entry", "reason", "arguments"),
    [
        (HandEntry(["2D"], rules=THREE), "entry_left_out", {"card": "2D", "seats": 3}),
        (HandEntry(EIGHT, plays=["3C"], rules=SIX), "entry_left_out", {"card": "3C", "seats": 6}),
        (HandEntry([*EIGHT, "AS"], rules=SIX), "entry_hand_size", {"size": 8, "seats": 6}),
        (HandEntry([], totals=[0] * 4, rules=FIVE), "entry_totals", {"seats": 5}),
        (HandEntry([], totals=[1, 2, 3, 2], rules=PARTNERS), "entry_partners_totals", {}),
        (HandEntry([], leader=3, rules=THREE), "entry_no_such_seat", {"seats": 3}),
        (HandEntry([], pass_offset=2, rules=FIVE), "entry_no_such_pass", {}),
        (HandEntry(EIGHT, leader=0, rules=SIX), "entry_wrong_leader", {"card": "4C"}),
        (
            HandEntry(EIGHT, leader=5, plays=["9C"], rules=SIX),
            "must_lead_two_of_clubs",
            {"card": "9C", "club": "4C"},
        ),
    ],
)
def test_an_entry_that_does_not_fit_its_table_is_refused_by_name(entry, reason, arguments):
    with pytest.raises((InvalidEntry, IllegalMove)) as refusal:
        read_entry(entry)
    assert (refusal.value.reason, refusal.value.arguments) == (reason, arguments)


def test_a_puzzle_with_seventeen_cards_to_choose_from_is_stored_and_read_back():
    rules = Rules(seats=3, passing=False, first_lead="rotating", points_on_first_trick=True)
    game = Game.new(replace(rules, hearts_any_time=True), seed=1)
    analysis = made_up_analysis(game.view(game.turn), random.Random(1))
    puzzle = make_puzzle(analysis, analysis.evals[-1])
    read = from_json(Puzzle, to_json(puzzle))
    assert (len(read.prices), read.id) == (17, puzzle.id)
    assert card_names(read.analysis().best.cards) == card_names(analysis.best.cards)


def test_the_same_cards_are_another_puzzle_with_partners():
    ids = set()
    for rules in (Rules(), PARTNERS):
        analysis = made_up_analysis(Game.new(rules, seed=1).view(0), random.Random(1))
        ids.add(make_puzzle(analysis, analysis.evals[-1]).id)
    assert len(ids) == 2
