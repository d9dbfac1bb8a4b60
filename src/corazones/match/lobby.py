"""A table of friends: its code, its options and, until its game starts, who sits where."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Annotated

from ..rules.game import Game
from ..rules.levels import DEFAULT_LEVEL, Level
from ..rules.options import STANDARD, Rules
from .model import Match, Runtime
from .play import new_match
from .refusals import Conflict
from .table import Face, TableSettings

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
"""No vowels, which would spell words, and nothing that looks like another sign."""
CODE_LENGTH = 6
QUICK_WAIT_SECONDS = 20
_SKEW_SECONDS = 30


@dataclass(frozen=True, kw_only=True)
class Options:
    rules: Rules = STANDARD
    level: Level = DEFAULT_LEVEL
    turn_seconds: Annotated[int, range(5, 601)] | None = None
    hints: bool = False
    open: bool = False
    """It is listed, so strangers may come."""
    watching: bool = True
    """Whoever has its code may watch."""


QUICK = Options(turn_seconds=30, open=True)


@dataclass(frozen=True)
class Reservation:
    """A player's claim to a seat. A match has its own `Seat`, which names no player."""

    player: str
    name: str
    seat: int
    face: Face | None = None


@dataclass(frozen=True)
class Lobby:
    id: str
    """Also its game's."""
    code: str
    options: Options
    seated: tuple[Reservation, ...] = ()
    """In the order in which they came."""
    maker: str | None = None
    awaited: tuple[Reservation, ...] = ()
    """In a rematch, those who finished the game before and have yet to come."""
    previous: str | None = None
    """In a rematch, the table of the game before."""
    first: str | None = None
    """In a rematch, the table at which these games began."""
    rematch: str | None = None
    removed: tuple[str, ...] = ()
    """The players whom the host has removed. They cannot come back."""
    former: tuple[Reservation, ...] = ()
    """Those whose seats were given to others, in that order. They can take them back."""
    left: tuple[str, ...] = ()
    """Those who left the game, and whose seats latecomers have taken."""
    starts_at: float | None = None
    """When a table of Play now starts by itself. Such a table has no host."""
    lasting: str | None = None
    """What the games of a table that lasts have in common: the id of the first."""
    title: str | None = None
    closed: bool = False

    @property
    def quick(self) -> bool:
        return self.starts_at is not None

    @property
    def superseded(self) -> bool:
        """The table lasts, and its code has passed on to its next game."""
        return bool(self.lasting and self.rematch)

    def seconds_to_start(self, moment: float) -> float | None:
        if self.starts_at is None:
            return None
        left = self.starts_at - moment
        # A start that is too far off was set before the server's clock was set back.
        waits = self.free and 0 < left <= QUICK_WAIT_SECONDS + _SKEW_SECONDS
        return min(left, QUICK_WAIT_SECONDS) if waits else 0

    def seat_of(self, player: str | None) -> int | None:
        return next((one.seat for one in self.seated if one.player == player), None)

    def former_seat(self, player: str | None) -> Reservation | None:
        return next((one for one in self.former if one.player == player), None)

    def host_seat(self, present: Collection[int]) -> int:
        """The first to have come or, while they are away, the first of those who are present.

        Whoever made a table that lasts counts as the first, whenever they come.
        """
        first = self.lasting and self.maker
        return min(self.seated, key=lambda one: (one.seat not in present, one.player != first)).seat

    @property
    def free(self) -> list[int]:
        taken = {one.seat for one in self.seated}
        # People first take every other seat, so that computers sit between them. With partners,
        # that makes partners of the first two.
        seats = range(self.options.rules.seats)
        free = [seat for seat in (*seats[::2], *seats[1::2]) if seat not in taken]
        return sorted(free, key=[one.seat for one in self.awaited].__contains__)


def new_lobby(runtime: Runtime, options: Options, maker: str) -> Lobby:
    code = new_code(runtime)
    return Lobby(runtime.new_id(), code, options, maker=maker)


def quick_lobby(runtime: Runtime, maker: str) -> Lobby:
    return replace(new_lobby(runtime, QUICK, maker), starts_at=runtime.moment + QUICK_WAIT_SECONDS)


def next_lobby(runtime: Runtime, ended: Lobby, maker: str) -> Lobby:
    """For the game after. A table that lasts keeps its code, its title and its maker."""
    made = quick_lobby(runtime, maker) if ended.quick else new_lobby(runtime, ended.options, maker)
    return carried_on(ended, replace(made, previous=ended.id, first=ended.first or ended.id))


def carried_on(ended: Lobby, following: Lobby) -> Lobby:
    if ended.lasting is None:
        return following
    return replace(
        following, code=ended.code, maker=ended.maker, lasting=ended.lasting, title=ended.title
    )


def new_code(runtime: Runtime) -> str:
    number, base = runtime.new_seed(), len(CODE_LETTERS)
    return "".join([CODE_LETTERS[number // base**at % base] for at in range(CODE_LENGTH)])


def parse_code(text: str) -> str | None:
    """A code in any case and with any spaces or hyphens, or a text with an invitation's link in it.

    None if no table could have it.
    """
    link = re.search("#table=([0-9a-z]+)", text, re.IGNORECASE)
    code = "".join((link[1] if link else text).upper().replace("-", " ").split())
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS) else None


def sit(
    lobby: Lobby, player: str, name: str, face: Face | None = None, wanted: int | None = None
) -> Lobby:
    """A player who is already seated keeps their seat, and takes the name and any face.

    One whom a rematch awaits has the seat that they had, and so the same partner.
    """
    if lobby.seat_of(player) is not None:
        named = [
            replace(one, name=name, face=face or one.face) if one.player == player else one
            for one in lobby.seated
        ]
        return replace(lobby, seated=tuple(named))
    if not lobby.free:
        raise Conflict("table_full")
    if wanted is None:
        wanted = next((one.seat for one in lobby.awaited if one.player == player), None)
    seat = wanted if wanted is not None and wanted in lobby.free else lobby.free[0]
    awaited = tuple([one for one in lobby.awaited if one.player != player])
    seated = (*lobby.seated, Reservation(player, name, seat, face))
    return replace(lobby, seated=seated, awaited=awaited)


def vacate(lobby: Lobby, seat: int) -> Lobby:
    return replace(lobby, seated=tuple([one for one in lobby.seated if one.seat != seat]))


def remove(lobby: Lobby, seat: int) -> Lobby:
    """The table's maker may come back, as whoever removes them is host only in their place."""
    players = {one.player for one in lobby.seated if one.seat == seat} - {lobby.maker}
    return replace(vacate(lobby, seat), removed=(*lobby.removed, *players))


def replace_player(lobby: Lobby, player: str, heir: str | None) -> Lobby:
    """What the table remembers of a player passes to `heir`. With none, no trace is left."""

    def now(one: str | None) -> str | None:
        return heir if one == player else one

    def kept(people: tuple[Reservation, ...]) -> tuple[Reservation, ...]:
        return tuple([replace(one, player=who) for one in people if (who := now(one.player))])

    return replace(
        lobby,
        maker=now(lobby.maker),
        awaited=kept(lobby.awaited),
        former=kept(lobby.former),
        removed=tuple(filter(None, map(now, lobby.removed))),
        left=tuple(filter(None, map(now, lobby.left))),
    )


def seat_given(lobby: Lobby, owner: Reservation) -> Lobby:
    return replace(lobby, former=(*lobby.former, owner))


def seat_reclaimed(lobby: Lobby, owner: Reservation) -> Lobby:
    """Those who had the seat after its owner have no claim to it."""
    at = lobby.former.index(owner)
    later = [one for one in lobby.former[at:] if one.seat != owner.seat]
    return replace(lobby, former=(*lobby.former[:at], *later))


def swap(lobby: Lobby, seat: int, other: int) -> Lobby:
    moves = {seat: other, other: seat}
    seated = [replace(one, seat=moves.get(one.seat, one.seat)) for one in lobby.seated]
    return replace(lobby, seated=tuple(seated))


def change_seat(lobby: Lobby, own: int, wanted: int) -> Lobby:
    """A person moves to a free seat, unless a rematch keeps it for someone who has yet to come."""
    if wanted != own and wanted in {one.seat for one in (*lobby.seated, *lobby.awaited)}:
        raise Conflict("seat_taken")
    return swap(lobby, own, wanted)


def pair_up(lobby: Lobby, own: int, name: str) -> Lobby:
    """A person takes the seat across from another, and whoever had it takes theirs.

    The partner is named, since seats move: all four may ask at once, and get the same sides.
    """
    rules, seats = lobby.options.rules, {one.name: one.seat for one in lobby.seated}
    if seats.get(name, own) == own:
        raise Conflict("no_such_partner")
    if (across := rules.partner(seats[name])) is None:
        raise Conflict("no_partners")
    return swap(lobby, own, across) if across in seats.values() else change_seat(lobby, own, across)


def first_deal(lobby: Lobby, runtime: Runtime) -> Match:
    """The table's match, with computers in the empty seats."""
    options, names = lobby.options, {one.seat: one.name for one in lobby.seated}
    host, seconds = lobby.host_seat(names), options.turn_seconds
    table = TableSettings(
        shared=True, host=host, turn_seconds=seconds, hints=options.hints, open=options.open
    )
    game = Game.new(options.rules, seed=runtime.new_seed())
    match = new_match(runtime, game, options.level, "casual", people=names, table=table)
    for one in lobby.seated:
        match = match.with_seat(one.seat, face=one.face)
    return replace(match, id=lobby.id)
