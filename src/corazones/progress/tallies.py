"""All the tallies of one kind of table: overall, by level, and with friends."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Annotated, NamedTuple

from ..rules.levels import LEVELS, Level
from .table_kinds import TableKind, places_at
from .tally import Tally


class Tallies(NamedTuple):
    overall: Tally
    friends: Tally
    """Games with other people, which count in `overall` too, and at no level."""
    levels: Annotated[Mapping[Level, Tally], range(len(LEVELS) + 1)] = MappingProxyType({})

    @staticmethod
    def empty(table: TableKind) -> "Tallies":
        nothing = Tally.empty(places_at(table))
        return Tallies(nothing, nothing)

    @property
    def each(self) -> tuple[Tally, ...]:
        return (self.overall, self.friends, *self.levels.values())

    def at(self, level: Level) -> Tally:
        return self.levels.get(level) or Tally.empty(len(self.overall.places))

    def after(self, change: Callable[[Tally], Tally], level: Level, people: int) -> "Tallies":
        """A game counts overall, and also at its level or, with several people, with friends."""
        overall = change(self.overall)
        if people > 1:
            return Tallies(overall, change(self.friends), self.levels)
        return Tallies(overall, self.friends, {**self.levels, level: change(self.at(level))})

    def paired(self, other: "Tallies", merge: Callable[[Tally, Tally], Tally]) -> "Tallies":
        """Each tally merged with its counterpart."""
        levels = {**self.levels, **other.levels}
        return Tallies(
            merge(self.overall, other.overall),
            merge(self.friends, other.friends),
            {level: merge(self.at(level), other.at(level)) for level in levels},
        )
