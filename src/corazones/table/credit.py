"""What a change to a game adds to the player's records and to the boards."""

from dataclasses import replace
from datetime import datetime

from ..progress.career import Career, after_giving_up, after_hand
from .sitting import SEAT, RankedOutcome, Sitting


def earns(before: Sitting, after: Sitting) -> bool:
    """Whether `credit` has anything to add. Most moves do not, and need no career loaded."""
    ended_hand = len(after.game.past) > len(before.game.past)
    gave_up = after.given_up and not before.given_up
    return after.standing != "study" and (ended_hand or gave_up)


def credit(before: Sitting, after: Sitting, career: Career) -> tuple[Sitting, Career]:
    """The sitting and the career after one change, to be committed together."""
    if not earns(before, after):
        return after, career
    now = datetime.fromisoformat(after.played)
    if after.given_up:
        return after, after_giving_up(career, after.game, seat=SEAT, level=after.level, now=now)
    career, earned = after_hand(
        career, after.game, seat=SEAT, level=after.level, helped=after.helped, now=now
    )
    return replace(after, earned=earned, hand_times=(*after.hand_times, after.played)), career


def recount(sitting: Sitting, career: Career, *, counted: int = 0) -> Career:
    """Credit a game that was played elsewhere, but for its first `counted` hands."""
    game, level = sitting.game, sitting.level
    if sitting.standing == "study":
        return career
    for index in range(counted, len(game.past)):
        ended = game.position(game.start.hand + index, len(game.past[index].moves))
        helped = sitting.helped_from is not None and sitting.helped_from <= index
        now = datetime.fromisoformat(sitting.hand_times[index])
        career, _ = after_hand(career, ended, seat=SEAT, level=level, helped=helped, now=now)
    if sitting.given_up:
        now = datetime.fromisoformat(sitting.played)
        career = after_giving_up(career, game, seat=SEAT, level=level, now=now)
    return career


def ranked_outcome(before: Sitting, after: Sitting) -> RankedOutcome | None:
    """How a change ends a game's time as an open ranked game, which happens once."""
    if before.standing != "ranked" or not before.open:
        return None
    if after.standing != "ranked":
        return "helped"
    if after.given_up:
        return "given_up"
    return "finished" if after.game.over else None
