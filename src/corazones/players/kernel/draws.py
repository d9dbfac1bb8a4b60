"""The kernel's random numbers, from the generator known as SFC32."""

import hashlib
import struct
from collections.abc import Sequence

from ..engine.bits import count, lowest
from ..engine.hand import MAX_SEATS, SEATS, TRICK
from .memory import Doubles, Ints, ints

_WORD = (1 << 32) - 1


def rng_for(seed: int | None, row: Sequence[int] = ()) -> Ints:
    """A generator's state, which depends on the seed and the position, and on nothing else.

    Empty seats and the columns that follow from others are left out. Any other new column in the
    engine's rows changes it, and with it every par that is not yet stored.
    """
    columns = range(SEATS if row else 0)
    telling = [row[at] for at in columns if at >= TRICK or at % MAX_SEATS < row[SEATS]]
    digest = hashlib.sha256(repr((seed, *telling)).encode("ascii")).digest()
    return ints(struct.unpack_from("<4I", digest))


def uniform(rng: Ints) -> float:
    """A number over 0 and under 1."""
    word = (rng[0] + rng[1] + rng[3]) & _WORD
    rng[0] = rng[1] ^ rng[1] >> 9
    rng[1] = (9 * rng[2]) & _WORD
    rng[2] = ((rng[2] << 21 | rng[2] >> 11) + word) & _WORD
    rng[3] = (rng[3] + 1) & _WORD
    return (word + 0.5) / (_WORD + 1)


def one_of(among: int, draw: float) -> int:
    """A member of the set, each as likely as another, by a `draw` from 0 to 1."""
    for _ in range(int(draw * count(among))):
        among &= among - 1
    return lowest(among)


def drawn(odds: Doubles, among: int, draw: float) -> int:
    """A member of the set, in proportion to its odds, by a `draw` from 0 to 1."""
    left = draw * total_of(odds, among)
    while among & (among - 1):
        left -= odds[lowest(among)]
        if left < 0:
            break
        among &= among - 1
    return lowest(among)


def total_of(odds: Doubles, among: int) -> float:
    total = 0.0
    while among:
        total += odds[lowest(among)]
        among &= among - 1
    return total
