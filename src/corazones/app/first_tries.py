"""Storing a career whose first tries at the hands of the day may have changed."""

from collections.abc import Iterable

from ..match.careers import career_of
from ..match.daily import day_of, finished_try
from ..match.model import Pov
from ..progress.career import Career
from ..progress.daily import DailyRecord
from .store import Store

_GAMES_SEARCHED = 100


def put_career(
    store: Store, player: str, before: Career, after: Career, played: Iterable[Pov] = ()
) -> None:
    """Inside a transaction. It also keeps the scores that other players see in step.

    Such a score comes only from a game that was `played` or replayed here. A first try that is
    only a number in a file takes the place of a later one, but is shown to nobody else.
    """
    store.put_career(player, after)
    replayed = {*filter(None, map(finished_try, played))}
    for day, one in after.daily.tries.items():
        if (day, one) in replayed:
            store.put_daily_score(player, day, None if one.helped else one)
        elif before.daily.tries.get(day, one) != one:
            store.put_daily_score(player, day, None)


def daily_record(store: Store, player: str, career: Career) -> DailyRecord:
    """The first time, it gains the tries in the latest games, which 0.2.0 did not record."""
    if career.daily.history_read:
        return career.daily
    ids = store.game_ids(player, open=False, limit=_GAMES_SEARCHED)
    found = [stored.pov for game_id in reversed(ids) if (stored := store.game(player, game_id))]
    games = [pov for pov in found if day_of(pov.match)]
    if not (games or career.hands):
        # A visitor who has a stored career is never cleared.
        return career.daily
    with store.transaction(player):
        before = store.career(player)
        record = career_of(games, before).daily._replace(history_read=True)
        put_career(store, player, before, before._replace(daily=record), games)
    return record
