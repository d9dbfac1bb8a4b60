"""A table of friends: its code, its options and, until its game starts, who sits where."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Annotated

from ..rules.game import Game
from ..rules.levels import DEFAULT_LEVEL, Level
from ..rules.options import SEATS, STANDARD, Rules
from .company import Company, Guest
from .model import Match, Runtime
from .play import sit_down
from .refusals import Conflict

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
"""No vowels, which would spell words, and nothing that looks like another sign."""
CODE_LENGTH = 6
# The second person sits opposite the first, so that two have a computer on each side.
_FILLING_ORDER = (0, 2, 1, 3)


@dataclass(frozen=True, kw_only=True)
class Options:
    rules: Rules = STANDARD
    level: Level = DEFAULT_LEVEL
    turn_seconds: Annotated[int, range(5, 601)] | None = None
    hints: bool = False


@dataclass(frozen=True)
class Sitter:
    player: str
    name: str
    seat: int


@dataclass(frozen=True)
class Lobby:
    id: str
    """Also its game's."""
    code: str
    options: Options
    sitters: tuple[Sitter, ...] = ()
    """In the order in which they came."""
    maker: str | None = None
    awaited: tuple[Sitter, ...] = ()
    """In a rematch, those who finished the game before and have yet to come."""
    previous: str | None = None
    """In a rematch, the table of the game before."""
    rematch: str | None = None
    removed: tuple[str, ...] = ()
    """The players whom the host has removed. They cannot come back."""
    former: tuple[Sitter, ...] = ()
    """Those whose seats were given to others, in that order. They can take them back."""

    def seat_of(self, player: str | None) -> int | None:
        return next((one.seat for one in self.sitters if one.player == player), None)

    def former_seat(self, player: str | None) -> Sitter | None:
        return next((one for one in self.former if one.player == player), None)

    def host_seat(self, present: Collection[int]) -> int:
        """The first to have come or, while they are away, the first of those who are present."""
        return min(self.sitters, key=lambda one: one.seat not in present).seat

    @property
    def free(self) -> list[int]:
        taken = {one.seat for one in self.sitters}
        free = [seat for seat in _FILLING_ORDER if seat not in taken]
        return sorted(free, key=[one.seat for one in self.awaited].__contains__)


def new_lobby(runtime: Runtime, options: Options, maker: str) -> Lobby:
    number, base = runtime.new_seed(), len(CODE_LETTERS)
    code = "".join([CODE_LETTERS[number // base**at % base] for at in range(CODE_LENGTH)])
    return Lobby(runtime.new_id(), code, options, maker=maker)


def parse_code(text: str) -> str | None:
    """A code in any case and with any spaces or hyphens, or a text with an invitation's link in it.

    None if no table could have it.
    """
    link = re.search("#table=([0-9a-z]+)", text, re.IGNORECASE)
    code = "".join((link[1] if link else text).upper().replace("-", " ").split())
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS) else None


def sit(lobby: Lobby, player: str, name: str, wanted: int | None = None) -> Lobby:
    """A player who is already seated keeps their seat, and takes the name."""
    if lobby.seat_of(player) is not None:
        named = [replace(one, name=name) if one.player == player else one for one in lobby.sitters]
        return replace(lobby, sitters=tuple(named))
    if not lobby.free:
        raise Conflict("table_full")
    seat = wanted if wanted is not None and wanted in lobby.free else lobby.free[0]
    awaited = tuple([one for one in lobby.awaited if one.player != player])
    return replace(lobby, sitters=(*lobby.sitters, Sitter(player, name, seat)), awaited=awaited)


def vacate(lobby: Lobby, seat: int) -> Lobby:
    return replace(lobby, sitters=tuple([one for one in lobby.sitters if one.seat != seat]))


def remove(lobby: Lobby, seat: int) -> Lobby:
    """The table's maker may come back, as whoever removes them is host only in their place."""
    players = {one.player for one in lobby.sitters if one.seat == seat} - {lobby.maker}
    return replace(vacate(lobby, seat), removed=(*lobby.removed, *players))


def replace_player(lobby: Lobby, player: str, heir: str | None) -> Lobby:
    """What the table remembers of a player passes to `heir`. With none, no trace is left."""

    def now(one: str | None) -> str | None:
        return heir if one == player else one

    def kept(people: tuple[Sitter, ...]) -> tuple[Sitter, ...]:
        return tuple([replace(one, player=who) for one in people if (who := now(one.player))])

    return replace(
        lobby,
        maker=now(lobby.maker),
        awaited=kept(lobby.awaited),
        former=kept(lobby.former),
        removed=tuple(filter(None, map(now, lobby.removed))),
    )


def seat_given(lobby: Lobby, owner: Sitter) -> Lobby:
    return replace(lobby, former=(*lobby.former, owner))


def seat_reclaimed(lobby: Lobby, owner: Sitter) -> Lobby:
    """Those who had the seat after its owner have no claim to it."""
    at = lobby.former.index(owner)
    later = [one for one in lobby.former[at:] if one.seat != owner.seat]
    return replace(lobby, former=(*lobby.former[:at], *later))


def swap(lobby: Lobby, seat: int, other: int) -> Lobby:
    moves = {seat: other, other: seat}
    sitters = [replace(one, seat=moves.get(one.seat, one.seat)) for one in lobby.sitters]
    return replace(lobby, sitters=tuple(sitters))


def first_deal(lobby: Lobby, runtime: Runtime) -> Match:
    """The table's match, with computers in the empty seats."""
    options, names = lobby.options, {one.seat: one.name for one in lobby.sitters}
    guests = tuple([Guest(names[seat]) if seat in names else None for seat in range(SEATS)])
    company = Company(guests, lobby.sitters[0].seat, options.turn_seconds, options.hints)
    game = Game.new(options.rules, seed=runtime.new_seed())
    return replace(sit_down(runtime, game, options.level, "casual", company=company), id=lobby.id)
