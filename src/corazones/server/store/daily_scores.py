"""The scores of players' first tries at the latest hands of the day, for others to compare with."""

from collections import Counter
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import Connection, delete, func, insert, or_, select, update

from ...progress.daily import FirstTry, latest_day
from .. import limits
from .schema import SECOND, daily_scores, now


def put(connection: Connection, player: str, day: date, first: FirstTry | None) -> None:
    """With None, the player has no score for that day."""
    moment = now()
    # A device's clock can say any day.
    if not _oldest_day(moment) <= day <= latest_day(_time(moment)):
        return
    connection.execute(delete(daily_scores).filter_by(player_id=player, day=str(day)))
    if first is None:
        return
    # A game that was restored or copied to several players is still one try.
    game = {"day": str(day), "game_id": first.game}
    if connection.scalar(select(daily_scores.c.score).filter_by(**game)) is None:
        connection.execute(insert(daily_scores), game | {"player_id": player, "score": first.score})


def of_others(connection: Connection, player: str, day: date, own_game: str) -> Counter[int]:
    """How many players have each score. The player's try is left out, whoever else holds it."""
    score = daily_scores.c.score
    # Counting all and then taking one away lets the count be read from the index alone.
    everyone = select(score, func.count()).filter_by(day=str(day)).group_by(score)
    own = or_(daily_scores.c.player_id == player, daily_scores.c.game_id == own_game)
    counts = Counter(dict(connection.execute(everyone).all()))
    return counts - Counter(connection.scalars(select(score).filter_by(day=str(day)).where(own)))


def move(connection: Connection, source: str, target: str, tries: Mapping[date, FirstTry]) -> None:
    """Give the target the source's scores of those games that are now its first `tries`."""
    rows = daily_scores.c
    held = {*connection.scalars(select(rows.day).filter_by(player_id=target))}
    firsts = {(str(day), one.game) for day, one in tries.items() if not one.helped}
    for row in connection.execute(select(daily_scores).filter_by(player_id=source)).all():
        if (row.day, row.game_id) in firsts and row.day not in held:
            theirs = update(daily_scores).filter_by(player_id=source, day=row.day)
            connection.execute(theirs.values(player_id=target))


def clear(connection: Connection, moment: int) -> None:
    connection.execute(delete(daily_scores).where(daily_scores.c.day < str(_oldest_day(moment))))


def _oldest_day(moment: int) -> date:
    return _time(moment).date() - timedelta(limits.DAILY_SCORE_DAYS)


def _time(moment: int) -> datetime:
    return datetime.fromtimestamp(moment / SECOND, UTC)
