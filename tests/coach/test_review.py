import json
from dataclasses import asdict

import pytest

from corazones import Game
from corazones.coach.finished import HandNotFinished
from corazones.coach.par import par
from corazones.coach.reasons import explain
from corazones.coach.review import judge, review
from corazones.rules.cards import card_names
from tests.coach.samples import played_hands
from tests.support.positions import cards, set_up

EFFORT = 0.1
MINE = "2C 3C 4C 6D KD 2S 3S 4S 5S 2H 3H 4H 5H"
ACROSS = "5C 6S 7S 8S 9S TS JS QS 6H 7H 8H 9H TH"
TAKES_THE_QUEEN = "2C AC 5C 6C  9D QS 4D KD"


def reviewed(game):
    game = played_hands(game, level="expert")
    return review(game, game.start.hand, 0, effort=EFFORT)


def at(result, move):
    return next(decision for decision in result.decisions if decision.move == move)


@pytest.fixture(scope="module")
def blunder():
    return reviewed(set_up(MINE, "AC 9D", ACROSS, "6C 4D", plays=TAKES_THE_QUEEN))


def test_a_blunder_is_marked_with_the_better_card_its_reason_and_its_cost(blunder):
    worst = blunder.mistakes[0]
    assert (worst.move, worst.played, worst.best) == (7, ["KD"], ["6D"])
    assert (worst.reason, worst.arguments) == ("duck_the_queen", {"card": "9D"})
    assert 9 < worst.cost < 17
    assert not worst.totals_decide


def test_a_review_is_plain_json(blunder):
    assert json.loads(json.dumps(asdict(blunder), allow_nan=False)) == asdict(blunder)


def test_every_choice_lists_every_legal_card_and_progress_runs_to_the_end():
    game, progress = played_hands(Game.new(seed=2)), []
    result = review(game, 1, 0, lambda *told: progress.append(told), effort=0.05)
    views = {move: game.position(1, move).view(0) for move in range(56)}
    choices = {move: view.legal for move, view in views.items() if len(view.legal) > 1}
    assert [decision.move for decision in result.decisions] == list(choices)
    for decision in result.decisions[1:]:
        listed = sorted(option.cards[0] for option in decision.options)
        assert listed == sorted(card_names(choices[decision.move]))
    assert result.decisions[0].played in [option.cards for option in result.decisions[0].options]
    assert progress == sorted(progress)
    assert progress[0][0] == 0 < progress[-1][0] == progress[-1][1]


def test_a_bad_pass_is_marked():
    view = set_up("2C 3C 4C 9C 3D 4D 5D 8D QS 2H 3H 4H 5H", hand=1).view(0)
    decision = judge(0, view, cards("2C 2H 3H"), effort=1)
    assert decision.mistake
    assert "QS" in decision.best


def test_cards_that_the_player_could_not_see_change_no_judgement():
    one = set_up(MINE, "AC 9D AH", ACROSS, "6C 4D KH", plays=TAKES_THE_QUEEN)
    other = set_up(MINE, "AC 9D KH", ACROSS, "6C 4D AH", plays=TAKES_THE_QUEEN)
    assert one.hand.held != other.hand.held
    assert at(reviewed(one), 7) == at(reviewed(other), 7)


def may_drop_the_queen(totals):
    """Seat 1 takes a diamond trick, and the player, who has none, holds the queen."""
    mine = "2C 3C 4C 5C 8C 2S 3S QS 2H 3H 4H 5H 6H"
    plays = "2C AC 6C 7C  AD 2D 3D"
    return set_up(mine, "AC AD", "6C 2D", "7C 3D", totals=totals, plays=plays).view(0)


@pytest.mark.parametrize(("rivals", "card"), [("intermediate", "8C"), ("master", "2H")])
def test_keeping_the_queen_from_a_rival_who_would_end_the_game_is_no_mistake(rivals, card):
    view = may_drop_the_queen(totals=(62, 87, 55, 70))
    decision = judge(7, view, cards(card), effort=1, rivals=rivals)
    assert not decision.mistake
    assert decision.best != ["QS"]
    assert decision.totals_decide
    assert explain(view, cards("8C")) == ("spare_a_rival", {"seat": 1})


def test_keeping_her_is_a_mistake_when_she_would_win_the_game():
    decision = judge(7, may_drop_the_queen(totals=(55, 87, 62, 70)), cards("8C"), effort=1)
    assert (decision.mistake, decision.best, decision.totals_decide) == (True, ["QS"], True)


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


def test_a_laydown_moon_is_luck():
    game = played_hands(set_up("AC KC QC AD KD AS KS QS AH KH QH JH TH", leader=0))
    assert par(game, 4, 0).par < 2
    assert par(game, 4, 0).luck > 15


@pytest.mark.parametrize("appraise", [par, review])
def test_an_open_hand_is_not_judged(appraise):
    with pytest.raises(HandNotFinished):
        appraise(Game.new(seed=1), 1, 0)
