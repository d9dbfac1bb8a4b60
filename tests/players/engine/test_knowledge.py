"""The engine's own copy of what a seat knows, held to `SeatKnowledge` under mixed house rules."""

from itertools import combinations

from corazones.knowledge.seat import SeatKnowledge
from corazones.players.engine import hand as engine
from corazones.players.engine.bits import card_set
from corazones.rules.cards import QUEEN_OF_SPADES

from ..positions import ANY_TABLE, twin_positions


def plays(hands):
    """Each position of the play, as a game, as its mover's knowledge and as a row."""
    for number in range(ANY_TABLE, ANY_TABLE + hands):
        for game, row in twin_positions(number):
            if not game.scores and game.hand.phase == "play":
                yield game, SeatKnowledge(game.view(game.turn)), row


def test_a_seat_never_rules_out_a_card_that_a_rival_holds_nor_knows_less_than_the_engine():
    for game, knowledge, row in plays(300):
        for rival in knowledge.other_seats:
            assert {*game.hand.held[rival]} <= knowledge.possible[rival]
            assert not card_set(knowledge.possible[rival]) & ~engine.may_hold(row, rival)


def test_the_engine_finds_the_same_cards_equivalent_except_those_with_a_value_of_their_own():
    equivalent = kept_apart = 0
    for game, knowledge, row in plays(100):
        scores = game.rules.scores
        for pair in combinations(knowledge.legal, 2):
            special = QUEEN_OF_SPADES in pair or any(scores[card] != card.points for card in pair)
            expected = knowledge.equivalent(*pair)
            assert engine.all_equivalent(row, card_set(pair)) == (expected and not special)
            equivalent += expected and not special
            kept_apart += expected and special
    assert equivalent > 1000
    assert kept_apart > 10


def test_the_engine_finds_a_whole_choice_equivalent_only_if_the_seat_does():
    runs = 0
    for _, knowledge, row in plays(100):
        first, *others = knowledge.legal
        if engine.all_equivalent(row, engine.legal(row)):
            assert all(knowledge.equivalent(first, card) for card in others)
            runs += len(others) > 1
    assert runs > 20
