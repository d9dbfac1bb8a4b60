"""Corazones: the card game Hearts.

The names here are the whole public interface; every submodule but `environment` is internal.
"""

from typing import TYPE_CHECKING

from .formats.savefile import dumps, loads
from .formats.savetext import InvalidSave
from .players import computer
from .rules.cards import Card
from .rules.game import Game
from .rules.legal import IllegalMove
from .rules.options import Rules
from .rules.view import Player, View

if TYPE_CHECKING:
    from .coach.hints import Option

__all__ = [
    "Card",
    "Game",
    "IllegalMove",
    "InvalidSave",
    "Player",
    "Rules",
    "View",
    "analyse",
    "computer",
    "dumps",
    "loads",
]


def analyse(view: View) -> "list[Option]":
    """The hint's options for the seat to move, the advised one first.

    They are every legal card, or the likeliest passes. It raises `ValueError` off turn.
    """
    from .coach.hints import hint

    if not isinstance(view, View):
        raise ValueError(f"The coach needs a View, not a {type(view).__name__}.")
    return hint(view).options
