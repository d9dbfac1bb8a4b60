import json
from dataclasses import asdict

import pytest

from corazones import Game, Rules
from corazones.coach.analyse import analyse, second_look
from corazones.coach.finished import HandNotFinished
from corazones.coach.hints import hint_from
from corazones.coach.par import par
from corazones.coach.reasons import Remark
from corazones.coach.review import (
    AnalysedMove,
    decision,
    likely_mistakes_first,
    moves_to_review,
    review,
)
from corazones.players import computer
from corazones.rules.cards import card_names
from harness.positions import cards, set_up
from harness.samples import QUEEN_IN_THE_TRICK, played_hands

EFFORT = 0.1
MINE = "2C 3C 4C 6D KD 2S 3S 4S 5S 2H 3H 4H 5H"
ACROSS = "5C 6S 7S 8S 9S TS JS QS 6H 7H 8H 9H TH"
TAKES_THE_QUEEN = "2C AC 5C 6C  9D QS 4D KD"


def reviewed(game):
    game = played_hands(game, level="expert")
    return review(game, game.start.hand, 0, effort=EFFORT)


def at(result, move):
    return next(one for one in result.decisions if one.move == move)


@pytest.fixture(scope="module")
def blunder():
    return reviewed(set_up(MINE, "AC 9D", ACROSS, "6C 4D", plays=TAKES_THE_QUEEN))


def test_a_blunder_is_marked_with_the_better_card_its_reason_and_its_cost(blunder):
    worst = blunder.mistakes[0]
    assert (worst.move, worst.played, worst.best) == (7, ["KD"], ["6D"])
    assert (worst.reason, worst.arguments["other"]) == ("would_take_points", "KD")
    assert worst.also == [Remark("duck_the_queen", {"move": "6D", "card": "9D"})]
    assert 9 < worst.cost < 17
    assert not worst.totals_decide


def test_a_review_is_plain_json(blunder):
    assert json.loads(json.dumps(asdict(blunder), allow_nan=False)) == asdict(blunder)


def test_every_choice_lists_every_legal_card():
    game = played_hands(Game.new(seed=2))
    result = review(game, 1, 0, effort=0.05)
    views = {move: game.position(1, move).view(0) for move in range(56)}
    choices = {move: view.legal for move, view in views.items() if len(view.legal) > 1}
    assert [one.move for one in result.decisions] == list(choices)
    for one in result.decisions[1:]:
        listed = sorted(option.cards[0] for option in one.options)
        assert listed == sorted(card_names(choices[one.move]))
    assert result.decisions[0].played in [option.cards for option in result.decisions[0].options]


def judged(game, move):
    """The decision on one move, as a review makes it."""
    analysis = second_look(analyse(game.view(0)), cards(move))
    return decision(AnalysedMove(0, cards(move), analysis))


def test_a_bad_pass_is_marked():
    passed = judged(set_up("2C 3C 4C 9C 3D 4D 5D 8D QS 2H 3H 4H 5H", hand=1), "2C 2H 3H")
    assert (passed.mistake, passed.skill) == (True, "passing")
    assert "QS" in passed.best


def test_the_best_move_is_the_hints_and_points_lost_is_the_sum_of_the_costs():
    game = played_hands(Game.new(seed=7), level="beginner")
    result = review(game, 1, 0, effort=EFFORT)
    for one in result.decisions:
        advice = hint_from(analyse(game.position(1, one.move).view(0), EFFORT))
        assert one.best == advice.cards
    assert result.points_lost == pytest.approx(sum(one.cost for one in result.decisions))
    assert result.points_lost > 0


def test_following_every_hint_loses_nothing():
    game, rival = Game.new(seed=8), computer("intermediate")
    while not game.scores:
        view = game.view(game.turn)
        game = game.apply(
            rival.choose(view) if game.turn else analyse(view, effort=EFFORT).best.cards
        )
    result = review(game, 1, 0, effort=EFFORT)
    assert (result.points_lost, result.mistakes) == (0, [])


def test_the_likeliest_mistake_is_a_card_that_the_expert_would_not_play():
    game = played_hands(QUEEN_IN_THE_TRICK.apply("KD"), level="expert")
    moves = [one for one in moves_to_review(game, 4, 0) if one.move >= 7]
    assert moves[0].played == cards("KD")
    assert likely_mistakes_first(moves[::-1]) == [moves[0], *moves[:0:-1]]


def test_cards_that_the_player_could_not_see_change_no_judgement():
    one = set_up(MINE, "AC 9D AH", ACROSS, "6C 4D KH", plays=TAKES_THE_QUEEN)
    other = set_up(MINE, "AC 9D KH", ACROSS, "6C 4D AH", plays=TAKES_THE_QUEEN)
    assert one.hand.held != other.hand.held
    assert at(reviewed(one), 7) == at(reviewed(other), 7)


def may_drop_the_queen(totals):
    """Seat 1 takes a diamond trick, and the player, who has none, holds the queen."""
    mine = "2C 3C 4C 5C 8C 2S 3S QS 2H 3H 4H 5H 6H"
    plays = "2C AC 6C 7C  AD 2D 3D"
    return set_up(mine, "AC AD", "6C 2D", "7C 3D", totals=totals, plays=plays)


def test_keeping_the_queen_from_a_rival_who_would_end_the_game_costs_nothing():
    game = may_drop_the_queen(totals=(62, 87, 55, 70))
    best = hint_from(analyse(game.view(0))).cards
    kept = judged(game, best[0])
    assert best != ["QS"]
    assert (kept.cost, kept.mistake, kept.totals_decide) == (0, False, True)
    assert (kept.reason, kept.arguments["seat"]) == ("would_end_the_game", 1)


@pytest.mark.parametrize(("own", "certain"), [(45, {"leader": 0}), (55, {"winner": "open"})])
def test_keeping_her_is_a_mistake_when_she_would_win_the_game(own, certain):
    """From 55 the hearts could still put the player behind, so no winner is named."""
    kept = judged(may_drop_the_queen(totals=(own, 87, 62, 70)), "8C")
    assert (kept.mistake, kept.best, kept.totals_decide) == (True, ["QS"], True)
    assert kept.reason == "ends_the_game"
    assert kept.arguments == {"move": "QS", "seat": 1, "sure": "yes", "moon": "yes", **certain}


def test_par_splits_a_score_into_luck_and_skill():
    game = played_hands(Game.new(seed=2))
    seats = [par(game, 1, seat) for seat in range(4)]
    assert [seat.score for seat in seats] == list(game.scores[0])
    assert sum(seat.luck for seat in seats) == pytest.approx(0, abs=0.41)
    assert all(seat.skill == pytest.approx(seat.par - seat.score) for seat in seats)
    assert sum(seat.par for seat in seats) >= 25.8


def test_par_belongs_to_the_deal_and_not_to_the_play_or_the_totals():
    safe = "2C 3C 4C 2D 3D 4D 2S 3S 4S 5S 2H 3H 4H"
    one = par(played_hands(set_up(safe), level="beginner"), 4, 0)
    other = par(played_hands(set_up(safe, totals=(90, 0, 50, 10))), 4, 0)
    assert one.par == other.par


def test_par_is_set_against_the_score_before_any_halving():
    rules = Rules(first_lead="rotating", exact_target_halves=True)
    points = played_hands(set_up(rules=rules, leader=3)).scores[0]
    seat = points.index(max(points))
    totals = tuple((100 - points[seat]) * (other == seat) for other in range(4))
    game = set_up(rules=rules, leader=3, totals=totals)
    for move in played_hands(set_up(rules=rules, leader=3)).record(4).moves:
        game = game.apply(move)
    assert (game.scores[0][seat], par(game, 4, seat).score) == (points[seat] - 50, points[seat])


def test_a_laydown_moon_is_luck():
    game = played_hands(set_up("AC KC QC AD KD AS KS QS AH KH QH JH TH", leader=0))
    assert par(game, 4, 0).par < 2
    assert par(game, 4, 0).luck > 15


@pytest.mark.parametrize("appraise", [par, review])
def test_an_open_hand_is_not_judged(appraise):
    with pytest.raises(HandNotFinished):
        appraise(Game.new(seed=1), 1, 0)
