"""Walking out of a game with strangers, and the wait for someone who keeps doing it."""

from collections.abc import Collection

from .model import Match, Pov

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


def walks_out(pov: Pov) -> bool:
    """Whether giving up now is walking out."""
    return pov.open and _lets_down(pov.match, pov.seat)


def new_walkouts(before: Match, after: Match) -> set[int]:
    """The seats of those who have walked out between two points of a match."""
    left = {at for at in before.playing if after.seats[at].given_up}
    dropped = (walked_out(after) - walked_out(before)) - left
    gave_up = {at for at in left if walks_out(Pov(before, at))}
    return gave_up | {at for at in dropped if _lets_down(after, at)}


def _lets_down(match: Match, seat: int) -> bool:
    """Nobody is let down if only computers play on."""
    return match.table.open and any(other != seat for other in match.active)


def seconds_to_wait(walkouts: Collection[float], moment: float) -> float:
    """The wait runs from the latest of these moments, and doubles with each one more."""
    recent = [one for one in walkouts if abs(moment - one) < REMEMBERED_SECONDS]
    if len(recent) <= FORGIVEN:
        return 0
    wait: int = min(FIRST_WAIT_SECONDS * 2 ** (len(recent) - FORGIVEN - 1), LONGEST_WAIT_SECONDS)
    return max(0, wait - abs(moment - max(recent)))
