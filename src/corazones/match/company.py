"""What a match at a table of friends has besides: names, clocks and what everyone is told."""

from dataclasses import dataclass, replace
from typing import Any, Literal

Phrase = Literal[
    "hello",
    "good_luck",
    "well_played",
    "thanks",
    "sorry",
    "ouch",
    "wow",
    "laugh",
    "moon",
    "your_turn",
    "one_moment",
    "good_game",
]
NoticeKind = Literal[
    "phrase", "hint", "stand_in", "back", "left", "seat_offered", "seat_given", "seat_reclaimed"
]

StandInMove = tuple[int, int, int]
"""The hand's number, the seat, and the trick from 1, or 0 for the pass."""

_NOTICES_KEPT = 12


@dataclass(frozen=True)
class Notice:
    number: int
    """It rises by one with each notice at the table."""
    kind: NoticeKind
    seat: int
    phrase: Phrase | None = None


@dataclass(frozen=True)
class Guest:
    """A person at the table. Times are in seconds since 1970."""

    name: str
    played_hands: tuple[int, ...] = ()
    """The numbers of the finished hands that they mostly played themselves."""
    stood_in: bool = False
    """The computer plays for them until they come back. After the game: they have yet to see it."""
    stand_in_moves: int = 0
    """In the open hand."""
    awaited_since: float | None = None
    renewed: bool = False
    """This turn's clock has been started again once."""
    reading_until: float = 0
    """Their clock stands still until then, unless they say sooner that they have read a summary."""
    spoke: float = 0
    offered: bool = False
    """The next player to come with the table's code gets the seat."""


@dataclass(frozen=True)
class Company:
    guests: tuple[Guest | None, ...]
    """None is a seat that a computer has had from the start."""
    host: int = 0
    turn_seconds: int | None = None
    hints: bool = False
    notices: tuple[Notice, ...] = ()
    stand_in_moves: tuple[StandInMove, ...] = ()
    """Every move that the computer has made for a person, who was away or had left."""

    @property
    def seats(self) -> list[int]:
        return [seat for seat, guest in enumerate(self.guests) if guest]

    def guest(self, seat: int) -> Guest:
        guest = self.guests[seat]
        assert guest is not None
        return guest

    def with_guest(self, seat: int, **changes: Any) -> "Company":
        guests = list(self.guests)
        guests[seat] = replace(self.guest(seat), **changes)
        return replace(self, guests=tuple(guests))

    def told(self, kind: NoticeKind, seat: int, phrase: Phrase | None = None) -> "Company":
        notice = Notice(self.notices[-1].number + 1 if self.notices else 1, kind, seat, phrase)
        return replace(self, notices=(*self.notices, notice)[-_NOTICES_KEPT:])
