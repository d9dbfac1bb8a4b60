"""What people do at a shared match besides move: go quiet, come back, speak, and pass a seat on.

Each function gives the very `Pov` that it was given if there is nothing to store.
"""

from collections.abc import Collection
from dataclasses import replace

from . import clock
from .model import Match, Pov, Runtime
from .play import apply_move, with_replies
from .refusals import Conflict
from .table import Face, Phrase

PHRASE_SECONDS = 2


def keep_time(
    pov: Pov, runtime: Runtime, watched_since: float, *, even_with_no_clock: bool = False
) -> Pov:
    """The computer stands in for those whose time is up.

    Before `watched_since` nobody was at the table, or its server was out. That does not count.
    """
    match = with_replies(clock.restarted(pov.match, runtime.moment, since=watched_since), runtime)
    if match.table.turn_seconds or even_with_no_clock:
        late = [seat for seat, due in clock.due(match).items() if due <= runtime.moment]
        match = _stand_in(match, runtime, late) if late else match
    return pov if match is pov.match else Pov(match, pov.seat)


def come_back(pov: Pov, runtime: Runtime) -> Pov:
    """The person has their seat again and, once in a turn, a whole clock if theirs was low."""
    back, person, due = pov, pov.person, clock.due(pov.match).get(pov.seat)
    if person.offered:
        back = back.with_person(offered=False)
    if person.stood_in:
        back = back.with_person(stood_in=False, reading_until=0).with_notice("back")
    elif due and not person.renewed and due - runtime.moment < clock.turn_length(pov.match) / 2:
        back = back.with_person(awaited_since=runtime.moment, renewed=True)
    return pov if back is pov else Pov(with_replies(back.match, runtime), pov.seat)


def finish_reading(pov: Pov, runtime: Runtime) -> Pov:
    """The person has closed a hand's summary, so their clock may run."""
    began, reading_until = pov.person.awaited_since, pov.person.reading_until
    if not pov.open or not reading_until:
        return pov
    began = began and max(began, min(reading_until, runtime.moment))
    return pov.with_person(reading_until=0, awaited_since=began)


def see_result(pov: Pov) -> Pov:
    """The person has been told of a game that ended while the computer stood in for them."""
    return pov.with_person(stood_in=False) if pov.person.stood_in else pov


def hand_over(pov: Pov, runtime: Runtime, seat: int) -> Pov:
    """Another person, who has kept the table waiting, gets a stand-in."""
    match = pov.match
    if seat in match.playing and match.seats[seat].stood_in:
        return pov
    due = clock.due(match).get(seat)
    if seat == pov.seat or not pov.open or due is None or runtime.moment < due:
        raise Conflict("not_overdue")
    return Pov(_stand_in(match, runtime, [seat]), pov.seat)


def say(pov: Pov, runtime: Runtime, phrase: Phrase) -> Pov:
    if pov.person.given_up:
        raise Conflict("table_left")
    if abs(runtime.moment - pov.person.spoke) < PHRASE_SECONDS:
        raise Conflict("phrase_too_soon")
    return pov.with_person(spoke=runtime.moment).with_notice("phrase", phrase)


def host_seat(match: Match, present: Collection[int]) -> int:
    """Who started the game or, while they are away or once they have left, the next person.

    A latecomer comes after those who were there before them, even in the first host's seat.
    """
    first, count = match.table.host, match.game.rules.seats

    def order(seat: int) -> tuple[int, ...]:
        return seat not in present, match.seats[seat].dealt_in, (seat - first) % count

    return min(match.playing, key=order, default=first)


def offer_seat(pov: Pov, seat: int, present: Collection[int]) -> Pov:
    """The host opens an absent person's seat, for them to take again as another player.

    Only once the computer stands in for them: until then it may be a phone that has gone to sleep.
    """
    match = pov.match
    if not pov.open or seat not in match.playing or seat in match.active or seat in present:
        raise Conflict("seat_not_away")
    if match.seats[seat].offered:
        return pov
    for other in match.people:
        match = match.with_seat(other, offered=other == seat)
    return Pov(match.with_notice("seat_offered", seat), pov.seat)


def offered_seat(match: Match) -> int | None:
    offered = [seat for seat in match.playing if match.seats[seat].offered]
    return offered[0] if offered and match.open else None


def take_seat(pov: Pov, name: str, face: Face | None, *, reclaimed: bool) -> Pov:
    """Give a seat to a new player, or back to its owner, even if its last player gave it up.

    Any computer's move that is then due is made by the next `keep_time`.
    """
    taken = pov.with_person(name=name, face=face, offered=False, stood_in=False, awaited_since=None)
    taken = taken.with_person(given_up=False, last_request="", cursor=None, earned=None)
    return taken.with_notice("seat_reclaimed" if reclaimed else "seat_given")


def _stand_in(match: Match, runtime: Runtime, seats: list[int]) -> Match:
    for seat in seats:
        match = match.with_seat(seat, stood_in=True).with_notice("stand_in", seat)
        view = match.game.view(seat)
        if view.phase == "pass":
            view = view._replace(turn=seat, legal=view.hand)
        cards = runtime.computer(match.level, match.computer_seed).choose(view)
        match = apply_move(match, runtime, cards, seat)
    return with_replies(replace(match, played=runtime.time), runtime)
