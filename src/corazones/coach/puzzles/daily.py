"""Which three puzzles a day has. They depend on the date alone."""

from datetime import date
from functools import cache

from .collection import DIFFICULTIES, listings


def puzzles_of_the_day(day: date) -> list[str]:
    """The ids of an easy one, a middling one and a hard one.

    Each third of the collection is gone through in turn, so none repeats until all have been set.
    """
    return [ids[day.toordinal() % len(ids)] for ids in _thirds()]


@cache
def _thirds() -> list[list[str]]:
    # An id is a hash, so this order mixes the skills and the ratings.
    return [
        sorted(key for key, listing in listings().items() if listing.difficulty == difficulty)
        for difficulty in DIFFICULTIES
    ]
