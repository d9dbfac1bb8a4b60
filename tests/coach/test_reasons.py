import random
import re
from dataclasses import replace
from itertools import chain

import pytest

from corazones import Rules
from corazones.coach.analyse import analyse
from corazones.coach.guide import lesson
from corazones.coach.hints import hint_from
from corazones.coach.reasons import Remark, explain, explanation, why_not
from corazones.knowledge.certainties import real_choice
from corazones.rules.presets import PRESETS
from harness.audit.claims import CLAIMS
from harness.audit.reasons import FIGURES, problems, worded
from harness.audit.sentences import WORDS, messages
from harness.house_rules import mixed_rules
from harness.positions import cards, set_up
from harness.samples import QUEEN_IN_THE_TRICK, made_up_analysis, positions
from tests.coach.test_cases import CASES, game_of
from tests.coach.test_partners import PLANS
from tests.coach.test_plans import RARE
from tests.support.cases import named_position
from tests.support.coach import analysed

MOONS = "own-moon-loses", "moon-wins-the-game"
ANY_LEAD = Rules(first_lead="random", points_on_first_trick=True)
LONG_SPADES = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS 2C AC"
ONE_PENALTY = {"QS": 0, "3C": 30, **{f"{rank}H": 0 for rank in "23456789TJQKA"}}
SUN = Rules(first_lead="random", points_on_first_trick=True, sun=True, values=ONE_PENALTY)
TEN_SPADES = "2S 3S 4S 5S 6S 7S 8S 9S TS JS"
HOUSE_CASES = {
    "go_for_the_sun": (
        set_up(
            f"AC AD 2D {TEN_SPADES}", "3C", "4C", "5C", rules=SUN, leader=0, plays="AC 3C 4C 5C"
        ),
        *("AD", "2D"),
    ),
    "stop_the_sun": (
        set_up(
            f"3C AD 2D {TEN_SPADES}",
            "AC 9D",
            "4C 3D",
            "5C 4D",
            rules=SUN,
            leader=1,
            plays="AC 4C 5C 3C 9D 3D 4D",
        ),
        *("AD", "2D"),
    ),
    "lands_on_the_target": (
        set_up(
            "6D KD",
            "9D",
            "3D",
            "QS 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC",
            rules=replace(ANY_LEAD, exact_target_halves=True),
            leader=1,
            plays="9D 3D QS",
            totals=(87, 0, 0, 0),
        ),
        *("KD", "6D"),
    ),
    "duck_a_dear_card": (
        set_up(
            "6D KD",
            "9D",
            "3D",
            "7C 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS",
            rules=replace(ANY_LEAD, values={"7C": 7}),
            leader=1,
            plays="9D 3D 7C",
        ),
        *("6D", "KD"),
    ),
    "shed_a_dear_card": (
        set_up(
            "KS 2S 3S 4S 5S 6S 7S 8S 9S TS 2H 3H 4H",
            "",
            "",
            "9D",
            rules=replace(PRESETS["black_maria"], passing=False),
            leader=3,
            plays="9D",
        ),
        *("KS", "4H"),
    ),
}
"""By the sentence that it opens with: a position, the advised card, and a worse one."""


def codes(remarks):
    return [remark.reason for remark in remarks]


@pytest.fixture(scope="module")
def explained():
    """Positions with made-up figures, which reach sentences that the search seldom would."""
    rng = random.Random(1)
    lead, gift = set_up(LONG_SPADES, rules=ANY_LEAD, leader=0), set_up(LONG_SPADES, hand=1)
    top_spades = set_up("2C 3C 4C 2D 3D 4D 2S KS AS 2H 3H 4H 5H", hand=1)
    moon_stopped = set_up(
        "2D 9D 2H 3C",
        "6D 2S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
        "3S 5H 3D 4D 5D 7D 8D TD JD QD KD AD",
        "6H 7H 4C",
        rules=ANY_LEAD,
        leader=1,
        plays="4S 3S 4C 3C QS 5H 6H 2H 6D AD 7H",
    )
    shooter_is_void = set_up(
        "2H 3H JH 2S 3S 4S 5S 6S 7S 8S 9S TS JS",
        "AH KH QH TH 9H 8H 2C 4C 5C 6C 7C 8C 9C",
        "5H 6H 3C 2D",
        "7H QS AC AD KD QD JD TD 9D 8D 7D AS KS",
        rules=replace(ANY_LEAD, hearts_any_time=True, points_on_first_trick=True),
        leader=1,
        plays="AH 5H 7H 2H  KH 6H QS 3H  2C 3C AC 2S  AD 3S 4C 2D  KD",
    )
    queen_led = set_up("2S KS", "AS", "4S", "QS", rules=ANY_LEAD, leader=3, plays="QS")
    no_clubs = set_up("9D 2S 3S 4S QS 2H 3H 4H 5H 6H 7H 8H 9H", "", "", "2C", plays="2C")
    short_spades = set_up("2C 9D KD 5S 6S QS 2H 3H 4H 5H 6H 7H 8H", rules=ANY_LEAD, leader=0)
    dear_card = HOUSE_CASES["duck_a_dear_card"][0]
    found = [
        *[(game, analysed(game, *moves)) for game, *moves in RARE],
        *[(game, analysed(game, *moves)) for game, moves, _ in PLANS],
        (no_clubs, analysed(no_clubs, ("9D", {}), ("4S", {"gap": 2, "queen": 0.3}))),
        (short_spades, analysed(short_spades, ("2C", {}), ("QS", {"gap": 9, "queen": 1}))),
        (dear_card, analysed(dear_card, ("6D", {"moon_for": 0.5}), ("KD", {"gap": 9}))),
        (shooter_is_void, analysed(shooter_is_void, ("JH", {}), ("4S", {}))),
        (queen_led, analysed(queen_led, ("KS", {}), ("2S", {"gap": 1}))),
        (top_spades, analysed(top_spades, ("5H KS AS", {}))),
        (moon_stopped, analysed(moon_stopped, ("9D", {}), ("2D", {"gap": 1}))),
        (lead, analysed(lead, ("QS", {}), ("AC", {"gap": 9, "queen": 1}))),
        *[(game, analyse(game.view(0), effort=0.1)) for game in map(named_position, MOONS)],
        (gift, analysed(gift, ("2C AC QS", {}))),
        (CLUBS_LED, analysed(CLUBS_LED, ("7C", {"points": 8}), ("9C", {"loss": 6, "win": 0.05}))),
        (
            QUEEN_IN_THE_TRICK,
            analysed(QUEEN_IN_THE_TRICK, ("KD", {}), ("6D", {"gap": 2, "queen": 1})),
        ),
    ]
    for name in CASES:
        found += [(game_of(name), made_up_analysis(game_of(name).view(0), rng)) for _ in range(12)]
    for game, *moves in HOUSE_CASES.values():
        found.append(
            (game, analysed(game, (moves[0], {}), *[(one, {"gap": 9}) for one in moves[1:]]))
        )
    for game in chain(positions(1200, seed=1), positions(700, seed=1, draw_rules=mixed_rules)):
        view = game.view(game.turn)
        high = {*cards("QS KS AS")} & {*view.legal, *(card for _, card in view.trick)}
        tries = 4 if high and view.trick else 1 if real_choice(view) else rng.random() < 0.2
        found += [(game, made_up_analysis(view, rng)) for _ in range(tries)]
    return [(game, hint_from(analysis), lesson(analysis)) for game, analysis in found]


def test_whatever_is_advised_nothing_said_is_false_and_nothing_owed_is_left_out(explained):
    assert [problem for one in explained for problem in problems(*one)] == []


def test_every_sentence_was_put_to_the_test(explained):
    said = {
        one.reason for _, hint, _ in explained for it in hint.options for one in it.why + it.odds
    }
    worded = {name.removeprefix("reason-") for name in messages("es") if name.startswith("reason-")}
    assert said == {*CLAIMS, *FIGURES} == worded


def test_the_coachs_own_advice_is_true_and_whole():
    for game in positions(150, seed=2):
        analysis = analyse(game.view(game.turn), effort=0.05)
        assert list(problems(game, hint_from(analysis), lesson(analysis))) == []


@pytest.mark.parametrize("name", [*PRESETS, "mixed"])
def test_its_advice_is_true_and_whole_under_house_rules(name):
    rules = mixed_rules if name == "mixed" else lambda _: PRESETS[name]
    for game in [*positions(112, seed=3, draw_rules=rules)][::4]:
        analysis = analyse(game.view(game.turn), effort=0.02)
        assert list(problems(game, hint_from(analysis), lesson(analysis))) == []


@pytest.mark.parametrize("code", HOUSE_CASES)
def test_a_house_rule_that_decides_the_card_is_the_reason(code):
    game, best, other = HOUSE_CASES[code]
    assert codes(explain(analysed(game, (best, {}), (other, {"gap": 9}))))[0] == code


def test_a_queen_is_said_to_be_worth_what_the_rules_say():
    def reason(worth):
        rules = replace(ANY_LEAD, values={"QS": worth})
        game = set_up(f"QS 2H 3H {TEN_SPADES}", "", "", "9D", rules=rules, leader=3, plays="9D")
        return hint_from(analysed(game, ("QS", {}), ("2S", {"gap": 9, "queen": 1})))

    assert (reason(25).reason, reason(25).arguments) == (
        "discard_the_queen",
        {"move": "QS", "points": 25},
    )
    assert "queen" not in reason(0).reason
    assert [option.queen for option in reason(0).options] == [None, None]


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_reason_has_the_usual_values_written_into_it(language):
    texts = [(WORDS / language / name).read_text("utf-8") for name in ("reasons.ftl", "guide.ftl")]
    reasons = re.findall(r"^(?:guide-)?reason-.*(?:\n .*)*", "\n".join(texts), re.MULTILINE)
    assert len(reasons) > 100
    assert [text for text in reasons if re.search(r"\b(13|26)\b", text)] == []


@pytest.mark.parametrize(("name", "marked"), [("classic", True), ("spot", False)])
def test_a_mistake_is_measured_against_the_points_in_a_hand(name, marked):
    game = set_up("7C 9C", "", "", "2C", rules=PRESETS[name], plays="2C")
    analysis = analysed(game, ("7C", {}), ("9C", {"gap": 5}))
    assert (analysis.cost(analysis.evals[1]), analysis.mistake(analysis.evals[1])) == (5, marked)


LEADS = set_up("AC 9C 2D 9D 5S 2H 3H 4H 5H 6H 7H 8H 9H", rules=ANY_LEAD, leader=0)


def test_a_lead_that_cannot_lose_says_so():
    assert "sure_winner" in codes(explain(analysed(LEADS, ("AC", {}), ("2D", {"gap": 2}))))


def test_a_spade_lead_speaks_of_the_queen():
    said = explain(analysed(LEADS, ("5S", {}), ("AC", {"gap": 2})))
    assert {"flush_the_queen", "spade_lead"} & set(codes(said))


def test_a_card_to_save_does_not_leave_the_choice_of_suit_unexplained():
    said = explain(analysed(LEADS, ("9D", {}), ("2D", {"gap": 1}), ("9C", {"gap": 2})))
    assert codes(said) == ["cash_early", "save_the_lower"]


def test_the_audit_notices_a_false_claim_and_an_omission():
    analysis = analysed(QUEEN_IN_THE_TRICK, ("6D", {}), ("KD", {"gap": 13, "queen": 1}))
    hint, guide = hint_from(analysis), lesson(analysis)
    false = replace(hint, arguments={"move": "6D", "card": "8D"})
    silent = replace(hint, reason="duck")
    assert next(problems(QUEEN_IN_THE_TRICK, false, guide)).startswith("false")
    assert "nothing of the queen" in next(problems(QUEEN_IN_THE_TRICK, silent, guide))


CLUBS_LED = set_up("7C 9C 2D 3D 4D 2S 3S 4S 5S 2H 3H 4H 5H", "", "", "5C", leader=3, plays="5C")


@pytest.mark.parametrize(
    ("best", "rival", "reason"),
    [
        ({}, {"gap": 7, "queen": 0.6}, ("easier_to_beat", "fewer_queens")),
        ({}, {"gap": 7, "queen": 0.2, "moon_against": 0.5}, ("helps_a_moon", "fewer_moons")),
        ({"moon_for": 0.5}, {"gap": 7, "queen": 0.3}, ("spoils_the_moon", "more_moons")),
        ({}, {"gap": -3, "loss": 6, "win": 0.05}, ("worse_for_the_game", "better_chances")),
        ({}, {"gap": 1}, ("easier_to_beat", "fewer_points")),
    ],
)
def test_the_largest_difference_chooses_the_objection_and_the_odds(best, rival, reason):
    analysis = analysed(CLUBS_LED, ("7C", best), ("9C", rival))
    why, odds = explanation(analysis, analysis.best)
    assert (codes(why)[-1], codes(odds)[0]) == reason


@pytest.mark.parametrize(
    ("best", "rival", "why"),
    [
        ({}, {"queen": 0.6}, "fewer_queens"),
        ({}, {"moon_against": 0.5}, "fewer_moons"),
        ({"points": 8}, {"gap": -3}, "worth_the_points"),
        ({}, {"gap": 2}, "fewer_points"),
    ],
)
def test_a_better_chance_of_winning_says_where_it_comes_from(best, rival, why):
    analysis = analysed(CLUBS_LED, ("7C", best), ("9C", rival | {"loss": 6, "win": 0.05}))
    assert codes(explanation(analysis, analysis.best).odds) == ["better_chances", why]


def test_a_lead_is_not_set_against_leading_the_queen_which_nobody_would():
    game = set_up("2C 9D KD 5S 6S QS 2H 3H 4H 5H 6H 7H 8H", rules=ANY_LEAD, leader=0)
    analysis = analysed(game, ("2C", {}), ("KD", {}), ("QS", {"gap": 9, "queen": 1}))
    assert {one.arguments.get("other") for one in explain(analysis)} == {None, "KD"}
    assert "lead_not_the_queen" in codes(why_not(analysis, analysis.evals[2]))


def test_a_pass_that_is_not_for_the_moon_mentions_it_after_its_aims():
    game = set_up("9C JC 2D 4D 9D TD AD 6H 7H 5S QS KS AS", hand=1)
    said = codes(explain(analysed(game, ("9C 6H 7H", {"moon_for": 0.25}))))
    assert said[:3] == ["pass_to_void", "pass_to_shorten", "moon_as_well"]


def test_a_difference_within_the_noise_is_not_quoted():
    analysis = analysed(CLUBS_LED, ("7C", {}), ("9C", {"gap": 2, "queen": 0.2, "deals": 12}))
    assert codes(explanation(analysis, analysis.best).odds) == ["fewer_points"]


def test_moves_within_the_error_are_said_to_be_equal_and_cost_nothing():
    analysis = analysed(CLUBS_LED, ("7C", {}), ("9C", {"gap": 0.8, "error": 1, "loss_error": 1}))
    assert why_not(analysis, analysis.evals[1])[-1].reason == "close_call"
    assert analysis.cost(analysis.evals[1]) == 0
    assert "close_call" in codes(explain(analysis))


def test_a_pass_is_explained_card_by_card():
    game = set_up("2C 3C 4C 9C TC KD 2S QS 2H 3H 4H 5H AH", hand=1)
    said = explain(analysed(game, ("KD AH QS", {})))
    assert codes(said) == ["pass_the_queen", "pass_to_void", "pass_high_hearts"]


def test_a_warning_says_what_its_own_card_takes_and_names_the_better_one():
    hint = hint_from(analyse(named_position("warning-speaks-of-another-card").view(0)))
    (ace,) = [option for option in hint.options if option.mistake]
    first, second, *_ = [worded("en", "", one) for one in ace.why]
    assert first == "With AS the trick is yours: at least 13 points, with the queen."
    assert second.startswith("With 2S Sofía reaches the target")


def test_why_not_a_pass_names_it_and_gives_the_aims_that_it_misses():
    game = set_up("2C 3C 4C 9C TC KD 2S QS 2H 3H 4H 5H AH", hand=1)
    analysis = analysed(game, ("KD AH QS", {}), ("2C 3C QS", {"gap": 3}))
    said = why_not(analysis, analysis.evals[1])
    assert codes(said) == ["pass_instead", "pass_to_void", "pass_high_hearts"]
    assert worded("en", "", said[0]) == "Passing 2C 3C is worse than the advised pass."


@pytest.mark.parametrize(
    ("advised", "asked", "aims"),
    [
        ("KD AH QS", "KH AH QS", ["pass_high_cards"]),
        ("KD AH QS", "2D AH QS", ["pass_high_cards", "pass_no_cover"]),
        ("KD AH QS", "QD KD QS", ["pass_high_hearts"]),
        ("2C KD QS", "QD KD QS", []),
        ("2C AH QS", "KH AH QS", []),
    ],
)
def test_why_not_a_pass_asks_for_nothing_that_it_does_already(advised, asked, aims):
    game = set_up("2C 3C 4C 5C 2D 3D 4D QD KD QS 2H KH AH", hand=1)
    analysis = analysed(game, (advised, {}), (asked, {"gap": 3}))
    assert codes(why_not(analysis, analysis.evals[1])) == ["pass_instead", *aims]


def test_the_audit_notices_a_sentence_that_leaves_its_card_unnamed():
    analysis = analysed(QUEEN_IN_THE_TRICK, ("6D", {}), ("KD", {"gap": 13, "queen": 1}))
    unnamed = replace(hint_from(analysis), reason="clear_of_the_queen", arguments={"move": "6D"})
    found = next(problems(QUEEN_IN_THE_TRICK, unnamed, lesson(analysis)))
    assert found.startswith("does not name its move")


def test_the_audit_notices_a_reason_that_is_too_long():
    analysis = analysed(QUEEN_IN_THE_TRICK, ("6D", {}), ("KD", {"gap": 13, "queen": 1}))
    hint = hint_from(analysis)
    twice = replace(hint, options=[replace(one, why=2 * one.why) for one in hint.options])
    assert re.match(r"has \d+ words", next(problems(QUEEN_IN_THE_TRICK, twice, lesson(analysis))))


def test_touching_cards_are_no_real_choice():
    game = set_up("3C 4C 2D 3D 4D 5D 2S 3S 4S 5S 2H 3H 4H", "2C", "5C", "6C", plays="2C 5C 6C")
    assert not real_choice(game.view(0))
    assert explain(analyse(game.view(0))) == [Remark("equal_cards", {"move": "4C"})]


def test_of_touching_cards_the_one_with_the_plainest_reason_is_advised():
    game = set_up("3C JC QC 2D 3D 4D 2S 3S 4S 5S 2H 3H 4H", "", "", "2C", plays="2C")
    hint = hint_from(analyse(game.view(0)))
    assert hint.cards == ["QC"]
    assert (hint.options[1].cards, hint.options[1].cost) == (["JC"], 0)
