"""The player: settings, records, achievements, and all their data."""

import json
from dataclasses import replace
from datetime import datetime

from ...progress.achievements import Achievements, achievements
from ...progress.career import absorb, reset_records, suggested_level
from ...progress.records import Records, records
from ...rules.levels import DEFAULT_LEVEL
from ...rules.options import parse_rules
from ...table.belongings import Restored, admit, make_belongings, parse_belongings
from ...table.portable import export
from ..asking import Asking, Download, Router
from ..host import check_room
from ..shelf import PLACES, Kept
from .saves import add_save, latest_saves

route = Router()


@route("GET", "/api/me")
def me(asking: Asking) -> dict[str, object]:
    player, career = asking.shelf.get("player"), asking.shelf.career()
    last = asking.shelf.find(player.get("game", ""))
    return {
        "id": None,
        "nickname": None,
        "hidden": False,
        "settings": player.get("settings"),
        "game": last.sitting.id if last else None,
        "ranked_game": None,
        "level": player.get("level", DEFAULT_LEVEL),
        "rules": parse_rules(player.get("rules", {})),
        "suggested_level": suggested_level(career),
        "games": sum(career.overall.places),
        "has_recovery_code": False,
    }


@route("PUT", "/api/me/settings", 204)
def keep_settings(asking: Asking) -> None:
    asking.shelf.note(settings=asking.body)


@route("GET", "/api/records")
def own_records(asking: Asking) -> Records:
    return records(asking.shelf.career())


@route("GET", "/api/achievements")
def own_achievements(asking: Asking) -> Achievements:
    return achievements(asking.shelf.career())


@route("DELETE", "/api/records", 204)
def reset(asking: Asking) -> None:
    shelf = asking.shelf
    shelf.keep_career(reset_records(shelf.career()))
    ended = shelf.latest_ids("ended", "sent")
    shelf.put("forgotten", shelf.get("forgotten") | dict.fromkeys(ended, True))
    for game_id in ended:
        shelf.drop(f"ended/{game_id}")
        shelf.drop(f"sent/{game_id}")


@route("DELETE", "/api/me", 204)
def delete_everything(asking: Asking) -> None:
    asking.shelf.clear()


@route("POST", "/api/me/download")
def download_data(asking: Asking) -> Download:
    """For an open game this counts as help. A refused game would spoil the file, so it stays."""
    shelf = asking.shelf
    saves, documents = latest_saves(shelf), []
    saved = {save.sitting.id for save in saves}
    for kept in shelf.games(reversed(shelf.latest_ids(*PLACES))):
        if kept.refused or (kept.sitting.untouched and kept.sitting.id not in saved):
            continue
        sitting, document = export(kept.sitting)
        documents.append(document)
        if sitting is not kept.sitting:
            shelf.keep(kept._replace(sitting=sitting))
    settings = shelf.get("player").get("settings")
    file = make_belongings(documents, saves, shelf.career(), None, settings)
    text = json.dumps(file, separators=(",", ":"))
    return Download(text, f"{asking.host.now.date()}.corazones-data.json")


@route("POST", "/api/me/data")
def restore_data(asking: Asking) -> Restored:
    shelf, arriving = asking.shelf, parse_belongings(asking.data)
    career, forgotten, new_games, new_saves = shelf.career(), shelf.get("forgotten"), 0, 0
    for sitting in arriving.games:
        kept = shelf.find(sitting.id)
        present = kept.sitting if kept else None
        after = admit(sitting, present, career, forgotten=sitting.id in forgotten)
        if after is None:
            continue
        career, new_games = after, new_games + 1
        sitting = replace(sitting, version=present.version + 1) if present else sitting
        played = int(datetime.fromisoformat(sitting.played).timestamp() * 1000)
        touched = min(played, asking.milliseconds)
        shelf.keep(Kept(sitting, "open" if sitting.open else "ended", touched))
    for save in reversed(arriving.saves):
        if not (shelf.get(f"save/{save.id}") or shelf.get(f"deleted/{save.id}")):
            add_save(asking, save)
            new_saves += 1
    check_room(shelf)
    shelf.keep_career(absorb(career, arriving.career))
    shelf.note(settings=shelf.get("player").get("settings") or arriving.settings)
    return Restored(new_games, new_saves)
