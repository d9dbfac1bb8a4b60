"""Par and reviews: each worked out once, outside any move, and then kept."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from statistics import fmean
from typing import TypeVar

from ..coach.entry import holdings
from ..coach.finished import last_view
from ..coach.par import Par, par
from ..coach.review import Review, Verdict, analyse_hand, review_name, verdict, with_par
from ..formats.codec import from_json, to_text
from ..match.model import Pov
from ..match.stand_ins import stand_in_tricks
from ..match.stored import DAMAGE
from ..rules.levels import Level
from .caller import Caller
from .coach import HAND
from .matches import load_game, load_games
from .open_hands import refuse_open_cards
from .practice import remember
from .routing import route

T = TypeVar("T")

_CHARTED_GAMES = 40
_SEARCHED_GAMES = 100
_PARS_AT_ONCE = 12


@dataclass(frozen=True)
class ReviewProgress:
    done: int
    total: int
    """0 when no process is working on the review."""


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
class Pars:
    games: list[GamePar]
    """The oldest first."""
    missing: int
    """Hands of these games that have no par yet. Each request works out a few more."""


def stored_par(caller: Caller, id: str, n: int) -> Par | None:
    return _stored(caller, id, n, "par", Par)


def stored_review(caller: Caller, id: str, n: int) -> Review | None:
    return _stored(caller, id, n, review_name(), Review)


@route("GET", f"{HAND}/par", where="server_only", queue="reviews", quick_if=stored_par)
def hand_par(caller: Caller, id: str, n: int) -> Par:
    pov = load_game(caller, id).pov
    return stored_par(caller, id, n) or _new_par(caller, pov, n)


@route("GET", f"{HAND}/review", where="server_only", queue="reviews", quick_if=stored_review)
def hand_review(caller: Caller, id: str, n: int) -> Review:
    """Answers when the review is done. It is computed once."""
    pov = load_game(caller, id).pov
    return stored_review(caller, id, n) or _new_review(caller, pov, n)


@route("GET", f"{HAND}/estimate", queue="hints")
def hand_estimate(caller: Caller, id: str, n: int) -> Verdict:
    """A review by the small network that stands in for the search, which a device can run."""
    pov = load_game(caller, id).pov
    game = pov.finished_hand(n)
    refuse_open_cards(caller, holdings(last_view(game, n, 0)))
    choices = analyse_hand(game, n, 0, "estimate", without=stand_in_tricks(pov, n))
    remember(caller, pov, n, choices, "estimate")
    return verdict(game, n, 0, choices, "estimate")


@route("GET", f"{HAND}/review/progress", where="server_only")
def review_progress(caller: Caller, id: str, n: int) -> ReviewProgress:
    return _stored(caller, id, n, "progress", ReviewProgress) or ReviewProgress(0, 0)


def _has_every_par(caller: Caller, level: Level | None = None) -> bool:
    games = _charted_games(caller, level)
    return all(stored_par(caller, pov.id, n) for pov in games for n in pov.played_hands)


@route("GET", "/api/pars", where="server_only", queue="reviews", quick_if=_has_every_par)
def pars(caller: Caller, level: Level | None = None) -> Pars:
    """Points against par in the latest 40 games that count, at a level or at any.

    They are chosen from the latest 100 games. A hand that the computer mostly played for the
    caller is left out.
    """
    charted, lacking = [], 0
    for pov in _charted_games(caller, level):
        hands = []
        for n in pov.played_hands:
            found = stored_par(caller, pov.id, n)
            lacking += found is None
            if found or lacking <= _PARS_AT_ONCE:
                hands.append(found or _new_par(caller, pov, n))
        if hands:
            means = fmean(hand.score for hand in hands), fmean(hand.par for hand in hands)
            charted.append(GamePar(pov.id, pov.match.played, pov.match.level, len(hands), *means))
    return Pars(charted[::-1], max(0, lacking - _PARS_AT_ONCE))


def _charted_games(caller: Caller, level: Level | None) -> Iterator[Pov]:
    if (player := caller.player) is None:
        return
    ids = caller.store.game_ids(player, open=False, limit=_SEARCHED_GAMES)
    # One at a time, so that those beyond the chart are not even read.
    ended = (pov for game_id in ids for pov in load_games(caller.store, player, [game_id]))
    counted = (pov for pov in ended if pov.match.standing != "study" and pov.played_hands)
    shown = (pov for pov in counted if level in (None, pov.match.level))
    yield from islice(shown, _CHARTED_GAMES)


def _new_par(caller: Caller, pov: Pov, n: int) -> Par:
    result = par(pov.finished_hand(n), n, 0)
    _keep(caller, pov.id, n, "par", result)
    return result


def _new_review(caller: Caller, pov: Pov, n: int) -> Review:
    def note(done: int, total: int) -> None:
        # In the store, so that any process can tell.
        _keep(caller, pov.id, n, "progress", ReviewProgress(done, total))

    game = pov.finished_hand(n)
    refuse_open_cards(caller, holdings(last_view(game, n, 0)))
    try:
        choices = analyse_hand(game, n, 0, "search", note, without=stand_in_tricks(pov, n))
    finally:
        _keep(caller, pov.id, n, "progress", None)
    remember(caller, pov, n, choices, "search")
    # A stored par stands, even if today's expert would give another, as the chart shows it.
    deal = stored_par(caller, pov.id, n) or par(game, n, 0)
    review = with_par(game, 0, choices, deal)
    _keep(caller, pov.id, n, review_name(), review)
    return review


def _stored(caller: Caller, game_id: str, n: int, name: str, kind: type[T]) -> T | None:
    body = caller.store.cached_analysis(caller.player, game_id, n, name) if caller.player else None
    # A damaged one is worked out again.
    with suppress(*DAMAGE):
        return from_json(kind, json.loads(body)) if body else None
    return None


def _keep(caller: Caller, game_id: str, n: int, name: str, result: object) -> None:
    """Only beside a stored game, so that what is kept stays within the player's limits."""
    store, player = caller.store, caller.known()
    if store.game(player, game_id):
        with store.transaction(player):
            store.put_cached_analysis(player, game_id, n, name, to_text(result) if result else None)
