"""How many words a reason takes on the page, in the language that needs most."""

from collections.abc import Iterable

from .claim import Remark
from .word_counts import NAME_THE_MOVE, WORDS, Count

MOST_WORDS = 40
CARD_WORDS = 4
"""As in "the 8 of diamonds"."""
WITH_PARTNERS = ("partners-reason", "reason")
"""With partners, a sentence has words of its own wherever the usual ones would be false."""


def length(said: Iterable[Remark], kinds: tuple[str, ...] = ("reason",)) -> int:
    """Each sentence is worded from the first of `kinds` that has it, as on the page."""
    return sum(_words(one, kinds) for one in said)


def names_the_move(said: Iterable[Remark]) -> bool:
    return any(one.reason in NAME_THE_MOVE for one in said)


def _words(remark: Remark, kinds: tuple[str, ...]) -> int:
    given = remark.arguments
    count: Count = next(WORDS[id] for kind in kinds if (id := f"{kind}-{remark.reason}") in WORDS)
    while not isinstance(count, int):
        name, variants = count
        count = variants["rival" if name == "winner" and "leader" in given else str(given[name])]
    # The counts are for one card. A list adds the others, and "and".
    more = str(given.get("cards", "")).count(" ")
    return count + CARD_WORDS * more + bool(more)
