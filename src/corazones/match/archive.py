"""The archive: all of a player's data in one `*.corazones-data.json`, which any host restores."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..formats.savefile import Document
from ..formats.savetext import decode
from ..formats.settings import Settings
from ..progress.career import Career, career_to_json, parse_career
from .exported import bad_data, exported_to_json, parse_exported, parse_id, parse_time
from .model import Pov
from .refusals import Refused
from .saves import MAX_SAVE_NAME, Save, save_name

FORMAT = "corazones-data"
VERSION = 1
_BYTES_A_VALUE = 10
_VALUES = range(100_000, 4_000_000)


@dataclass(frozen=True)
class Archive:
    games: list[Pov]
    saves: list[Save]
    career: Career
    nickname: str | None = None
    settings: Settings | None = None


def archive_to_json(archive: Archive) -> Document:
    return {
        "format": FORMAT,
        "version": VERSION,
        "nickname": archive.nickname,
        "settings": archive.settings,
        "career": career_to_json(archive.career),
        "games": [exported_to_json(game) for game in archive.games],
        "saves": [exported_save_to_json(save) for save in archive.saves],
    }


def parse_archive(data: bytes) -> Archive:
    """A file whose every game has been replayed, so that a bad one restores nothing."""
    # JSON such as `[{},{},…]` takes 25 times its size in memory, and no download is so dense.
    values = sum(map(data.count, (b",", b"{", b"[")))
    if values > min(_VALUES.start + len(data) // _BYTES_A_VALUE, _VALUES.stop):
        raise Refused("data_foreign")
    try:
        document = json.loads(decode(data))
    except (ValueError, RecursionError):
        raise Refused("data_unreadable") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refused("data_foreign")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise bad_data("version")
    if version > VERSION:
        raise Refused("data_later_version")
    try:
        career = parse_career(document.get("career"))
    except ValueError:
        raise bad_data("career") from None
    for key in ("games", "saves"):
        if not isinstance(document.get(key), list):
            raise bad_data(key)
    nickname, settings = document.get("nickname"), document.get("settings")
    return Archive(
        [parse_exported(game) for game in _taken(document["games"])],
        [_parse_save(*one) for one in enumerate(_taken(document["saves"]), 1)],
        career,
        nickname if isinstance(nickname, str) else None,
        settings if isinstance(settings, dict) else None,
    )


def exported_save_to_json(save: Save) -> Document:
    return {
        "id": save.id,
        "name": save.name,
        "saved": save.saved,
        "game": exported_to_json(save.pov),
    }


def parse_exported_save(fields: object) -> Save:
    if not isinstance(fields, dict):
        raise bad_data("saves")
    name, saved = fields.get("name"), parse_time(fields.get("saved"))
    # A save that has lost its name is still a game, so it goes by its day.
    name = save_name(name) if isinstance(name, str) and name.strip() else saved.partition("T")[0]
    return Save(parse_id(fields.get("id")), name, saved, parse_exported(fields.get("game")).match)


def _parse_save(number: int, fields: object) -> Save:
    try:
        return parse_exported_save(fields)
    except Refused as refusal:
        if refusal.reason.startswith("name_"):
            raise Refused("data_save_name", number=number, limit=MAX_SAVE_NAME) from None
        raise


def _taken(items: list[Any]) -> Iterator[Any]:
    """Empties a list as it goes, so that a large file is not in memory twice."""
    items.reverse()
    while items:
        yield items.pop()
