"""The device as the table's host: load, call the table, and put the result on the shelf."""

from collections.abc import Callable
from datetime import datetime

from ..players import computer
from ..rules.levels import LEVELS, Level
from ..rules.options import make_rules
from ..rules.view import Player
from ..table import limits
from ..table.credit import credit, earns
from ..table.refusals import Conflict, NotFound
from ..table.sitting import Host, Sitting
from .asking import Asking
from .shelf import Kept, Shelf

DEVICE_LEVELS: tuple[Level, ...] = tuple(level for level in LEVELS if level != "master")
"""The master's search needs numba."""


def host_at(now: datetime) -> Host:
    """A restored game against the master is kept and counted, but cannot be played on."""
    return Host(now, computer=_at_hand)


def load_game(asking: Asking, game_id: str) -> Sitting:
    kept = asking.shelf.find(game_id)
    if kept is None:
        raise NotFound("no_such_game")
    return kept.sitting


def change_game(asking: Asking, game_id: str, change: Callable[[Sitting], Sitting]) -> Sitting:
    before = load_game(asking, game_id)
    after = change(before)
    if after is before:
        return after
    if earns(before, after):
        after, career = credit(before, after, asking.shelf.career())
        asking.shelf.keep_career(career)
    return touch(asking, after)


def add_game(asking: Asking, sitting: Sitting) -> Sitting:
    """Store a new game, which parks the others and drops those never moved in."""
    shelf = asking.shelf
    saves = [f"{kind}/{save_id}" for kind in ("save", "deleted") for save_id in shelf.ids(kind)]
    saved = {shelf.get(key).get("game_id") for key in saves}
    for kept in shelf.games(shelf.ids("open")):
        if kept.sitting.untouched and kept.sitting.id not in saved:
            shelf.drop(f"open/{kept.sitting.id}")
    if sitting.standing != "study":
        shelf.note(level=sitting.level, rules=make_rules(sitting.game.rules))
    touch(asking, sitting)
    check_room(shelf)
    return sitting


def touch(asking: Asking, sitting: Sitting) -> Sitting:
    """Write a game, as the one last played."""
    shelf = asking.shelf
    touched = max(asking.milliseconds, shelf.get("player").get("touched", 0) + 1)
    was = shelf.find(sitting.id)
    if was and not was.sitting.open:
        shelf.keep(was._replace(touched=touched))
    else:
        shelf.keep(Kept(sitting, "open" if sitting.open else "ended", touched))
    shelf.note(game=sitting.id, touched=touched)
    return sitting


def check_room(shelf: Shelf) -> None:
    """Call this after adding: a refused request's changes are thrown away."""
    if len(shelf.ids("open")) > limits.OPEN_GAMES:
        raise Conflict("too_many_games", limit=limits.OPEN_GAMES)
    if len(shelf.ids("save")) > limits.SAVES:
        raise Conflict("too_many_saves", limit=limits.SAVES)


def _at_hand(level: Level, seed: int) -> Player:
    if level not in DEVICE_LEVELS:
        raise Conflict("needs_server")
    return computer(level, seed=seed)
