"""The player's first tries at the hands of the day, and the streak that they make.

Merging two records gives the same results in any order, and however often it is done.
"""

from collections.abc import Iterator, Mapping
from datetime import date, datetime, timedelta
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from .practice import Key, Moment

KEPT_DAYS = 400
MOST_POINTS = 26
"""The hand of the day is under the standard rules."""

_MINUTES_A_DAY = 24 * 60
_EPOCH = date(1970, 1, 1).toordinal()
_EARLIEST_ZONE = timedelta(hours=14)
_EMPTY: Mapping[Any, Any] = MappingProxyType({})


class FirstTry(NamedTuple):
    game: Key
    finished: Moment
    utc_offset: Annotated[int, range(-_MINUTES_A_DAY, _MINUTES_A_DAY + 1)]
    """The player's when they finished, in minutes."""
    score: Annotated[int, range(MOST_POINTS + 1)]
    helped: bool
    on_time: bool
    """Only such a try is part of a streak."""


class DailyRecord(NamedTuple):
    tries: Annotated[Mapping[date, FirstTry], range(KEPT_DAYS + 1)] = _EMPTY
    """By the hand's own day, wherever and whenever it was finished."""
    carried: Annotated[Mapping[date, Annotated[int, range(10**7)]], range(2)] = _EMPTY
    """The streak's length on the oldest day kept, if it began on a day that has been forgotten."""
    history_read: bool = False
    """The player's history has been searched for tries from before there was this record."""

    def with_try(self, day: date, one: FirstTry) -> "DailyRecord":
        return self.merged(DailyRecord({day: one}, history_read=True))

    def merged(self, other: "DailyRecord") -> "DailyRecord":
        tries, carried = {**self.tries}, {**self.carried}
        for day, one in other.tries.items():
            tries[day] = min(tries.get(day, one), one, key=_precedence)
        for day, length in other.carried.items():
            carried[day] = max(length, carried.get(day, 0))
        kept = {day: tries[day] for day in sorted(tries)[-KEPT_DAYS:]}
        lengths = DailyRecord(tries, carried)._streaks()
        oldest = next(({day: n} if n > 1 else {} for day, n in lengths if day in kept), {})
        return DailyRecord(kept, oldest, self.history_read and other.history_read)

    def streak(self, now: datetime) -> int:
        """The days in a row up to now. It stands until today ends, even with today's hand to play.

        A day that has begun nowhere yet was played under a wrong clock, and waits for its date.
        """
        latest = latest_day(now)
        begun = [(day, length) for day, length in self._streaks() if day <= latest]
        today, moment = now.date(), int(now.timestamp())
        # Someone who has flown back a day may have played tomorrow's hand, and not yet today's.
        return max((n for day, n in begun if self._goes_on(day, today, moment)), default=0)

    def _streaks(self) -> Iterator[tuple[date, int]]:
        """Each day whose hand was finished on time, and the length of the streak on that day."""
        before, length = None, 0
        for day, one in sorted(self.tries.items()):
            if one.on_time:
                goes_on = before is not None and self._goes_on(before, day, one.finished)
                before, length = day, max(length * goes_on + 1, self.carried.get(day, 0))
                yield day, length

    def _goes_on(self, last: date, day: date, moment: int) -> bool:
        """Whether a streak whose last hand was that of `last` is alive at a moment of `day`.

        Crossing the date line skips a day, so it is enough if the next day has yet to end in the
        time zone of that hand.
        """
        day_there = _EPOCH + (moment // 60 + self.tries[last].utc_offset) // _MINUTES_A_DAY
        gap = (day - last).days
        return gap <= 1 or (gap == 2 and day_there == last.toordinal() + 1)


def latest_day(now: datetime) -> date:
    """The latest date that it is anywhere."""
    return (now - (now.utcoffset() or timedelta()) + _EARLIEST_ZONE).date()


def _precedence(one: FirstTry) -> tuple[int, bool, int]:
    # One copy of a game may know of help that the other does not.
    return one.finished, not one.helped, -one.score
