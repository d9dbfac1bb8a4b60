import numpy as np

from corazones.players.engine.bits import ALL_CARDS, card_set
from corazones.players.engine.hand import HELD, PASSED
from harness.guessed_deals import sampled
from harness.samples import positions


def voids(view):
    tricks = [view.plays[at : at + 4] for at in range(0, len(view.plays), 4)]
    return {(seat, t[0][1].suit) for t in tricks for seat, card in t if card.suit != t[0][1].suit}


def test_in_1000_deals_no_played_card_is_held_voids_hold_and_passes_are_with_their_receiver():
    games = [game for game in positions(900, seed=6) if game.hand.phase == "play"][::20]
    assert sum(bool(voids(game.view(game.turn))) for game in games) > 10
    for game in games:
        view = game.view(game.turn)
        hands, gone = sampled(view, 1000)[:, HELD : HELD + 4], card_set(c for _, c in view.plays)
        assert (hands[:, view.seat] == card_set(view.hand)).all()
        assert (np.bitwise_count(hands) == [len(held) for held in game.hand.held]).all()
        assert (np.bitwise_or.reduce(hands, 1) == ALL_CARDS & ~gone).all()
        for seat, suit in voids(view):
            assert not (hands[:, seat] >> 13 * suit & 0x1FFF).any()
        given = card_set(view.passed) & ~gone
        assert (hands[:, (view.seat + view.pass_offset) % 4] & given == given).all()


def test_during_the_pass_each_rival_has_set_three_cards_aside():
    views = [g.view(g.turn) for g in positions(600, seed=7) if g.hand.phase == "pass"]
    assert views
    for view in views[::3]:
        rows, rivals = sampled(view, 20), np.arange(4) != view.seat
        held, passed = rows[:, HELD : HELD + 4], rows[:, PASSED : PASSED + 4]
        assert (np.bitwise_count(passed) == 3 * rivals).all()
        assert (np.bitwise_or.reduce(held | passed, 1) == ALL_CARDS).all()


def test_guesses_place_more_cards_rightly_than_chance_would():
    right = unseen = 0
    for game in list(positions(600, seed=8, level="expert"))[::5]:
        if game.hand.phase == "play":
            rivals = [seat for seat in range(4) if seat != game.turn]
            truth = [card_set(game.hand.held[seat]) for seat in rivals]
            hands = sampled(game.view(game.turn), 50)[:, [HELD + seat for seat in rivals]]
            right += int(np.bitwise_count(hands & truth).sum())
            unseen += int(np.bitwise_count(hands).sum())
    assert right / unseen > 0.42
