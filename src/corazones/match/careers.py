"""What a match adds to a person's career, and to the boards."""

from collections.abc import Iterable
from datetime import datetime
from itertools import takewhile

from ..progress.career import Career, Counted, after_giving_up, after_hand, after_taking_up
from ..progress.earned import Earned
from ..progress.joining import without
from ..progress.table_kinds import table_kind
from .daily import finished_try
from .model import Pov, RankedOutcome


def counted(pov: Pov) -> Counted:
    return Counted(len(pov.match.game.past), pov.person.given_up)


def update_career(
    career: Career, pov: Pov, already: Counted | None = None
) -> tuple[Career, Earned | None]:
    """The career with the rest of a match counted, and what the last of those hands earned."""
    match, person, earned = pov.match, pov.person, None
    game, level, already = match.game, match.level, already or Counted()
    if earlier := career.already_counted.get(match.id):
        given_up = already.given_up or (earlier.given_up and person.given_up)
        already = Counted(max(already.hands, earlier.hands), given_up)
    if match.standing == "study":
        tried = finished_try(pov)
        return career._replace(daily=career.daily.with_try(*tried)) if tried else career, None
    people = [seat for seat in match.seats if seat.kind != "computer"]
    table = table_kind(game.rules)
    if already.given_up and not person.given_up:
        career = after_taking_up(career, level, table)
    for index in range(already.hands, len(game.past)):
        ended = game
        if index + 1 < len(game.past):
            ended = game.position(game.start.hand + index, len(game.past[index].moves))
        helped = person.helped_from is not None and person.helped_from <= index
        # The result of a game that the others played to its end is not that of someone who left.
        if not (person.given_up and ended.over):
            career, earned = after_hand(
                career,
                ended,
                seat=pov.seat,
                level=level,
                helped=helped,
                now=datetime.fromisoformat(match.hand_times[index]),
                people=sum(seat.computer_hands <= index for seat in people),
                missed_hands=person.missed_hands,
            )
    if person.given_up and not already.given_up:
        career = after_giving_up(career, level, len(people), table)
    return career, earned


def hands_in_common(one: Pov, other: Pov) -> int:
    """How many finished hands two copies of a game begin with."""
    pairs = zip(one.match.game.past, other.match.game.past, strict=False)
    return len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])


def with_copy(career: Career, pov: Pov, present: Pov | None) -> Career:
    """The career with `pov` counted in place of `present`, the copy that it held until now.

    A best or a streak that `present` set in a hand of its own is not taken back.
    """
    already = counted(present) if present else Counted()
    if present and (common := hands_in_common(pov, present)) < already.hands:
        already = Counted(common)
        own_way, _ = update_career(Career(already_counted=career.already_counted), present, already)
        career = without(career, own_way)
    return update_career(career, pov, already)[0]


def career_of(games: Iterable[Pov], start: Career | None = None) -> Career:
    """All that these games add up to. Give the oldest first."""
    career = start or Career()
    for pov in games:
        career, _ = update_career(career, pov)
    return career


def ranked_outcome(before: Pov, after: Pov) -> RankedOutcome | None:
    """How a change ends a game's time as an open ranked game, which happens once."""
    if not before.open_ranked or after.open_ranked:
        return None
    if after.match.standing != "ranked":
        return "helped"
    return "given_up" if after.person.given_up else "finished"
