"""Every level knows a partner from a rival."""

import random
from dataclasses import replace
from functools import cache

import pytest

from corazones import Game, Rules, computer
from corazones.coach.hints import hint
from corazones.knowledge.seat import SeatKnowledge
from corazones.players.guard import sound_cards
from corazones.players.master import Master
from corazones.rules.cards import QUEEN_OF_SPADES, format_cards
from corazones.rules.presets import PRESETS
from corazones.rules.tricks import winning_play
from harness.positions import cards, random_move, set_up

PARTNERS = Rules(
    partners=True, first_lead="random", hearts_any_time=True, points_on_first_trick=True
)
CHOOSERS = {
    "beginner": computer("beginner").choose,
    "intermediate": computer("intermediate").choose,
    "expert": computer("expert").choose,
    "master": Master(effort=0.01).choose,
}


@cache
def chances_to_drop(preset):
    """From random play: last to play to the partner's trick, with a costly card and another.

    The side has no point, or a rival has one, so that it cannot be going for the moon. Another
    penalty card is left, or the side has one, so that the rivals' moon does not hang on this card.
    """
    values, rng, found = PRESETS[preset].values, random.Random(1), []
    costly = {QUEEN_OF_SPADES, *cards(" ".join(values))}
    while len(found) < 60:
        game = Game.new(Rules(partners=True, values=values), seed=rng.getrandbits(32))
        while not game.scores:
            view = game.view(game.turn)
            partners = len(view.trick) == 3 and winning_play(view.trick)[0] == view.seat ^ 2
            both_kinds = {card in costly for card in view.legal} == {True, False}
            theirs, rules = view.points[view.seat ^ 1], view.rules
            last = any(theirs + rules.penalties[card] == rules.moon_points for card in view.legal)
            if partners and both_kinds and (theirs or not any(view.points)) and not last:
                found.append(view)
            game = game.apply(random_move(view, rng))
    return costly, found


@pytest.mark.parametrize("preset", ["classic", "black_maria"])
@pytest.mark.parametrize("level", CHOOSERS)
def test_no_costly_card_is_dropped_on_a_partners_trick(level, preset):
    costly, views = chances_to_drop(preset)
    assert not [view for view in views if costly & {*CHOOSERS[level](view)}]


def test_nor_does_the_hint_advise_it():
    assert "QS" not in hint(chances_to_drop("classic")[1][0]).cards


def sound(game):
    return format_cards(sound_cards(SeatKnowledge(game.view(0)))).split()


def last_on_the_partners_club(own, plays, totals=(0, 0, 0, 0)):
    """Seat 0 has no club. Seat 1 has the only ace of diamonds, and wins a trick with it."""
    held = own, "AD 2C 2H 5H 8H 2S", "2D AC KC 3H 6H 9H 3S", "3D 3C 4H 7H TH 4S"
    return set_up(*held, rules=PARTNERS, totals=totals, leader=0, plays=plays)


WEAK = "AH KH QH JH AS QS 5S 6S 7S 4D 5D 6D 7D"
STRONG = "AH KH QH JH AS KS QS JS TS KD QD JD 4D"
NO_HEART, FOUR_HEARTS, EIGHT_HEARTS = "AS 2S 3S 4S", "AH 2H 3H 4H", "KH 5H 6H 7H"
TO_THE_CLUB = "4D AD 2D 3D  2C AC 3C"


@pytest.mark.parametrize(
    ("own", "tricks", "allowed"),
    [
        (STRONG, NO_HEART, False),
        (WEAK, f"{NO_HEART} {FOUR_HEARTS}", False),
        (STRONG, f"{NO_HEART} {FOUR_HEARTS}", True),
        (WEAK, f"{NO_HEART} {FOUR_HEARTS} {EIGHT_HEARTS}", True),
    ],
)
def test_going_for_the_moon_takes_points_in_hand_and_grounds_to_expect_the_rest(
    own, tricks, allowed
):
    assert ("QS" in sound(last_on_the_partners_club(own, f"{tricks} {TO_THE_CLUB}"))) == allowed


def test_a_moon_that_would_lose_the_game_is_no_reason_to_drop_the_queen():
    plays = f"{NO_HEART} {FOUR_HEARTS} {TO_THE_CLUB}"
    assert "QS" not in sound(last_on_the_partners_club(STRONG, plays, (130, 80) * 2))


@pytest.mark.parametrize("level", ["beginner", "intermediate"])
def test_points_go_to_a_rivals_trick_and_not_to_a_partners(level):
    own = "QS 5S 6S 7S 8S 9S 7H 8H 4D 5D 6D 7D 8D"
    held = own, "AD KD 2C AC 2H", "2D 3C KC 3H", "3D 4C 4H"
    opening = "4D AD 2D 3D"

    def discard(trick):
        game = set_up(*held, rules=PARTNERS, leader=0, plays=f"{opening} {trick}")
        return CHOOSERS[level](game.view(0))[0]

    assert discard("AC 3C 4C") == QUEEN_OF_SPADES
    assert not discard("2C KC 4C").points


@pytest.mark.parametrize("level", ["beginner", "intermediate"])
def test_the_queen_is_passed_to_a_rival_more_readily_than_to_a_partner(level):
    def passes_her(hand):
        views = [Game.new(Rules(partners=True), seed=seed).view(0) for seed in range(120)]
        views = [view._replace(hand_number=hand, pass_offset=hand) for view in views]
        return sum(QUEEN_OF_SPADES in CHOOSERS[level](view) for view in views)

    assert passes_her(2) + 5 < passes_her(1)


def test_the_queen_is_flushed_out_of_a_rivals_hand_and_not_out_of_a_partners():
    own = "2S 5S JS 2C 3C 4C 2D 3D 4D 2H 3H 4H AC"
    view = set_up(own, rules=PARTNERS, leader=0).view(0)

    def lead(offset):
        passed = view._replace(pass_offset=offset, passed=cards("QS AH KH"))
        return format_cards(CHOOSERS["intermediate"](passed))

    assert lead(1) == "JS"
    assert not lead(2).endswith("S")


@pytest.mark.parametrize("level", ["beginner", "intermediate"])
def test_a_losing_heart_is_given_to_a_partner_when_their_moon_is_near(level):
    held = (
        "AH KH QH AS 5S 6S 7S 4D 5D 6D 7D 8D 8H",
        "AD 2C 2H 5H QS",
        "2D AC 3H 6H 3S",
        "3D 3C 4H 7H 4S",
    )
    plays = f"{FOUR_HEARTS} {EIGHT_HEARTS} AS QS 3S 4S {TO_THE_CLUB}"
    view = set_up(*held, rules=PARTNERS, leader=0, plays=plays).view(0)
    assert view.points == (21, 0, 21, 0)
    assert CHOOSERS[level](view)[0].points == 1


@pytest.mark.parametrize("level", ["intermediate", "expert", "master"])
def test_a_moon_that_the_rivals_have_shared_is_stopped(level):
    held = "2H 5H 2S 3C 4C 5C 2D 3D 4D 5D 6D 8H KH", "AH 6H QS 9H", "3H 7H 3S TH", "4H QH AS JH"
    plays = "AH 3H 4H 2H  6H 7H QH 5H  AS 2S QS 3S  JH"
    view = set_up(*held, rules=PARTNERS, leader=1, plays=plays).view(0)
    assert view.points == (0, 21, 0, 21)
    assert format_cards(CHOOSERS[level](view)) == "KH"


def queen_left_for_the_rivals_moon(last_hearts, totals=(0, 0, 0, 0), rules=PARTNERS):
    """Seat 1 wins four tricks. Then seat 0, with no club, is last to play to its partner's."""
    held = (
        "2H 3H 4H QS 5S 6S 7S 4D 5D 6D 7D 8D 9D",
        "AH KH QH JH AD 2C",
        "5H 6H 7H 2D 3D AC",
        "8H 9H TH KD QD 3C",
    )
    plays = f"AH 5H 8H 2H  KH 6H 9H 3H  QH 7H TH 4H  {last_hearts}  2C AC 3C"
    return set_up(*held, rules=rules, totals=totals, leader=1, plays=plays)


ALL_THE_HEARTS, ONE_HEART_LEFT = "JH 2D QD 4D", "AD 2D QD 4D"


@pytest.mark.parametrize("level", ["intermediate", "expert", "master"])
def test_the_queen_goes_on_the_partners_trick_if_nothing_else_can_stop_the_rivals_moon(level):
    game = queen_left_for_the_rivals_moon(ALL_THE_HEARTS)
    assert game.view(0).points == (0, 13, 0, 13)
    assert CHOOSERS[level](game.view(0)) == (QUEEN_OF_SPADES,)


def test_a_bonus_card_may_still_go_on_that_trick():
    rules = replace(PARTNERS, values={"9D": -10})
    assert sound(queen_left_for_the_rivals_moon(ALL_THE_HEARTS, rules=rules)) == ["9D", "QS"]


@pytest.mark.parametrize(
    ("last_hearts", "totals"),
    [(ONE_HEART_LEFT, (0, 0, 0, 0)), (ALL_THE_HEARTS, (74, 130, 74, 130))],
    ids=["a heart could still stop it", "it would lose them the game"],
)
def test_she_is_kept_off_it_if_she_is_not_needed_against_their_moon(last_hearts, totals):
    assert "QS" not in sound(queen_left_for_the_rivals_moon(last_hearts, totals))
