from corazones import Game, Rules
from corazones.coach.position import position
from corazones.rules.cards import card_names
from harness.samples import played_hands

GAME = played_hands(Game.new(Rules(jack_of_diamonds=True), seed=3), hands=1)
MOVES = len(GAME.record(1).moves)
PASSES = 4


def test_a_position_agrees_with_the_hand_at_every_card():
    for move in range(PASSES, MOVES):
        game = GAME.position(1, move)
        shown, hand = position(game.view(0)), game.hand
        assert shown.hand == card_names(hand.held[0])
        assert shown.held == [len(cards) for cards in hand.held]
        assert shown.tricks_won == [len(cards) // 4 for cards in hand.taken]
        assert shown.points == [game.rules.points(cards) for cards in hand.taken]
        assert [sorted(cards) for cards in shown.taken] == [
            sorted(card.name for card in cards if card.points) for cards in hand.taken
        ]
        assert (shown.turn, shown.hearts_broken) == (hand.turn, hand.hearts_broken)


def test_bonus_cards_count_only_when_asked_for():
    view = GAME._replace(hand=GAME.replay(1)).view(0)
    assert sum(position(view).points) == 26
    assert sum(position(view, with_bonuses=True).points) == 16
    assert not any("JD" in cards for cards in position(view).taken)
    assert any("JD" in cards for cards in position(view, with_bonuses=True).taken)
