"""Named saves. A save is a bookmark in a game, and finished hands are final."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Literal

from .copies import same_game
from .daily import as_replay
from .model import Match, Pov, Runtime
from .permissions import require
from .play import new_match, rewound
from .refusals import Refused
from .state import GameSummary, summary

MAX_SAVE_NAME = 60

LoadOutcome = Literal["resumed", "undone", "copied"]


@dataclass(frozen=True)
class Save:
    id: str
    name: str
    saved: str
    game: Match
    """As it stood."""
    deleted: bool = False

    @property
    def pov(self) -> Pov:
        return Pov(self.game, self.game.people[0])


@dataclass(frozen=True)
class SaveLabel:
    """All that can change about a save."""

    name: str
    deleted: bool


@dataclass(frozen=True)
class SaveSummary:
    id: str
    name: str
    saved: str
    game: GameSummary


def save(pov: Pov, runtime: Runtime, name: str) -> Save:
    require(pov, "save")
    return Save(runtime.new_id(), save_name(name), runtime.time, pov.match)


def save_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name:
        raise Refused("name_empty")
    if len(name) > MAX_SAVE_NAME:
        raise Refused("name_too_long", limit=MAX_SAVE_NAME)
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Refused("name_invisible")
    return name


def load(saved: Save, present: Pov | None, runtime: Runtime) -> tuple[Pov, LoadOutcome]:
    """What a save opens, given its game as it stands now (None if the host no longer has it)."""
    then, game = saved.pov, saved.game.game
    if present is not None and same_game(present, then):
        if (present.match.game, present.open) == (game, then.open):
            return present, "resumed"
        if present.open and present.match.game.past == game.past:
            undone = rewound(present, game).with_match(played=runtime.time)
            return undone.with_person(version=present.person.version + 1, last_request=""), "undone"
    # New seeds, or the copy would show the original's later deals.
    game, people = game._replace(seed=runtime.new_seed()), {then.seat: None}
    level, single_hand = then.match.level, then.match.single_hand
    copy = new_match(runtime, game, level, "study", single_hand, people=people)
    return Pov(replace(as_replay(copy), from_save=True), then.seat), "copied"


def save_summary(saved: Save) -> SaveSummary:
    return SaveSummary(saved.id, saved.name, saved.saved, summary(saved.pov))
