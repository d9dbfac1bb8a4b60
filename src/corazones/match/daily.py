"""Which games are tries at a hand of the day, and which of them can count."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta

from ..coach.challenges import hand_of_the_day
from ..progress.daily import DailyRecord, FirstTry
from .model import Match, Pov

GRACE = timedelta(hours=3)
"""A hand that is finished within this time after its day has ended still keeps a streak."""


def day_of(match: Match) -> date | None:
    """The day whose hand the match says that it is."""
    if match.single_hand and match.single_hand.kind == "daily":
        with suppress(ValueError):
            return date.fromisoformat(match.single_hand.day or "")
    return None


def is_replay(match: Match) -> bool:
    # Release 0.2.0 marked the copy that a save opens only by `from_save`.
    return match.from_save or bool(match.single_hand and match.single_hand.replay)


def as_replay(match: Match) -> Match:
    """If it is a hand of the day, it will never count as a first try, on any host."""
    if match.single_hand is None or match.single_hand.kind != "daily":
        return match
    return replace(match, single_hand=replace(match.single_hand, replay=True))


def marked_if_tried(record: DailyRecord, match: Match) -> Match:
    """A try that its host knows not to be the first says so, as a wrong clock could hide that."""
    return as_replay(match) if day_of(match) in record.tries else match


def finished_try(pov: Pov) -> tuple[date, FirstTry] | None:
    """The day and the result of a finished game that may be the first try at that day's hand."""
    match, day = pov.match, day_of(pov.match)
    if day is None or is_replay(match) or not match.game.past or not _has_deal_of(pov, day):
        return None
    started, ended = datetime.fromisoformat(match.started), datetime.fromisoformat(match.played)
    # A player who travels in mid-hand has the benefit of both time zones.
    offsets = [time.utcoffset() or timedelta() for time in (started, ended)]
    local = ended.replace(tzinfo=None) - offsets[1] + min(offsets)
    return day, FirstTry(
        game=match.id,
        finished=int(match.moment),
        utc_offset=offsets[1] // timedelta(minutes=1),
        score=match.game.scores[0][0],
        helped=pov.helped,
        on_time=(local - GRACE).date() <= day,
    )


def _has_deal_of(pov: Pov, day: date) -> bool:
    """A game that came in a file can call itself any day's."""
    match, challenge = pov.match, hand_of_the_day(day)
    game, real = match.game, challenge.game(0)
    return (
        (pov.seat, match.level, match.shared) == (0, challenge.level, False)
        and (game.rules, game.start) == (real.rules, real.start)
        and game.past[0].first(0) == real.hand.record
    )
