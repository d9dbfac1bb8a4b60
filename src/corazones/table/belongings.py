"""All of a player's data in one file, `*.corazones-data.json`, which any host can restore."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from ..formats.savefile import Document
from ..progress.career import Career, make_career, parse_career
from .credit import recount
from .portable import make_portable, parse_id, parse_portable, parse_time
from .refusals import Refused
from .saves import Save, save_name
from .sitting import Sitting

FORMAT = "corazones-data"
VERSION = 1


@dataclass(frozen=True)
class Belongings:
    games: list[Sitting]
    saves: list[Save]
    career: Career
    nickname: str | None
    settings: dict[str, Any] | None


@dataclass(frozen=True)
class Restored:
    """How many games and saves were new to this host."""

    games: int
    saves: int


def make_belongings(
    games: Iterable[Document],
    saves: Iterable[Save],
    career: Career,
    nickname: str | None,
    settings: dict[str, Any] | None,
) -> Document:
    """The file. `games` come from `export`, and so does the game of each save that is open."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "nickname": nickname,
        "settings": settings,
        "career": make_career(career),
        "games": list(games),
        "saves": [
            {"id": one.id, "name": one.name, "saved": one.saved, "game": make_portable(one.sitting)}
            for one in saves
        ],
    }


def parse_belongings(data: str | bytes) -> Belongings:
    """A file whose every game has been replayed, so that a bad one restores nothing."""
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise Refused("data_unreadable") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refused("data_foreign")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise Refused("bad_game_data", field="version")
    if version > VERSION:
        raise Refused("data_later_version")
    try:
        career = parse_career(document.get("career"))
    except ValueError:
        raise Refused("bad_game_data", field="career") from None
    nickname, settings = document.get("nickname"), document.get("settings")
    return Belongings(
        [parse_portable(game) for game in _objects(document, "games")],
        [_parse_save(save) for save in _objects(document, "saves")],
        career,
        nickname if isinstance(nickname, str) else None,
        settings if isinstance(settings, dict) else None,
    )


def admit(
    arriving: Sitting, present: Sitting | None, career: Career, *, forgotten: bool = False
) -> Career | None:
    """The career once a game from elsewhere is counted; None if this host has all of it already.

    `present` is the host's game of the same id, and `forgotten` says that a reset removed one.
    """
    if present is None:
        after = recount(arriving, career)
        if not forgotten:
            return after
        return after._replace(
            counts=career.counts, unlocked=career.unlocked, play_xp=career.play_xp
        )
    counted = len(present.game.past)
    went_on = (
        len(arriving.game.past) > counted and arriving.game.past[:counted] == present.game.past
    )
    if present.open and present.standing == arriving.standing and went_on:
        return recount(arriving, career, counted=counted)
    return None


def _objects(document: Document, key: str) -> Iterator[Document]:
    items = document.get(key)
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise Refused("bad_game_data", field=key)
    return iter(items)


def _parse_save(fields: Document) -> Save:
    name = fields.get("name")
    return Save(
        parse_id(fields.get("id")),
        save_name(name if isinstance(name, str) else ""),
        parse_time(fields.get("saved")),
        parse_portable(fields.get("game")),
    )
