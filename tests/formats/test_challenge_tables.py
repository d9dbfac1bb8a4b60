"""Challenge links at three, five and six seats, and with partners."""

import base64
import random

import pytest

from corazones import Game, Rules
from corazones.coach.challenges import from_hand
from corazones.formats.challenge import InvalidChallenge, format_code, parse_code
from corazones.rules.game import seeded_hand
from harness.house_rules import OTHER_TABLES, mixed_rules
from harness.positions import random_positions
from tests.coach.test_challenges import signed

FIVE = "amaaaaacabscgaqaauaauv3wmm4tvt5i7batyrv4y5iaebadaeaaaaaaaxlr46l7hdlq"


def finished(rules, number):
    game = Game.set_up(seeded_hand(rules, number, number), seed=1)
    return next(it for it in random_positions(game) if it.scores)


def body_of(code):
    return base64.b32decode(code.upper() + "=" * (-len(code) % 8))[:-6]


@pytest.mark.parametrize("table", OTHER_TABLES.values(), ids=OTHER_TABLES)
def test_a_link_opens_the_same_hand_from_the_senders_seat(table):
    for number in range(1, 25):
        rules, seat = mixed_rules(random.Random(number), table=table), number % table.seats
        game = finished(rules, number)
        code = format_code(from_hand(game, number, seat, "expert"))
        opened, sent = parse_code(code), game.replay(number).turned(seat)
        hand = opened.game(seed=1).hand
        assert (hand.rules, hand.deal, hand.drawn_leader) == (rules, sent.deal, sent.drawn_leader)
        assert (hand.pass_offset, opened.score) == (sent.pass_offset, game.scores[0][seat])
        assert body_of(code)[0] == (2 if table.seats == 4 else 3)


def test_a_link_for_five_never_changes():
    challenge = from_hand(finished(Rules(seats=5, first_lead="random"), 2), 2, 0, "expert")
    assert (format_code(challenge), parse_code(FIVE)) == (FIVE, challenge)


@pytest.mark.parametrize(
    ("at", "value"),
    [(7, 5), (11, 255), (26, 0), (35, 0), (35, 6), (35, 7)],
    ids=["leader", "too many cards", "uneven deal", "no seats", "six seats", "seven seats"],
)
def test_a_well_formed_link_to_an_impossible_table_is_refused(at, value):
    body = body_of(FIVE)
    with pytest.raises(InvalidChallenge, match="challenge_mangled"):
        parse_code(signed(body[:at] + bytes([value]) + body[at + 1 :]))
