"""The bounds on a career's numbers, which the codec enforces on one that is read."""

from typing import Annotated

LARGEST = 1_000_000_000

Count = Annotated[int, range(LARGEST + 1)]
Points = Annotated[int, range(-LARGEST, LARGEST + 1)]
