"""What a hand has just earned, as the page celebrates it."""

from dataclasses import dataclass
from typing import Literal

from ..rules.levels import Level
from ..rules.options import Rules
from .experience import Bar, Tier
from .table_kinds import TableKind, table_kind
from .tally import Tally

RecordKind = Literal["best_game", "best_hand", "win_streak", "clean_streak", "day_streak"]


@dataclass(frozen=True)
class Unlocked:
    id: str
    tier: Tier
    xp: int


@dataclass(frozen=True)
class NewRecord:
    kind: RecordKind
    level: Level | None
    """None for a record over all levels."""
    value: int
    previous: int
    table: TableKind = "four"
    """Each kind of table has its own records, but for the streak of days."""


@dataclass(frozen=True)
class Earned:
    xp: int
    achievements: list[Unlocked]
    records: list[NewRecord]
    before: Bar
    after: Bar
    suggested_level: Level | None
    """Only when the hand ended the game."""


def beaten(old: Tally, new: Tally, rules: Rules, level: Level | None) -> list[NewRecord]:
    """The records that fell between two tallies. Setting a first one beats nothing."""
    marks: dict[RecordKind, tuple[int | None, int | None]] = {
        "best_game": (old.best_game(rules), new.best_game(rules)),
        "best_hand": (old.best_hand_under(rules), new.best_hand_under(rules)),
        "win_streak": (old.win_streak.best or None, new.win_streak.best),
        "clean_streak": (old.clean_streak.best or None, new.clean_streak.best),
    }
    return [
        NewRecord(kind, level, value, previous, table_kind(rules))
        for kind, (previous, value) in marks.items()
        if previous is not None and value is not None and value != previous
    ]
