"""One hand to play again: a friend's link, the hand of the day, or a retry.

None holds a seed, so none tells anything of its game's other deals.
"""

from datetime import date

from ..formats.challenge import Challenge, InvalidChallenge, make_code, parse_code
from ..rules.deals import deal_hand
from ..rules.game import Game
from ..rules.levels import Level
from ..rules.options import SEATS, STANDARD
from .finished import finished_hand
from .redealt import REDEALT

__all__ = [
    "Challenge",
    "InvalidChallenge",
    "daily_deal",
    "from_hand",
    "hand_of_the_day",
    "make_code",
    "parse_code",
    "retry",
]

DAILY_LEVEL: Level = "expert"
PASS_CYCLE = 4


def from_hand(game: Game, hand_number: int, seat: int, level: Level) -> Challenge:
    hand = finished_hand(game, hand_number)
    leader = None if hand.drawn_leader is None else (hand.drawn_leader - seat) % SEATS
    deal, number = hand.deal[seat:] + hand.deal[:seat], (hand_number - 1) % PASS_CYCLE + 1
    return Challenge(hand.rules, number, deal, leader, level, hand.scores[seat])


def hand_of_the_day(day: date) -> Challenge:
    """The same for everyone, on any server and with none."""
    return daily_deal(day, REDEALT.get(day.isoformat(), 0))


def daily_deal(day: date, redeals: int) -> Challenge:
    name = f"hand of the day {day.isoformat()}" + "+" * redeals
    deal, _ = deal_hand(int.from_bytes(name.encode("ascii")), 1)
    return Challenge(STANDARD, day.toordinal() % PASS_CYCLE + 1, deal, None, DAILY_LEVEL, None)


def retry(game: Game, hand_number: int, move: int, seat: int, seed: int) -> Game:
    """A finished hand just before one of the seat's moves, with its totals and a fresh seed."""
    if not 0 <= move < len(finished_hand(game, hand_number).record.moves):
        raise InvalidChallenge("not_your_move")
    position = game.position(hand_number, move)
    if position.turn != seat:
        raise InvalidChallenge("not_your_move")
    return Game.set_up(position.hand, seed=seed, totals=position.totals)
