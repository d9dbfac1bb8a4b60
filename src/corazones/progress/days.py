"""The streak of days played, counted in the player's own calendar."""

from datetime import date
from typing import Annotated, NamedTuple

from .counts import Count

KEPT_RUNS = 30


class Run(NamedTuple):
    first: date
    last: date

    @property
    def length(self) -> int:
        return (self.last - self.first).days + 1


class Days(NamedTuple):
    """The latest runs are kept, not just one: a game that arrives late can join two of them."""

    runs: Annotated[tuple[Run, ...], range(KEPT_RUNS + 1)] = ()
    best: Count = 0

    def with_day(self, day: date) -> "Days":
        return self.joined(Days((Run(day, day),)))

    def joined(self, other: "Days") -> "Days":
        runs: list[Run] = []
        for run in sorted((*self.runs, *other.runs)):
            if runs and (run.first - runs[-1].last).days <= 1:
                runs[-1] = Run(runs[-1].first, max(runs[-1].last, run.last))
            else:
                runs.append(run)
        return Days(
            tuple(runs[-KEPT_RUNS:]), max(self.best, other.best, *[run.length for run in runs])
        )
