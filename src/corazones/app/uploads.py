"""The server's side of offline play: a device sends what it has, and learns what it lacks."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from ..formats.savefile import read_document
from ..formats.savetext import MAX_SAVE_BYTES
from ..match.archive import parse_exported_save
from ..match.careers import counted
from ..match.copies import fingerprint, same_game
from ..match.exported import make_exported, parse_exported
from ..match.refusals import Refused
from ..progress.career import Career, make_career
from .arrivals import Arrivals
from .caller import Caller
from .matches import check_size, load_games
from .ranked import refuse_ranked_rivals
from .routing import route
from .saves import put_save
from .store import Stale

ASKED_AT_ONCE = 1000
_QUICKLY_READ = 50
Ids = Annotated[list[str], range(ASKED_AT_ONCE + 1)]


@dataclass(frozen=True)
class Uploaded:
    id: str
    new: bool
    parted: bool = False
    """It and the server's copy went different ways, so it is kept as a study copy."""
    game: dict[str, Any] | None = None
    """The server's copy, if that differs, for a device that sent a `base`."""


@dataclass(frozen=True)
class OnDevice:
    games: Ids
    saves: Ids


@dataclass(frozen=True)
class HeldGame:
    fingerprint: str
    hands: int
    given_up: bool


@dataclass(frozen=True)
class HeldSave:
    name: str
    deleted: bool


@dataclass(frozen=True)
class Holdings:
    career: dict[str, Any]
    """It counts exactly as much of each game as `games` says."""
    games: dict[str, HeldGame]
    forgotten: list[str]
    saves: dict[str, HeldSave]


@route("POST", "/api/uploads/held", where="server_only", body_bytes=MAX_SAVE_BYTES)
def holdings(caller: Caller, body: OnDevice) -> Holdings:
    """How these games and saves of a device's stand on the server."""
    if len(body.games) + len(body.saves) > _QUICKLY_READ:
        caller.need_turn("transfers")
    store, player, career = caller.store, caller.player, caller.career()
    if player is None:
        return Holdings(make_career(Career()), {}, [], {})
    found = load_games(store, player, body.games)
    games = {pov.id: HeldGame(fingerprint(pov), *counted(pov)) for pov in found}
    lacking = [game_id for game_id in body.games if game_id not in games]
    forgotten = [game_id for game_id in lacking if store.was_forgotten(player, game_id)]
    if caller.career() != career:
        raise Stale
    saves = filter(None, (store.save(player, save_id) for save_id in body.saves))
    marks = {save.id: HeldSave(save.name, save.deleted) for save in saves}
    return Holdings(make_career(career), games, forgotten, marks)


@route("POST", "/api/uploads", where="server_only", body_bytes=MAX_SAVE_BYTES)
def upload(caller: Caller, file: bytes) -> Uploaded:
    """A game played on a device. It is replayed, and counted once, as casual.

    It must have ended, unless the file has a `base`: the fingerprint of the last copy that the
    device and the server both had, empty if there was none.
    """
    document = read_document(file)
    pov, base = parse_exported(document), document.get("base")
    if pov.open and base is None:
        raise Refused("game_not_ended")
    refuse_ranked_rivals(caller, pov.match)
    store, player, unchanged = caller.store, caller.enrolled(), base == fingerprint(pov)
    stored = store.game(player, pov.id)
    if stored is None:
        if store.was_forgotten(player, pov.id):
            if unchanged or not pov.open:
                return Uploaded(pov.id, False)
            # It ended elsewhere and was erased, but these moves are new.
            pov = pov.with_match(id=fingerprint(pov), standing="study", hand_times=())
        check_size(store, player)
    arrivals, kept = Arrivals(store, player), pov
    if stored is None or not unchanged:
        kept = arrivals.admit(pov, replaces=str(base))
        if kept.id != pov.id:
            check_size(store, player)
        with store.transaction(player):
            arrivals.write()
    parted = kept.id != pov.id
    ours = stored.pov if stored and (parted or unchanged) else kept
    differs = base is not None and same_game(ours, pov) and fingerprint(ours) != fingerprint(pov)
    return Uploaded(pov.id, arrivals.new > 0, parted, make_exported(ours) if differs else None)


@route("POST", "/api/uploads/saves", 204, where="server_only", body_bytes=MAX_SAVE_BYTES)
def upload_save(caller: Caller, file: bytes) -> None:
    """A save as a download has it, with `deleted`. Of a known one, only that and its name count."""
    document = read_document(file)
    sent, deleted = parse_exported_save(document), document.get("deleted") is True
    store, player = caller.store, caller.enrolled()
    check_size(store, player)
    with store.transaction(player):
        known = store.save(player, sent.id) or sent
        put_save(store, player, replace(known, name=sent.name, deleted=deleted))
