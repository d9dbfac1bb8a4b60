"""The three puzzles of a day, and how the player's first tries at them went."""

from dataclasses import dataclass
from datetime import date, datetime

from ..progress.daily import latest_day
from ..progress.practice import Practice


@dataclass(frozen=True)
class DailyPuzzle:
    id: str
    solved: bool | None
    """By the first answer of that day. Null until there is one."""


def daily_puzzles(practice: Practice, day: date) -> list[DailyPuzzle]:
    """They are the same for everyone, from the easiest."""
    return [DailyPuzzle(key, solved) for key, solved in practice.results(day).items()]


def open_day(begun: date | None, now: datetime) -> date:
    """The day whose puzzles the player is doing.

    Those begun before midnight, or in another time zone, can be finished: the date is then off by
    one day either way. Any other day is closed, and so is one that has not yet begun anywhere.
    """
    today = now.date()
    if begun and abs((begun - today).days) <= 1 and begun <= latest_day(now):
        return begun
    return today
