"""A good club player: named heuristics, tried in order until one has a card to play."""

from collections.abc import Callable

from ...rules.cards import Card, Cards
from ...rules.view import View
from ..guard import sound_cards
from . import defence, moons, play
from .passing import choose_pass
from .reading import Reading, check_turn

Heuristic = Callable[[Reading], Card | None]

HEURISTICS: tuple[Heuristic, ...] = (
    play.take_the_jack,
    moons.shoot_the_moon,
    defence.stop_the_moon,
    play.unload_the_queen,
    play.flush_the_queen,
)


class Intermediate:
    def choose(self, view: View) -> Cards:
        check_turn(view)
        table = Reading(view)
        table.legal = sound_cards(table)
        table.legal = play.keeping_the_jack(table)
        if len(table.legal) == 1:
            return table.legal
        if view.phase == "pass":
            return choose_pass(table)
        for heuristic in HEURISTICS:
            if (card := heuristic(table)) is not None:
                return (card,)
        return (play.risk_the_least(table),)
