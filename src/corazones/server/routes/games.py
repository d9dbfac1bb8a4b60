"""Starting games and playing them."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import BeforeValidator, Field

from ...formats.savefile import make_text, read_document
from ...rules.levels import DEFAULT_LEVEL, Level
from ...rules.options import STANDARD, Rules, parse_rules
from ...table import play
from ...table.limits import HISTORY_PAGE
from ...table.portable import ID, import_file, parse_portable
from ...table.refusals import Conflict, Refused
from ...table.sitting import Sitting
from ...table.state import GameSummary, State, state, summary
from .. import limits, transfer
from ..host import add_game, change_game, load_game
from ..store import games
from ..visitor import Asking, Visitor
from .bodies import FILE_BODY, AtVersion, SentFile, Strict

router = APIRouter(tags=["games"])


def _rules(value: Any) -> Any:
    return parse_rules(value) if isinstance(value, dict) else value


class NewGame(Strict):
    rules: Annotated[Rules, BeforeValidator(_rules)] = STANDARD
    level: Level = DEFAULT_LEVEL
    ranked: bool = False


class Move(AtVersion):
    cards: Annotated[list[str], Field(max_length=13)]


@dataclass(frozen=True)
class Games:
    games: list[GameSummary]


@dataclass(frozen=True)
class History:
    games: list[GameSummary]
    next: str | None
    """Give this as `before` for the next page."""


@dataclass(frozen=True)
class Uploaded:
    id: str
    new: bool


@router.post("/games", status_code=201)
def new_game(visitor: Asking, body: NewGame | None = None) -> State:
    choice = body or NewGame()
    if choice.ranked and visitor.player_id is None:
        raise Conflict("ranked_needs_nickname")
    sitting = play.start(visitor.host, choice.rules, choice.level, ranked=choice.ranked)
    return opened(visitor, sitting)


@router.get("/games")
def open_games(visitor: Asking) -> Games:
    """The player's unfinished games, the last played first."""
    return Games(_latest(visitor, open=True, limit=limits.OPEN_GAMES))


@router.get("/history")
def history(
    visitor: Asking, before: Annotated[str | None, Query(pattern=f"^{ID.pattern}$")] = None
) -> History:
    """Games finished or given up, the latest first."""
    found = _latest(visitor, open=False, limit=HISTORY_PAGE + 1, before=before)
    page = found[:HISTORY_PAGE]
    return History(page, page[-1].id if len(found) > len(page) else None)


@router.post("/games/import", status_code=201, openapi_extra=FILE_BODY)
def import_game(visitor: Asking, file: SentFile) -> State:
    """A study game from a save file's bytes."""
    return opened(visitor, import_file(visitor.host, file.read()))


@router.post("/uploads", openapi_extra=FILE_BODY)
def upload(visitor: Asking, file: SentFile) -> Uploaded:
    """A game that ended on a device. It is replayed, and counted once, as casual."""
    sitting = parse_portable(read_document(file.read()))
    if sitting.open:
        raise Refused("game_not_ended")
    return Uploaded(sitting.id, transfer.upload(visitor.database, visitor.enrolled(), sitting))


@router.get("/games/{id}")
def game(visitor: Asking, id: str) -> State:
    return state(load_game(visitor.database, visitor.known(), id).sitting)


@router.post("/games/{id}/resume")
def resume(visitor: Asking, id: str) -> State:
    """Make this the game last played, on which the page opens."""
    # A change that gives back the very same sitting is not written.
    return _changed(visitor, id, copy)


@router.post("/games/{id}/moves")
def move(visitor: Asking, id: str, body: Move) -> State:
    """Pass three cards or play one. The reply comes after the computers have moved."""
    return _changed(visitor, id, lambda now: play.move(now, visitor.host, body.version, body.cards))


@router.post("/games/{id}/undo")
def undo(visitor: Asking, id: str, body: AtVersion) -> State:
    """Take back the player's last move in this hand. It counts as help."""
    return _changed(visitor, id, lambda now: play.undo(now, visitor.host, body.version))


@router.post("/games/{id}/finish")
def finish(visitor: Asking, id: str, body: AtVersion) -> State:
    """Play out a hand whose score can no longer change."""
    return _changed(visitor, id, lambda now: play.finish(now, visitor.host, body.version))


@router.post("/games/{id}/give-up")
def give_up(visitor: Asking, id: str) -> State:
    return _changed(visitor, id, lambda now: play.give_up(now, visitor.host))


@router.post("/games/{id}/export", response_model=dict[str, Any])
def export_game(visitor: Asking, id: str) -> Response:
    """The game's save file. It shows every hand, so for an unfinished game it counts as help."""
    document = transfer.export_game(visitor.database, visitor.known(), id)
    return visitor.download(make_text(document), f"{visitor.host.now.date()}.corazones.json")


def opened(visitor: Visitor, sitting: Sitting) -> State:
    return state(add_game(visitor.database, visitor.enrolled(), sitting))


def _changed(visitor: Visitor, game_id: str, change: Callable[[Sitting], Sitting]) -> State:
    return state(change_game(visitor.database, visitor.known(), game_id, change))


def _latest(
    visitor: Visitor, *, open: bool, limit: int, before: str | None = None
) -> list[GameSummary]:
    if visitor.player_id is None:
        return []
    with visitor.database.read() as connection:
        found = games.latest(connection, visitor.player_id, open=open, limit=limit, before=before)
    return [summary(sitting) for sitting in found]
