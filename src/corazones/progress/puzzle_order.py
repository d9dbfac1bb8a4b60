"""Which puzzle a player is set next. It depends on their tries and on the date, and on no draw."""

from collections.abc import Collection
from datetime import date, timedelta

from ..coach.puzzles import listings, puzzles_of_the_day
from .practice import Practice
from .puzzle_rating import puzzle_rating

EASIER_BY = 120
"""A puzzle rated so far below the player is solved two times in three."""
DAYS_RESERVED = 8
"""The puzzles of so many days, from today, are kept for those days."""
FITTING = 250
"""A reserved puzzle is set early only if every other fits worse by so many points."""
NEW_BETWEEN = 2
"""So many new puzzles are set between one missed puzzle and the next."""


def in_order(practice: Practice, due: Collection[str], today: date) -> list[str]:
    """The player's own mistakes as they are given, and then the others from the best fit."""
    days = [today + timedelta(days=ahead) for ahead in range(DAYS_RESERVED)]
    reserved = {key for day in days for key in puzzles_of_the_day(day)}
    aim = puzzle_rating(practice.first_tries) - EASIER_BY

    def misfit(key: str) -> int:
        return abs(listings()[key].rating - aim) + FITTING * (key in reserved)

    own = [key for key in due if key in practice.puzzles]
    ours = [key for key in due if key not in practice.puzzles]
    new = sorted((key for key in ours if key not in practice.tries), key=misfit)
    missed = [key for key in ours if key in practice.tries]
    missed.sort(key=lambda key: (practice.tries[key].day, practice.tries[key].moment))
    returning = [key for key in missed if key not in reserved] if _time_to_repeat(practice) else []
    return list(dict.fromkeys([*own, *returning, *new, *missed]))


def _time_to_repeat(practice: Practice) -> bool:
    firsts = practice.first_tries
    repeats = [
        one.moment
        for key, one in practice.tries.items()
        if one.moment and not one.own and (key not in firsts or firsts[key].moment < one.moment)
    ]
    if not repeats:
        return True
    latest = max(repeats)
    return sum(one.moment > latest for one in firsts.values()) >= NEW_BETWEEN
