"""Who is said to win, against the hand as played out."""

import random

import pytest

from corazones import Rules
from corazones.coach.analyse import analyse
from corazones.coach.hints import hint_from
from corazones.coach.puzzles import shipped
from corazones.coach.reasons import Topic, game_end, topics
from corazones.knowledge import endings
from corazones.knowledge.certainties import running_totals
from corazones.knowledge.seat import SeatKnowledge
from corazones.rules.cards import QUEEN_OF_SPADES, card_names
from harness.audit.outcomes import Check, Tally, play_out, read
from harness.audit.played_out import check_analysis, check_hand, check_puzzle, positions, said
from harness.audit.reasons import worded
from harness.positions import set_up
from harness.samples import made_up_analysis
from tests.support.cases import named_position

NAMED = {
    "moon-wins-the-game": (None, "If you shoot the moon, the game ends, and you would win."),
    "rivals-moon-ends-the-game": (
        "7H",
        "If Mateo shoots the moon, the game ends, and Mateo would win.",
    ),
    "own-moon-loses": (None, "If you shoot the moon, you lose the game: Lucía would win."),
}
"""The card asked about, if not the hint's, and what must be said."""


def with_made_up_figures(seeds):
    """Such figures are quick, and bring out sentences that the search seldom would."""
    tally = Tally()
    for seed in seeds:
        for game in positions(seed)[20:-1]:
            if game.turn == 0:
                analysis = made_up_analysis(game.view(0), random.Random(seed))
                check_analysis(Check(game, tally, seed, tries=1), analysis)
    return tally


@pytest.mark.parametrize("name", NAMED)
def test_a_moon_that_ends_the_game_is_given_its_true_winner(name):
    game, tally, (card, sentence) = named_position(name), Tally(), NAMED[name]
    analysis = analyse(game.view(0), effort=0.2)
    hint = hint_from(analysis)
    why = next(one.why for one in hint.options if one.cards == [card]) if card else said(hint)
    assert sentence in [worded("en", "", one) for one in why]
    check_analysis(Check(game, tally), analysis)
    assert tally.false == []
    assert tally.tested["hint", "wins"]


def test_the_hint_breaks_a_moon_that_would_lose_and_urges_none():
    hint = hint_from(analyse(named_position("own-moon-loses").view(0), effort=0.2))
    assert (hint.cards, hint.reason) == (["5H"], "own_moon_loses")
    assert Topic.OWN_MOON not in topics(*(one for option in hint.options for one in option.why))


def test_the_card_that_makes_a_losing_moon_is_a_mistake_however_slim_the_other_chances():
    hint = hint_from(analyse(named_position("own-moon-loses").view(0), effort=0.2))
    assert ["QH"] in [option.cards for option in hint.options if option.mistake]


def test_a_moon_that_wins_only_with_the_advised_card_is_not_said_to_win():
    """The jack takes this trick or is given away, and a moon without it leaves Mateo ahead."""
    rules, tally = Rules(jack_of_diamonds=True, first_lead="random"), Tally()
    held = "AC KC AD JD 2D AS KS QS AH KH QH JH TH", "3D", "4D", "5D"
    game = set_up(*held, rules=rules, totals=(60, 80, 30, 50), leader=1, plays="3D 4D 5D")
    analysis = analyse(game.view(0), effort=0.1)
    assert card_names(analysis.best.cards) == ["JD"]
    check_analysis(Check(game, tally, tries=20), analysis)
    assert tally.false == []


@pytest.mark.parametrize(("halves", "winner"), [(False, 0), (True, "open")])
def test_no_winner_is_named_while_a_rival_can_halve_into_the_lead(halves, winner):
    """The queen takes Lucía past the target. Five hearts would take Mateo to it exactly."""
    held = "2C 3C 4C 5C 8C 2S 3S QS 2H 3H 4H 5H 6H", "AC AD", "6C 2D", "7C 3D"
    rules, plays = Rules(exact_target_halves=halves), "2C AC 6C 7C  AD 2D 3D"
    view = set_up(*held, rules=rules, totals=(55, 88, 95, 70), plays=plays).view(0)
    (piles,) = endings.piles_after(SeatKnowledge(view), QUEEN_OF_SPADES)
    assert endings.winner(endings.game_over_with_no_moon(view, piles), 0) == winner


def test_whatever_is_advised_each_result_named_comes_true():
    tally = with_made_up_figures(range(80))
    assert tally.false == []
    tested = {kind for (_, kind), count in tally.tested.items() if count}
    assert tested >= {"wins", "loses", "over", "reaches", "shoots"}
    assert tally.tested["hint", "wins"] > 40


def test_the_button_the_review_and_its_puzzles_are_true_of_hands_as_played():
    tally = Tally()
    for seed in range(6, 12):
        check_hand(seed, 0.02, tally)
    assert tally.false == []
    assert {where for (where, _), count in tally.tested.items() if count} >= {"finish", "review"}


def test_each_winner_that_a_shipped_puzzle_names_wins():
    tally = Tally()
    for puzzle in shipped().values():
        check_puzzle(puzzle, tally, deals=1)
    assert tally.false == []
    assert tally.tested["shipped puzzle", "wins"] > 20


def test_every_real_ending_lies_within_the_bounds():
    rng, moons = random.Random(1), 0
    for seed in range(150):
        game = rng.choice([game for game in positions(seed)[8:-1] if game.turn == 0])
        view, card = game.view(0), rng.choice(game.hand.legal)
        piles = endings.piles_after(SeatKnowledge(view), card)
        for taker in (None, 0, 1, 2, 3):
            end = play_out(game.apply([card]), rng, taker)
            moons += end.shooter is not None
            ways = [endings.with_no_moon, *[endings.game_over_with_no_moon] * end.over]
            for way in ways if end.shooter is None else [endings.by_any_moon]:
                assert any(
                    all(
                        low <= total <= high
                        for low, high, total in zip(
                            bounds.low, bounds.high, end.totals, strict=True
                        )
                    )
                    for one in piles
                    for bounds in way(view, one)
                )
    assert moons > 20


def test_the_check_catches_a_coach_that_names_whoever_leads_so_far(monkeypatch):
    def leader(advice, _):
        totals = running_totals(advice.knowledge)
        return {"leader": totals.index(min(totals))}

    monkeypatch.setattr(game_end, "_winner", leader)
    assert with_made_up_figures(range(10)).false


def test_the_check_catches_a_button_that_forgets_the_moon():
    tally = Tally()
    Check(named_position("finish-own-moon"), tally).finish_button(4, None)
    assert len(tally.false) == 1


def test_a_result_in_words_that_the_check_cannot_read_is_not_passed_over():
    with pytest.raises(ValueError, match="cannot read"):
        read("en", "Then Mateo wins.")
