import hashlib
from collections import Counter

import pytest

from corazones import Game, Rules
from corazones.rules.cards import format_cards
from corazones.rules.deals import commitment, deal_hand, new_seed
from harness.positions import random_game


@pytest.mark.parametrize(
    ("seed", "hand", "deal", "leader"),
    [
        (
            7,
            1,
            [
                "9C KC 3D JD AD 2H 5H 6H TH AH 5S 7S 8S",
                "QC AC 7D 8D 9D QD 7H 9H 2S 4S QS KS AS",
                "2C 5C 6C JC 4D 5D TD 4H 8H QH KH 3S JS",
                "3C 4C 7C 8C TC 2D 6D KD 3H JH 6S 9S TS",
            ],
            2,
        ),
        (
            340282366920938463463374607431768211461,
            12,
            [
                "5C 7C 8C TC 2D 6D 9D JD 2H 3H 8H 5S TS",
                "6C JC KC 7D QD AD 5H 6H 7H 6S 7S 9S AS",
                "2C 4C AC 3D 4D 8D 4H JH QH KH 2S 4S QS",
                "3C 9C QC 5D TD KD 9H TH AH 3S 8S JS KS",
            ],
            0,
        ),
    ],
)
def test_the_shuffle_never_changes(seed, hand, deal, leader):
    dealt, drawn = deal_hand(seed, hand)
    assert ([format_cards(cards) for cards in dealt], drawn) == (deal, leader)


def test_the_commitment_never_changes():
    assert commitment(255, 16) == hashlib.sha256(b"corazones commitment ff 10").hexdigest()


def test_each_card_goes_to_each_seat_equally_often():
    deals = 8000
    seen = Counter(
        (seat, card)
        for hand in range(deals)
        for seat, cards in enumerate(deal_hand(1, hand)[0])
        for card in cards
    )
    chi_squared = sum((count - deals / 4) ** 2 / (deals / 4) for count in seen.values())
    # The mean is 156 and the standard deviation about 18.
    assert len(seen) == 208
    assert 100 < chi_squared < 215


def test_deals_depend_on_neither_rules_nor_play():
    one, other = random_game(Rules(), seed=9), random_game(Rules(passing=False), seed=9)
    assert one.scores != other.scores
    assert [hand.deal for hand in one.past[:4]] == [hand.deal for hand in other.past[:4]]


def test_a_secret_seed_is_long_and_new():
    assert new_seed().bit_length() >= 128
    assert Game.new().seed != Game.new().seed
