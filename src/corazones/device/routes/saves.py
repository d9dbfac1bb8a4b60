"""Named saves. They stay on the device."""

from dataclasses import replace

from ...table import limits
from ...table import saves as table
from ...table.refusals import NotFound
from ...table.saves import Save, SaveSummary, make_save, parse_save, save_summary
from ...table.state import state
from ..asking import Asking, Router
from ..host import add_game, check_room, load_game, touch
from ..shelf import DAMAGE, Shelf

route = Router()


@route("GET", "/api/saves")
def named_saves(asking: Asking) -> dict[str, object]:
    return {"saves": [save_summary(save) for save in latest_saves(asking.shelf)]}


@route("POST", "/api/saves", 201)
def save_game(asking: Asking) -> SaveSummary:
    sitting = load_game(asking, asking.field("game", str))
    return add_save(asking, table.save(sitting, asking.host, asking.field("name", str)))


@route("PATCH", "/api/saves/{id}")
def rename_save(asking: Asking, save_id: str) -> SaveSummary:
    shelf, key = asking.shelf, f"save/{save_id}"
    save = replace(_find(shelf, save_id), name=table.save_name(asking.field("name", str)))
    shelf.put(key, shelf.get(key) | {"save": make_save(save)})
    return save_summary(save)


@route("DELETE", "/api/saves/{id}")
def delete_save(asking: Asking, save_id: str) -> SaveSummary:
    """The latest deleted saves, as many as a player may have, can be restored."""
    shelf = asking.shelf
    for old_id in _latest_ids(shelf, "deleted")[limits.SAVES :]:
        shelf.drop(f"deleted/{old_id}")
    return _move(shelf, save_id, "save", "deleted")


@route("POST", "/api/saves/{id}/restore")
def restore_save(asking: Asking, save_id: str) -> SaveSummary:
    restored = _move(asking.shelf, save_id, "deleted", "save")
    check_room(asking.shelf)
    return restored


@route("POST", "/api/saves/{id}/load")
def load_save(asking: Asking, save_id: str) -> dict[str, object]:
    save = _find(asking.shelf, save_id)
    kept = asking.shelf.find(save.sitting.id)
    sitting, outcome = table.load(save, kept.sitting if kept else None, asking.host)
    (add_game if outcome == "copied" else touch)(asking, sitting)
    return {"state": state(sitting), "outcome": outcome}


def add_save(asking: Asking, save: Save) -> SaveSummary:
    shelf = asking.shelf
    number = shelf.get("player").get("saves_made", 0) + 1
    row = {"save": make_save(save), "game_id": save.sitting.id, "number": number}
    shelf.put(f"save/{save.id}", row)
    shelf.note(saves_made=number)
    check_room(shelf)
    return save_summary(save)


def latest_saves(shelf: Shelf) -> list[Save]:
    found = [_read(shelf, f"save/{save_id}") for save_id in _latest_ids(shelf, "save")]
    return [save for save in found if save]


def _latest_ids(shelf: Shelf, kind: str) -> list[str]:
    return sorted(shelf.ids(kind), key=lambda one: -shelf.get(f"{kind}/{one}").get("number", 0))


def _read(shelf: Shelf, key: str) -> Save | None:
    try:
        return parse_save(shelf.get(key)["save"])
    except DAMAGE:
        return None


def _find(shelf: Shelf, save_id: str, kind: str = "save") -> Save:
    save = _read(shelf, f"{kind}/{save_id}")
    if save is None:
        raise NotFound("no_such_save")
    return save


def _move(shelf: Shelf, save_id: str, source: str, target: str) -> SaveSummary:
    if row := shelf.get(f"{source}/{save_id}"):
        shelf.drop(f"{source}/{save_id}")
        shelf.put(f"{target}/{save_id}", row)
    return save_summary(_find(shelf, save_id, target))
