"""Each kind of blunder, over many positions. `test_guard.py` has one position of each."""

import random
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from benchmarks.strength import blunders
from benchmarks.strength.losing_moons import moon_loses, shoots
from corazones import Game, Rules, computer
from corazones.knowledge.seat import SeatKnowledge
from corazones.players.engine.hand import moon_would_lose
from corazones.players.guard.game_end import by_sure_endings, keeping_the_game
from corazones.players.guard.own_moon import moon_is_sure_to_lose
from corazones.players.heuristics import moons
from corazones.players.master import Master
from corazones.players.search import search
from corazones.rules.cards import format_cards
from corazones.rules.presets import PRESETS
from harness.house_rules import lopsided_game, mixed_rules
from harness.positions import random_move, random_positions, set_up
from training.shooters import strong_game

from .positions import MIXED, twin_positions

FAR_BEHIND = (45, 15, 85, 40)
"""Seat 0's moon takes seat 2 past 100, and leaves seat 1 in front."""
CHOOSERS = {
    "intermediate": computer("intermediate").choose,
    "expert": computer("expert").choose,
    "master": Master(effort=0.02).choose,
    "search": lambda view: search(view, effort=0.02, every=True).best,
}


def strong_games(rules, totals, count):
    for seed in range(count):
        hand = strong_game(random.Random(seed), seed % 3 + 1, 3).hand
        yield Game.set_up(hand._replace(rules=rules), seed=0, totals=totals)


def test_the_engine_and_the_heuristics_agree_on_whether_a_moon_loses():
    losing = 0
    for number in range(MIXED, MIXED + 150):
        for game, row in islice(twin_positions(number), 0, 48, 3):
            knowledge = SeatKnowledge(game.view(game.turn))
            possible = not any(knowledge.points[seat] for seat in knowledge.rivals)
            before, loses = row.copy(), possible and moons.moon_loses(knowledge)
            assert (moon_would_lose(row, game.turn), row) == (loses, before), number
            losing += loses
    assert losing > 50


def test_a_moon_that_was_called_sure_to_lose_does_lose_under_any_rules():
    lost = 0
    for seed in range(600):
        rng, warned = random.Random(seed), set()
        for game in random_positions(lopsided_game(mixed_rules(rng), rng), seed):
            if game.scores:
                break
            if len(game.hand.plays) % 5 == 0 and moon_is_sure_to_lose(
                SeatKnowledge(game.view(game.turn))
            ):
                warned.add(game.turn)
        if (shooter := game.replay(game.start.hand).hand_score.shooter) in warned:
            assert game.over and shooter not in game.winners, seed
            lost += 1
    assert lost >= 8


@pytest.mark.parametrize(
    ("rules", "totals", "loses"),
    [
        (Rules(), FAR_BEHIND, True),
        (Rules(), (41, 15, 85, 40), False),
        (Rules(), (45, 15, 73, 40), False),
        (Rules(moon="subtract"), FAR_BEHIND, False),
        (Rules(moon="best"), FAR_BEHIND, False),
        (Rules(moon="best", tie="play_on"), (60, 15, 104, 15), False),
        (Rules(moon="subtract", tie="play_on"), (60, 15, 104, 16), True),
        (Rules(tie="play_on"), (45, 15, 85, 15), False),
        (Rules(exact_target_halves=True), (45, 15, 74, 40), False),
        (Rules(exact_target_halves=True), FAR_BEHIND, True),
        (Rules(sun=True), FAR_BEHIND, False),
        (Rules(sun=True), (70, 15, 85, 40), True),
        (Rules(jack_of_diamonds=True), FAR_BEHIND, False),
        (Rules(jack_of_diamonds=True), (55, 15, 80, 40), False),
        (Rules(jack_of_diamonds=True), (55, 15, 85, 40), True),
    ],
)
def test_whether_a_moon_is_sure_to_lose_depends_on_how_it_is_scored(rules, totals, loses):
    view = set_up(rules=rules, totals=totals, hand=1).view(0)
    assert moon_is_sure_to_lose(SeatKnowledge(view)) == moon_loses(rules, totals) == loses


@pytest.mark.parametrize(
    ("rules", "totals"), [(Rules(), FAR_BEHIND), (PRESETS["omnibus"], (55, 15, 80, 40))]
)
def test_the_expert_shoots_with_strong_hands_unless_that_loses_the_game(rules, totals):
    expert = computer("expert")
    assert sum(shoots(expert, game) for game in strong_games(rules, (0, 0, 0, 0), 12)) >= 5
    assert sum(shoots(expert, game) for game in strong_games(rules, totals, 12)) <= 1


@pytest.mark.parametrize("chooser", CHOOSERS)
def test_a_hand_that_would_shoot_without_trying_passes_a_rival_the_means_to_stop_it(chooser):
    view = set_up("TC KC 9D KD AD TH JH QH KH AH QS KS AS", hand=1, totals=FAR_BEHIND).view(0)
    assert "AH" in format_cards(CHOOSERS[chooser](view))


def test_the_search_rates_a_moon_that_loses_below_any_other_end_of_the_hand():
    game = set_up("AC KC QC AD KD AS KS QS AH KH QH JH TH", leader=0, totals=FAR_BEHIND)
    best = search(game.view(0), effort=0.02).moves[0]
    assert best.moon_for > 0.5
    assert best.value < -5


def trick_breaks_the_moon(game, card):
    """Seat 0's, however the rest of the trick is played, on the real deal."""
    hand = game.hand.play(card)
    if hand.trick:
        return all(trick_breaks_the_moon(game._replace(hand=hand), it) for it in hand.legal)
    return any(map(hand.rules.points, hand.taken[1:]))


@cache
def chances_to_break_a_moon():
    """Seat 0 has been taking tricks, has most of the points, and can now give one away."""
    found, rng = [], random.Random(1)
    variants = [Rules(), Rules(tie="play_on"), Rules(exact_target_halves=True), Rules(sun=True)]
    variants += [PRESETS["omnibus"], PRESETS["hooligan"], replace(PRESETS["spot"], target=200)]
    for rules in variants:
        totals = (rules.target - 30, -rules.moon_points - 20, rules.target - 15, 10)
        for game in strong_games(rules, totals, 25):
            while not game.scores:
                view = game.view(game.turn)
                if (
                    game.turn == 0
                    and 2 * view.points[0] == 2 * sum(view.points) > rules.moon_points
                ):
                    found.append(game)
                greedy = game.turn == 0 and view.phase == "play"
                highest = [max(view.legal, key=lambda card: card.rank)]
                game = game.apply(highest if greedy else random_move(view, rng))
    return found


@pytest.mark.parametrize("chooser", CHOOSERS)
def test_a_moon_that_loses_is_broken_by_a_card_that_gives_a_point_away(chooser):
    chances = 0
    for game in chances_to_break_a_moon():
        view = game.view(0)
        on_table = view.rules.points(card for _, card in view.trick)
        losers = [card for card in view.legal if not blunders.takes(view, card)]
        breaking = {card for card in losers if on_table or view.rules.penalties[card]}
        if breaking and breaking != {*view.legal} == {
            *by_sure_endings(SeatKnowledge(view), view.legal)
        }:
            chances += 1
            assert trick_breaks_the_moon(game, *CHOOSERS[chooser](view))
    assert chances >= 8


def test_a_card_is_ruled_out_for_a_losing_moon_only_if_another_breaks_it_or_it_cannot():
    def always_shoots(game):
        if game.scores:
            return game.replay(game.start.hand).hand_score.shooter == 0
        return all(always_shoots(game.apply([card])) for card in game.hand.legal)

    ruled_out = 0
    for game in chances_to_break_a_moon():
        knowledge = SeatKnowledge(game.view(0))
        kept = keeping_the_game(knowledge, knowledge.legal)
        if len(game.hand.plays) >= 36:
            for card in {*by_sure_endings(knowledge, knowledge.legal)} - {*kept}:
                ruled_out += 1
                broken = all(trick_breaks_the_moon(game, other) for other in kept)
                assert broken or always_shoots(game.apply([card]))
    assert ruled_out >= 5


def chances(rules, blunder, count):
    """Positions of random play in which that blunder can be made."""
    rng, found = random.Random(1), []
    while len(found) < count:
        game = Game.new(rules, seed=rng.getrandbits(32))
        while not game.scores:
            view = game.view(game.turn)
            if len(view.trick) > 1 and blunders.is_a_chance(view, blunder):
                found.append(view)
            game = game.apply(random_move(view, rng))
    return found


@pytest.mark.parametrize(
    "rules", [PRESETS["black_maria"], Rules(values={"7C": 7, "AD": 8, "QC": 5})]
)
@pytest.mark.parametrize(
    "blunder", [blunders.overtakes_a_costly_card, blunders.wins_with_a_costly_card]
)
def test_the_expert_takes_no_costly_card_that_it_can_leave(rules, blunder):
    views = chances(rules, blunder, 25)
    assert not [view for view in views if blunder(view, *computer("expert").choose(view))]


@pytest.mark.parametrize("chooser", CHOOSERS)
def test_a_costly_card_is_taken_when_it_is_the_last_that_a_rivals_moon_needs(chooser):
    rules = Rules(values={"7C": 7}, first_lead="random", passing=False, hearts_any_time=True)
    game = set_up(
        "2C KC 2D 3D 4D 5D 6D 7D 8D 2H 3H 4H 2S",
        "QC 3C 4C 5C AD KD AH KH QH JH TH AS QS",
        "7C 6C 9D TD JD QD 5H 6H 7H 3S 4S 5S 6S",
        rules=rules,
        leader=1,
        plays="AS 3S 7S 2S  QS 4S 8S 2D  AH 5H 8H 2H  KH 6H 9H 3H  QH 7H 9S 4H  JH 5S TS 3D"
        " TH 6S JS 4D  AD 9D KS 5D  KD TD AC 6D  QC 7C 8C",
    )
    assert game.view(0).points == (0, 26, 0, 0)
    assert format_cards(CHOOSERS[chooser](game.view(0))) == "KC"


@pytest.mark.parametrize(
    "rules", [PRESETS["omnibus"], PRESETS["omnibus_ten"], Rules(values={"JD": -10, "QC": -4})]
)
@pytest.mark.parametrize("blunder", [blunders.gives_a_bonus_away, blunders.leaves_a_bonus_uncashed])
def test_the_intermediate_keeps_and_cashes_a_bonus_card(rules, blunder):
    views = chances(rules, blunder, 40)
    assert not [view for view in views if blunder(view, *computer("intermediate").choose(view))]
