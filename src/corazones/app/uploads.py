"""The server's side of offline play: a device sends what it has, and learns what it lacks."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated, Any

from ..formats.savefile import read_document
from ..formats.savetext import MAX_SAVE_BYTES
from ..match.archive import exported_save_to_json, parse_exported_save
from ..match.careers import counted, hands_in_common
from ..match.copies import fingerprint, same_game
from ..match.exported import exported_to_json, id_and_hands, parse_exported
from ..match.refusals import Unreadable
from ..match.saves import SaveLabel
from ..progress.career import Career, career_to_json
from .caller import Caller
from .importer import GameImporter
from .matches import check_size, load_games
from .open_hands import refuse_open_rivals
from .routing import route
from .saves import put_save
from .store import Stale, Store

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
    """The server's copy, if that differs."""


@dataclass(frozen=True)
class OnDevice:
    games: Ids
    saves: Ids
    sent: Ids
    """Finished games that the server has had. Only a reset can change them."""


@dataclass(frozen=True)
class HeldGame:
    fingerprint: str
    hands: int
    given_up: bool


@dataclass(frozen=True)
class Manifest:
    career: dict[str, Any]
    """It counts exactly as much of each game as `games` says."""
    games: dict[str, HeldGame]
    forgotten: list[str]
    """Games and saves that the server had, and that the player has erased."""
    saves: dict[str, SaveLabel]
    other_saves: list[str]
    """Those that the device lacks, the oldest first."""


@dataclass(frozen=True)
class FetchedSave:
    save: dict[str, Any] | None
    """Null if it has been deleted, or if its game is ranked and open."""
    game: dict[str, Any] | None = None
    """Its game as it stands now, if that is open."""


def _has_few_games(caller: Caller, body: OnDevice) -> bool:
    return len(body.games) <= _QUICKLY_READ


@route(
    "POST",
    "/api/uploads/held",
    where="server_only",
    queue="transfers",
    quick_if=_has_few_games,
    body_bytes=MAX_SAVE_BYTES,
)
def manifest(caller: Caller, body: OnDevice) -> Manifest:
    """How these games and saves of a device's stand on the server."""
    caller.refuse_if_deleted()
    store, player, career = caller.store, caller.player, caller.career()
    if player is None:
        return Manifest(career_to_json(Career()), {}, [], {}, [])
    found = load_games(store, player, body.games)
    games = {pov.id: HeldGame(fingerprint(pov), *counted(pov)) for pov in found}
    labels = store.save_labels(player)
    known_saves = {one: labels[one] for one in body.saves if one in labels}
    erased = store.forgotten(
        player, {*body.games, *body.sent, *body.saves} - {*games, *known_saves}
    )
    forgotten = sorted(one for one in erased if not store.game(player, one))
    if caller.career() != career:
        raise Stale
    other_saves = [one for one in reversed(store.save_ids(player)) if one not in known_saves]
    return Manifest(career_to_json(career), games, forgotten, known_saves, other_saves)


def _needs_no_recount(caller: Caller, file: bytes) -> bool:
    """Mending a damaged game or replacing a finished hand has every game counted again."""
    if (player := caller.player) is None:
        return True
    document = read_document(file)
    game_id, hands = id_and_hands(document)
    if (stored := caller.store.game(player, game_id)) is None:
        return not caller.store.is_damaged(player, game_id)
    # Only a copy with more finished hands can replace one, so most files need no replay here.
    finished = len(stored.pov.match.game.past)
    return hands <= finished or hands_in_common(parse_exported(document), stored.pov) == finished


@route(
    "POST",
    "/api/uploads",
    where="server_only",
    queue="merges",
    quick_if=_needs_no_recount,
    body_bytes=MAX_SAVE_BYTES,
)
def upload(caller: Caller, file: bytes) -> Uploaded:
    """A game played on a device. It is replayed, and counted once, as casual.

    The file has a `base`: the fingerprint of the last copy that the device and the server both had,
    empty if there was none.
    """
    caller.refuse_if_deleted()
    document = read_document(file)
    pov, base = parse_exported(document), document.get("base")
    if not isinstance(base, str):
        # A page takes 422 as the last word on the game, and would not send it again.
        raise Unreadable("bad_request", field="base")
    refuse_open_rivals(caller, pov.match)
    store, player, unchanged = caller.store, caller.enrolled(), base == fingerprint(pov)
    stored = store.game(player, pov.id)
    if stored is None:
        if store.forgotten(player, [pov.id]):
            if unchanged or pov.person.given_up or not (pov.open or base):
                return Uploaded(pov.id, False)
            # It ended elsewhere and was erased, but these moves are new.
            pov = pov.with_match(id=fingerprint(pov), standing="study", hand_times=())
        check_size(store, player)
    importer, kept = GameImporter(store, player), pov
    if stored is None or not unchanged:
        kept = importer.merge(pov, replaces=base)
        if kept.id != pov.id:
            check_size(store, player)
        with store.transaction(player):
            importer.write()
        if stored is None:
            _drop_untouched_before(store, player, datetime.fromisoformat(pov.match.started))
    parted = kept.id != pov.id
    ours = stored.pov if stored and (parted or unchanged) else kept
    differs = same_game(ours, pov) and fingerprint(ours) != fingerprint(pov)
    return Uploaded(pov.id, importer.new > 0, parted, exported_to_json(ours) if differs else None)


def _drop_untouched_before(store: Store, player: str, started: datetime) -> None:
    """A new game drops one that was never moved in, also if a device dealt it.

    A game that was dealt after it stays, as the player may be looking at that one now.
    """
    for pov in load_games(store, player, store.game_ids(player, open=True)):
        if pov.untouched and pov.match.moment < started.timestamp():
            with store.transaction(player):
                # Read again under the lock, as it may just have been moved in or saved.
                again = store.game(player, pov.id)
                if again and again.pov.untouched and pov.id not in store.saved_games(player):
                    store.drop_game(player, pov.id)


@route("POST", "/api/uploads/saves", 204, where="server_only", body_bytes=MAX_SAVE_BYTES)
def upload_save(caller: Caller, file: bytes) -> None:
    """A save as a download has it, with `deleted`. Of a known one, only that and its name count."""
    caller.refuse_if_deleted()
    document = read_document(file)
    sent, deleted = parse_exported_save(document), document.get("deleted") is True
    store, player = caller.store, caller.enrolled()
    check_size(store, player)
    with store.transaction(player):
        known = store.save(player, sent.id)
        if known or not store.forgotten(player, [sent.id]):
            put_save(store, player, replace(known or sent, name=sent.name, deleted=deleted))


@route("POST", "/api/uploads/saves/{id}/fetch", where="server_only")
def fetch_save(caller: Caller, id: str) -> FetchedSave:
    """One of the server's saves, for a device to keep, with the game that it goes back to.

    This is not help: the device referees that game from now on, as it does those that it deals.
    """
    store, player = caller.store, caller.known("no_such_save")
    save = store.save(player, id)
    if save is None or save.deleted or save.game.id == store.open_ranked(player):
        return FetchedSave(None)
    stored = store.game(player, save.game.id)
    going_on = stored.pov if stored and stored.pov.open and not stored.pov.match.shared else None
    return FetchedSave(
        exported_save_to_json(save), exported_to_json(going_on) if going_on else None
    )
