"""Walking out of a game with strangers, and the wait for someone who keeps doing it."""

from collections.abc import Collection

from .model import Match

REMEMBERED_SECONDS = 24 * 3600
FORGIVEN = 2
FIRST_WAIT_SECONDS = 5 * 60
LONGEST_WAIT_SECONDS = 60 * 60


def walked_out(match: Match) -> set[int]:
    """The seats of those who have left, or whose stand-in has played the last hand and plays on."""
    last = match.game.start.hand + len(match.game.past) - 1
    return {
        at
        for at, seat in enumerate(match.seats)
        if seat.given_up or (seat.stood_in and last >= seat.dealt_in and last in seat.missed_hands)
    }


def seconds_to_wait(walkouts: Collection[float], moment: float) -> float:
    """The wait runs from the latest of these moments, and doubles with each one more."""
    recent = [one for one in walkouts if abs(moment - one) < REMEMBERED_SECONDS]
    if len(recent) <= FORGIVEN:
        return 0
    wait: int = min(FIRST_WAIT_SECONDS * 2 ** (len(recent) - FORGIVEN - 1), LONGEST_WAIT_SECONDS)
    return max(0, wait - abs(moment - max(recent)))
