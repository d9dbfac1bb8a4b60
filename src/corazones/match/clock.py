"""The turn clock of a shared match, and the count of who played each hand."""

from dataclasses import replace

from ..rules.hand import Hand
from ..rules.options import HAND_SIZE
from .model import Match, Pov

PATIENCE_SECONDS = 60
"""With no clock, the others may hand a seat to the computer after so long."""
SUMMARY_SECONDS = 60
"""The longest that a clock stands still for a hand's summary."""
_SKEW_SECONDS = 2
"""Requests that overlap, or that reach other machines, disagree about the time by up to this."""
_UNWATCHED_SECONDS = 60
"""A stand-in comes at once, so a turn that is this long overdue has had nobody keeping its time."""


def turn_length(match: Match) -> int:
    return match.table.turn_seconds or PATIENCE_SECONDS


def due(match: Match) -> dict[int, float]:
    """The moment at which each awaited person's time is up."""
    guests = {seat: match.table.guest(seat) for seat in match.awaited}
    return {
        seat: max(guest.awaited_since, guest.reading_until) + turn_length(match)
        for seat, guest in guests.items()
        if guest.awaited_since is not None
    }


def started(match: Match, now: float) -> Match:
    """Starts each awaited person's clock, if it is not running."""
    company = match.table
    for seat in match.awaited:
        if company.guest(seat).awaited_since is None:
            company = company.with_guest(seat, awaited_since=now, renewed=False)
    return match if company is match.table else replace(match, company=company)


def restarted(match: Match, now: float, *, since: float = 0) -> Match:
    """Starts again each clock that began before `since`, or before the server's time was changed.

    Someone who had yet to read a summary keeps the time for it.
    """
    company, ends = match.table, due(match)
    for seat in match.playing:
        guest = company.guest(seat)
        began = guest.awaited_since
        unwatched = company.turn_seconds and now - ends.get(seat, now) > _UNWATCHED_SECONDS
        if began is not None and (unwatched or not since <= began <= now + _SKEW_SECONDS):
            reading = min(guest.reading_until - began, SUMMARY_SECONDS)
            company = company.with_guest(
                seat,
                awaited_since=now,
                renewed=False,
                reading_until=now + reading if reading > 0 else 0,
            )
        elif guest.reading_until > now + SUMMARY_SECONDS + _SKEW_SECONDS:
            company = company.with_guest(seat, reading_until=now + SUMMARY_SECONDS)
    return match if company is match.table else replace(match, company=company)


def after_move(match: Match, hand: Hand, seat: int, now: float) -> Match:
    """Stops the mover's clock. `hand` is the one that was moved in, which may have ended."""
    company = match.table
    if seat in match.people:
        by_computer = seat not in match.active
        moves = company.guest(seat).stand_in_moves + by_computer
        company = company.with_guest(
            seat, awaited_since=None, reading_until=0, stand_in_moves=moves
        )
        if by_computer:
            move = (hand.number, seat, sum(player == seat for player, _ in hand.plays))
            company = replace(company, stand_in_moves=(*company.stand_in_moves, move))
        if by_computer and seat in match.playing:
            # So that a card that its person chose for this turn is refused in a later one.
            pov = Pov(match, seat)
            match = pov.with_person(version=pov.person.version + 1).match
    for each in match.people if hand.phase == "over" else ():
        guest = company.guest(each)
        mostly = 2 * guest.stand_in_moves < HAND_SIZE + bool(hand.pass_offset)
        company = company.with_guest(
            each,
            played_hands=guest.played_hands + (hand.number,) * (mostly and each in match.playing),
            stand_in_moves=0,
            reading_until=now + SUMMARY_SECONDS,
        )
    return replace(match, company=company)
