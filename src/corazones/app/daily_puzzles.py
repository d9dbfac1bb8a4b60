"""The three puzzles of a day, and how the player's first tries at them went."""

from dataclasses import dataclass
from datetime import date

from ..coach.puzzles import shipped
from ..progress.practice import Practice


@dataclass(frozen=True)
class DailyPuzzle:
    id: str
    solved: bool | None
    """By the first answer of that day. Null until there is one."""


def daily_puzzles(practice: Practice, day: date) -> list[DailyPuzzle]:
    """They are the same for everyone, from the easiest."""
    ids = list(shipped())
    chosen = [ids[(3 * day.toordinal() + at) % len(ids)] for at in range(3)]
    tries = [practice.tries.get(key) for key in chosen]
    return [
        DailyPuzzle(key, one.solved if one and one.day == day else None)
        for key, one in zip(chosen, tries, strict=True)
    ]
