"""The device's side of coming back: what the server lacks, and what it said."""

from ...formats.savefile import Document
from ...progress.career import parse_career
from ...table.limits import HISTORY_PAGE
from ...table.portable import make_portable
from ...table.refusals import Refused
from ...table.state import summary
from ..asking import Asking, Router
from ..host import load_game

route = Router()


@route("GET", "/device/unsent")
def unsent(asking: Asking) -> dict[str, object]:
    """What exists on this device alone. `due` is in the order in which to upload it."""
    shelf = asking.shelf
    ids = shelf.latest_ids("ended")
    refused = [game_id for game_id in ids if shelf.get(f"ended/{game_id}").get("refused")]
    return {
        "due": [game_id for game_id in reversed(ids) if game_id not in refused],
        "refused": [
            {"game": summary(kept.sitting), "reason": kept.refused} for kept in shelf.games(refused)
        ],
        "open": [
            kept.sitting.id for kept in shelf.games(shelf.ids("open")) if not kept.sitting.untouched
        ],
        "saves": len(shelf.ids("save")),
    }


@route("GET", "/device/games/{id}")
def portable(asking: Asking, game_id: str) -> Document:
    """A game for the server's eyes, to count or to review. It is never shown, so it is no help."""
    return make_portable(load_game(asking, game_id))


@route("POST", "/device/sent", 204)
def sent(asking: Asking) -> None:
    """Takes `verdicts`, by game: null if the server counted it, or else its reason.

    `career`, if given, is the server's, read after every game that was due had its verdict.
    """
    shelf = asking.shelf
    for game_id, reason in asking.field("verdicts", dict, {}).items():
        if (kept := shelf.find(game_id)) and kept.place == "ended":
            shelf.keep(kept._replace(place="ended" if reason else "sent", refused=reason))
    for game_id in shelf.latest_ids("sent")[HISTORY_PAGE:]:
        shelf.drop(f"sent/{game_id}")
    if (document := asking.body.get("career")) is not None:
        try:
            career = parse_career(document)
        except ValueError:
            raise Refused("bad_request", field="career") from None
        shelf.keep_career(shelf.counted(career, "open", "ended"))
