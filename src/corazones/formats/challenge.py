"""The code in a challenge link.

It is base 32, which survives chat programs and any change of case, and ends in six bytes of SHA-256
against mangling. A deal is one number, in which each card of the deck has its seat as a digit.

Version 3, for three, five or six seats: as version 2, with a longer deal, and the number of seats
after the pass cycle.

Version 2, for four seats: the version, the options as one number, the target, the level with the
leader, the hand, the sender's score, the deal, the pass cycle, and then each card of `values` with
its value.

Version 1, which is only read: the version, the options as bits, the target, the level with the hand
and the leader, the score, and the deal.
"""

import base64
import hashlib
import re
import struct
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from ..rules.cards import DECK, Card
from ..rules.deals import Deal
from ..rules.game import Game
from ..rules.hand import Hand
from ..rules.levels import Level
from ..rules.options import DIRECTIONS, STANDARD, BadRule, Rules
from ..rules.scoring import possible_scores

VERSION = 3
MAX_CODE_LENGTH = 400

_Options = dict[str, tuple[Any, ...]]

# Links outlive releases: never reorder these. A new option goes at the end of version 2's.
_LEVELS: tuple[Level, ...] = ("beginner", "intermediate", "expert", "master")
_OPTIONS_1: _Options = {
    "passing": (True, False),
    "first_lead": ("two_of_clubs", "random"),
    "points_on_first_trick": (False, True),
    "moon": ("add", "subtract"),
    "queen_breaks_hearts": (False, True),
    "queen_locked": (False, True),
    "jack_of_diamonds": (False, True),
    "tie": ("share", "play_on"),
}
_OPTIONS_2: _Options = _OPTIONS_1 | {
    "first_lead": ("two_of_clubs", "random", "any_club", "rotating"),
    "moon": ("add", "subtract", "best"),
    "pass_size": (3, 2, 4, 5),
    "hearts_any_time": (False, True),
    "sun": (False, True),
    "no_trick_bonus": (False, True),
    "exact_target_halves": (False, True),
    "partners": (False, True),
}
_LAYOUT_1 = struct.Struct(">BBHBb13s")
_LAYOUT_2 = struct.Struct(">BIHBBh13s8s")
_LAYOUT_3 = struct.Struct(">BIHBBh16s8sB")
_VALUE = struct.Struct(">Bb")
_CHECK_SIZE = 6
_NOT_LETTERS = re.compile("(?:%[0-9A-Fa-f]{2}|[^0-9A-Za-z])+")
"""In an address, a space after the link arrives as %20."""
_NO_SCORE = {1: -128, 2: -32768, 3: -32768}

ChallengeProblem = Literal["challenge_mangled", "challenge_later_version", "not_your_move"]


class InvalidChallenge(ValueError):
    def __init__(self, reason: ChallengeProblem) -> None:
        super().__init__(reason)
        self.reason = reason
        self.arguments: dict[str, str | int] = {}


@dataclass(frozen=True, repr=False)
class Challenge:
    """A deal to be played from seat 0."""

    rules: Rules
    hand_number: int
    """Within the pass cycle: it only sets the direction of the pass."""
    deal: Deal
    drawn_leader: int | None
    level: Level
    score: int | None
    """The score to beat; the hand of the day has only par."""

    def game(self, seed: int) -> Game:
        """A game that opens on this deal. The host gives it a fresh seed, and ends it there."""
        hand = Hand.dealt(self.rules, self.hand_number, self.deal, self.drawn_leader)
        return Game.set_up(hand, seed=seed)


def format_code(challenge: Challenge) -> str:
    rules, level = challenge.rules.simplest, _LEVELS.index(challenge.level)
    number = (challenge.hand_number - 1) % len(rules.directions) + 1 if rules.passing else 1
    table = level << 4 | (challenge.drawn_leader or 0)
    score = _NO_SCORE[VERSION] if challenge.score is None else challenge.score
    cycle = bytes(DIRECTIONS.index(word) + 1 for word in rules.pass_cycle)
    about = _number_of(rules), rules.target, table, number, score
    deal = _deal_to_number(challenge.deal, rules)
    if rules.seats == STANDARD.seats:
        body = _LAYOUT_2.pack(2, *about, deal.to_bytes(13), cycle)
    else:
        body = _LAYOUT_3.pack(3, *about, deal.to_bytes(16), cycle, rules.seats)
    for name, value in rules.values.items():
        body += _VALUE.pack(Card.parse(name), value)
    return base64.b32encode(body + _check(body)).decode("ascii").lower().rstrip("=")


def parse_code(code: str) -> Challenge:
    body = _checked_body(code)
    if body[0] > VERSION:
        raise InvalidChallenge("challenge_later_version")
    try:
        rules, table, number, score, packed = _PARSERS[body[0]](body)
        level = _LEVELS[table >> 4]
    except (struct.error, BadRule, LookupError):
        raise InvalidChallenge("challenge_mangled") from None
    deal, scored = _parse_deal(int.from_bytes(packed), rules), score != _NO_SCORE[body[0]]
    leader = table & (15 if body[0] == 3 else 3) if rules.leader_known_at_the_deal else None
    # A link of version 1 may have any score that is possible with the jack, whatever its rules.
    possible = possible_scores(Rules(jack_of_diamonds=True) if body[0] == 1 else rules)
    if (scored and score not in possible) or not number or (leader or 0) >= rules.seats:
        raise InvalidChallenge("challenge_mangled")
    return Challenge(rules, number, deal, leader, level, score if scored else None)


def _parse_1(body: bytes) -> tuple[Rules, int, int, int, bytes]:
    _, options, target, table, score, deal = _LAYOUT_1.unpack(body)
    rules = Rules(target=target, **_chosen(options, _OPTIONS_1))
    return rules, table, (table >> 2 & 3) + 1, score, deal


def _parse_2(body: bytes) -> tuple[Rules, int, int, int, bytes]:
    _, options, target, table, number, score, deal, cycle = _LAYOUT_2.unpack_from(body)
    rules = _parse_rules(options, target, cycle, body[_LAYOUT_2.size :], STANDARD.seats)
    return rules, table, number, score, deal


def _parse_3(body: bytes) -> tuple[Rules, int, int, int, bytes]:
    _, options, target, table, number, score, deal, cycle, seats = _LAYOUT_3.unpack_from(body)
    rules = _parse_rules(options, target, cycle, body[_LAYOUT_3.size :], seats)
    return rules, table, number, score, deal


_PARSERS = {1: _parse_1, 2: _parse_2, 3: _parse_3}


def _parse_rules(options: int, target: int, cycle: bytes, values: bytes, seats: int) -> Rules:
    return Rules(
        target=target,
        pass_cycle=[DIRECTIONS[word - 1] for word in cycle if word],
        values={DECK[card].name: value for card, value in _VALUE.iter_unpack(values)},
        seats=seats,
        **_chosen(options, _OPTIONS_2),
    )


def _deal_to_number(deal: Deal, rules: Rules) -> int:
    """The first card of the deck is the lowest digit."""
    holder = {card: seat for seat, cards in enumerate(deal) for card in cards}
    number = 0
    for card in reversed(rules.deck):
        number = number * rules.seats + holder[card]
    return number


def _parse_deal(number: int, rules: Rules) -> Deal:
    hands: list[list[Card]] = [[] for _ in range(rules.seats)]
    for card in rules.deck:
        number, seat = divmod(number, rules.seats)
        hands[seat].append(card)
    if number or {*map(len, hands)} != {rules.hand_size}:
        raise InvalidChallenge("challenge_mangled")
    return tuple(map(tuple, hands))


def _number_of(rules: Rules) -> int:
    """Each option is a digit, the first one lowest."""
    number = 0
    for name, values in reversed(_OPTIONS_2.items()):
        number = number * len(values) + values.index(getattr(rules, name))
    return number


def _chosen(number: int, options: _Options) -> dict[str, Any]:
    chosen = {}
    for name, values in options.items():
        number, digit = divmod(number, len(values))
        chosen[name] = values[digit]
    if number:
        raise InvalidChallenge("challenge_later_version")
    return chosen


def _checked_body(code: str) -> bytes:
    """A link may come broken over lines, and with punctuation or a message after it."""
    letters = ""
    for word in _NOT_LETTERS.split(code[:MAX_CODE_LENGTH]):
        letters += word
        with suppress(ValueError):
            data = base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
            body = data[:-_CHECK_SIZE]
            if body and data[-_CHECK_SIZE:] == _check(body):
                return body
    raise InvalidChallenge("challenge_mangled")


def _check(body: bytes) -> bytes:
    return hashlib.sha256(body).digest()[:_CHECK_SIZE]
