"""The guard, which rules out the cards that are certain blunders.

Every level above the beginner chooses among the rest. It is pure Python, and works offline.
"""

from ...knowledge.seat import SeatKnowledge
from ...rules.cards import Cards
from .game_end import keeping_the_game
from .moon import against_the_moon
from .partner import sparing_the_partner


def sound_cards(knowledge: SeatKnowledge) -> Cards:
    """The legal cards that keep the game, then spare a partner, then stop an obvious moon."""
    if knowledge.view.phase == "pass" or len(knowledge.legal) == 1:
        return knowledge.legal
    cards = sparing_the_partner(knowledge, keeping_the_game(knowledge, knowledge.legal))
    return against_the_moon(knowledge, cards)
