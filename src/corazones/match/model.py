"""A match is a game and who sits at it. A `Pov` is a match from one person's seat."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal, NamedTuple, TypeVar

from ..coach.finished import finished_hand
from ..formats.codec import Seed
from ..players import computer
from ..progress.counts import Points
from ..progress.earned import Earned
from ..rules.deals import new_seed
from ..rules.game import Game
from ..rules.hand import Hand, from_seat
from ..rules.levels import LEVELS, Level, Standing
from ..rules.release import RELEASE
from ..rules.view import Player, View, view_of
from .refusals import Conflict
from .table import SOLO, Face, NoticeKind, Phrase, TableSettings

T = TypeVar("T")
RankedOutcome = Literal["finished", "given_up", "helped"]


def _computer(level: Level, seed: int) -> Player:
    return computer(level, seed=seed)


@dataclass(frozen=True)
class Runtime:
    """What the server or the device supplies: the time, randomness and the computers."""

    now: datetime
    """The player's local time, with its offset."""
    new_seed: Callable[[], int] = new_seed
    computer: Callable[[Level, int], Player] = _computer
    levels: tuple[Level, ...] = LEVELS
    has_ranking: bool = True
    has_time: Callable[[], bool] = lambda: True
    """Whether a master may begin another search before the request is answered."""
    most_think_ms: int = 1000
    """The most that a request's `think_ms` counts for."""

    @property
    def time(self) -> str:
        return self.now.isoformat(timespec="seconds")

    @property
    def moment(self) -> float:
        """`now`, in seconds since 1970."""
        return self.now.timestamp()

    def new_id(self) -> str:
        return f"{self.new_seed() % 2**96:024x}"

    def require_level(self, level: Level) -> None:
        """Only the master can be missing, on a device that could not load the search."""
        if level not in self.levels:
            raise Conflict("no_master")


@dataclass(frozen=True)
class SingleHand:
    """Why a game ends after one hand, and the score to compare with."""

    kind: Literal["retry", "link", "daily"]
    score_to_beat: Points | None
    day: str | None
    replay: bool = False
    """A hand of the day that cannot be the first try: a later one, or a copy that a save opened."""


@dataclass(frozen=True)
class RankedResult:
    """The one change that a ranked game made to the boards."""

    outcome: RankedOutcome
    rating_before: int
    rating_after: int
    provisional: bool


@dataclass(frozen=True)
class Latecomer:
    name: str
    face: Face | None = None


@dataclass(frozen=True)
class Seat:
    """Who plays a seat, and all that is theirs alone. Times are in seconds since 1970."""

    kind: Literal["computer", "person", "friend"] = "computer"
    """A friend is another person in a match that was restored from one player's download."""
    name: str | None = None
    """Only the people at a table of friends have names."""
    helped_from: int | None = None
    """How many hands were finished when help was first taken."""
    given_up: bool = False
    ranked_result: RankedResult | None = None
    version: int = 0
    last_request: str = ""
    """The latest accepted request, so that sending it again changes nothing."""
    cursor: int | None = None
    """Where events begin for a client that sends no cursor: at this person's latest move."""
    earned: Earned | None = None
    """What the last finished hand earned, until this person moves again."""

    stood_in: bool = False
    """The computer plays for them until they come back. After the game: they have yet to see it."""
    stand_in_moves: tuple[tuple[int, int], ...] = ()
    """The hand and the trick of each move that the computer made for them. The pass is trick 0."""
    stand_in_count: int = 0
    """How many of their moves in the open hand the computer has made."""
    missed_hands: tuple[int, ...] = ()
    """The numbers of the finished hands that they did not mostly play themselves."""
    offered: bool = False
    """The next player to come with the table's code gets the seat."""

    awaited_since: float | None = None
    renewed: bool = False
    """This turn's clock has been started again once."""
    reading_until: float = 0
    """Their clock stands still until then, unless they say sooner that they have read a summary."""
    spoke: float = 0
    """When they last said a phrase."""

    face: Face | None = None
    promised: Latecomer | None = None
    """Who has the seat from the next deal."""
    dealt_in: int = 1
    """The first hand that was this person's, which is a later one for a latecomer."""
    dealt_out: int | None = None
    """In the copy of someone who left, the first hand that was a latecomer's."""
    computer_hands: int = 0
    """How many hands were played before the seat was any person's."""

    @property
    def playing(self) -> bool:
        return self.kind == "person" and not self.given_up

    def held_in(self, hand_number: int) -> bool:
        """Whether the seat was this person's in that hand."""
        return self.dealt_in <= hand_number < (self.dealt_out or hand_number + 1)


@dataclass(frozen=True, repr=False)
class Match:
    id: str
    game: Game
    seats: tuple[Seat, ...]
    level: Level
    """Of the computers, who also play on for a person who gives up."""
    standing: Standing
    computer_seed: Seed
    started: str
    played: str
    """The mover's local time at the latest change."""
    hand_times: tuple[str, ...] = ()
    """When each finished hand ended; kept for games that count."""
    single_hand: SingleHand | None = None
    from_save: bool = False
    """A study copy that loading the same save would make again."""
    table: TableSettings = SOLO
    release: str = RELEASE
    """The release under which it was begun, whose computers `verify` must replay."""

    def __repr__(self) -> str:
        return f"<Match {self.id}, {self.standing}>"

    @property
    def moment(self) -> float:
        """`played`, in seconds since 1970."""
        return datetime.fromisoformat(self.played).timestamp()

    @property
    def people(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat.kind == "person"]

    @property
    def playing(self) -> list[int]:
        """The seats of the people who have not given up."""
        return [at for at, seat in enumerate(self.seats) if seat.playing]

    @property
    def open(self) -> bool:
        return not self.game.over and bool(self.playing)

    @property
    def shared(self) -> bool:
        return self.table.shared

    @property
    def active(self) -> list[int]:
        """Those of `playing` for whom the computer is not standing in."""
        return [at for at, seat in enumerate(self.seats) if seat.playing and not seat.stood_in]

    @property
    def awaited(self) -> list[int]:
        """Those of `active` who can move now."""
        hand = self.game.hand
        if hand.phase == "pass":
            return [seat for seat in self.active if not hand.passes[seat]]
        return [seat for seat in self.active if seat == hand.turn]

    def name_at(self, seat: int) -> str:
        return self.seats[seat].name or ""

    def with_seat(self, seat: int, **changes: Any) -> "Match":
        seats = list(self.seats)
        seats[seat] = replace(seats[seat], **changes)
        return replace(self, seats=tuple(seats))

    def with_notice(self, kind: NoticeKind, seat: int, phrase: Phrase | None = None) -> "Match":
        """Tells the others at the table. In solo play there is nobody to tell."""
        if not self.shared:
            return self
        return replace(self, table=self.table.with_notice(kind, seat, phrase))


class Pov(NamedTuple):
    match: Match
    seat: int

    @property
    def id(self) -> str:
        return self.match.id

    @property
    def person(self) -> Seat:
        return self.match.seats[self.seat]

    @property
    def hand(self) -> Hand:
        """The game's open or last hand as this person is shown it, with them in seat 0."""
        return self.match.game.hand.turned(self.seat)

    @property
    def view(self) -> View:
        """What this person can see of `hand`."""
        return view_of(self.hand, 0, from_seat(self.match.game.totals, self.seat))

    def finished_hand(self, number: int) -> Game:
        """A finished hand for the coach: a game that begins with it, with this person in seat 0.

        It has no seed of the match's, and nothing is played on from it.
        """
        hand = finished_hand(self.match.game, number).turned(self.seat)
        return Game.set_up(hand, seed=0, totals=hand.totals)

    def turned(self, by_seat: tuple[T, ...]) -> list[T]:
        """What each seat has, in the order in which this person is shown the seats."""
        return [*from_seat(by_seat, self.seat)]

    def turned_seats(self, seats: Iterable[int]) -> list[int]:
        """The numbers by which this person is shown these seats, from the lowest."""
        return sorted([(seat - self.seat) % self.match.game.rules.seats for seat in seats])

    @property
    def open(self) -> bool:
        return not (self.match.game.over or self.person.given_up)

    @property
    def helped(self) -> bool:
        return self.person.helped_from is not None

    @property
    def open_ranked(self) -> bool:
        return self.open and self.match.standing == "ranked"

    @property
    def played_hands(self) -> list[int]:
        """The numbers of the finished hands that this person mostly played themselves."""
        missed = {*self.person.missed_hands}
        return [number for number in self.match.game.finished_hands if number not in missed]

    @property
    def own_moves(self) -> int:
        game = self.match.game
        passes = sum(bool(record.passes[self.seat]) for record in game.records)
        in_open_hand = 0 if game.over else sum(seat == self.seat for seat, _ in game.hand.plays)
        return passes + game.rules.hand_size * len(game.past) + in_open_hand

    @property
    def untouched(self) -> bool:
        """A game that its one person has not moved in, and will not miss."""
        if self.person.version or not self.open or self.match.shared:
            return False
        return self.match.from_save or (self.match.standing == "casual" and not self.own_moves)

    def with_match(self, **changes: Any) -> "Pov":
        return Pov(replace(self.match, **changes), self.seat)

    def with_person(self, **changes: Any) -> "Pov":
        return Pov(self.match.with_seat(self.seat, **changes), self.seat)

    def with_notice(self, kind: NoticeKind, phrase: Phrase | None = None) -> "Pov":
        match = self.match.with_notice(kind, self.seat, phrase)
        return self if match is self.match else Pov(match, self.seat)
