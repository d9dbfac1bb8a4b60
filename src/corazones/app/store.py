"""What the use cases need of storage. The server keeps it in SQL, and the device in its rows."""

from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple, Protocol, TypeVar

from ..formats.settings import Settings
from ..match.model import Match, Pov, RankedOutcome, RankedResult
from ..match.refusals import Unavailable
from ..match.saves import Save, SaveLabel
from ..progress.career import Career
from ..progress.daily import FirstTry
from ..rules.levels import DEFAULT_LEVEL, Level
from ..rules.options import STANDARD, Rules

T = TypeVar("T")
_TRIES = 25


class Stale(Exception):
    """Something was written after it was read. The transaction is dropped, and tried again."""


def retry(work: Callable[[], T]) -> T:
    """Do some reading and writing again from the top, until no other write gets in between."""
    for _ in range(_TRIES):
        try:
            return work()
        except Stale:
            continue
    raise Unavailable("busy")


@dataclass(frozen=True)
class NewGameChoice:
    """The last choice for a new game."""

    level: Level = DEFAULT_LEVEL
    rules: Rules = STANDARD


class Profile(NamedTuple):
    """`Profile()` is a stranger's."""

    id: str | None = None
    nickname: str | None = None
    hidden: bool = False
    has_recovery_code: bool = False
    settings: Settings | None = None
    choice: NewGameChoice = NewGameChoice()


class StoredGame(NamedTuple):
    """A player's seat at a match, as it was read."""

    pov: Pov
    player: str
    key: str = ""
    revision: int = 0


class Store(Protocol):
    """Every write belongs inside `transaction`. A player is named by their id."""

    def transaction(self, *players: str) -> AbstractContextManager[object]:
        """All or nothing, and nobody else writes for these players meanwhile. Keep it short."""

    def profile(self, player: str) -> Profile: ...
    def put_settings(self, player: str, settings: Settings | None) -> None: ...
    def put_choice(self, player: str, choice: NewGameChoice) -> None: ...
    def career(self, player: str) -> Career: ...
    def put_career(self, player: str, career: Career) -> None: ...
    def remove_player(self, player: str) -> None: ...

    def size(self, player: str) -> int:
        """The bytes that the player's games and saves take."""

    def game(self, player: str, game_id: str) -> StoredGame | None:
        """None too for a row that cannot be read, so that it blocks nothing else."""

    def is_damaged(self, player: str, game_id: str) -> bool:
        """Whether the game has a row that cannot be read."""

    def game_ids(
        self, player: str, *, open: bool | None = None, limit: int | None = None, before: str = ""
    ) -> list[str]:
        """Open games, ended ones or all: the last played first, from the one after `before`."""

    def open_ranked(self, player: str) -> str | None: ...

    def open_shared(self, player: str) -> list[str]:
        """The ids of the open games that the player has at tables."""

    def players_at(self, game: StoredGame) -> Mapping[int, str]:
        """Who has each person's seat."""

    def note_presence(self, game: StoredGame, moment: float) -> float:
        """The player is at a shared game. Gives since when somebody has been, with no outage."""

    def add_game(self, match: Match, players: Mapping[int, str], played: float | None) -> None:
        """It is listed as of the moment `played`, in seconds since 1970, or else as the latest."""

    def put_game(
        self, read: StoredGame, match: Match, played: float | None, *, keep_place: bool = False
    ) -> None:
        """Raises `Stale` if the match has been written since it was read.

        With `keep_place`, the game stays where it is in the player's list, whatever `played` is.
        """

    def drop_game(self, player: str, game_id: str) -> None: ...

    def drop_untouched(self, player: str) -> None:
        """Delete the games that were never moved in, unless a save points at them."""

    def forget_history(self, player: str) -> None:
        """Delete the ended games, and remember their ids."""

    def forgotten(self, player: str, ids: Collection[str]) -> set[str]:
        """Those of these games that a reset erased, and of these saves that were deleted for good.

        A restore may have brought one back since.
        """

    def rate(self, player: str, pov: Pov, outcome: RankedOutcome) -> RankedResult:
        """Put the end of a ranked game on the boards."""

    def put_daily_score(self, player: str, day: date, first: FirstTry | None) -> None:
        """The score that other players see for a day's hand. With None, there is none."""

    def save(self, player: str, save_id: str) -> Save | None:
        """A save, deleted or not. None too for one that cannot be read."""

    def save_ids(self, player: str, *, deleted: bool = False) -> list[str]:
        """The latest made, or deleted, first."""

    def save_labels(self, player: str) -> Mapping[str, SaveLabel]:
        """Of every save, deleted or not, by its id. No game is replayed for this."""

    def saved_games(self, player: str) -> Collection[str]:
        """The ids of the games that saves point at."""

    def put_save(self, player: str, save: Save) -> None: ...
    def drop_save(self, player: str, save_id: str) -> None: ...

    def cached_analysis(self, player: str, game_id: str, hand: int, kind: str) -> str | None:
        """What the coach has worked out about a finished hand, as JSON."""

    def put_cached_analysis(
        self, player: str, game_id: str, hand: int, kind: str, body: str | None
    ) -> None:
        """With None, it is deleted."""

    def drop_cached_analyses(self, player: str, game_id: str) -> None: ...
