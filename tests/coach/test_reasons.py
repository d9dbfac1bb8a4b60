import random
from dataclasses import replace

import pytest

from corazones import Rules
from corazones.coach.analysis import analyse
from corazones.coach.certainties import real_choice
from corazones.coach.guide import lesson
from corazones.coach.hints import hint_from
from corazones.coach.opinion import Opinion, Price
from corazones.coach.reasons import Remark, explain, why_not
from tests.coach.audit import FIGURES, problems
from tests.coach.claims import CLAIMS
from tests.coach.samples import QUEEN_IN_THE_TRICK, made_up_opinion, positions
from tests.coach.sentences import messages
from tests.coach.test_cases import CASES, game_of
from tests.support.positions import cards, set_up

STORED_BY_0_1_0 = {
    *("expected_points", "pass_for_the_moon", "pass_high_heart", "keep_the_jack", "spare_a_rival"),
    *("pass_high_card", "keep_low_spades", "lead_a_short_suit", "keep_the_lowest"),
    "discard_the_highest",
}
ANY_LEAD = Rules(first_lead="random", points_on_first_trick=True)
LONG_SPADES = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS 2C AC"


def priced(game, *moves):
    """An opinion from each move's cards and how its price differs from an even one."""
    even = Price((), 5, 0, 0.1, 0, 0.1, 0.25, 0, 0, 0, 0, 400)
    prices = [
        even._replace(cards=cards(move), loss=own.get("gap", 0))._replace(**own)
        for move, own in moves
    ]
    return Opinion(game.view(0), tuple(prices), "search")


def codes(remarks):
    return [remark.reason for remark in remarks]


@pytest.fixture(scope="module")
def explained():
    """Positions with made-up prices, which reach sentences that the search seldom would."""
    rng = random.Random(1)
    lead, gift = set_up(LONG_SPADES, rules=ANY_LEAD, leader=0), set_up(LONG_SPADES, hand=1)
    found = [
        (lead, priced(lead, ("QS", {}), ("AC", {"gap": 9, "queen": 1}))),
        (gift, priced(gift, ("2C AC QS", {}))),
        (
            QUEEN_IN_THE_TRICK,
            priced(QUEEN_IN_THE_TRICK, ("KD", {}), ("6D", {"gap": 2, "queen": 1})),
        ),
    ]
    for name in CASES:
        found += [(game_of(name), made_up_opinion(game_of(name).view(0), rng)) for _ in range(12)]
    for game in positions(2000, seed=1):
        view = game.view(game.turn)
        top_spades = {*cards("QS KS AS")} & {*view.legal, *(card for _, card in view.trick)}
        tries = 4 if top_spades and view.trick else 1 if real_choice(view) else rng.random() < 0.2
        found += [(game, made_up_opinion(view, rng)) for _ in range(tries)]
    return [(game, hint_from(opinion), lesson(opinion)) for game, opinion in found]


def test_whatever_is_advised_nothing_said_is_false_and_nothing_owed_is_left_out(explained):
    assert [problem for one in explained for problem in problems(*one)] == []


def test_every_sentence_was_put_to_the_test(explained):
    said = {one.reason for _, hint, _ in explained for option in hint.options for one in option.why}
    worded = {name.removeprefix("reason-") for name in messages("es") if name.startswith("reason-")}
    assert said == {*CLAIMS, *FIGURES} == worded - STORED_BY_0_1_0


@pytest.mark.parametrize(("by", "count"), [("search", 150), ("estimate", 300)])
def test_the_coachs_own_advice_is_true_and_whole(by, count):
    for game in positions(count, seed=2):
        opinion = analyse(game.view(game.turn), by, effort=0.05)
        assert list(problems(game, hint_from(opinion), lesson(opinion))) == []


def test_the_audit_notices_a_false_claim_and_an_omission():
    opinion = priced(QUEEN_IN_THE_TRICK, ("6D", {}), ("KD", {"gap": 13, "queen": 1}))
    hint, guide = hint_from(opinion), lesson(opinion)
    false = replace(hint, arguments={"card": "8D"})
    silent = replace(hint, reason="duck")
    assert next(problems(QUEEN_IN_THE_TRICK, false, guide)).startswith("false")
    assert "nothing of the queen" in next(problems(QUEEN_IN_THE_TRICK, silent, guide))


CLUBS_LED = set_up("7C 9C 2D 3D 4D 2S 3S 4S 5S 2H 3H 4H 5H", "", "", "5C", leader=3, plays="5C")


@pytest.mark.parametrize(
    ("best", "rival", "reason"),
    [
        ({}, {"gap": 7, "queen": 0.6}, "fewer_queens"),
        ({}, {"gap": 7, "queen": 0.2, "moon_against": 0.5}, "fewer_moons"),
        ({"moon_for": 0.5}, {"gap": 7, "queen": 0.3}, "more_moons"),
        ({}, {"gap": -3, "loss": 6, "win": 0.05}, "better_chances"),
        ({}, {"gap": 1}, "cannot_duck_so_play_low"),
    ],
)
def test_the_largest_difference_chooses_the_sentence(best, rival, reason):
    assert codes(explain(priced(CLUBS_LED, ("7C", best), ("9C", rival))))[0] == reason


def test_a_difference_within_the_noise_is_not_quoted():
    opinion = priced(CLUBS_LED, ("7C", {}), ("9C", {"gap": 2, "queen": 0.2, "deals": 12}))
    assert "fewer_queens" not in codes(explain(opinion))


def test_moves_within_the_error_are_said_to_be_equal_and_cost_nothing():
    opinion = priced(CLUBS_LED, ("7C", {}), ("9C", {"gap": 0.8, "error": 1, "loss_error": 1}))
    assert why_not(opinion, opinion.prices[1]) == [
        Remark("about_equal", {"move": "7C", "other": "9C"})
    ]
    assert opinion.cost(opinion.prices[1]) == 0
    assert "close_call" in codes(explain(opinion))


def test_a_pass_is_explained_card_by_card():
    game = set_up("2C 3C 4C 9C TC KD 2S QS 2H 3H 4H 5H AH", hand=1)
    said = explain(priced(game, ("KD AH QS", {})))
    assert codes(said) == ["pass_the_queen", "pass_to_void", "pass_high_hearts"]


def test_touching_cards_are_no_real_choice():
    game = set_up("3C 4C 2D 3D 4D 5D 2S 3S 4S 5S 2H 3H 4H", "2C", "5C", "6C", plays="2C 5C 6C")
    assert not real_choice(game.view(0))
    assert explain(analyse(game.view(0))) == [Remark("equal_cards", {})]


def test_of_touching_cards_the_one_with_the_plainest_reason_is_advised():
    game = set_up("3C JC QC 2D 3D 4D 2S 3S 4S 5S 2H 3H 4H", "", "", "2C", plays="2C")
    hint = hint_from(analyse(game.view(0), "estimate"))
    assert hint.cards == ["QC"]
    assert (hint.options[1].cards, hint.options[1].cost) == (["JC"], 0)
