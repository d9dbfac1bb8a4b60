"""Keys of a save that look misspelt. Unknown keys are allowed, so these are only pointed out."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import Any, NamedTuple

from .savetext import MISSPELT

_OF_THE_FILE = ("rules", "start", "seed", "hands", "level")
_OF_THE_START = ("hand", "totals")
_OF_A_HAND = ("deal", "leader", "passes", "plays")
_LIKENESS = 0.72  # "played" is like "plays", and "dealer" is unlike "leader"
_MOST_COMPARED = 200  # comparing is slow, and a file can hold 100,000 keys


class Misspelt(NamedTuple):
    key: str
    meant: str

    def __str__(self) -> str:
        return MISSPELT.format(key=self.key, meant=self.meant)


def misspelt_keys(document: Mapping[str, Any]) -> list[Misspelt]:
    """Each unknown key that is like a key missing beside it, once.

    >>> misspelt_keys({"hands": [{"deal": [], "play": "2C", "note": "a good hand"}]})
    [Misspelt(key='play', meant='plays')]
    """
    found = [
        Misspelt(key, meant)
        for key, missing in islice(_unknown_keys(document), _MOST_COMPARED)
        for meant in get_close_matches(key.strip().lower(), missing, 1, _LIKENESS)
    ]
    return list(dict.fromkeys(found))


def _unknown_keys(document: Mapping[str, Any]) -> Iterator[tuple[str, list[str]]]:
    yield from _unknown_in(document, _OF_THE_FILE)
    yield from _unknown_in(document.get("start"), _OF_THE_START)
    hands = document.get("hands")
    for hand in hands if isinstance(hands, list) else ():
        yield from _unknown_in(hand, _OF_A_HAND)


def _unknown_in(fields: object, known: tuple[str, ...]) -> Iterator[tuple[str, list[str]]]:
    if isinstance(fields, dict):
        for key in fields:
            if key not in known and len(key) < 20:
                yield key, [name for name in known if name not in fields]
