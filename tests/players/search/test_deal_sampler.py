from collections import defaultdict

import numpy as np
import pytest

from corazones.players.engine.bits import card_set
from corazones.players.engine.hand import HELD, PASSED, may_hold
from corazones.players.engine.rows import seen_row
from harness.guessed_deals import sampled
from harness.house_rules import OTHER_TABLES, any_rules
from harness.samples import positions, random_rules

BOTH = pytest.mark.parametrize("draw", [random_rules, any_rules])


def voids(view):
    tricks = [*(trick.plays for trick in view.tricks), view.trick]
    return {(seat, t[0][1].suit) for t in tricks for seat, card in t if card.suit != t[0][1].suit}


@BOTH
def test_in_1000_deals_no_played_card_is_held_voids_hold_and_passes_are_with_their_receiver(draw):
    games = [it for it in positions(900, seed=6, draw_rules=draw) if it.hand.phase == "play"][::20]
    assert sum(bool(voids(game.view(game.turn))) for game in games) > 10
    for game in games:
        view = game.view(game.turn)
        seats, gone = view.rules.seats, card_set(card for _, card in view.plays)
        hands = sampled(view, 1000)[:, HELD : HELD + seats]
        assert (hands[:, view.seat] == card_set(view.hand)).all()
        assert (np.bitwise_count(hands) == [len(held) for held in game.hand.held]).all()
        assert (np.bitwise_or.reduce(hands, 1) == card_set(view.rules.deck) & ~gone).all()
        for seat, suit in voids(view):
            assert not (hands[:, seat] >> 13 * suit & 0x1FFF).any()
        given = card_set(view.passed) & ~gone
        assert (hands[:, (view.seat + view.pass_offset) % seats] & given == given).all()


@BOTH
def test_during_the_pass_each_rival_has_set_its_cards_aside(draw):
    games = positions(600, seed=7, draw_rules=draw)
    views = [game.view(game.turn) for game in games if game.hand.phase == "pass"]
    assert views
    for view in views[::3]:
        seats = view.rules.seats
        rows, rivals = sampled(view, 20), np.arange(seats) != view.seat
        held, passed = rows[:, HELD : HELD + seats], rows[:, PASSED : PASSED + seats]
        assert (np.bitwise_count(passed) == view.rules.pass_size * rivals).all()
        assert (np.bitwise_or.reduce(held | passed, 1) == card_set(view.rules.deck)).all()


@pytest.mark.parametrize("rules", OTHER_TABLES.values(), ids=OTHER_TABLES)
def test_without_the_guesser_cards_that_the_same_seats_may_hold_are_dealt_alike(rules):
    games, gaps = positions(200, seed=2, draw_rules=lambda _: rules), []
    for game in [it for it in games if it.hand.phase == "play"][::12]:
        view = game.view(game.turn)
        row, hands = seen_row(view), sampled(view, 1000)[:, HELD : HELD + rules.seats]
        alike = defaultdict(list)
        for card in view.unseen:
            holders = tuple(may_hold(row, seat) >> card & 1 for seat in range(rules.seats))
            alike[holders].append((hands >> card & 1).mean(0))
        gaps.append(max(np.ptp(chances, 0).max() for chances in alike.values()))
    assert np.mean(gaps) < 0.09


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
