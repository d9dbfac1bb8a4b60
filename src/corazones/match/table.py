"""The settings of the table at which a match is played, and the notices shown to all at it."""

from dataclasses import dataclass, replace
from typing import Literal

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
    "phrase",
    "hint",
    "stand_in",
    "back",
    "left",
    "seat_offered",
    "seat_given",
    "seat_reclaimed",
    "joined",
]
Face = Literal[
    "afro",
    "bangs",
    "braids",
    "buns",
    "cornrows",
    "flat_top",
    "grey_bob",
    "headscarf",
    "long_hair",
    "mohawk",
    "shaved",
    "turban",
]
"""The portraits that people choose from. The computers have others."""

_NOTICES_KEPT = 12


@dataclass(frozen=True)
class Notice:
    number: int
    """It rises by one with each notice at the table."""
    kind: NoticeKind
    seat: int
    phrase: Phrase | None = None


@dataclass(frozen=True)
class TableSettings:
    """The defaults are those of solo play."""

    shared: bool = False
    """The match began at a table of friends, even if only one person sat at it."""
    host: int = 0
    turn_seconds: int | None = None
    hints: bool = True
    notices: tuple[Notice, ...] = ()
    open: bool = False
    """Its table is listed. The lobby's option and this are changed together."""

    def with_notice(self, kind: NoticeKind, seat: int, phrase: Phrase | None) -> "TableSettings":
        notice = Notice(self.notices[-1].number + 1 if self.notices else 1, kind, seat, phrase)
        return replace(self, notices=(*self.notices, notice)[-_NOTICES_KEPT:])


SOLO = TableSettings()
