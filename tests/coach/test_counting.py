import json
import re
from dataclasses import asdict

from corazones import Rules
from corazones.coach.counting import count
from corazones.knowledge.seat import SeatKnowledge
from corazones.rules.presets import PRESETS
from harness.guessed_hands import guess_hands
from harness.positions import cards, set_up
from harness.samples import positions

NO_SPADES = "3C 4C 5C 6C 2D 3D 4D 5D 6D 2H 3H 4H 5H"


def whereabouts(game, name, seat=0):
    places = {one.rank + one.suit: (one.place, one.seats) for one in count(game.view(seat)).watched}
    return places.get(name)


def test_nothing_that_is_counted_is_false():
    for game in positions(3000, seed=1):
        held = game.hand.held
        for seat in range(4 * (game.hand.phase == "play")):
            knowledge = SeatKnowledge(game.view(seat))
            assert all(set(held[rival]) <= knowledge.possible[rival] for rival in knowledge.rivals)
            assert knowledge.held == tuple(map(len, held))


def test_a_guessed_deal_fits_all_that_was_seen():
    for guess, game in enumerate(positions(1000, seed=2)):
        view = game.view(game.turn)
        hands, knowledge = guess_hands(SeatKnowledge(view), guess % 256), SeatKnowledge(view)
        assert sorted(card for rival in knowledge.rivals for card in hands[rival]) == list(
            view.unseen
        )
        assert all(set(hands[rival]) <= knowledge.possible[rival] for rival in knowledge.rivals)
        assert tuple(map(len, hands)) == knowledge.held


def test_a_discard_shows_a_void_and_narrows_down_the_queen():
    game = set_up("2S AS", NO_SPADES, "3S QS", "4S", leader=0, plays="2S 3C 3S 4S")
    assert count(game.view(0)).suits[3].void == [1]
    assert whereabouts(game, "QS") == ("out", [2, 3])
    assert whereabouts(game, "QS", seat=2) == ("mine", [])


def test_a_passed_queen_is_with_her_receiver():
    game = set_up("QS KS AS", hand=2, moves=["QS KS AS"])
    while game.hand.phase == "pass":
        game = game.apply(game.view(game.turn).hand[:3])
    assert whereabouts(game, "QS") == ("out", [3])


def test_an_early_heart_lead_shows_a_hand_of_hearts():
    hearts = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH"
    game = set_up("", hearts, leader=1, plays="2H")
    assert SeatKnowledge(game.view(0)).possible[1] == set(cards(hearts)[1:])


def test_the_jack_is_followed_only_when_it_scores():
    assert whereabouts(set_up("JD"), "JD") is None
    assert whereabouts(set_up("JD", rules=Rules(jack_of_diamonds=True)), "JD") == ("mine", [])


def test_each_dear_card_and_each_bonus_card_of_the_rules_is_watched():
    def watched(rules):
        counted = count(set_up("KS TD", rules=rules, leader=0).view(0))
        return [(one.rank + one.suit, one.points) for one in counted.watched], counted.watched

    maria, places = watched(PRESETS["black_maria"])
    assert (maria, places[1].place) == ([("QS", 13), ("KS", 10), ("AS", 7)], "mine")
    assert watched(Rules(first_lead="random", values={"QS": 0, "TD": -10}))[0] == [("TD", -10)]


def test_the_count_lists_unseen_ranks_and_names_no_card():
    counted = count(set_up(NO_SPADES).view(0))
    assert counted.suits[0].ranks == list("AKQJT9872")
    assert not re.search(r"\b[2-9TJQKA][CDHS]\b", json.dumps(asdict(counted)))
