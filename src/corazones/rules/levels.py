"""The names that every layer shares: the computers' levels, and what a game counts for."""

from typing import Literal, get_args

Level = Literal["beginner", "intermediate", "expert", "master"]
Standing = Literal["casual", "ranked", "study"]

LEVELS: tuple[Level, ...] = get_args(Level)
DEFAULT_LEVEL: Level = "intermediate"
