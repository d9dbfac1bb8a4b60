"""The code in a challenge link.

It is base 32, which survives chat programs and any change of case, and ends in six bytes of SHA-256
against mangling. A deal is two bits for each card's seat.

Version 2: the version, the options as one number, the target, the level with the leader, the hand,
the sender's score, the deal, the pass cycle, and then each card of `values` with its value.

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
from ..rules.options import DIRECTIONS, HAND_SIZE, SEATS, BadRule, Rules
from ..rules.scoring import possible_scores

VERSION = 2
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
}
_LAYOUT_1 = struct.Struct(">BBHBb13s")
_LAYOUT_2 = struct.Struct(">BIHBBh13s8s")
_VALUE = struct.Struct(">Bb")
_CHECK_SIZE = 6
_NOT_LETTERS = re.compile("(?:%[0-9A-Fa-f]{2}|[^0-9A-Za-z])+")
"""In an address, a space after the link arrives as %20."""
_NO_SCORE = {1: -128, 2: -32768}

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
    number = (challenge.hand_number - 1) % len(rules.pass_cycle) + 1 if rules.passing else 1
    table = level << 4 | (challenge.drawn_leader or 0)
    seats = sum(seat << 2 * card for seat, cards in enumerate(challenge.deal) for card in cards)
    options, deal = _number_of(rules), seats.to_bytes(13)
    score = _NO_SCORE[VERSION] if challenge.score is None else challenge.score
    cycle = bytes(DIRECTIONS.index(word) + 1 for word in rules.pass_cycle)
    body = _LAYOUT_2.pack(VERSION, options, rules.target, table, number, score, deal, cycle)
    for name, value in rules.values.items():
        body += _VALUE.pack(Card.parse(name), value)
    return base64.b32encode(body + _check(body)).decode("ascii").lower().rstrip("=")


def parse_code(code: str) -> Challenge:
    body = _checked_body(code)
    if body[0] > VERSION:
        raise InvalidChallenge("challenge_later_version")
    try:
        rules, table, number, score, packed = {1: _parse_1, 2: _parse_2}[body[0]](body)
        level = _LEVELS[table >> 4]
    except (struct.error, BadRule, LookupError):
        raise InvalidChallenge("challenge_mangled") from None
    seats, scored = int.from_bytes(packed), score != _NO_SCORE[body[0]]
    deal = tuple(tuple(c for c in DECK if seats >> 2 * c & 3 == seat) for seat in range(SEATS))
    # A link of version 1 may have any score that is possible with the jack, whatever its rules.
    possible = possible_scores(Rules(jack_of_diamonds=True) if body[0] == 1 else rules)
    if (scored and score not in possible) or not number or {*map(len, deal)} != {HAND_SIZE}:
        raise InvalidChallenge("challenge_mangled")
    leader = table & 3 if rules.leader_known_at_the_deal else None
    return Challenge(rules, number, deal, leader, level, score if scored else None)


def _parse_1(body: bytes) -> tuple[Rules, int, int, int, bytes]:
    _, options, target, table, score, deal = _LAYOUT_1.unpack(body)
    rules = Rules(target=target, **_chosen(options, _OPTIONS_1))
    return rules, table, (table >> 2 & 3) + 1, score, deal


def _parse_2(body: bytes) -> tuple[Rules, int, int, int, bytes]:
    _, options, target, table, number, score, deal, cycle = _LAYOUT_2.unpack_from(body)
    rules = Rules(
        target=target,
        pass_cycle=[DIRECTIONS[word - 1] for word in cycle if word],
        values={DECK[c].name: value for c, value in _VALUE.iter_unpack(body[_LAYOUT_2.size :])},
        **_chosen(options, _OPTIONS_2),
    )
    return rules, table, number, score, deal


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
