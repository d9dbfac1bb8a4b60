"""Games that travel: exported, imported, downloaded and uploaded. All are save files.

Nothing that comes in is trusted: it is replayed from its deals, and is never ranked.
"""

import re
from collections.abc import Mapping
from dataclasses import asdict
from datetime import datetime
from typing import Any

from ..formats.savefile import Document, make_document, parse_document, parse_seed, read_document
from ..rules.game import Game, Start
from ..rules.levels import DEFAULT_LEVEL, LEVELS, Level
from ..rules.release import RELEASE
from .play import sit_down, take_help
from .refusals import Refused
from .sitting import SEAT, Host, SingleHand, Sitting

MAX_HANDS = 1000
ID = re.compile(r"[0-9a-f]{24}")


def export(sitting: Sitting) -> tuple[Sitting, Document]:
    """The one way out for an open game's seeds and hidden cards, so it counts as help.

    The host commits the sitting before it sends the document.
    """
    sitting = take_help(sitting)
    return sitting, make_portable(sitting)


def make_portable(sitting: Sitting) -> Document:
    """A save file with all that `parse_portable` needs. For the player's eyes, use `export`."""
    return make_document(sitting.game) | {
        "level": sitting.level,
        "computer_seed": f"{sitting.computer_seed:x}",
        "release": RELEASE,
        "sitting": {
            "id": sitting.id,
            "standing": sitting.standing,
            "started": sitting.started,
            "played": sitting.played,
            "hand_times": [*sitting.hand_times],
            "helped_from": sitting.helped_from,
            "given_up": sitting.given_up,
            "single_hand": sitting.single_hand and asdict(sitting.single_hand),
        },
    }


def import_file(host: Host, data: str | bytes, levels: tuple[Level, ...] = LEVELS) -> Sitting:
    """A study game from a save file. A level that this host lacks gives way to its strongest."""
    document = read_document(data)
    game = _parse_game(document)
    level = document.get("level")
    if level not in levels:
        level = levels[-1] if level in LEVELS else DEFAULT_LEVEL
    return sit_down(host, game, level, "study")


def parse_portable(document: object) -> Sitting:
    """A game that the player played on another host, as casual or study."""
    if not isinstance(document, dict):
        raise _bad("game")
    game, about = _parse_game(document), document.get("sitting")
    computer_seed = parse_seed(document, "computer_seed")
    if not isinstance(about, dict) or computer_seed is None or document.get("level") not in LEVELS:
        raise _bad("sitting")
    single_hand = _single_hand(about.get("single_hand"))
    if single_hand and game.past:
        game = game.position(game.start.hand, len(game.past[0].moves))
        game = game._replace(hand=game.replay(game.start.hand))
    study = about.get("standing") == "study" or game.start != Start() or single_hand is not None
    times, helped_from = about.get("hand_times"), about.get("helped_from")
    if not isinstance(times, list) or (not study and len(times) != len(game.past)):
        raise _bad("hand_times")
    if helped_from is not None and not (type(helped_from) is int and helped_from >= 0):
        raise _bad("helped_from")
    if game.turn not in (SEAT, None):
        raise _bad("hands")
    return Sitting(
        id=parse_id(about.get("id")),
        game=game,
        level=document["level"],
        standing="study" if study else "casual",
        computer_seed=computer_seed,
        started=parse_time(about.get("started")),
        played=parse_time(about.get("played")),
        hand_times=() if study else tuple(map(parse_time, times)),
        helped_from=helped_from,
        given_up=about.get("given_up") is True and not game.over,
        single_hand=single_hand,
    )


def parse_id(text: object) -> str:
    if not isinstance(text, str) or not ID.fullmatch(text):
        raise _bad("id")
    return text


def parse_time(text: object) -> str:
    try:
        time = datetime.fromisoformat(text if isinstance(text, str) else "")
    except ValueError:
        raise _bad("time") from None
    if time.tzinfo is None or not 2000 <= time.year < 3000:
        raise _bad("time")
    return time.isoformat(timespec="seconds")


def _parse_game(document: Mapping[str, Any]) -> Game:
    hands = document.get("hands")
    if isinstance(hands, list) and len(hands) > MAX_HANDS:
        raise Refused("too_many_hands", limit=MAX_HANDS)
    return parse_document(document)


def _single_hand(fields: object) -> SingleHand | None:
    match fields:
        case None:
            return None
        case {
            "kind": "retry" | "link" | "daily" as kind,
            "score_to_beat": int() | None as score,
            "day": str() | None as day,
        } if re.fullmatch(r"[0-9-]{0,10}", day or "") and abs(score or 0) < 100:
            return SingleHand(kind, score, day)
    raise _bad("single_hand")


def _bad(field: str) -> Refused:
    return Refused("bad_game_data", field=field)
