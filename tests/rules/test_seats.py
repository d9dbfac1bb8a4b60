"""Three to six seats, and partners, with every other option mixed in."""

import json
import random
from dataclasses import replace
from itertools import islice

import pytest

from corazones import Game, Rules, dumps, loads
from corazones.rules.cards import DECK, format_cards
from corazones.rules.deals import deal_hand
from corazones.rules.options import parse_rules, rules_to_json
from corazones.rules.scoring import ends_game, places, possible_scores
from harness.house_rules import OTHER_TABLES, lopsided_game, mixed_rules
from harness.positions import random_positions

every_table = pytest.mark.parametrize("table", OTHER_TABLES.values(), ids=OTHER_TABLES)


def first_hand(game, seed):
    return next(it for it in random_positions(game, seed) if it.scores)


@pytest.mark.parametrize(
    ("seats", "left_out", "size", "opens"),
    [(3, "2D", 17, "2C"), (5, "2C 2D", 10, "3C"), (6, "2C 3C 2D 3D", 8, "4C")],
)
def test_a_deal_has_all_but_the_cards_left_out_and_the_lowest_club_opens(
    seats, left_out, size, opens
):
    game = Game.new(Rules(seats=seats, passing=False), seed=seats)
    dealt = [card for cards in game.hand.deal for card in cards]
    assert [len(cards) for cards in game.hand.deal] == [size] * seats
    assert format_cards(sorted({*DECK} - {*dealt})) == left_out
    assert format_cards(game.view(game.turn).legal) == opens


def test_a_seed_deals_four_seats_the_same_cards_under_any_rules():
    """`test_deals.py` has the cards themselves."""
    for seed in range(20):
        rules = mixed_rules(random.Random(seed), table=Rules(partners=seed % 2 == 0))
        assert deal_hand(seed, 3, rules) == deal_hand(seed, 3)
    partners = Game.new(Rules(partners=True), seed=7)
    assert format_cards(partners.hand.deal[0]) == "9C KC 3D JD AD 2H 5H 6H TH AH 5S 7S 8S"


@pytest.mark.parametrize(
    ("seats", "offsets"), [(3, [1, 2, 0, 1]), (5, [1, 4, 0, 1]), (6, [1, 5, 3, 0])]
)
def test_across_is_half_way_round_or_drops_out_of_the_cycle(seats, offsets):
    assert [Rules(seats=seats).pass_offset(hand) for hand in (1, 2, 3, 4)] == offsets


@every_table
def test_mixed_options_play_score_and_save(table):
    for seed in range(20):
        rules = mixed_rules(random.Random(seed), 40, table)
        assert parse_rules(json.loads(json.dumps(rules_to_json(rules)))) == rules
        positions = [*islice(random_positions(Game.new(rules, seed=seed), seed), 170)]
        for game in [*positions[seed % 50 :: 50], positions[-1]]:
            assert loads(dumps(game)) == game
            assert game.hand.turned(1).turned(rules.seats - 1) == game.hand
        assert game.totals == tuple(map(sum, zip(*game.scores, strict=True)))
        assert [game.replay(number).scores for number in game.finished_hands] == [*game.scores]
        assert game.scores[0][0] in possible_scores(rules) or rules.exact_target_halves
        for trick in game.replay(1).tricks:
            assert sorted(seat for seat, _ in trick.plays) == [*range(rules.seats)]


@every_table
def test_each_side_scores_what_its_tricks_hold_unless_one_shoots_the_moon(table):
    moons = 0
    for seed in range(80):
        rng = random.Random(seed)
        rules = replace(mixed_rules(rng, table=table), exact_target_halves=False)
        game = first_hand(lopsided_game(rules, rng), seed)
        hand, step = game.replay(game.start.hand), 2 if rules.partners else rules.seats
        piles = [
            [card for trick in hand.tricks if trick.winner % step == side for card in trick.cards]
            for side in range(step)
        ]
        expected = [sum(rules.scores[card] for card in pile) for pile in piles]
        for side, pile in enumerate(piles):
            if rules.points(pile) == rules.moon_points:
                worth = rules.moon_points * (2 if rules.sun and piles.count([]) == step - 1 else 1)
                subtracts = hand.hand_score.moon_points < 0
                assert rules.moon in ("best", "subtract" if subtracts else "add")
                expected = [score + worth * (not subtracts) for score in expected]
                expected[side] -= rules.moon_points + worth
                moons += 1
                break
        else:
            bonus = -5 * rules.no_trick_bonus
            expected = [it if pile else bonus for it, pile in zip(expected, piles, strict=True)]
        assert [*game.scores[0]] == expected * (rules.seats // step)
    assert 3 <= moons < 75


def test_a_tie_is_between_sides():
    rules = Rules(partners=True, tie="play_on")
    assert ends_game((40, 100, 40, 100), rules)
    assert not ends_game((104, 104, 104, 104), rules)
    assert places((100, 40, 100, 40), rules) == (2, 1, 2, 1)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"seats": 4, "partners": False}, {}),
        ({"seats": 3}, {"seats": 3, "pass_cycle": ["left", "right", "none"]}),
        ({"seats": 5, "pass_cycle": ["across", "left"]}, {"seats": 5, "pass_cycle": ["left"]}),
        ({"seats": 5, "pass_cycle": ["across", "none"]}, {"seats": 5, "passing": False}),
        ({"partners": True, "no_trick_bonus": True}, {"partners": True}),
    ],
)
def test_rules_that_play_alike_are_equal(one, other):
    assert len({Rules(**one), Rules(**other)}) == 1


def test_rules_that_play_differently_are_not_equal():
    no_across = Rules(seats=6, pass_cycle=["left", "right", "none"])
    assert len({Rules(), *OTHER_TABLES.values(), no_across}) == 6
    assert not any(rules.standard for rules in OTHER_TABLES.values())


@every_table
def test_the_simplest_way_of_writing_any_rules_plays_the_same_game(table):
    for seed in range(10):
        rules = mixed_rules(random.Random(seed), 1000, table)
        written, simplest = (
            [*islice(random_positions(Game.new(one, seed=seed)), 230)][-1]
            for one in (rules, rules.simplest)
        )
        assert (written.records, written.scores) == (simplest.records, simplest.scores)
