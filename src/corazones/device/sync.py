"""Keeping in step with the server. The page only carries messages, and may be cut off anywhere.

It takes `GET /device/held` to the server, and the reply to `POST /device/held`. That gives uploads,
whose replies go to `POST /device/verdict`. Then it starts again, until there is nothing new.

A row's `base` marks the last copy that both hosts had, and `offered` one that may have arrived.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, cast

from ..app import limits
from ..app.caller import Caller
from ..app.matches import load_games
from ..app.routing import route
from ..app.saves import drop_oldest_deleted
from ..app.uploads import ASKED_AT_ONCE, HeldGame, HeldSave, Holdings, OnDevice, Uploaded
from ..formats.codec import to_json, to_text
from ..match.archive import make_exported_save
from ..match.careers import Counted, update_career
from ..match.copies import fingerprint
from ..match.exported import make_exported, parse_exported
from ..match.model import Pov
from ..match.refusals import Refused
from ..match.saves import Save
from ..match.state import summary
from ..progress.career import parse_career
from .store import DAMAGE, GAMES, SAVES, DeviceStore

PLAYER = "device"


@dataclass(frozen=True)
class Upload:
    id: str
    mark: str
    path: str
    body: str


@dataclass(frozen=True)
class Verdict:
    id: str
    mark: str
    refused: str | None = None
    reply: Uploaded | None = None


@route("GET", "/device/unsent")
def unsent(caller: Caller) -> dict[str, Any]:
    """What exists on this device alone."""
    store = cast(DeviceStore, caller.store)
    rows = [(pov, store.get(store.key(GAMES, pov.id))) for pov in _games(store)]
    games = [
        pov for pov, row in rows if not row.get("refused") and row.get("base") != fingerprint(pov)
    ]
    saves = [one for one in _saves(store) if not one.deleted]
    return {
        "due": [pov.id for pov in games if not pov.open],
        "open": [pov.id for pov in games if pov.open and not pov.untouched],
        "refused": [
            {"game": summary(pov), "reason": row["refused"]}
            for pov, row in rows
            if row.get("refused")
        ],
        "saves": sum(store.get(f"save/{one.id}").get("base") != _mark(one) for one in saves),
    }


@route("GET", "/device/held")
def held(caller: Caller) -> OnDevice:
    store = cast(DeviceStore, caller.store)
    return OnDevice(store.ids("open", "ended")[::-1][:ASKED_AT_ONCE], store.ids(*SAVES))


@route("POST", "/device/held", body_bytes=limits.ARCHIVE_BYTES)
def compare(caller: Caller, body: Holdings, again: str = "") -> list[Upload]:
    """Takes the server's totals, and gives what to upload. `again` is a refused game to try."""
    store, uploads = cast(DeviceStore, caller.store), []
    try:
        career = parse_career(body.career)
    except ValueError:
        raise Refused("bad_request", field="career") from None
    for pov in _games(store):
        there = body.games.get(pov.id)
        refused = store.get(store.key(GAMES, pov.id)).get("refused")
        if not refused and pov.id not in body.forgotten:
            known = Counted(there.hands, there.given_up and pov.person.given_up) if there else None
            # A damaged game counts for nothing, and the server will say why.
            with suppress(*DAMAGE):
                career, _ = update_career(career, pov, known)
        if not refused or pov.id == again:
            uploads += _compare_game(store, pov, there, pov.id in body.forgotten)
    store.put_career(PLAYER, career)
    for save in _saves(store):
        uploads += _compare_save(store, save, body.saves.get(save.id))
    return uploads


@route("POST", "/device/verdict", body_bytes=limits.ARCHIVE_BYTES)
def verdict(caller: Caller, body: Verdict) -> bool:
    """Takes the server's word on an upload. True if the game here was replaced by the server's."""
    store, reply = cast(DeviceStore, caller.store), body.reply
    if (key := store.key(SAVES, body.id)) and not body.refused:
        store.put(key, base=body.mark)
    if not (stored := store.game(PLAYER, body.id)):
        return False
    if body.refused and not stored.pov.open:
        store.put(stored.key, refused=body.refused)
    elif reply and not reply.game and not reply.parted:
        _agree(store, stored.pov, body.mark)
    elif reply and fingerprint(stored.pov) == body.mark:
        if reply.game is None:
            store.drop_game(body.id)
            return True
        theirs = parse_exported(reply.game).with_person(version=stored.pov.person.version + 1)
        store.put_game(stored, theirs.match, theirs.match.moment)
        _agree(store, theirs, fingerprint(theirs))
        return True
    return False


def _games(store: DeviceStore) -> list[Pov]:
    """Those that the server should have and may lack, the oldest first."""
    saved, found = store.saved_games(PLAYER), load_games(store, PLAYER, store.ids("open", "ended"))
    return [pov for pov in reversed(found) if not pov.untouched or pov.id in saved]


def _saves(store: DeviceStore) -> list[Save]:
    return [
        one
        for save_id in store.ids(*SAVES, by="number")[::-1]
        if (one := store.save(PLAYER, save_id))
    ]


def _compare_game(
    store: DeviceStore, pov: Pov, there: HeldGame | None, erased: bool
) -> list[Upload]:
    key, mark = store.key(GAMES, pov.id), fingerprint(pov)
    row, theirs = store.get(key), there and there.fingerprint
    if theirs == mark:
        _agree(store, pov, mark)
        return []
    base = (theirs if theirs == row.get("offered") else None) or row.get("base", "")
    if erased and (base == mark or not pov.open):
        store.drop_game(pov.id)
        return []
    store.put(key, base=base, offered=mark)
    return [Upload(pov.id, mark, "/api/uploads", to_text(make_exported(pov) | {"base": base}))]


def _agree(store: DeviceStore, pov: Pov, mark: str) -> None:
    key = store.key(GAMES, pov.id)
    done = not pov.open and fingerprint(pov) == mark
    store.move(key, f"sent/{pov.id}" if done else key, base=mark, refused=None)
    for old_id in store.ids("sent")[limits.HISTORY_PAGE :] if done else ():
        store.drop_game(old_id)


def _compare_save(store: DeviceStore, save: Save, there: HeldSave | None) -> list[Upload]:
    key, mark = store.key(SAVES, save.id), _mark(save)
    if there and mark in (_mark(there), store.get(key).get("base")):
        store.put(key, base=_mark(there))
        if mark != _mark(there):
            store.put_save(PLAYER, replace(save, **to_json(there)))
            drop_oldest_deleted(store, PLAYER)
    elif there or not save.deleted:
        store.put(key, base=None)
        document = make_exported_save(save) | {"deleted": save.deleted}
        return [Upload(save.id, mark, "/api/uploads/saves", to_text(document))]
    return []


def _mark(save: Save | HeldSave) -> str:
    return f"{save.deleted} {save.name}"
