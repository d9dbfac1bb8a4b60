"""The two sides of a match: a level, `level@weights`, or someone's own `module:factory`."""

import importlib
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from ...rules.cards import Cards
from ...rules.levels import LEVELS
from ...rules.options import Rules
from ...rules.view import Player, View
from .. import computer

if TYPE_CHECKING:
    from ..network.model import Model
    from ..network.weights import Network


class PlayerFailure(ValueError):
    """A player failed. It may carry the traceback of the player's code, and a save of the game."""

    def __init__(self, sentence: str, trace: str = "", position: str = "") -> None:
        super().__init__(sentence)
        self.trace, self.position = trace, position


@cache
def find_factory(name: str) -> Callable[..., Player]:
    """The function that makes the named player. Its module may be in the current directory."""
    if name in LEVELS:
        return partial(computer, name)
    level, at, weights = name.partition("@")
    if at:
        return _with_weights(level, Path(weights))
    module_name, _, factory_name = name.partition(":")
    if not module_name or not factory_name:
        levels = ", ".join(LEVELS)
        raise ValueError(f"There is no level {name!r}: choose {levels} or module:factory.")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        module = importlib.import_module(module_name)
    except Exception as error:
        raise _failure(f"Could not import {module_name!r}", error) from error
    factory: Callable[..., Player] | None = getattr(module, factory_name, None)
    if not callable(factory):
        raise ValueError(f"The module {module_name!r} has no factory {factory_name!r}.")
    return factory


def _with_weights(level: str, weights: Path) -> Callable[..., Player]:
    from ..expert import Expert
    from ..master import Master

    if level not in ("expert", "master"):
        raise ValueError(f"Only expert and master take a file of weights, not {level!r}.")
    model, _ = _model_with(weights)
    return partial(Expert if level == "expert" else Master, model=model)


def _model_with(weights: Path) -> tuple["Model", "Network"]:
    """The model with this file in place of the shipped one of its kind, and the file's expert."""
    from ..network.model import Model

    with suppress(ValueError):
        model = Model(any_table=weights)
        return model, model.any_table_network("expert")
    model = Model(weights)
    return model, model.network("expert")


def check_entrant(name: str, rules: Rules) -> None:
    """Refuses a bad name or file, and weights that would leave this table to the shipped ones."""
    find_factory(name)
    if weights := name.partition("@")[2]:
        model, expert = _model_with(Path(weights))
        if model.expert(rules) is not expert:
            table = "partners" if rules.partners else f"{rules.seats} seats without partners"
            table += " under these values" if rules.four_alone and rules.values else ""
            raise ValueError(f"The weights in {weights} are not of the kind that plays {table}.")


@dataclass
class Clock:
    moves: int = 0
    seconds: float = 0.0
    cpu_seconds: float = 0.0


class Entrant:
    """One side, for the seatings of one deal."""

    def __init__(self, name: str, seats: int, seed: int) -> None:
        self.name = name
        self.clock = Clock()
        # A level keeps no state, so one serves every seat and a view that recurs in another
        # seating needs no new thought. Other players might share what their seats see.
        self.stateless = name.partition("@")[0] in LEVELS
        self._known: dict[View, tuple[Cards, float, float]] = {}
        self._players = [self._make(seed + n) for n in range(1 if self.stateless else seats)]

    def choose(self, slot: int, view: View) -> Cards:
        """The move of one of the side's players, which are numbered from 0."""
        move, seconds, cpu_seconds = self._known.get(view) or self._think(slot, view)
        self.clock.moves += 1
        self.clock.seconds += seconds
        self.clock.cpu_seconds += cpu_seconds
        return move

    def _think(self, slot: int, view: View) -> tuple[Cards, float, float]:
        player = self._players[slot % len(self._players)]
        cpu_start, start = time.process_time(), time.perf_counter()
        try:
            move = player.choose(view)
        except Exception as error:
            raise _failure(f"{self.name} failed to move", error) from error
        thought = move, time.perf_counter() - start, time.process_time() - cpu_start
        if self.stateless:
            self._known[view] = thought
        return thought

    def _make(self, seed: int) -> Player:
        factory = find_factory(self.name)
        try:
            player = factory(seed=seed)
        except Exception as error:
            raise _failure(f"{self.name}(seed=...) failed", error) from error
        if not callable(getattr(player, "choose", None)):
            raise ValueError(f"{self.name} did not return a player with choose(view).")
        return player


def _failure(what: str, error: Exception) -> PlayerFailure:
    report = traceback.TracebackException.from_exception(error)
    ours = (__file__, importlib.__file__, "<frozen importlib")
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(ours)]
    trace = "".join(report.format()) if report.stack or isinstance(error, SyntaxError) else ""
    return PlayerFailure(f"{what}: {_describe(error)}.", trace)


def _describe(error: Exception) -> str:
    text = " ".join(str(error).split()).rstrip(".")
    return f"{type(error).__name__}: {text}" if text else type(error).__name__
