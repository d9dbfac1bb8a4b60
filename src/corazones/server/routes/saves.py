"""Named saves."""

from dataclasses import dataclass, replace

from fastapi import APIRouter
from sqlalchemy import Connection

from ...table import saves as table
from ...table.refusals import Conflict, NotFound
from ...table.saves import LoadOutcome, Save, SaveSummary, save_summary
from ...table.state import State, state
from .. import limits
from ..host import add_game, commit, load_game, retrying
from ..store import games, players, saves
from ..visitor import Asking
from .bodies import Strict

router = APIRouter(prefix="/saves", tags=["saves"])

_MISSING = "no_such_save"


class SaveName(Strict):
    name: str


class NewSave(SaveName):
    game: str


class Load(Strict):
    accept_help: bool = False


@dataclass(frozen=True)
class Saves:
    saves: list[SaveSummary]


@dataclass(frozen=True)
class Loaded:
    state: State
    outcome: LoadOutcome


@router.get("")
def named_saves(visitor: Asking) -> Saves:
    if visitor.player_id is None:
        return Saves([])
    with visitor.database.read() as connection:
        return Saves([save_summary(save) for save in saves.latest(connection, visitor.player_id)])


@router.post("", status_code=201)
def save_game(visitor: Asking, body: NewSave) -> SaveSummary:
    player_id = visitor.known()
    sitting = load_game(visitor.database, player_id, body.game).sitting
    save = table.save(sitting, visitor.host, body.name)
    with visitor.database.write() as connection:
        players.overwrite(connection, player_id, kept=True)
        _check_room(connection, player_id)
        saves.add(connection, player_id, save)
    return save_summary(save)


@router.patch("/{id}")
def rename_save(visitor: Asking, id: str, body: SaveName) -> SaveSummary:
    player_id = visitor.known(_MISSING)
    with visitor.database.write() as connection:
        save = replace(_find(connection, player_id, id), name=table.save_name(body.name))
        saves.write(connection, player_id, save)
    return save_summary(save)


@router.delete("/{id}")
def delete_save(visitor: Asking, id: str) -> SaveSummary:
    """Delete a save. For 30 days it can be restored."""
    player_id = visitor.known(_MISSING)
    with visitor.database.write() as connection:
        save = _find(connection, player_id, id, or_deleted=True)
        saves.write(connection, player_id, save, deleted=True)
    return save_summary(save)


@router.post("/{id}/restore")
def restore_save(visitor: Asking, id: str) -> SaveSummary:
    player_id = visitor.known(_MISSING)
    with visitor.database.write() as connection:
        save = _find(connection, player_id, id, or_deleted=True)
        if saves.find(connection, player_id, id) is None:
            _check_room(connection, player_id)
            saves.write(connection, player_id, save)
    return save_summary(save)


@router.post("/{id}/load")
def load_save(visitor: Asking, id: str, body: Load | None = None) -> Loaded:
    """Resume the game, undo to the save, or open a study copy if its hand has finished.

    An undo in a ranked game is refused as `load_is_help` until `accept_help` is set.
    """
    database, player_id = visitor.database, visitor.known(_MISSING)

    def attempt() -> Loaded:
        with database.read() as connection:
            save = _find(connection, player_id, id)
            row = games.find(connection, player_id, save.sitting.id)
        present, accepted = row.sitting if row else None, bool(body and body.accept_help)
        sitting, outcome = table.load(save, present, visitor.host, accept_help=accepted)
        if row is None or outcome == "copied":
            return Loaded(state(add_game(database, player_id, sitting)), outcome)
        # A copy of an unchanged sitting is written too, which makes it the game last played.
        return Loaded(state(commit(database, player_id, row, replace(sitting))), outcome)

    return retrying(attempt)


def _find(connection: Connection, player_id: str, id: str, *, or_deleted: bool = False) -> Save:
    save = saves.find(connection, player_id, id, or_deleted=or_deleted)
    if save is None:
        raise NotFound(_MISSING)
    return save


def _check_room(connection: Connection, player_id: str) -> None:
    if saves.count(connection, player_id) >= limits.SAVES:
        raise Conflict("too_many_saves", limit=limits.SAVES)
