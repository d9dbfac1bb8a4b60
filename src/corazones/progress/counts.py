"""The bounds on a career's numbers, which the codec enforces on one that is read."""

from typing import Annotated

LARGEST = 1_000_000_000
LARGEST_IMPORTED = LARGEST // 100
"""A number from an edited file is cut to this, so that playing on cannot take it past `LARGEST`."""

Count = Annotated[int, range(LARGEST + 1)]
Points = Annotated[int, range(-LARGEST, LARGEST + 1)]
