"""Certainties first: the cards that are left once plain blunders are ruled out.

Every level above the beginner chooses among these. It is pure Python, and works offline.
"""

from ...rules.cards import Cards
from ..heuristics.reading import Reading
from .game_end import keeping_the_game
from .moon import against_the_moon


def sound_cards(table: Reading) -> Cards:
    """The legal cards that neither throw the game away nor let a plain moon through."""
    if table.view.phase == "pass" or len(table.legal) == 1:
        return table.legal
    return against_the_moon(table, keeping_the_game(table, table.legal))
