"""The heuristics and the guard at three, five and six seats, and with partners."""

import random

import pytest

from benchmarks.strength.tables import SERIES, margin_of
from corazones import Game, Rules, computer
from corazones.knowledge.seat import SeatKnowledge
from corazones.players.guard.game_end import by_sure_endings
from corazones.players.guard.moon import sure_stops, threatening
from corazones.players.guard.own_moon import moon_is_sure_to_lose
from corazones.rules.presets import CLOSE_LEVELS
from harness.house_rules import OTHER_TABLES, lopsided_game, mixed_rules
from harness.positions import cards, random_positions

from .test_guard import may_be_saved


def games(table, count):
    for seed in range(count):
        rng = random.Random(seed)
        yield seed, lopsided_game(mixed_rules(rng, table=OTHER_TABLES[table]), rng)


def turns(game, seed):
    for position in random_positions(game, seed):
        if position.scores:
            return
        if position.hand.phase == "play":
            yield position


@pytest.mark.parametrize("table", OTHER_TABLES)
def test_every_move_is_legal_under_mixed_options(table):
    players = computer("beginner"), computer("intermediate")
    for seed, game in games(table, 8):
        while not game.scores:
            view = game.view(game.turn)
            move = players[(seed + game.turn // 2) % 2].choose(view)
            assert {*move} <= {*view.legal}, seed
            game = game.apply(move)


def may_slip(game, seat):
    if game.scores:
        return game.winners != game.rules.side(seat)
    return any(may_slip(game.apply((card,)), seat) for card in game.hand.legal)


@pytest.mark.parametrize("table", OTHER_TABLES)
def test_the_guard_rules_a_card_out_only_if_it_must_lose_or_another_must_win(table):
    ruled_out = 0
    for seed, start in games(table, 50):
        for game in turns(start, seed):
            left, legal = len(game.rules.deck) - len(game.hand.plays), game.hand.legal
            if left > game.rules.seats + 5 or len(legal) < 2:
                continue
            kept = by_sure_endings(SeatKnowledge(game.view(game.turn)), legal)
            for card in {*legal} - {*kept}:
                ruled_out += 1
                lost = not may_be_saved(game.apply([card]), game.turn)
                assert lost or not any(may_slip(game.apply([it]), game.turn) for it in kept), seed
    assert ruled_out >= 3


def ends_the_moon(hand, shooter):
    """However the rest of the trick is played, on the real deal."""
    if hand.trick:
        return all(ends_the_moon(hand.play(card), shooter) for card in hand.legal)
    trick = hand.tricks[-1]
    return hand.rules.points(trick.cards) > 0 and trick.winner not in hand.rules.side(shooter)


@pytest.mark.parametrize("table", OTHER_TABLES)
def test_a_sure_stop_does_stop_a_rival_sides_moon(table):
    stops = 0
    for seed, start in games(table, 20):
        for game in turns(start, seed):
            knowledge = SeatKnowledge(game.view(game.turn))
            if len(knowledge.behind) < 3 and (shooter := threatening(knowledge)) is not None:
                assert shooter in knowledge.rivals
                for card in sure_stops(knowledge, shooter, knowledge.legal)[:1]:
                    stops += 1
                    assert ends_the_moon(game.hand.play(card), shooter), seed
    assert stops >= 5


@pytest.mark.parametrize(
    ("table", "totals", "loses"),
    [
        ("three", (45, 15, 85), True),
        ("three", (41, 15, 85), False),
        ("five", (45, 30, 85, 15, 50), True),
        ("six", (45, 30, 30, 15, 50, 73), False),
        ("six", (45, 30, 30, 15, 50, 74), True),
        ("partners", (99, 74, 99, 74), False),
    ],
)
def test_whether_a_moon_is_sure_to_lose(table, totals, loses):
    view = lopsided_game(OTHER_TABLES[table], random.Random(1)).view(0)._replace(totals=totals)
    assert moon_is_sure_to_lose(SeatKnowledge(view)) == loses


@pytest.mark.parametrize(("first_lead", "passed"), [("two_of_clubs", True), ("any_club", False)])
def test_at_six_seats_the_lowest_club_is_passed_if_it_would_have_to_be_led(first_lead, passed):
    hand = cards("4C 6C 8C TD KD 3S 4S 9S")
    view = Game.new(Rules(seats=6, first_lead=first_lead), seed=1).view(0)
    chosen = computer("intermediate").choose(view._replace(hand=hand, legal=hand))
    assert (hand[0] in chosen) == passed


@pytest.mark.parametrize(("table", "level"), SERIES)
def test_a_level_is_called_close_unless_its_match_shows_it_clearly_stronger(table, level):
    series = SERIES[table, level]
    assert len(series.read()) == series.deals, "Run python -m benchmarks.strength.tables --play"
    margin, error = margin_of(table, level)
    assert (level in CLOSE_LEVELS.get(table, ())) != (margin > 2 * error)


@pytest.mark.parametrize("table", OTHER_TABLES)
def test_the_stored_match_is_the_present_intermediates(table):
    series = SERIES[table, "intermediate"]
    for deal in range(4):
        assert series.play(deal) == pytest.approx(series.read()[deal], abs=0.01)


@pytest.mark.parametrize("table", OTHER_TABLES)
def test_the_intermediate_leads_the_beginner_by_a_point_a_hand(table):
    margin, error = margin_of(table, "intermediate")
    assert margin >= 1
    assert error < 0.3
