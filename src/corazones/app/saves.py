"""Named saves."""

from dataclasses import dataclass, replace

from ..match import play
from ..match.refusals import Conflict, NotFound
from ..match.saves import LoadOutcome, Save, SaveSummary, load, save, save_name, save_summary
from ..match.state import State, state
from . import limits
from .caller import Caller
from .games import opened
from .joins import latest_first
from .matches import commit, load_game, store_replies
from .open_hands import refuse_open_rivals
from .routing import route
from .store import Store

SAVE = "/api/saves/{id}"
_MISSING = "no_such_save"


@dataclass(frozen=True)
class SaveName:
    name: str


@dataclass(frozen=True)
class NewSave(SaveName):
    game: str


@dataclass(frozen=True)
class Load:
    accept_help: bool = False


@dataclass(frozen=True)
class Saves:
    saves: list[SaveSummary]
    partial: bool = False
    """The server is out of reach, so these are only the device's."""


@dataclass(frozen=True)
class Loaded:
    state: State
    outcome: LoadOutcome


def _join_saves(device: Saves, server: Saves | None) -> Saves:
    theirs = server.saves if server else []
    return Saves(latest_first(device.saves, theirs, lambda one: one.saved), server is None)


@route("GET", "/api/saves", where="joined", join=_join_saves)
def named_saves(caller: Caller) -> Saves:
    found = load_saves(caller.store, caller.player) if caller.player else []
    return Saves([save_summary(one) for one in found])


@route("POST", "/api/saves", 201)
def save_game(caller: Caller, body: NewSave) -> SaveSummary:
    stored = load_game(caller, body.game)
    # A save made before the masters had replied could be loaded only by undoing their cards.
    pov = store_replies(caller, stored, play.play_on(stored.pov, caller.runtime))
    new = save(pov, caller.runtime, body.name)
    with caller.store.transaction(caller.known()):
        put_save(caller.store, caller.known(), new)
    return save_summary(new)


@route("PATCH", SAVE)
def rename_save(caller: Caller, id: str, body: SaveName) -> SaveSummary:
    with caller.store.transaction(caller.known(_MISSING)):
        renamed = replace(_find(caller, id), name=save_name(body.name))
        put_save(caller.store, caller.known(), renamed)
    return save_summary(renamed)


@route("DELETE", SAVE)
def delete_save(caller: Caller, id: str) -> SaveSummary:
    """Delete a save. For a while it can be restored."""
    return _set_deleted(caller, id, True)


@route("POST", f"{SAVE}/restore")
def restore_save(caller: Caller, id: str) -> SaveSummary:
    return _set_deleted(caller, id, False)


@route("POST", f"{SAVE}/load")
def load_save(caller: Caller, id: str, body: Load | None = None) -> Loaded:
    """Resume the game, undo to the save, or open a study copy if its hand has finished.

    An undo is help, so it is refused as `load_is_help` until `accept_help` is set.
    """
    saved, wish = _find(caller, id), body or Load()
    caller.runtime.require_level(saved.game.level)
    stored = caller.store.game(caller.known(), saved.game.id)
    pov, outcome = load(saved, stored.pov if stored else None, caller.runtime)
    if stored is None or outcome == "copied":
        refuse_open_rivals(caller, pov.match)
        return Loaded(opened(caller, pov.match), outcome)
    if outcome == "undone" and not wish.accept_help:
        raise Conflict("load_is_help", ranked=stored.pov.open_ranked)
    return Loaded(state(commit(caller.store, stored, pov)), outcome)


def load_saves(store: Store, player: str) -> list[Save]:
    return [one for save_id in store.save_ids(player) if (one := store.save(player, save_id))]


def put_save(store: Store, player: str, one: Save) -> None:
    """Inside a transaction: add or change a save, within the limits."""
    listed = store.save_ids(player)
    if not one.deleted and one.id not in listed and len(listed) >= limits.SAVES:
        raise Conflict("too_many_saves", limit=limits.SAVES)
    store.put_save(player, one)
    drop_oldest_deleted(store, player)


def drop_oldest_deleted(store: Store, player: str) -> None:
    for oldest in store.save_ids(player, deleted=True)[limits.DELETED_SAVES :]:
        store.drop_save(player, oldest)


def _set_deleted(caller: Caller, save_id: str, deleted: bool) -> SaveSummary:
    with caller.store.transaction(caller.known(_MISSING)):
        changed = replace(_find(caller, save_id, or_deleted=True), deleted=deleted)
        put_save(caller.store, caller.known(), changed)
    return save_summary(changed)


def _find(caller: Caller, save_id: str, *, or_deleted: bool = False) -> Save:
    found = caller.store.save(caller.known(_MISSING), save_id)
    if found is None or (found.deleted and not or_deleted):
        raise NotFound(_MISSING)
    return found
