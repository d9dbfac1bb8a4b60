"""Today: the hand of the day, the day's puzzles, and the streak."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from ..coach.challenges import daily_par, known_daily_par
from ..match import study
from ..match.daily import day_of, is_replay, marked_if_tried
from ..match.model import Pov
from ..match.play import take_help
from ..match.state import State, state
from ..progress.daily import DailyRecord, latest_day
from .caller import Caller
from .daily_puzzles import DailyPuzzle, daily_puzzles
from .first_tries import daily_record
from .games import opened
from .matches import commit
from .routing import route
from .store import StoredGame

_LATEST_GAMES = 20
"""Of the open games and of the ended ones, so many are searched for today's hand."""

ParWanted = Literal["always", "if_known"]


@dataclass(frozen=True)
class DayResult:
    """The first finished try at one day's hand."""

    day: str
    score: int
    helped: bool
    on_time: bool
    """If not, it was finished on a later day, and is part of no streak."""


@dataclass(frozen=True)
class Today:
    day: str
    """The caller's own, as YYYY-MM-DD."""
    score: int | None
    """Of the first finished try at the day's hand."""
    par: float | None
    """Null on a device that has no search."""
    puzzles_solved: int
    streak: int
    """The days in a row on which the hand was finished. It stands until today ends."""
    helped: bool
    """The first try took help or, until it is finished, will count as helped."""
    game: str | None
    """The first try, once it is finished, unless this host no longer has it."""
    unfinished: bool
    """Asking for the day's hand takes up a try that has been begun."""
    puzzles: list[DailyPuzzle]
    days: list[DayResult]
    """The latest 400 days that were played, the oldest first."""


def _join_today(device: Today, server: Today | None) -> Today:
    """The device has just caught up with the server, and may also have a try that is unsent."""
    if server is None or server.day != device.day:
        return device
    hand = max(server, device, key=lambda one: (one.score is not None, one.streak))
    # The server deals the hand while it is in reach, so only its unfinished try can be taken up.
    return replace(
        hand,
        par=server.par if device.par is None else device.par,
        unfinished=server.unfinished,
        puzzles=device.puzzles,
        puzzles_solved=device.puzzles_solved,
    )


def _needs_no_search(caller: Caller, par: ParWanted = "always") -> bool:
    return par == "if_known" or known_daily_par(caller.runtime.now.date()) is not None


@route(
    "GET",
    "/api/today",
    where="joined",
    join=_join_today,
    queue="reviews",
    quick_if=_needs_no_search,
)
def today(caller: Caller, par: ParWanted = "always") -> Today:
    """The caller's day, by `X-UTC-Offset`.

    A process works out a day's par once, and a fresh install must first compile its search. With
    `par=if_known` the reply waits for neither, and `par` may be null.
    """
    now, career = caller.runtime.now, caller.career()
    day, player = now.date(), caller.player
    record = daily_record(caller.store, player, career) if player else DailyRecord()
    first, puzzles = record.tries.get(day), daily_puzzles(career.practice, day)
    begun = _unfinished_try(caller, day, record)
    find_par = daily_par if par == "always" else known_daily_par
    return Today(
        day=day.isoformat(),
        score=first.score if first else None,
        par=find_par(day) if "master" in caller.runtime.levels else None,
        puzzles_solved=sum(bool(one.solved) for one in puzzles),
        streak=record.streak(now),
        helped=first.helped if first else begun.pov.helped if begun else _gave_up(caller, day),
        game=first.game if first and caller.store.game(caller.known(), first.game) else None,
        unfinished=begun is not None,
        puzzles=puzzles,
        days=[
            DayResult(played.isoformat(), one.score, one.helped, one.on_time)
            for played, one in sorted(record.tries.items())
            if played <= latest_day(now)
        ],
    )


@route("POST", "/api/challenges/daily", 201, where="server_first")
def hand_of_the_day(caller: Caller) -> State:
    """A game of the day's hand. If the player has it open already, that one goes on."""
    day, player = caller.runtime.now.date(), caller.player
    record = daily_record(caller.store, player, caller.career()) if player else DailyRecord()
    if begun := _unfinished_try(caller, day, record):
        return state(commit(caller.store, begun, begun.pov))
    match = marked_if_tried(record, study.hand_of_the_day(caller.runtime))
    if not is_replay(match) and _gave_up(caller, day):
        # Giving up and starting again undoes every move.
        match = take_help(Pov(match, 0)).match
    return opened(caller, match)


def _unfinished_try(caller: Caller, day: date, record: DailyRecord) -> StoredGame | None:
    """One that cannot count will do only once the day has its result."""
    tries = _tries(caller, day, open=True)
    return next((one for one in tries if day in record.tries or not is_replay(one.pov.match)), None)


def _gave_up(caller: Caller, day: date) -> bool:
    """While the day has no result: whether a game that has ended showed more than the deal.

    Help counts even if no move is left, and so does the copy that a save of a given-up try opened.
    """
    return any(one.pov.own_moves or one.pov.helped for one in _tries(caller, day, open=False))


def _tries(caller: Caller, day: date, *, open: bool) -> list[StoredGame]:
    if (player := caller.player) is None:
        return []
    ids = caller.store.game_ids(player, open=open, limit=_LATEST_GAMES)
    games = [caller.store.game(player, game_id) for game_id in ids]
    return [stored for stored in games if stored and day_of(stored.pov.match) == day]
