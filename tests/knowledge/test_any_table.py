"""What a seat is sure of at every table, held to what then happens on the real deal."""

import random
from functools import cache
from itertools import islice

import pytest

from corazones import Game, Rules
from corazones.knowledge import certainties, endings
from corazones.knowledge.deals import possible_deals
from corazones.knowledge.seat import SeatKnowledge
from corazones.rules.scoring import add_scores
from harness.house_rules import OTHER_TABLES, lopsided_game, mixed_rules
from harness.positions import cards, random_positions, set_up


@cache
def turns(table):
    """Turns of random hands: what the seat knew, the card that it played, and the finished hand."""
    found = []
    for seed in range(40):
        rng = random.Random(seed)
        game = lopsided_game(mixed_rules(rng, table=OTHER_TABLES[table]), rng)
        *games, last = islice(random_positions(game, seed), 1 + len(game.rules.deck) + passes(game))
        hand = last.replay(game.start.hand)
        for before in games[passes(game) + seed % 5 :: 5]:
            _, card = hand.plays[len(before.hand.plays)]
            found.append((SeatKnowledge(before.view(before.turn)), card, hand))
    return found


def passes(game):
    return game.rules.seats * (game.hand.phase == "pass")


def within(totals, ending):
    bounds = zip(ending.low, totals, ending.high, strict=True)
    return all(low <= total <= high for low, total, high in bounds)


@pytest.mark.parametrize("table", OTHER_TABLES)
def test_what_a_card_is_sure_to_do_it_does(table):
    for knowledge, card, hand in turns(table):
        rules = hand.rules
        trick = hand.tricks[len(knowledge.view.tricks)]
        assert certainties.sure_taker(knowledge, card) in (None, trick.winner)
        assert certainties.sure_side(knowledge, card) in (None, rules.side(trick.winner)[0])
        assert certainties.trick_points(knowledge, card) <= rules.points(trick.cards)
        assert certainties.moon_possible(knowledge, card) or hand.hand_score.shooter is None
        left = certainties.cards_left(knowledge.view)
        assert certainties.points_left(knowledge) == rules.points(left)


@pytest.mark.parametrize("table", OTHER_TABLES)
def test_the_real_ending_is_among_the_possible_ones_and_a_certain_winner_wins(table):
    moons = named = 0
    for knowledge, card, hand in turns(table):
        view, shooter = knowledge.view, hand.hand_score.shooter
        totals = add_scores(view.totals, hand.scores)
        after = Game.set_up(hand, seed=1, totals=view.totals)
        assert endings.wins(view, totals) == (after.winners == knowledge.side)
        assert endings.loses(view, totals) == (after.over and view.seat not in after.winners)
        possible = []
        for piles in endings.piles_after(knowledge, card):
            if shooter is not None:
                possible += endings.by_a_moon(view, piles, view.rules.side(shooter)[-1])
            elif after.over:
                possible += endings.game_over_with_no_moon(view, piles)
            else:
                possible += endings.with_no_moon(view, piles)
        assert any(within(totals, ending) for ending in possible)
        moons += shooter is not None
        if after.over and (winner := endings.winner(possible, view.seat)) != "open":
            named += 1
            if winner == "lost":
                assert view.seat not in after.winners
            elif winner == "tie":
                assert len(after.winners) > len(knowledge.side)
            else:
                assert after.winners == view.rules.side(winner)
    assert moons > 5
    assert named > 20


@pytest.mark.parametrize("table", OTHER_TABLES)
def test_a_deal_is_found_for_every_view_and_late_the_true_one_is_among_them(table):
    for knowledge, _, hand in turns(table)[::4]:
        hands = next(possible_deals(knowledge))
        for seat in knowledge.other_seats:
            assert len(hands[seat]) == knowledge.held[seat]
            assert {*hands[seat]} <= knowledge.possible[seat]
        if len(knowledge.unseen) <= 6:
            true = {play for play in hand.plays if play[1] in knowledge.unseen}
            assert true in [
                {(seat, card) for seat, held in enumerate(deal) for card in held}
                for deal in possible_deals(knowledge)
            ]


def test_a_trick_is_sure_to_be_the_sides_though_either_partner_may_take_it():
    game = set_up(
        "AC KC 9D 5D 4D 3D 2D 2S 3S 4S 5S 6S 7S",
        "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH",
        "2C 3C 4C 5C AD KD QD JD TD 8D 7D 6D 8S",
        rules=Rules(partners=True, first_lead="random", points_on_first_trick=True),
        leader=0,
        plays="2D 2H 6D 6C  2C 7C AC 3H",
    )
    knowledge, (nine,) = SeatKnowledge(game.view(0)), cards("9D")
    assert (certainties.sure_taker(knowledge, nine), certainties.sure_side(knowledge, nine)) == (
        None,
        0,
    )
    assert (knowledge.shooter, certainties.points_left(knowledge)) == (0, 24)
    assert certainties.moon_possible(knowledge, nine)
