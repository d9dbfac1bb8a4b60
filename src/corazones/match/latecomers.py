"""Taking a seat that a computer plays, from the next deal of a shared match."""

from dataclasses import replace

from .events import cursor_at
from .model import Latecomer, Match, Pov, Seat


def free_seats(match: Match) -> list[int]:
    """The seats of computers and of people who have left, with the lowest total first."""
    free = [at for at, seat in enumerate(match.seats) if not (seat.playing or seat.promised)]
    return sorted(free, key=match.game.totals.__getitem__) if match.open else []


def waiting(match: Match) -> dict[int, Latecomer]:
    """By seat, those who wait for the next deal. It comes even if everyone else leaves."""
    promised = {at: seat.promised for at, seat in enumerate(match.seats) if seat.promised}
    return promised if promised and not match.game.over else {}


def deal_in(match: Match, number: int) -> Match:
    """Seats the latecomers for the hand of this number, which nobody has moved in yet."""
    for at, latecomer in waiting(match).items():
        before = match.seats[at]
        seat = Seat(
            "person",
            latecomer.name,
            face=latecomer.face,
            cursor=cursor_at(number, None),
            dealt_in=number,
            missed_hands=tuple(range(1, number)),
            computer_hands=number - 1 if before.kind == "computer" else before.computer_hands,
            stand_in_moves=before.stand_in_moves,
        )
        match = _with(match, at, seat).with_notice("joined", at)
    return match


def dealt_in(before: Match, after: Match) -> list[int]:
    """The seats that latecomers have taken between two points of a match."""
    pairs = enumerate(zip(before.seats, after.seats, strict=True))
    return [at for at, (was, now) in pairs if was.dealt_in != now.dealt_in]


def kept_by_leaver(match: Match) -> Match:
    """The game as it stands, for someone whose seat is taken. Nobody is ever dealt into it."""
    return replace(match, seats=tuple([replace(seat, promised=None) for seat in match.seats]))


def ended_for(leaver: Pov, ended: Match) -> Match:
    """The whole game, for someone who has kept it only up to where their seat was taken."""
    person, unseen = leaver.person, ended.game.finished_hands[len(leaver.match.game.past) :]
    seat = replace(
        person,
        dealt_out=leaver.match.game.hand.number + 1,
        missed_hands=(*person.missed_hands, *unseen),
        stand_in_moves=ended.seats[leaver.seat].stand_in_moves,
    )
    return _with(ended, leaver.seat, seat)


def _with(match: Match, at: int, seat: Seat) -> Match:
    return replace(match, seats=(*match.seats[:at], seat, *match.seats[at + 1 :]))
