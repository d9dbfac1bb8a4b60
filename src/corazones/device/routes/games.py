"""Starting games and playing them."""

from collections.abc import Callable

from ...formats.savefile import make_text
from ...rules.levels import DEFAULT_LEVEL, LEVELS
from ...rules.options import parse_rules
from ...table import play
from ...table.limits import HISTORY_PAGE
from ...table.portable import export, import_file
from ...table.refusals import Conflict, Refused
from ...table.sitting import Sitting
from ...table.state import GameSummary, State, state, summary
from ..asking import Asking, Download, Router
from ..host import DEVICE_LEVELS, add_game, change_game, load_game, touch

route = Router()


@route("POST", "/api/games", 201)
def new_game(asking: Asking) -> State:
    rules = parse_rules(asking.field("rules", dict, {}))
    level = asking.body.get("level", DEFAULT_LEVEL)
    if level not in LEVELS:
        raise Refused("unknown_level", level=str(level)[:40])
    if asking.field("ranked", bool, False) or level not in DEVICE_LEVELS:
        raise Conflict("needs_server")
    return opened(asking, play.start(asking.host, rules, level))


@route("GET", "/api/games")
def open_games(asking: Asking) -> dict[str, object]:
    return {"games": _summaries(asking, asking.shelf.latest_ids("open"))}


@route("GET", "/api/history")
def history(asking: Asking) -> dict[str, object]:
    ids = asking.shelf.latest_ids("ended", "sent")
    if before := asking.query.get("before"):
        ids = ids[ids.index(before) + 1 :] if before in ids else []
    page = ids[:HISTORY_PAGE]
    return {"games": _summaries(asking, page), "next": page[-1] if ids != page else None}


@route("POST", "/api/games/import", 201)
def import_game(asking: Asking) -> State:
    return opened(asking, import_file(asking.host, asking.data, DEVICE_LEVELS))


@route("GET", "/api/games/{id}")
def game(asking: Asking, game_id: str) -> State:
    return state(load_game(asking, game_id))


@route("POST", "/api/games/{id}/resume")
def resume(asking: Asking, game_id: str) -> State:
    return state(touch(asking, load_game(asking, game_id)))


@route("POST", "/api/games/{id}/moves")
def move(asking: Asking, game_id: str) -> State:
    version, cards = asking.field("version", int), asking.field("cards", list)
    if not all(isinstance(card, str) for card in cards):
        raise Refused("bad_request", field="cards")
    return _changed(asking, game_id, lambda now: play.move(now, asking.host, version, cards))


@route("POST", "/api/games/{id}/undo")
def undo(asking: Asking, game_id: str) -> State:
    version = asking.field("version", int)
    return _changed(asking, game_id, lambda now: play.undo(now, asking.host, version))


@route("POST", "/api/games/{id}/finish")
def finish(asking: Asking, game_id: str) -> State:
    version = asking.field("version", int)
    return _changed(asking, game_id, lambda now: play.finish(now, asking.host, version))


@route("POST", "/api/games/{id}/give-up")
def give_up(asking: Asking, game_id: str) -> State:
    return _changed(asking, game_id, lambda now: play.give_up(now, asking.host))


@route("POST", "/api/games/{id}/export")
def export_game(asking: Asking, game_id: str) -> Download:
    sitting = change_game(asking, game_id, lambda now: export(now)[0])
    return Download(make_text(export(sitting)[1]), f"{asking.host.now.date()}.corazones.json")


def opened(asking: Asking, sitting: Sitting) -> State:
    return state(add_game(asking, sitting))


def _changed(asking: Asking, game_id: str, change: Callable[[Sitting], Sitting]) -> State:
    return state(change_game(asking, game_id, change))


def _summaries(asking: Asking, ids: list[str]) -> list[GameSummary]:
    return [summary(kept.sitting) for kept in asking.shelf.games(ids)]
