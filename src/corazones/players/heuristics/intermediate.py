"""A good club player: named heuristics, tried in order until one has a card to play."""

from collections.abc import Callable

from ...rules.cards import Card, Cards
from ...rules.view import View
from . import moons, play
from .passing import choose_pass
from .reading import Reading, check_turn

Heuristic = Callable[[Reading], Card | None]

HEURISTICS: tuple[Heuristic, ...] = (
    moons.shoot_the_moon,
    moons.stop_the_moon,
    play.take_the_jack,
    play.unload_the_queen,
    play.flush_the_queen,
)


class Intermediate:
    def choose(self, view: View) -> Cards:
        check_turn(view)
        if len(view.legal) == 1:
            return view.legal
        table = Reading(view)
        if view.phase == "pass":
            return choose_pass(table)
        for heuristic in HEURISTICS:
            if (card := heuristic(table)) is not None:
                return (card,)
        return (play.risk_the_least(table),)
