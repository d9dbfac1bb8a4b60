"""One hand to play again: a friend's link, the hand of the day, or a retry.

A challenge holds no seed, so it tells nothing of its game's other deals.
"""

from datetime import date
from threading import Lock

from ..formats.challenge import Challenge, InvalidChallenge
from ..rules.deals import deal_hand
from ..rules.game import Game
from ..rules.levels import Level
from ..rules.options import STANDARD
from .finished import before_move, finished_hand
from .redealt import REDEALT

DAILY_LEVEL: Level = "expert"

_PARS_KEPT = 4
"""It is at most three dates at once around the world."""
_pars: dict[date, float] = {}
_working_out_par = Lock()


def from_hand(game: Game, hand_number: int, seat: int, level: Level) -> Challenge:
    hand = finished_hand(game, hand_number)
    rules, turned = hand.rules, hand.turned(seat)
    number = (hand_number - 1) % len(rules.directions) + 1
    # The friend starts from totals of 0, which some house rules score by.
    score = hand._replace(totals=rules.no_scores).scores[seat]
    return Challenge(rules, number, turned.deal, turned.drawn_leader, level, score)


def hand_of_the_day(day: date) -> Challenge:
    """The hand is the same for everyone, on any server and with none."""
    return daily_deal(day, REDEALT.get(day.isoformat(), 0))


def daily_deal(day: date, redeals: int) -> Challenge:
    name = f"hand of the day {day.isoformat()}" + "+" * redeals
    deal, _ = deal_hand(int.from_bytes(name.encode("ascii")), 1)
    number = day.toordinal() % len(STANDARD.pass_cycle) + 1
    return Challenge(STANDARD, number, deal, None, DAILY_LEVEL, None)


def daily_par(day: date) -> float:
    """It is the same for everyone, so a process works it out once."""
    if (known := known_daily_par(day)) is not None:
        return known
    from ..players.par import par

    with _working_out_par:
        if day not in _pars:
            hand = hand_of_the_day(day)
            _pars[day] = round(par(hand.deal, hand.rules, hand.hand_number)[0], 1)
            if len(_pars) > _PARS_KEPT:
                del _pars[next(iter(_pars))]
        return _pars[day]


def known_daily_par(day: date) -> float | None:
    """None unless `daily_par` has it already."""
    return _pars.get(day)


def retry(game: Game, hand_number: int, move: int, seat: int, seed: int) -> Game:
    """A finished hand just before one of the seat's moves, with its totals and a fresh seed."""
    if (position := before_move(game, hand_number, move, seat)) is None:
        raise InvalidChallenge("not_your_move")
    return Game.set_up(position.hand, seed=seed, totals=position.totals)
