"""Reasons as a club player reads them: the card, the one it answers, the fact and the plan."""

from dataclasses import replace

import pytest

from corazones import Rules
from corazones.coach.analyse import analyse
from corazones.coach.guide import lesson
from corazones.coach.hints import hint_from
from corazones.coach.reasons import Plan, explain, explanation, reasoning
from corazones.coach.reasons.claim import Advice
from corazones.coach.reasons.plans import allowed
from corazones.coach.reasons.table import WHAT_IS_LEFT
from harness.audit.plans import EVENTS, Case
from harness.audit.reasons import problems
from harness.audit.sentences import rendered
from harness.playouts import Playout
from harness.positions import cards, set_up
from harness.samples import QUEEN_IN_THE_TRICK, played_hands
from tests.support.coach import analysed

ANY_LEAD = Rules(first_lead="random", points_on_first_trick=True)
WORSE = {"gap": 2}


def hint(game, *moves, language="en"):
    return rendered(language, explain(analysed(game, *moves)))


def led(hand, plays):
    """Seat 0 is to play to the first trick, under rules that make it a trick like any other."""
    played = plays.split()
    rivals = [""] * (3 - len(played)) + played
    return set_up(hand, *rivals, rules=ANY_LEAD, leader=-len(played) % 4, plays=plays)


def test_a_discard_answers_the_high_heart_and_not_a_card_that_nobody_would_throw():
    game = led("8D 2H 3H 4H JH 2S 3S 4S 5S 6S 7S 8S 9S", "5C")
    moves = ("8D", {}), ("JH", WORSE), ("2H", {"gap": 5}), ("9S", {"gap": 1})
    assert hint(game, *moves) == (
        "Discard the 8 of diamonds to make a void: when diamonds are led, you can throw a high "
        "heart. The jack of hearts can wait: you have 3 hearts low enough to duck."
    )


def test_a_singleton_is_led_to_make_a_void_for_the_queen():
    game = led("6C 4D 9D KD 2H 5H 8H TH JH 3S 7S 9S QS", "")
    moves = ("6C", {}), ("3S", {"gap": 3, "queen": 0.3}), ("QS", {"gap": 9, "queen": 1})
    assert hint(game, *moves) == (
        "Lead the 6 of clubs to make a void for your queen of spades: you can drop her when clubs "
        "are led again. Keep the 3 of spades: your queen needs her 3 guards."
    )
    assert hint(game, *moves, language="es") == (
        "Sal con el 6 de tréboles para quedarte sin tréboles: cuando vuelvan a salir, podrás "
        "soltar tu reina de picas. Guarda el 3 de picas: tu reina necesita sus 3 escoltas."
    )


@pytest.mark.parametrize(
    ("spades", "card", "safe"),
    [
        ("3S QS AS", "AS", "you hold the queen of spades, so nobody can drop her on it"),
        ("3S 4S JS", "JS", "it ranks below the queen, so it cannot catch her"),
    ],
)
def test_a_high_spade_is_shed_with_the_reason_that_it_is_safe(spades, card, safe):
    game = led(f"{spades} 2C 5C 9C 3D 6D 8D 2H 4H 6H 8H", "7S")
    assert safe in hint(game, (card, {}), ("3S", WORSE))


def test_the_first_trick_says_why_not_the_ace():
    game = set_up("4C 7C 9C AC 3D 6D 8D 2H 4H 6H 3S 4S 5S", "", "8C", "2C", plays="2C")
    assert hint(game, ("9C", {}), ("7C", {"gap": 0.5}), ("AC", {"gap": 1}), ("4C", WORSE)) == (
        "Shed the 9 of clubs on the first trick, where points are barred, and hope to stay off "
        "lead. The ace of clubs would put you on lead, and can wait behind 2 safely low clubs."
    )


def test_a_close_call_still_says_what_the_hand_is_about():
    game = led("3C 9C 4D 9D KD 2H 5H 8H TH JH 3S 7S 9S", "")
    said = hint(game, ("9S", {}), ("3C", {}), ("4D", {}))
    assert said.startswith("Lead the 9 of spades to flush out the queen: a rival has her")
    assert said.endswith(("It is close, though.", "is about as good."))


def test_each_of_many_passes_is_called_as_good_or_worse_as_its_cost_says():
    analysis = analyse(set_up("2C 3C 4C 9C TC KD 2S QS 2H 3H 4H 5H AH", hand=1).view(0), 0.05)
    assert len(analysis.evals) > 5
    for move in analysis.evals[1:]:
        said = rendered("en", explanation(analysis, move).why)
        assert ("about as good as the advised pass" in said) == analysis.equal(move)
        assert "worse than the advised pass" in said or not analysis.cost(move)


def test_a_pass_names_its_cards_with_their_aims_and_the_card_that_it_keeps():
    game = set_up("9C JC 2D 4D 9D TD AD 6H 7H KH 3S 5S QS", hand=1)
    assert hint(game, ("9C JC QS", {})) == (
        "Pass the queen of spades: only 2 low spades guard her. Void your clubs by passing the 9 "
        "of clubs and the jack of clubs, to discard early. Keep the king of hearts: 2 low hearts "
        "cover it."
    )


def test_the_figures_are_in_the_odds_and_not_in_the_reason():
    game = led("3D KD 2C 5C 9C 2H 4H 6H 8H 3S 4S 5S 6S", "9D")
    analysis = analysed(game, ("3D", {"queen": 0.3}), ("KD", {"gap": 5, "queen": 0.7}))
    why, odds = (rendered("en", said) for said in explanation(analysis, analysis.best))
    assert "to dodge the queen of spades" in why
    assert "in 10" not in why
    assert "you take the queen 7 times in 10; with the 3 of diamonds, 3 times in 10" in odds


def test_a_plan_that_the_figures_contradict_is_not_named():
    game = led("3C 9C 4D 9D KD 2H 5H 8H TH JH 3S 7S 9S", "")
    for queen, named in ((0.1, True), (0.5, False)):
        analysis = analysed(game, ("3S", {"queen": queen}), ("9C", {"gap": 2, "queen": 0.2}))
        plans = [point.plan for point in reasoning(analysis, analysis.best).plans]
        assert (
            (Plan.FLUSH_THE_QUEEN in plans)
            == named
            == allowed(Plan.FLUSH_THE_QUEEN, *analysis.evals)
        )


@pytest.mark.parametrize(("card", "holds"), [("6D", True), ("KD", False)])
def test_a_plans_event_tells_the_card_that_serves_it_from_one_that_does_not(card, holds):
    hand = played_hands(QUEEN_IN_THE_TRICK.apply(card)).replay(4)
    case = Case(QUEEN_IN_THE_TRICK.view(0), {"move": "6D"}, Playout(hand.tricks[1:], hand.taken))
    assert cards(card)[0] in case.now.cards
    plans = Plan.DODGE_THE_QUEEN, Plan.DUCK_THE_POINTS, Plan.GET_OFF_LEAD
    assert [EVENTS[plan](case) for plan in plans] == [holds] * 3


def test_a_king_under_the_ace_is_no_gamble():
    game = led("3S KS 2C 5C 9C 3D 6D 8D 2H 4H 6H 8H 9H", "AS")
    assert "here it goes under the ace" in hint(game, ("KS", {}), ("3S", {"gap": 3, "queen": 0.4}))
    assert "Stay under the queen" not in hint(game, ("3S", {}), ("KS", {}))


@pytest.mark.parametrize("bonus", [False, True])
def test_a_first_trick_is_not_free_where_taking_none_earns_a_bonus(bonus):
    hand, rules = "4C 7C 9C AC 3D 6D 8D 2H 4H 6H 3S 4S 5S", Rules(no_trick_bonus=bonus)
    game = set_up(hand, "", "", "2C", rules=rules, plays="2C")
    assert ("free" in hint(game, ("AC", {}), ("4C", WORSE))) != bonus


def test_a_bonus_card_is_not_called_a_danger():
    rules = replace(ANY_LEAD, jack_of_diamonds=True)
    hand = "JD 2H 3H 4H 5H 2S 3S 4S 5S 6S 7S 8S 9S"
    game = set_up(hand, "", "", "5C", rules=rules, leader=3, plays="5C")
    assert "danger" not in hint(game, ("JD", {}), ("2S", WORSE))


def test_no_later_trick_is_called_worse_than_one_with_the_queen():
    game = set_up(
        "3D KD",
        "9D",
        "QS 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH",
        "4D",
        rules=ANY_LEAD,
        leader=1,
        plays="9D QS 4D",
    )
    assert "worse trick" not in hint(game, ("KD", {}), ("3D", WORSE))


def ending(plays, *left):
    """The position after these plays, each a seat's number and a card, with each seat's rest."""
    held = [[cards] for cards in (*left, "", "", "")[:4]]
    for play in plays.split():
        held[int(play[0])].append(play[1:])
    played = " ".join(play[1:] for play in plays.split())
    return set_up(*map(" ".join, held), plays=played)


def checked(game, *moves):
    """The hint, once the audit has passed it, its answers and the guide."""
    analysis = analysed(game, *moves)
    assert list(problems(game, hint_from(analysis), lesson(analysis))) == []
    return hint(game, *moves)


LUCIA_HAS_ALL = ending(
    "12C 2KC 3TC 09C  2QD 3KD 0AD 15D  0TS 13S 25S 38S  07S 19S 2JS 34S  26D 37D 03D 18D  "
    "18C 27C 36C 05C  1AC 2QC 3JC 03C  1AS 2KS 3QS 06S  12D 2JH 32S 0KH  14D 29H 36H 0TH  "
    "19D 24C 3QH",
    "2H 7H AH",
    "TD JD",
)


def test_against_a_moon_the_point_is_the_stopper_and_not_the_danger():
    threat = {"moon_against": 0.6}
    game = ending(
        "32C 0TC 19C 2AC  27S 3TS 08S 16S  39S 05S 13S 2JS  28D 36D 07D 19H  2KH 32H 03H 18H  "
        "25H 33C 0QS 14H  2AH 35C",
        "8C KC 3D TD JD 4S KS",
        "6H 7H TH",
        "JH QH 2D 4D 5D 9D",
        "QD KD AD",
    )
    assert checked(game, *[(card, threat) for card in ("8C", "KC", "3D")]) == (
        "Play the 8 of clubs and keep the king of clubs, a winner that could stop a moon: Mateo "
        "has every point so far. It is close, though."
    )


@pytest.mark.parametrize(
    ("chance", "outlook"),
    [
        (0.9, "You can hardly stop Lucía's moon: play in case it fails."),
        (0.5, "Lucía may shoot the moon whatever you play here."),
        (0.05, "Lucía has every point so far, but a moon is unlikely."),
    ],
)
def test_a_winner_that_is_thrown_comes_with_no_bare_warning_of_the_moon(chance, outlook):
    moves = [(card, {"moon_against": chance}) for card in ("AH", "7H", "2H")]
    assert outlook in checked(LUCIA_HAS_ALL, *moves)


MATEO_RUNS_HEARTS = ending(
    "12C 29C 3TC 0JC  08S 17S 25S 34S  06S 1QD 2TS 33S  26C 35C 09H 14C  2JH 3JD 03H 1TH  "
    "2KH 3KD 09D 18H  25H 38D 0TD 14H  2AH 35D 04D 1QH  22H 3QC 03D 17D  26H 3KC 09S 16D  "
    "27H 32D",
    "JS QS KS",
    "3C 7C 8C",
)


def test_the_queen_is_held_back_from_a_shooter():
    said = checked(
        MATEO_RUNS_HEARTS, ("KS", {"moon_against": 0.9}), ("QS", {"gap": 1, "moon_against": 1})
    )
    assert "hold back the queen of spades: Mateo has every point so far, and needs" in said


def test_two_cards_that_both_duck_are_not_told_apart_by_the_queen():
    game = set_up(
        "6D 8D 2C 5C 9C 2H 4H 6H 8H 3S 4S 5S 6S",
        "7D",
        "",
        "9D",
        rules=ANY_LEAD,
        leader=3,
        plays="9D",
    )
    assert checked(game, ("6D", {}), ("8D", {})) == (
        "Duck with the 6 of diamonds: like the 8 of diamonds, it goes under the 9 of diamonds. "
        "It is close, though."
    )


def test_a_middle_card_is_not_praised_for_what_the_higher_one_does_better():
    game = led("2H 3H 9H KH 2S 3S 4S 5S 6S 7S 8S 2D 3D", "5C")
    assert checked(game, ("9H", {}), ("KH", {})).startswith(
        "Discard the 9 of hearts and let the king of hearts wait: you keep 2 hearts low enough"
    )
    game = led("9D AD 2H 3H 4H 5H 2S 3S 4S 5S 6S 7S 8S", "4D 5D 6D")
    assert "it is as sure as the ace" in checked(game, ("9D", {}), ("AD", {}))


TWO_SPADES_LEFT = ending(
    "22C 3QC 05C 18C  36S 08S 1JS 29S  13D 27D 39D 0QD  04C 1QH 27C 3AC  32H 08H 17H 23H  "
    "06D 18D 2AH 3KD  35S 07S 1KH 24S  05D 12D 2JH 34D  05H 14H 29H 3JC  23S 3TS 02S 1JD  "
    "33C 0TH 1AD 2KC  26C 39C",
    "QS AS",
    "TD 6H",
)


def test_the_last_card_is_no_exit():
    said = checked(TWO_SPADES_LEFT, ("AS", {"queen": 0}), ("QS", {"queen": 0}))
    assert "The queen of spades can wait: every spade still out beats her." in said
    assert "exit" not in checked(TWO_SPADES_LEFT, ("AS", {}), ("QS", {}))


def test_a_nine_is_not_called_a_high_heart():
    rules = replace(ANY_LEAD, hearts_any_time=True)
    game = set_up("KD 3H 5H 9H 2S 3S 4S 5S 6S 2C 3C 4C 5C", rules=rules, leader=0)
    said = checked(game, ("KD", {}), ("3H", WORSE))
    assert "high" not in said
    assert said.endswith("Keep the 3 of hearts to duck with: it covers the 9 of hearts.")


LEADERS_ACE = set_up(
    *("2S 5S QS 2C 5C 9C 3D 6D 8D 2H 4H 6H 8H", "", "", "AS"),
    rules=ANY_LEAD,
    leader=3,
    plays="AS",
    totals=(27, 37, 69, 23),
)


def test_the_queen_is_unloaded_first_and_feeds_the_leader_second():
    said = checked(LEADERS_ACE, ("QS", {"queen": 0}), ("5S", {"gap": 2, "queen": 0.2}))
    assert said.startswith("Unload the queen of spades while it is safe: Sofía is sure to take her")
    assert "ducking" not in said


SHORT_MINORS = set_up("4C TC 5D 7D AD 2H 3H 4H KH 5S 8S 9S JS", hand=1)


def test_a_pass_that_leaves_a_bare_ace_says_why():
    assert "Keep the ace of diamonds alone: a first round" in checked(
        SHORT_MINORS, ("TC 5D 7D", {})
    )


@pytest.mark.parametrize(("top", "kept"), [("TD", False), ("QD", True)])
def test_a_bonus_card_is_not_kept_to_be_won_when_it_could_win_now(top, kept):
    rules = replace(ANY_LEAD, jack_of_diamonds=True)
    hand = "8D JD 2C 5C 9C 2H 4H 6H 8H 3S 4S 5S 6S"
    game = set_up(hand, "", "", top, rules=rules, leader=3, plays=top)
    assert ("keep the jack" in hint(game, ("8D", {}), ("JD", WORSE))) == kept


RARE = [
    (MATEO_RUNS_HEARTS, ("KS", {"moon_against": 0.9}), ("QS", {"gap": 1, "moon_against": 1})),
    (TWO_SPADES_LEFT, ("AS", {"queen": 0}), ("QS", {"queen": 0})),
    (LEADERS_ACE, ("QS", {"queen": 0}), ("5S", {"gap": 2, "queen": 0.2})),
    (SHORT_MINORS, ("TC 5D 7D", {})),
    (LUCIA_HAS_ALL, ("AH", {"moon_against": 0.9}), ("2H", {"moon_against": 0.9})),
]
"""Positions and their moves, for sentences that no sample of `test_reasons.py` reaches."""


@pytest.mark.parametrize("gap", [0, 0.6, 2])
def test_a_duck_does_not_answer_a_card_that_ducks_too(gap):
    game = led("8C QC 2D 5D 9D 3S 6S 9S 2H 4H 6H 8H TH", "3C AC")
    said = checked(game, ("8C", {}), ("QC", {"gap": gap}))
    assert said.startswith("Duck with the 8 of clubs: like the queen of clubs, it goes under")


@pytest.mark.parametrize(
    ("figures", "excuse"),
    [
        ({"queen": 0.95}, "With the 9 of spades you would still take the queen"),
        ({"queen": 0.2, "moon_against": 0.76}, "makes it easier for a rival to shoot the moon"),
    ],
)
def test_taking_the_queen_is_explained_even_when_it_is_close(figures, excuse):
    game = ending(
        "22C 36C 0TC 17C  0JD 18D 26D 3TD  0KD 14D 25D 39D  07D 12D 29C 33D  0QC 15C 2KC 3AS  "
        "28C 38H 03C 14C  26S 33S 04S 1KS  17S 2JS 32H",
        "5H 6H QH KH 9S QS",
        "7H 9H TH AH 5S",
        "JC AC 2S 8S TS",
    )
    assert excuse in checked(game, ("QS", {"queen": 1}), ("9S", figures))


def test_a_void_is_not_made_to_throw_the_heart_that_stops_a_moon():
    game = set_up(
        "3C 5C 3D 6D 8D 9D 3S 6S 8S 2H 5H 7H QH",
        "2C AC KC QC JC TC AD AS KS QS AH KH JH",
        "8C 6C JS 9S 5S QD 2D 5D TD 3H 6H 9H 2S",
        plays="2C 8C 9C 3C TS 8S AS JS AD QD KD 9D AC 6C 7C 5C KS 9S 7S 6S KC 2D 4C 3S "
        "QC 3H 4D 8D JC 6H 7D 6D TC 9H 4S",
    )
    said = checked(game, ("3D", {"moon_against": 0.08}), ("QH", {"gap": 0.7, "moon_against": 0.14}))
    assert "high heart" not in said
    assert "Keep the queen of hearts to stop a moon" in said


@pytest.mark.parametrize("other", ["AH", "2S"])
def test_the_top_heart_is_kept_against_a_rival_who_has_most_of_the_hearts(other):
    game = ending(
        "12C 27C 39C 03C  39D 02D 1AD 26D  1AC 28C 37H 04C  1KC 22H 38H 05C  1QC 23H 39H 06C  "
        "1KD 27D 3TD 03D  1QD 28D 3JH 04D  1AS 25S 38S 03S  1KS 26S 39S 04S  1JD 24H 3TS 05D  "
        "1JC 27S 3JS",
        "2S 5H AH",
        "TC KH",
        "QS 6H",
    )
    said = checked(game, ("5H", {}), (other, {"gap": 1.5, "moon_against": 0.03}))
    assert "keep the ace of hearts, a winner that could stop a moon" in said


def test_a_card_that_could_catch_the_bonus_is_not_called_a_danger():
    hand, rules = "2D QD 2H 3H 4H 5H 2S 3S 4S 5S 6S 7S 8S", replace(ANY_LEAD, jack_of_diamonds=True)
    game = set_up(hand, "", "", "5C", rules=rules, leader=3, plays="5C")
    said = checked(game, ("QD", {}), ("2D", WORSE))
    assert "danger" not in said
    assert "before it wins" not in said


def test_the_last_points_are_not_all_that_matters_while_the_bonus_is_out():
    rules = replace(ANY_LEAD, jack_of_diamonds=True)
    game = set_up("AS 2D 4D 2C", "QS", "3S", "4S", rules=rules, leader=0, plays="AS QS 3S 4S")
    analysis = analysed(game, ("2D", {}), ("4D", {}))
    (left,) = WHAT_IS_LEFT.remarks(Advice(analysis, analysis.evals[1]))
    assert rendered("en", [left]) == (
        "What matters is the last 13 points, and who takes the jack of diamonds."
    )


def test_the_queen_is_named_when_she_is_the_cost():
    hand = "2H 4H QH KH AH 2C 5C 9C 3D 6D 8D 9D TD"
    minors = "3C 4C 6C 7C 8C TC JC QC KC AC 2D 4D 5D"
    plays = "AS 2D 3S 2H 5H 8C 3H"
    game = set_up(hand, "AS 5H", minors, "3S 3H", rules=ANY_LEAD, leader=1, plays=plays)
    said = checked(game, ("AH", {}), ("4H", {"gap": 12, "queen": 0.86}))
    assert said.endswith("The 4 of hearts leaves you likelier to take the queen of spades.")
