"""The plans that only partners have, and the sentences that must not be said to them."""

from dataclasses import replace

import pytest

from benchmarks.coach.plans import shares
from corazones import Rules
from corazones.coach.guide import lesson
from corazones.coach.hints import hint_from
from corazones.coach.reasons import Plan, Remark, why_not
from corazones.coach.reasons.causes import cause
from harness.audit.facts import Facts
from harness.audit.reasons import Table, gives_a_side_one_name, is_true, problems
from harness.audit.sentences import rendered
from harness.positions import set_up
from tests.support.coach import analysed

PARTNERS = Rules(partners=True, first_lead="random", points_on_first_trick=True)
NO_DIAMONDS = "QS 2S 3S 4S 5S 2C 3C 4C 9C KC 2H 3H KH"
NO_SPADES = "2C 3C 4C 5C 6C 7C 8C 9C TC JD 2H 3H 4H"
WORSE = {"gap": 4}


def trick(hand, plays, rules=PARTNERS):
    """Seat 0 holds this hand, and is next to play to the first trick."""
    played = plays.split()
    held = [""] * (3 - len(played)) + played
    return set_up(hand, *held, rules=rules, leader=4 - len(played), plays=plays)


PARTNER_IS_TAKING = trick(NO_DIAMONDS, "5D AD 3D")
PARTNER_IS_BEHIND = trick(NO_DIAMONDS, "5D")
PASS_ACROSS = set_up(NO_DIAMONDS, rules=Rules(partners=True), hand=3)
DEAR_CLUB = replace(PARTNERS, values={"7C": 7})
TWO_POINT_CLUB = replace(PARTNERS, values={"KC": 2})
PLANS = [
    (
        PARTNER_IS_TAKING,
        [("KC", {}), ("KH", WORSE)],
        "Spare your partner with the king of clubs: Mateo is taking this trick, and any points on"
        " it count against you both. The king of hearts would add 1 point to your partner's trick.",
    ),
    (
        PARTNER_IS_TAKING,
        [("KC", {}), ("QS", {"gap": 13, "queen": 1})],
        "With the queen of spades your side takes the trick: 13 points, with the queen. Spare",
    ),
    (
        PARTNER_IS_TAKING,
        [("2H", {"moon_for": 0.6}), ("KC", WORSE)],
        "Give the 2 of hearts to your side's moon: no rival has a point, and Mateo is taking",
    ),
    (
        trick(NO_DIAMONDS, "5C TC 6C"),
        [("KC", {}), ("9C", WORSE)],
        "Take over with the king of clubs: your side was winning this trick anyway, and Mateo is",
    ),
    (
        trick(NO_SPADES, "5S AS 6S", replace(PARTNERS, jack_of_diamonds=True)),
        [("JD", {}), ("TC", WORSE)],
        "Give the jack of diamonds to your partner, who is sure to take this trick: it takes 10",
    ),
    (
        PARTNER_IS_BEHIND,
        [("QS", {}), ("KC", {"gap": 4, "queen": 0.6})],
        "a rival is taking this trick, though Mateo, your partner, is still to play.",
    ),
    (
        trick(NO_SPADES, "KS QS"),
        [("TC", {}), ("JD", WORSE)],
        "Careful: your partner is taking this trick, queen and all.",
    ),
    (
        trick("3C 6C 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD", "7C 5C", DEAR_CLUB),
        [("6C", {}), ("3C", WORSE)],
        "Your partner is taking the 7 of clubs, worth 7 points.",
    ),
    (
        set_up(
            NO_DIAMONDS,
            "6H 7H 8H",
            "5D 6D 7D",
            "9H TH JH",
            rules=PARTNERS,
            hand=3,
            leader=0,
            moves=["QS 2H 3H", "6H 7H 8H", "5D 6D 7D", "9H TH JH"],
        ),
        [("2C", {}), ("2S", {"gap": 4, "queen": 0.6})],
        "The 2 of spades could flush out your partner's queen.",
    ),
    (
        PASS_ACROSS,
        [("2H 3H QS", {})],
        "Pass the queen of spades to your partner, who may guard her better. Give your partner the"
        " 2 of hearts and the 3 of hearts, to duck with.",
    ),
]
"""A position, its moves with made-up figures, and words of the answer to the last of them."""


@pytest.mark.parametrize(("game", "moves", "words"), PLANS)
def test_a_partners_plan_is_said_and_is_true(game, moves, words):
    analysis = analysed(game, *moves)
    assert words in rendered("en", why_not(analysis, analysis.evals[-1]))
    assert list(problems(game, hint_from(analysis), lesson(analysis))) == []


@pytest.mark.parametrize("game", [PARTNER_IS_TAKING, PARTNER_IS_BEHIND])
def test_the_queen_is_not_said_to_go_to_a_rival_while_the_partner_may_take_her(game):
    hint = hint_from(analysed(game, ("QS", {}), ("KC", {"gap": 4, "queen": 0.6})))
    assert "a rival takes" not in rendered("en", hint.options[0].why)


def hinted(game, *moves):
    """The codes and the words of a hint, which must pass the audit."""
    analysis = analysed(game, *moves)
    assert list(problems(game, hint_from(analysis), lesson(analysis))) == []
    why = why_not(analysis, analysis.best)
    return [one.reason for one in why], rendered("en", why)


@pytest.mark.parametrize("partners", [False, True])
@pytest.mark.parametrize("moves", [("2S", "QS"), ("QS", "2S")])
def test_points_on_their_way_to_a_sure_moon_are_not_said_to_reach_the_target(partners, moves):
    spades = " ".join(f"{rank}S" for rank in "23456789TJQKA")
    rules = replace(PARTNERS, partners=partners)
    game = set_up(spades, rules=rules, leader=0, totals=(90, 0, 90 * partners, 0))
    codes, words = hinted(game, *[(move, {"moon_for": 1}) for move in moves])
    assert codes == ["takes_the_rest"]
    assert "you shoot the moon" in words


@pytest.mark.parametrize(
    ("hand", "first"), [("AS KS", "takes_the_rest"), ("AS 2C", "lands_on_the_target")]
)
def test_a_halving_that_cannot_come_does_not_crowd_out_a_sure_moon(hand, first):
    rules = replace(PARTNERS, exact_target_halves=True)
    held = f"{hand} AH KH QH JH TH 9H 8H 7H 6H 5H 4H"
    game = set_up(
        held, "2S", "3S", "QS", rules=rules, leader=1, plays="2S 3S QS", totals=(87, 0, 87, 0)
    )
    codes, _ = hinted(game, ("AS", {"moon_for": 0.9}))
    assert codes[0] == first


def test_the_queen_on_a_partners_trick_is_a_fault_with_the_queen_and_not_with_a_moon():
    analysis = analysed(PARTNER_IS_TAKING, ("KC", {}), ("QS", {"gap": 13, "queen": 1}))
    assert analysis.ruled_out(analysis.evals[-1]) == "partner"
    assert cause(analysis, analysis.evals[-1]) == "queen"


def test_a_trick_is_not_the_sides_anyway_while_a_rival_may_beat_the_partner():
    codes, _ = hinted(trick(NO_DIAMONDS, "TC 6C"), ("KC", {}), ("9C", WORSE))
    assert "take_over" not in codes


TOP_SPADES = "AS QS 2S 2C 3C 4C 9C KC 2D 3D 2H 3H KH"


def test_a_card_that_overtakes_the_partner_is_not_said_to_leave_them_the_trick():
    analysis = analysed(trick(TOP_SPADES, "5S KS 6S"), ("AS", {}), ("QS", {"gap": 13, "queen": 1}))
    assert "is taking this trick" not in rendered("en", why_not(analysis, analysis.evals[-1]))


def test_staying_under_the_queen_is_no_reason_when_she_would_fall_to_the_partner():
    game = trick(TOP_SPADES.replace("QS", "3S"), "KS 6S")
    codes, _ = hinted(game, ("3S", {}), ("AS", {"gap": 4, "queen": 0.6}))
    assert "stay_below_the_queen" not in codes


def test_any_card_is_not_said_to_cost_the_same_when_the_queen_would_cost_more():
    rules = replace(PARTNERS, values={"AD": 5})
    _, words = hinted(trick(NO_DIAMONDS, "5D AD 3D", rules), ("KC", {}), ("QS", WORSE))
    assert "or any card, your side takes the trick: at least 5 points" in words


def test_bonus_cards_do_not_crowd_out_that_every_trick_left_is_yours():
    rules = replace(PARTNERS, hearts_any_time=True, values={"2D": -5, "3D": -5, "4D": -5})
    spades = " ".join(f"{rank}S" for rank in "3456789TJQKA")
    plays = "AH 3H 4H 2H  2S 2C 3C AS"
    game = set_up(f"2H {spades}", "AH 2S", "3H 2C", "4H 3C", rules=rules, leader=1, plays=plays)
    codes, _ = hinted(game, ("QS", {}), ("KS", {}))
    assert codes[:2] == ["takes_the_rest", "bonus_too"]
    hint = hint_from(analysed(game, ("QS", {}), ("KS", {}))).options[0]
    named = {one.arguments["card"] for one in (*hint.why, *hint.odds) if one.reason == "bonus_too"}
    assert named == {"2D", "3D", "4D"}


def test_the_audit_notices_a_partner_who_is_taken_for_a_rival():
    options = hint_from(analysed(PARTNER_IS_TAKING, ("QS", {}), ("KC", WORSE))).options
    given = {"move": "QS", "partners": "yes"}
    table = Table(Facts(PARTNER_IS_TAKING, ["QS"]), options)
    assert is_true(table, Remark("queen_on_the_partner", given))
    assert not is_true(table, Remark("queen_on_the_partner", {"move": "QS"}))
    assert not is_true(table, Remark("discard_the_queen", {**given, "points": 13}))
    assert gives_a_side_one_name(Remark("moon_threat", {"seat": 1}))
    assert not gives_a_side_one_name(Remark("moon_threat", {"seat": 1, **given}))


@pytest.mark.parametrize(
    ("game", "advised", "other", "plan"),
    [
        (PARTNER_IS_TAKING, "KC", "KH", Plan.SPARE_THE_PARTNER),
        (trick(NO_DIAMONDS, "5D AD 3D", TWO_POINT_CLUB), "KH", "KC", Plan.SPARE_THE_PARTNER),
        (trick(NO_DIAMONDS, "5C TC 6C"), "KC", "9C", Plan.TAKE_OVER),
    ],
)
def test_the_benchmark_sees_a_partners_plan_come_about(game, advised, other, plan):
    """The seat plays last, so the trick is the same in every playout."""
    found = shares(analysed(game, (advised, {}), (other, WORSE)), deals=2)
    assert {(after, otherwise) for one, _, after, otherwise in found if one is plan} == {(1, 0)}
