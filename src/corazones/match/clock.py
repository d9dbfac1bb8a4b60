"""The turn clock of a shared match."""

from ..rules.hand import Hand
from .model import Match

PATIENCE_SECONDS = 60
"""With no clock, the others may hand a seat to the computer after so long."""
SUMMARY_SECONDS = 60
"""The longest that a clock stands still for a hand's summary."""
_SKEW_SECONDS = 2
"""Requests that overlap, or that reach other machines, disagree about the time by up to this."""
_UNWATCHED_SECONDS = 60
"""If a turn is overdue by this much, nobody was at the table: a stand-in would have come."""


def turn_length(match: Match) -> int:
    return match.table.turn_seconds or PATIENCE_SECONDS


def due(match: Match) -> dict[int, float]:
    """The moment at which each awaited person's time is up."""
    awaited = {at: match.seats[at] for at in match.awaited}
    return {
        at: max(seat.awaited_since, seat.reading_until) + turn_length(match)
        for at, seat in awaited.items()
        if seat.awaited_since is not None
    }


def started(match: Match, now: float) -> Match:
    """Starts each awaited person's clock, if it is not running."""
    for at in match.awaited:
        if match.seats[at].awaited_since is None:
            match = match.with_seat(at, awaited_since=now, renewed=False)
    return match


def restarted(match: Match, now: float, *, since: float = 0) -> Match:
    """Starts again each clock that began before `since`, or before the server's time was changed.

    Someone who had yet to read a summary keeps the time for it.
    """
    ends = due(match)
    for at in match.playing:
        began, reading_until = match.seats[at].awaited_since, match.seats[at].reading_until
        unwatched = match.table.turn_seconds and now - ends.get(at, now) > _UNWATCHED_SECONDS
        if began is not None and (unwatched or not since <= began <= now + _SKEW_SECONDS):
            reading = min(reading_until - began, SUMMARY_SECONDS)
            until = now + reading if reading > 0 else 0
            match = match.with_seat(at, awaited_since=now, renewed=False, reading_until=until)
        elif reading_until > now + SUMMARY_SECONDS + _SKEW_SECONDS:
            match = match.with_seat(at, reading_until=now + SUMMARY_SECONDS)
    return match


def after_move(match: Match, hand: Hand, mover: int, now: float) -> Match:
    """Stops the mover's clock and, if the move ended `hand`, gives all time to read its summary."""
    if mover in match.people:
        match = match.with_seat(mover, awaited_since=None, reading_until=0)
    if hand.phase == "over":
        for at in match.people:
            match = match.with_seat(at, reading_until=now + SUMMARY_SECONDS)
    return match
