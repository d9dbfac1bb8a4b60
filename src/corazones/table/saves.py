"""Named saves. A save is a bookmark in a game, and finished hands are final."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Literal

from .play import rewound, sit_down
from .refusals import Conflict, Refused
from .sitting import Host, Sitting
from .state import GameSummary, summary
from .stored import Stored, make_sitting, parse_sitting

MAX_SAVE_NAME = 60

LoadOutcome = Literal["resumed", "undone", "copied"]


@dataclass(frozen=True)
class Save:
    id: str
    name: str
    saved: str
    sitting: Sitting
    """The game as it stood."""


@dataclass(frozen=True)
class SaveSummary:
    id: str
    name: str
    saved: str
    game: GameSummary


def save(sitting: Sitting, host: Host, name: str) -> Save:
    return Save(host.new_id(), save_name(name), host.time, sitting)


def save_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name:
        raise Refused("name_empty")
    if len(name) > MAX_SAVE_NAME:
        raise Refused("name_too_long", limit=MAX_SAVE_NAME)
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Refused("name_invisible")
    return name


def load(
    saved: Save, present: Sitting | None, host: Host, *, accept_help: bool = False
) -> tuple[Sitting, LoadOutcome]:
    """What a save opens, given its game as it stands now (None if the host no longer has it)."""
    then = saved.sitting
    if present is not None and (present.game, present.open) == (then.game, then.open):
        return present, "resumed"
    if present is not None and present.open and present.game.past == then.game.past:
        if present.standing == "ranked" and not accept_help:
            raise Conflict("load_is_help")
        undone = rewound(present, then.game)
        version = present.version + 1
        return replace(undone, version=version, last_request="", played=host.time), "undone"
    # New seeds, or the copy would show the original's later deals.
    game = then.game._replace(seed=host.new_seed())
    return sit_down(host, game, then.level, "study", then.single_hand), "copied"


def save_summary(saved: Save) -> SaveSummary:
    return SaveSummary(saved.id, saved.name, saved.saved, summary(saved.sitting))


def make_save(saved: Save) -> Stored:
    game = make_sitting(saved.sitting)
    return {"id": saved.id, "name": saved.name, "saved": saved.saved, "game": game}


def parse_save(stored: Stored) -> Save:
    return Save(stored["id"], stored["name"], stored["saved"], parse_sitting(stored["game"]))
