"""The code in a challenge link.

It is 25 bytes in base 32, which survives chat programs and any change of case: the version, the
rule options as bits, the target, the level with the pass and the leader, the sender's score, two
bits for each card's seat, and six bytes of SHA-256 against mangling.
"""

import base64
import hashlib
import struct
from dataclasses import dataclass
from typing import Any, Literal

from ..rules.cards import DECK
from ..rules.deals import Deal
from ..rules.game import Game
from ..rules.hand import Hand
from ..rules.levels import Level
from ..rules.options import HAND_SIZE, SEATS, BadRule, Rules
from ..rules.scoring import ALL_POINTS, JACK_POINTS

VERSION = 1
MAX_CODE_LENGTH = 400

# Links outlive releases: never reorder these.
_LEVELS: tuple[Level, ...] = ("beginner", "intermediate", "expert", "master")
_SWITCHES: dict[str, tuple[Any, Any]] = {
    "passing": (True, False),
    "first_lead": ("two_of_clubs", "random"),
    "points_on_first_trick": (False, True),
    "moon": ("add", "subtract"),
    "queen_breaks_hearts": (False, True),
    "queen_locked": (False, True),
    "jack_of_diamonds": (False, True),
    "tie": ("share", "play_on"),
}
_LAYOUT = struct.Struct(">BBHBb13s")
_CHECK_SIZE = 6
_NO_SCORE = -128

ChallengeProblem = Literal["challenge_mangled", "challenge_later_version", "not_your_move"]
_SENTENCES: dict[ChallengeProblem, str] = {
    "challenge_mangled": "The challenge link is incomplete or was changed.",
    "challenge_later_version": "The challenge link needs a later Corazones.",
    "not_your_move": "A retry starts at one of the player's own moves.",
}


class InvalidChallenge(ValueError):
    def __init__(self, reason: ChallengeProblem) -> None:
        super().__init__(reason)
        self.reason = reason
        self.arguments: dict[str, str | int] = {}

    def __str__(self) -> str:
        return _SENTENCES[self.reason]


@dataclass(frozen=True, repr=False)
class Challenge:
    """A deal to be played from seat 0."""

    rules: Rules
    hand_number: int
    """From 1 to 4: it only sets the direction of the pass."""
    deal: Deal
    drawn_leader: int | None
    level: Level
    score: int | None
    """The score to beat; the hand of the day has only par."""

    def game(self, seed: int) -> Game:
        """A game that opens on this deal. The host gives it a fresh seed, and ends it there."""
        hand = Hand.dealt(self.rules, self.hand_number, self.deal, self.drawn_leader)
        return Game.set_up(hand, seed=seed)


def make_code(challenge: Challenge) -> str:
    rules = challenge.rules
    switches = sum(
        values.index(getattr(rules, name)) << bit
        for bit, (name, values) in enumerate(_SWITCHES.items())
    )
    table = _LEVELS.index(challenge.level) << 4 | challenge.hand_number - 1 << 2
    table |= challenge.drawn_leader or 0
    seats = sum(seat << 2 * card for seat, cards in enumerate(challenge.deal) for card in cards)
    score = _NO_SCORE if challenge.score is None else challenge.score
    body = _LAYOUT.pack(VERSION, switches, rules.target, table, score, seats.to_bytes(13))
    return base64.b32encode(body + _check(body)).decode("ascii").lower()


def parse_code(code: str) -> Challenge:
    body = _checked_body(code)
    if body[0] > VERSION:
        raise InvalidChallenge("challenge_later_version")
    try:
        version, switches, target, table, score, packed = _LAYOUT.unpack(body)
        chosen = {name: on[switches >> bit & 1] for bit, (name, on) in enumerate(_SWITCHES.items())}
        rules, level = Rules(target=target, **chosen), _LEVELS[table >> 4]
    except (struct.error, BadRule, IndexError):
        raise InvalidChallenge("challenge_mangled") from None
    seats = int.from_bytes(packed)
    deal = tuple(tuple(c for c in DECK if seats >> 2 * c & 3 == seat) for seat in range(SEATS))
    possible_score = score == _NO_SCORE or JACK_POINTS - ALL_POINTS <= score <= ALL_POINTS
    if version != VERSION or not possible_score or any(len(held) != HAND_SIZE for held in deal):
        raise InvalidChallenge("challenge_mangled")
    leader = table & 3 if rules.first_lead == "random" else None
    number = (table >> 2 & 3) + 1
    return Challenge(rules, number, deal, leader, level, None if score == _NO_SCORE else score)


def _checked_body(code: str) -> bytes:
    if len(code) > MAX_CODE_LENGTH:
        raise InvalidChallenge("challenge_mangled")
    # A link pasted into a sentence often takes the punctuation after it along.
    letters = "".join(code.split()).rstrip(".,;:!?)]>'\"/")
    try:
        data = base64.b32decode(letters, casefold=True)
    except ValueError:
        raise InvalidChallenge("challenge_mangled") from None
    body = data[:-_CHECK_SIZE]
    if not body or data[-_CHECK_SIZE:] != _check(body):
        raise InvalidChallenge("challenge_mangled")
    return body


def _check(body: bytes) -> bytes:
    return hashlib.sha256(body).digest()[:_CHECK_SIZE]
