"""What the coach has found in a player's hands, and how their puzzles have gone. It is bounded."""

from collections.abc import Callable, Mapping
from datetime import date
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple, TypeVar

from ..coach.puzzles import Puzzle, shipped
from ..coach.skills import SKILLS, Skill
from ..rules.levels import Level
from .counts import LARGEST_IMPORTED, Count

T = TypeVar("T")

PUZZLE_XP = 2
MOST_HANDS, MOST_PUZZLES, MOST_TRIES = 300, 30, 600
"""Past these, the oldest are forgotten."""

Key = Annotated[str, range(1, 25)]
Moment = Annotated[int, range(-(2**38), 2**38)]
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


class OwnPuzzle(NamedTuple):
    puzzle: Puzzle
    moment: Moment


class Try(NamedTuple):
    """The latest answer to a puzzle."""

    day: date
    solved: bool
    skill: Skill
    own: bool


class Practice(NamedTuple):
    hands: Annotated[Mapping[Key, JudgedHand], range(MOST_HANDS + 1)] = _EMPTY
    puzzles: Annotated[Mapping[Key, OwnPuzzle], range(MOST_PUZZLES + 1)] = _EMPTY
    """The player's own mistakes, until they are solved."""
    tries: Annotated[Mapping[Key, Try], range(MOST_TRIES + 1)] = _EMPTY
    solved: Count = 0
    resets: Count = 0
    """How often the records were reset, by which a device knows to drop its `hands` too."""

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
        return own.puzzle if own else shipped().get(puzzle_id)

    def is_due(self, puzzle_id: str, today: date) -> bool:
        """Never tried, or missed on another day."""
        last = self.tries.get(puzzle_id)
        return last is None or (not last.solved and last.day != today)

    def unsolved(self) -> dict[str, Puzzle]:
        """In order: the player's latest mistakes, then puzzles missed, then new ones."""
        own = sorted(self.puzzles, key=lambda key: -self.puzzles[key].moment)
        ours = sorted(shipped(), key=lambda key: key not in self.tries)
        left = [key for key in (*own, *ours) if key not in self.tries or not self.tries[key].solved]
        return {key: puzzle for key in left if (puzzle := self.find(key))}

    def answered(self, puzzle_id: str, right: bool, today: date) -> "Practice":
        """Only a puzzle that is due counts: after a miss, its answer has just been shown."""
        puzzle = self.find(puzzle_id)
        if puzzle is None or not self.is_due(puzzle_id, today):
            return self
        latest = Try(today, right, puzzle.skill, puzzle_id in self.puzzles)
        counted = self._replace(solved=self.solved + right)
        return merge(counted, Practice(tries={puzzle_id: latest}))

    def without_records(self) -> "Practice":
        return self._replace(hands=_EMPTY, resets=self.resets + 1)


def merge(mine: Practice, theirs: Practice) -> Practice:
    """All that either holds, counted once. A search's result replaces an estimate's."""
    hands = _joined(mine.hands, theirs.hands, lambda hand: not hand.estimate)
    tries = _joined(mine.tries, theirs.tries, lambda one: (one.solved, one.day))
    puzzles = _joined(mine.puzzles, theirs.puzzles, lambda own: own.puzzle.by == "search")
    solved = {key for key, one in tries.items() if one.solved}
    unsolved = {key: own for key, own in puzzles.items() if key not in solved}
    return Practice(
        _latest(hands, MOST_HANDS, lambda hand: hand.moment),
        _latest(unsolved, MOST_PUZZLES, lambda own: own.moment),
        _latest(tries, MOST_TRIES, lambda one: (not one.own, one.day)),
        max(mine.solved, min(theirs.solved, LARGEST_IMPORTED), len(solved)),
        mine.resets,
    )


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
