"""A good club player: named heuristics, tried in order until one has a card to play."""

from collections.abc import Callable

from ...knowledge.seat import SeatKnowledge, check_turn
from ...rules.cards import Card, Cards
from ...rules.view import View
from ..guard import sound_cards
from . import defence, moons, play
from .passing import choose_pass

Heuristic = Callable[[SeatKnowledge], Card | None]

HEURISTICS: tuple[Heuristic, ...] = (
    play.take_the_jack,
    moons.shoot_the_moon,
    moons.shoot_together,
    defence.stop_the_moon,
    play.unload_the_queen,
    play.flush_the_queen,
)


class Intermediate:
    def choose(self, view: View) -> Cards:
        check_turn(view)
        knowledge = SeatKnowledge(view)
        knowledge.legal = sound_cards(knowledge)
        knowledge.legal = play.keeping_the_jack(knowledge)
        if len(knowledge.legal) == 1:
            return knowledge.legal
        if view.phase == "pass":
            return choose_pass(knowledge)
        for heuristic in HEURISTICS:
            if (card := heuristic(knowledge)) is not None:
                return (card,)
        return (play.risk_the_least(knowledge),)
