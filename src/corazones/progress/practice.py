"""What the coach has found in a player's hands, and how their puzzles have gone. It is bounded."""

from collections.abc import Callable, Mapping
from datetime import date, datetime
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple, TypeVar

from ..coach.puzzles import Puzzle, listings, puzzles_of_the_day, shipped_puzzle
from ..coach.skills import SKILLS, Skill
from ..rules.levels import Level
from .counts import LARGEST_IMPORTED, Count
from .table_kinds import TableKind

T = TypeVar("T")

PUZZLE_XP = 2
MOST_HANDS, MOST_PUZZLES, MOST_TRIES = 300, 30, 1000
"""Past these, the oldest are forgotten. There is room for a try at every puzzle that ships."""
DAYS_KEPT = 62
"""The results of the days' puzzles are kept for so many of the days on which any was answered."""
MOST_DAILY = 3 * DAYS_KEPT

Key = Annotated[str, range(1, 25)]
LAST_MOMENT = 2**38 - 1
Moment = Annotated[int, range(-LAST_MOMENT - 1, LAST_MOMENT + 1)]
"""Seconds since 1970, in any year that a clock can say."""
MOST_TENTHS = 99_999
Tenths = Annotated[int, range(MOST_TENTHS + 1)]

_EMPTY: Mapping[Any, Any] = MappingProxyType({})


class JudgedHand(NamedTuple):
    day: date
    moment: Moment
    level: Level | None
    """None in a game with friends."""
    lost: Annotated[Mapping[Skill, Tenths], range(len(SKILLS) + 1)]
    """In tenths of a usual point, of which a hand has 26 under any rules."""
    estimate: bool = False
    """It was judged by the rough estimate of release 0.2.0, and not by the search."""
    table: TableKind = "four"


class OwnPuzzle(NamedTuple):
    puzzle: Puzzle
    moment: Moment


class Try(NamedTuple):
    """The latest answer to a puzzle."""

    day: date
    solved: bool
    skill: Skill
    own: bool
    moment: Moment = 0
    """It is 0 in what release 0.2.0 stored."""


class FirstAnswer(NamedTuple):
    """An answer that no later one replaces. Of two devices' answers, the earlier one counts."""

    moment: Moment
    solved: bool


class Practice(NamedTuple):
    hands: Annotated[Mapping[Key, JudgedHand], range(MOST_HANDS + 1)] = _EMPTY
    puzzles: Annotated[Mapping[Key, OwnPuzzle], range(MOST_PUZZLES + 1)] = _EMPTY
    """The player's own mistakes, until they are solved."""
    tries: Annotated[Mapping[Key, Try], range(MOST_TRIES + 1)] = _EMPTY
    solved: Count = 0
    resets: Count = 0
    """How often the records were reset, by which a device knows to drop its `hands` too."""
    first_tries: Annotated[Mapping[Key, FirstAnswer], range(MOST_TRIES + 1)] = _EMPTY
    """At the puzzles that ship. The player's puzzle rating is worked out from these."""
    daily: Annotated[Mapping[Key, FirstAnswer], range(MOST_DAILY + 1)] = _EMPTY
    """At the puzzles of the day, by `_daily_key`."""

    @property
    def xp(self) -> int:
        return PUZZLE_XP * self.solved

    @property
    def counts(self) -> dict[str, int]:
        """For the achievements."""
        solved = [one for one in self.tries.values() if one.solved]
        return {
            "puzzles": self.solved,
            "own_puzzles": sum(one.own for one in solved),
            "puzzle_skills": len({one.skill for one in solved}),
        }

    def find(self, puzzle_id: str) -> Puzzle | None:
        own = self.puzzles.get(puzzle_id)
        return own.puzzle if own else shipped_puzzle(puzzle_id)

    def is_due(self, puzzle_id: str, today: date) -> bool:
        """Never tried, or missed on an earlier day."""
        last = self.tries.get(puzzle_id)
        return last is None or (not last.solved and last.day < today)

    def is_rated(self, puzzle_id: str) -> bool:
        """Whether an answer to it would move the player's rating."""
        met = puzzle_id in self.tries or puzzle_id in self.first_tries
        return puzzle_id in listings() and puzzle_id not in self.puzzles and not met

    def unsolved(self) -> dict[str, Skill]:
        """By id: the player's own mistakes from the latest, and then the puzzles that ship."""
        latest = sorted(self.puzzles, key=lambda key: -self.puzzles[key].moment)
        own = {key: self.puzzles[key].puzzle.skill for key in latest}
        ours = {key: listing.skill for key, listing in listings().items() if key not in own}
        solved = {key for key, one in self.tries.items() if one.solved}
        return {key: skill for key, skill in (own | ours).items() if key not in solved}

    def results(self, day: date) -> dict[str, bool | None]:
        """For each puzzle of that day, whether its first answer solved it, if it has had one."""
        return {
            key: one.solved if (one := self.daily.get(_daily_key(day, place))) else None
            for place, key in enumerate(puzzles_of_the_day(day))
        }

    def answered(
        self, puzzle_id: str, right: bool, now: datetime, set_on: date | None = None
    ) -> "Practice":
        """Only a puzzle that is due counts: after a miss, its answer has just been shown.

        A puzzle of the day counts for that day whether or not it is due. The day is today, unless
        the puzzle was set as one of the day `set_on`.
        """
        puzzle, today = self.find(puzzle_id), now.date()
        if puzzle is None:
            return self
        first, due = FirstAnswer(self._next_moment(now), right), self.is_due(puzzle_id, today)
        latest = Try(today, right, puzzle.skill, puzzle_id in self.puzzles, first.moment)
        added = Practice(
            tries={puzzle_id: latest} if due else _EMPTY,
            first_tries={puzzle_id: first} if self.is_rated(puzzle_id) else _EMPTY,
            # The days' results need no order, so the clock alone says which device was first.
            daily={
                _daily_key(day, place): FirstAnswer(int(now.timestamp()), right)
                for day in (today, set_on or today)
                for place, (key, result) in enumerate(self.results(day).items())
                if key == puzzle_id and result is None
            },
        )
        return merge(self._replace(solved=self.solved + (right and due)), added)

    def without_records(self) -> "Practice":
        return self._replace(hands=_EMPTY, resets=self.resets + 1)

    def _next_moment(self, now: datetime) -> int:
        """After every earlier answer, even if the clock has been put back since."""
        moments = [one.moment for one in self.tries.values()]
        moments += [one.moment for one in self.first_tries.values()]
        return min(max(int(now.timestamp()), max(moments, default=0) + 1), LAST_MOMENT)


def merge(mine: Practice, theirs: Practice) -> Practice:
    """All that either holds, counted once. A search's result replaces an estimate's.

    The tries come out the same in any order of merging, and however often it is repeated.
    """
    hands = _joined(mine.hands, theirs.hands, lambda hand: not hand.estimate)
    tries = _joined(mine.tries, theirs.tries, lambda one: (one.solved, one.day, one.moment))
    puzzles = _joined(mine.puzzles, theirs.puzzles, lambda own: own.puzzle.by == "search")
    solved = {key for key, one in tries.items() if one.solved}
    unsolved = {key: own for key, own in puzzles.items() if key not in solved}
    first_tries = _joined(mine.first_tries, theirs.first_tries, _earliness)
    daily = _joined(mine.daily, theirs.daily, _earliness)
    return Practice(
        _latest(hands, MOST_HANDS, lambda hand: hand.moment),
        _latest(unsolved, MOST_PUZZLES, lambda own: own.moment),
        _latest(tries, MOST_TRIES, lambda one: (not one.own, one.day)),
        max(mine.solved, min(theirs.solved, LARGEST_IMPORTED), len(solved)),
        mine.resets,
        _latest(first_tries, MOST_TRIES, _earliness),
        {key: daily[key] for key in sorted(daily)[-MOST_DAILY:]},
    )


def _daily_key(day: date, place: int) -> str:
    """By place and not by id, so that a day's results outlast a change of the puzzles that ship."""
    return f"{day.isoformat()}/{place}"


def _earliness(one: FirstAnswer) -> tuple[int, bool]:
    return -one.moment, not one.solved


def _joined(
    mine: Mapping[str, T], theirs: Mapping[str, T], rank: Callable[[T], Any]
) -> dict[str, T]:
    better = {
        key: one for key, one in theirs.items() if key not in mine or rank(one) > rank(mine[key])
    }
    return {**mine, **better}


def _latest(items: dict[str, T], most: int, rank: Callable[[T], Any]) -> dict[str, T]:
    return {
        key: items[key] for key in sorted(items, key=lambda key: (rank(items[key]), key))[-most:]
    }
