"""What people do at a shared match besides move: go quiet, come back, speak, and pass a seat on.

Each function gives the very `Pov` that it was given if there is nothing to store.
"""

from collections.abc import Collection
from dataclasses import replace

from ..rules.options import SEATS
from . import clock
from .company import Phrase
from .model import Match, Pov, Runtime
from .play import apply_move, with_replies
from .refusals import Conflict

PHRASE_SECONDS = 2


def keep_time(pov: Pov, runtime: Runtime, attended_since: float) -> Pov:
    """The computer stands in for those whose time is up.

    Before `attended_since` nobody was at the table, or its server was out. That does not count.
    """
    match = with_replies(clock.restarted(pov.match, runtime.moment, since=attended_since), runtime)
    if match.table.turn_seconds:
        late = [seat for seat, due in clock.due(match).items() if due <= runtime.moment]
        match = _stand_in(match, runtime, late) if late else match
    return pov if match is pov.match else Pov(match, pov.seat)


def come_back(pov: Pov, runtime: Runtime) -> Pov:
    """The person has their seat again and, once in a turn, a whole clock if theirs was low."""
    match, seat = pov.match, pov.seat
    company, due = match.table, clock.due(match).get(seat)
    guest = company.guest(seat)
    if guest.offered:
        company = company.with_guest(seat, offered=False)
    if guest.stood_in:
        company = company.with_guest(seat, stood_in=False, reading_until=0).told("back", seat)
    elif due and not guest.renewed and due - runtime.moment < clock.turn_length(match) / 2:
        company = company.with_guest(seat, awaited_since=runtime.moment, renewed=True)
    if company is match.table:
        return pov
    return Pov(with_replies(replace(match, company=company), runtime), seat)


def finish_reading(pov: Pov, runtime: Runtime) -> Pov:
    """The person has closed a hand's summary, so their clock may run."""
    company = pov.match.table
    guest = company.guest(pov.seat)
    if not pov.open or not guest.reading_until:
        return pov
    began = guest.awaited_since and max(
        guest.awaited_since, min(guest.reading_until, runtime.moment)
    )
    company = company.with_guest(pov.seat, reading_until=0, awaited_since=began)
    return pov.with_match(company=company)


def see_result(pov: Pov) -> Pov:
    """The person has been told of a game that ended while the computer stood in for them."""
    company = pov.match.table
    if not company.guest(pov.seat).stood_in:
        return pov
    return pov.with_match(company=company.with_guest(pov.seat, stood_in=False))


def hand_over(pov: Pov, runtime: Runtime, seat: int) -> Pov:
    """Another person, who has kept the table waiting, gets a stand-in."""
    match = pov.match
    if seat in match.playing and match.table.guest(seat).stood_in:
        return pov
    due = clock.due(match).get(seat)
    if seat == pov.seat or not pov.open or due is None or runtime.moment < due:
        raise Conflict("not_overdue")
    return Pov(_stand_in(match, runtime, [seat]), pov.seat)


def say(pov: Pov, runtime: Runtime, phrase: Phrase) -> Pov:
    company = pov.match.table
    if pov.person.given_up:
        raise Conflict("table_left")
    if abs(runtime.moment - company.guest(pov.seat).spoke) < PHRASE_SECONDS:
        raise Conflict("phrase_too_soon")
    company = company.with_guest(pov.seat, spoke=runtime.moment)
    return pov.with_match(company=company.told("phrase", pov.seat, phrase))


def host_seat(match: Match, present: Collection[int]) -> int:
    """Who started the game or, while they are away or once they have left, the next person."""
    first = match.table.host
    seats = sorted(match.playing, key=lambda seat: (seat not in present, (seat - first) % SEATS))
    return seats[0] if seats else first


def offer_seat(pov: Pov, seat: int, present: Collection[int]) -> Pov:
    """The host opens an absent person's seat, for them to take again as another player.

    Only once the computer stands in for them: until then it may be a phone that has gone to sleep.
    """
    match = pov.match
    if not pov.open or seat not in match.playing or seat in match.active or seat in present:
        raise Conflict("seat_not_away")
    company = match.table
    if company.guest(seat).offered:
        return pov
    for other in company.seats:
        company = company.with_guest(other, offered=other == seat)
    return pov.with_match(company=company.told("seat_offered", seat))


def offered_seat(match: Match) -> int | None:
    offered = [seat for seat in match.playing if match.table.guest(seat).offered]
    return offered[0] if offered and match.open else None


def take_seat(pov: Pov, name: str, *, reclaimed: bool) -> Pov:
    """A seat with its new player, or again with its owner, even if the other has given it up.

    Any computer's move that is then due is made by the next `keep_time`.
    """
    company = pov.match.table.with_guest(
        pov.seat, name=name, offered=False, stood_in=False, awaited_since=None
    )
    company = company.told("seat_reclaimed" if reclaimed else "seat_given", pov.seat)
    taken = pov.with_match(company=company)
    return taken.with_person(given_up=False, last_request="", cursor=None, earned=None)


def _stand_in(match: Match, runtime: Runtime, seats: list[int]) -> Match:
    for seat in seats:
        company = match.table.with_guest(seat, stood_in=True).told("stand_in", seat)
        view = match.game.view(seat)
        if view.phase == "pass":
            view = view._replace(turn=seat, legal=view.hand)
        cards = runtime.computer(match.level, match.computer_seed).choose(view)
        match = apply_move(replace(match, company=company), runtime, cards, seat)
    return with_replies(replace(match, played=runtime.time), runtime)
