"""The device's side of offline play; `uploads` is the server's. It may be cut off anywhere.

The page only carries messages. It takes `GET /device/held` to the server, and the reply to
`POST /device/held`. That gives uploads, whose replies go to `POST /device/outcome`. Then it starts
again, until there is nothing new.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any, NamedTuple, Protocol, cast

from ..formats.codec import to_json, to_text
from ..match.archive import exported_save_to_json, parse_exported_save
from ..match.careers import career_of, update_career
from ..match.copies import fingerprint
from ..match.exported import exported_to_json, parse_exported
from ..match.model import Pov
from ..match.refusals import Conflict, Refused
from ..match.saves import Save, SaveLabel
from ..match.state import summary
from ..match.stored import DAMAGE
from ..progress.career import Career, Counted, parse_career, with_practice
from ..progress.practice import Practice, merge
from . import limits
from .caller import Caller
from .matches import load_games
from .routing import route
from .saves import drop_oldest_deleted, load_saves
from .store import Store
from .uploads import ASKED_AT_ONCE, FetchedSave, HeldGame, Manifest, OnDevice, Uploaded

PLAYER = "device"


class SyncState(NamedTuple):
    """How a game or a save stands with the server."""

    base: str = ""
    """The mark of the last copy that both hosts had: a game's fingerprint, or a save's label."""
    offered: str = ""
    """The mark of a copy that was sent to the server, whose reply may have been lost."""
    refused: str | None = None
    sent: bool = False
    """A game that has ended, and that the server has counted."""


class LocalStore(Store, Protocol):
    def sync_state(self, row_id: str) -> SyncState: ...
    def put_sync_state(self, row_id: str, sync: SyncState) -> None: ...

    def sent_ids(self) -> list[str]:
        """The games whose sync state says `sent`, the last played first."""


@dataclass(frozen=True)
class Upload:
    id: str
    mark: str
    path: str
    body: str


@dataclass(frozen=True)
class UploadOutcome:
    id: str
    mark: str
    refused: str | None = None
    reply: Uploaded | FetchedSave | None = None


@route("GET", "/device/unsent")
def unsent(caller: Caller) -> dict[str, Any]:
    """What exists on this device alone."""
    store = cast(LocalStore, caller.store)
    ended = {one: store.sync_state(one) for one in reversed(store.game_ids(PLAYER, open=False))}
    refused = load_games(store, PLAYER, [one for one, sync in ended.items() if sync.refused])
    opened = load_games(store, PLAYER, store.game_ids(PLAYER, open=True))
    return {
        "due": [one for one, sync in ended.items() if not (sync.sent or sync.refused)],
        "open": [pov.id for pov in opened if _is_ahead(store, pov)],
        "refused": [{"game": summary(pov), "reason": ended[pov.id].refused} for pov in refused],
        "saves": sum(
            not label.deleted and store.sync_state(one).base != _mark(label)
            for one, label in store.save_labels(PLAYER).items()
        ),
    }


@route("GET", "/device/held")
def held(caller: Caller) -> OnDevice:
    store = cast(LocalStore, caller.store)
    games = [pov.id for pov in _games(store)][:ASKED_AT_ONCE]
    return OnDevice(games, _save_ids(store), store.sent_ids())


@route("POST", "/device/held", body_bytes=limits.ARCHIVE_BYTES)
def compare(caller: Caller, body: Manifest, again: str = "") -> list[Upload]:
    """Takes the server's totals, and gives what to upload. `again` is a refused game to try."""
    store, uploads = cast(LocalStore, caller.store), []
    try:
        career = parse_career(body.career, stored=True)
    except ValueError:
        raise Refused("bad_request", field="career") from None
    for erased in {*body.forgotten} & {*store.sent_ids()}:
        store.drop_game(PLAYER, erased)
    for erased in {*body.forgotten} & {*_save_ids(store)}:
        store.drop_save(PLAYER, erased)
    for pov in _games(store):
        there, sync = body.games.get(pov.id), store.sync_state(pov.id)
        if not (sync.refused or sync.sent or pov.id in body.forgotten):
            known = Counted(there.hands, there.given_up and pov.person.given_up) if there else None
            # A damaged game counts for nothing, and the server will say why.
            with suppress(ValueError, LookupError):
                career, _ = update_career(career, pov, known)
        if (not sync.refused or pov.id == again) and (there or not sync.sent):
            uploads += _compare_game(store, pov, there, pov.id in body.forgotten)
    practice, unsent_practice = _compare_practice(store.career(PLAYER).practice, career.practice)
    store.put_career(PLAYER, with_practice(career, practice)[0])
    uploads += unsent_practice
    labels = store.save_labels(PLAYER)
    for save_id in [one for one in _save_ids(store) if one in labels]:
        label, own = body.saves.get(save_id), labels[save_id]
        agreed = label == own and store.sync_state(save_id) == SyncState(_mark(own))
        if not agreed and (save := store.save(PLAYER, save_id)):
            uploads += _compare_save(store, save, label)
    drop_oldest_deleted(store, PLAYER)
    wanted = [Upload(one, "", f"/api/uploads/saves/{one}/fetch", "") for one in body.other_saves]
    return uploads + wanted


@route("POST", "/device/outcome", body_bytes=limits.ARCHIVE_BYTES)
def record_outcome(caller: Caller, body: UploadOutcome) -> bool:
    """Records the server's reply to an upload. True if its copy has replaced the game here."""
    store, reply = cast(LocalStore, caller.store), body.reply
    if isinstance(reply, FetchedSave):
        _keep_fetched(caller, reply)
        return False
    if not body.refused and store.save(PLAYER, body.id):
        store.put_sync_state(body.id, SyncState(body.mark))
    if not (stored := store.game(PLAYER, body.id)):
        return False
    if body.refused and not stored.pov.open:
        store.put_sync_state(body.id, store.sync_state(body.id)._replace(refused=body.refused))
    elif reply and not reply.game and not reply.parted:
        _mark_synced(store, stored.pov, body.mark)
    elif reply and fingerprint(stored.pov) == body.mark:
        if reply.game is None:
            store.drop_game(PLAYER, body.id)
        else:
            theirs = parse_exported(reply.game).with_person(version=stored.pov.person.version + 1)
            store.put_game(stored, theirs.match, theirs.match.moment)
            store.drop_cached_analyses(PLAYER, body.id)
            _mark_synced(store, theirs, fingerprint(theirs))
        return True
    return False


@route("POST", "/device/empty", 204)
def empty(caller: Caller) -> None:
    """When offline play is turned off. A game that the server refused stays."""
    store, left = cast(LocalStore, caller.store), unsent(caller)
    deleted = filter(
        None, [store.save(PLAYER, one) for one in store.save_ids(PLAYER, deleted=True)]
    )
    undecided = any(store.sync_state(one.id).base not in ("", _mark(one)) for one in deleted)
    if left["due"] or left["open"] or left["saves"] or undecided:
        raise Conflict("not_all_sent")
    for game_id in store.game_ids(PLAYER):
        if not store.sync_state(game_id).refused:
            store.drop_game(PLAYER, game_id)
    for save_id in _save_ids(store):
        store.drop_save(PLAYER, save_id)
    store.put_career(PLAYER, Career())


@route("POST", "/device/deleted")
def erase_copy(caller: Caller) -> int:
    """The player has been deleted elsewhere. This erases all that the server had.

    It gives the number of games that stay: those with moves or saves that never reached it.
    """
    store = cast(LocalStore, caller.store)
    games = load_games(store, PLAYER, store.game_ids(PLAYER))
    games = [pov for pov in reversed(games) if _is_ahead(store, pov)]
    saves = [one for one in reversed(load_saves(store, PLAYER)) if _is_new(store, one)]
    store.remove_player(PLAYER)
    for pov in games:
        store.add_game(pov.match, {pov.seat: PLAYER}, pov.match.moment)
    for save in saves:
        store.put_save(PLAYER, save)
    with suppress(*DAMAGE):
        store.put_career(PLAYER, career_of(games))
    return len({pov.id for pov in games} | {save.game.id for save in saves})


def _is_ahead(store: LocalStore, pov: Pov) -> bool:
    sync = store.sync_state(pov.id)
    return not (sync.sent or pov.untouched or sync.base == fingerprint(pov))


def _is_new(store: LocalStore, save: Save) -> bool:
    sync = store.sync_state(save.id)
    return not (sync.base or sync.offered)


def _keep_fetched(caller: Caller, fetched: FetchedSave) -> None:
    store = cast(LocalStore, caller.store)
    if fetched.save is None or store.save(PLAYER, (save := parse_exported_save(fetched.save)).id):
        return
    store.put_save(PLAYER, save)
    store.put_sync_state(save.id, SyncState(_mark(save)))
    if fetched.game and save.game.level in caller.runtime.levels:
        pov = parse_exported(fetched.game)
        if not store.game(PLAYER, pov.id):
            store.add_game(pov.match, {pov.seat: PLAYER}, pov.match.moment)
            _mark_synced(store, pov, fingerprint(pov))


def _games(store: LocalStore) -> list[Pov]:
    """Those that may differ from the server's, the oldest first.

    A finished game is final, but one that was given up here may be played on elsewhere.
    """
    saved, found = store.saved_games(PLAYER), load_games(store, PLAYER, store.game_ids(PLAYER))
    wanted = [pov for pov in reversed(found) if not pov.untouched or pov.id in saved]
    return [pov for pov in wanted if not (pov.match.game.over and store.sync_state(pov.id).sent)]


def _save_ids(store: LocalStore) -> list[str]:
    return (store.save_ids(PLAYER) + store.save_ids(PLAYER, deleted=True))[::-1]


def _compare_game(
    store: LocalStore, pov: Pov, there: HeldGame | None, erased: bool
) -> list[Upload]:
    sync, mark = store.sync_state(pov.id), fingerprint(pov)
    if there and there.fingerprint == mark:
        _mark_synced(store, pov, mark)
        return []
    base = sync.offered if there and there.fingerprint == sync.offered else sync.base
    # The server may have got a finished game and erased it, with neither reply reaching here.
    arrived = not pov.open and (not base or sync.offered == mark)
    if erased and (base == mark or arrived or pov.person.given_up):
        store.drop_game(PLAYER, pov.id)
        return []
    store.put_sync_state(pov.id, sync._replace(base=base, offered=mark))
    return [Upload(pov.id, mark, "/api/uploads", to_text(exported_to_json(pov) | {"base": base}))]


def _mark_synced(store: LocalStore, pov: Pov, mark: str) -> None:
    sync = SyncState(mark, sent=not pov.open and fingerprint(pov) == mark)
    if sync != store.sync_state(pov.id):
        store.put_sync_state(pov.id, sync)
        for old_id in store.sent_ids()[limits.HISTORY_PAGE :]:
            store.drop_game(PLAYER, old_id)


def _compare_practice(own: Practice, there: Practice) -> tuple[Practice, list[Upload]]:
    both = merge(there, own.without_records() if own.resets < there.resets else own)
    text = to_text(to_json(both))
    upload = Upload("practice", sha256(text.encode()).hexdigest(), "/api/uploads/practice", text)
    return both, [upload] if both != there else []


def _compare_save(store: LocalStore, save: Save, there: SaveLabel | None) -> list[Upload]:
    mark = _mark(save)
    if there and mark in (_mark(there), store.sync_state(save.id).base):
        store.put_sync_state(save.id, SyncState(_mark(there)))
        if mark != _mark(there):
            store.put_save(PLAYER, replace(save, name=there.name, deleted=there.deleted))
    elif there or not save.deleted:
        store.put_sync_state(save.id, SyncState(offered=mark if there else ""))
        document = exported_save_to_json(save) | {"deleted": save.deleted}
        return [Upload(save.id, mark, "/api/uploads/saves", to_text(document))]
    return []


def _mark(save: Save | SaveLabel) -> str:
    return f"{save.deleted} {save.name}"
