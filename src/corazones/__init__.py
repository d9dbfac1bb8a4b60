"""Corazones: the card game Hearts.

The names here are the whole public interface; every submodule but `environment` is internal.
"""

from .formats.savefile import dumps, loads
from .formats.savetext import InvalidSave
from .players import computer
from .rules.cards import Card
from .rules.game import Game
from .rules.legal import IllegalMove
from .rules.options import Rules
from .rules.view import Player, View

__all__ = [
    "Card",
    "Game",
    "IllegalMove",
    "InvalidSave",
    "Player",
    "Rules",
    "View",
    "computer",
    "dumps",
    "loads",
]
