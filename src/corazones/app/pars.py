"""Par, of one hand and for the chart. Each is worked out once, outside any move, and then kept."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from statistics import fmean
from typing import Annotated

from ..coach.par import Par, par
from ..match.model import Pov
from ..progress.table_kinds import TableKind, table_kind
from ..rules.levels import Level
from .analyses import require_search
from .cached import put_cached, read_cached
from .caller import Caller
from .coach import HAND
from .joins import Identified, latest_first
from .matches import load_game, load_games
from .routing import route

_CHARTED_GAMES = 40
_SEARCHED_GAMES = 100
_PARS_AT_ONCE = 12

NewPars = Annotated[int, range(_PARS_AT_ONCE + 1)]


@dataclass(frozen=True)
class GamePar:
    """A game's mean points and mean par a hand, over those of its hands that have a par."""

    id: str
    played: str
    level: Level
    hands: int
    points: float
    par: float


@dataclass(frozen=True)
class MissingPar:
    id: str
    hand_number: int


@dataclass(frozen=True)
class Pars:
    games: list[GamePar]
    """The oldest first."""
    missing: int
    """How many hands of these games have no par yet."""
    missing_hands: list[MissingPar]
    """Those hands, from the latest game."""


def stored_par(caller: Caller, id: str, n: int) -> Par | None:
    return read_cached(caller, id, n, "par", Par)


@route("GET", f"{HAND}/par", queue="reviews", quick_if=stored_par)
def hand_par(caller: Caller, id: str, n: int) -> Par:
    pov = load_game(caller, id).pov
    return stored_par(caller, id, n) or _new_par(caller, pov, n)


def _needs_no_new_par(
    caller: Caller,
    level: Level | None = None,
    new: NewPars = _PARS_AT_ONCE,
    table: TableKind = "four",
) -> bool:
    games = _charted_games(caller, level, table)
    return not new or all(stored_par(caller, pov.id, n) for pov in games for n in pov.played_hands)


def _ids(entries: Iterable[Identified]) -> set[str]:
    return {one.id for one in entries}


def _join_pars(device: Pars, server: Pars | None) -> Pars:
    """Where both have a game, the device's pars count, unless only the server has them all."""
    if server is None:
        return device
    complete_there = _ids(server.games) - _ids(server.missing_hands)
    lacking_here = _ids(device.missing_hands)
    held = (_ids(device.games) - lacking_here) | (lacking_here - complete_there)
    own = [one for one in device.games if one.id in held]
    theirs = [one for one in server.games if one.id not in held]
    games = latest_first(own[::-1], theirs[::-1], lambda game: game.played)
    missing = [one for one in device.missing_hands if one.id in held]
    missing += [one for one in server.missing_hands if one.id not in held]
    return Pars(games[:_CHARTED_GAMES][::-1], len(missing), missing)


@route(
    "GET", "/api/pars", where="joined", join=_join_pars, queue="reviews", quick_if=_needs_no_new_par
)
def pars(
    caller: Caller,
    level: Level | None = None,
    new: NewPars = _PARS_AT_ONCE,
    table: TableKind = "four",
) -> Pars:
    """Points against par in the latest 40 games that count at one table, at a level or at any.

    They are chosen from the latest 100 games. A hand that the computer mostly played for the
    caller is left out. Each request works out up to `new` of the pars that are missing.
    """
    charted, missing = [], []
    for pov in _charted_games(caller, level, table):
        hands = []
        for n in pov.played_hands:
            if found := stored_par(caller, pov.id, n):
                hands.append(found)
            elif new:
                hands.append(_new_par(caller, pov, n))
                new -= 1
            else:
                missing.append(MissingPar(pov.id, n))
        if hands:
            means = fmean(hand.score for hand in hands), fmean(hand.par for hand in hands)
            charted.append(GamePar(pov.id, pov.match.played, pov.match.level, len(hands), *means))
    return Pars(charted[::-1], len(missing), missing)


def _charted_games(caller: Caller, level: Level | None, table: TableKind) -> Iterator[Pov]:
    if (player := caller.player) is None:
        return
    ids = caller.store.game_ids(player, open=False, limit=_SEARCHED_GAMES)
    # One at a time, so that those beyond the chart are not even read.
    ended = (pov for game_id in ids for pov in load_games(caller.store, player, [game_id]))
    counted = (pov for pov in ended if pov.match.standing != "study" and pov.played_hands)
    at_table = (pov for pov in counted if table_kind(pov.match.game.rules) == table)
    shown = (pov for pov in at_table if level in (None, pov.match.level))
    yield from islice(shown, _CHARTED_GAMES)


def _new_par(caller: Caller, pov: Pov, n: int) -> Par:
    game = pov.finished_hand(n)
    require_search(caller)
    result = par(game, n, 0)
    put_cached(caller, pov.id, n, "par", result)
    return result
