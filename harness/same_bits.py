"""A script that searches some positions, to be run by this Python and by a browser's."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from typing import Any

from corazones import Game, Rules, dumps
from corazones.rules.options import STANDARD

from .house_rules import OTHER_TABLES, mixed_rules
from .samples import positions

# Its last line is its value in a browser. `repr` writes every bit of a float.
_SEARCH = """
import json
from time import perf_counter
from corazones import loads
from corazones.coach.analyse import analyse
from corazones.coach.hints import hint_from
from corazones.players.par import par
from corazones.players.search import best_move, search

def searched(game, effort):
    view, hand = game.view(game.turn), game.hand
    pars = view.phase == "pass" and par(hand.deal, hand.rules, hand.number, hand.drawn_leader)
    return repr((search(view, 1, effort, every=True), pars))

def with_hidden_cards_swapped(game, effort):
    held, (a, b) = [*game.hand.held], [(game.turn + on) % game.rules.seats for on in (1, 2)]
    held[a], held[b] = (held[b][0], *held[a][1:]), (held[a][0], *held[b][1:])
    views = [it.view(game.turn) for it in (game, game.with_hand(game.hand._replace(held=held)))]
    return [repr((best_move(it, 1, effort), hint_from(analyse(it, effort)))) for it in views]

def timed(game, effort):
    view, start = game.view(game.turn), perf_counter()
    return best_move(view, 1, effort), perf_counter() - start

json.dumps([{task}(loads(text), {effort}) for text in {saves!r}])
"""


def choices(count: int, seed: int) -> list[Game]:
    """Positions with a choice to make, a few from each hand, with the options mixed.

    The tables take turns, so that a few positions cover them all. The usual one has every other
    turn, since it has networks and a filter of its own.
    """
    usual = _choices_at(STANDARD, count, seed, apart=7)
    others = cycle([_choices_at(table, count, seed, apart=19) for table in OTHER_TABLES.values()])
    return [next(next(others) if at % 2 else usual) for at in range(count)]


def _choices_at(table: Rules, count: int, seed: int, apart: int) -> Iterator[Game]:
    games = positions(20 * count, seed, draw_rules=partial(mixed_rules, table=table))
    return islice((game for game in games if len(game.hand.legal) > 1), 0, None, apart)


def script(games: list[Game], effort: float, task: str = "searched") -> str:
    return _SEARCH.format(task=task, effort=effort, saves=[dumps(game) for game in games])


def run_here(source: str) -> Any:
    names: dict[str, Any] = {}
    body, _, last = source.strip().rpartition("\n")
    exec(body, names)
    return json.loads(eval(last, names))
