"""What reviews leave behind: the points lost, and the puzzles of the player's own mistakes."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping
from datetime import datetime

from ..coach.puzzles import Puzzle
from ..coach.review import Decision, mistakes
from ..coach.skills import Skill
from ..formats.codec import from_json
from ..formats.savetext import MAX_SAVE_BYTES
from ..match.model import Pov
from ..match.refusals import Refused
from ..progress.career import with_practice
from ..progress.points_lost import PointsLost, points_lost
from ..progress.practice import MOST_TENTHS, JudgedHand, OwnPuzzle, Practice, merge
from ..progress.table_kinds import table_kind
from ..rules.levels import Level
from ..rules.scoring import point_scale
from .caller import Caller
from .routing import route


@route("GET", "/api/points-lost", where="device")
def own_points_lost(caller: Caller, level: Level | None = None) -> PointsLost:
    """Over the latest 300 reviewed hands of games that count, at one level or at all."""
    return points_lost(caller.career().practice, level)


@route("POST", "/api/uploads/practice", 204, where="server_only", body_bytes=MAX_SAVE_BYTES)
def upload_practice(caller: Caller, file: bytes) -> None:
    """A device's points lost and puzzles, as a career has them. Nothing counts twice."""
    caller.refuse_if_deleted()
    try:
        practice = from_json(Practice, json.loads(file))
    except (ValueError, RecursionError):
        raise Refused("bad_request", field="practice") from None
    _add(caller, practice)


def remember(
    caller: Caller,
    pov: Pov,
    hand_number: int,
    decisions: list[Decision],
    puzzles: Mapping[str, Puzzle],
) -> None:
    """Keeps the puzzles of a hand's mistakes, and records its points lost if its game counts."""
    match, hand = pov.match, pov.finished_hand(hand_number).record(hand_number)
    if hand_number in pov.person.missed_hands:
        return
    lost, now = Counter[Skill](), int(caller.runtime.now.timestamp())
    for one in decisions:
        if one.cost and one.skill:
            lost[one.skill] += round(10 * one.cost / point_scale(match.game.rules))
    hands = {}
    if match.standing != "study":
        # A device's row may be damaged, and lack its times.
        times = match.hand_times[hand_number - match.game.start.hand :]
        ended = datetime.fromisoformat(times[0] if times else match.played)
        # By its moves, so that a copy of the game on another host gives the same key.
        key = hashlib.sha256(repr(hand.moves).encode()).hexdigest()[:12]
        moment = int(ended.timestamp())
        level = None if match.shared else match.level
        tenths = {name: min(amount, MOST_TENTHS) for name, amount in lost.items()}
        table = table_kind(match.game.rules)
        hands[key] = JudgedHand(ended.date(), moment, level, tenths, table=table)
    ids = [one.puzzle for one in mistakes(decisions) if one.puzzle]
    # The latest puzzle is set first, so the costliest mistake is made the latest.
    own = {key: OwnPuzzle(puzzles[key], now - place) for place, key in enumerate(ids)}
    _add(caller, Practice(hands, own))


def _add(caller: Caller, practice: Practice) -> None:
    player = caller.enrolled()
    with caller.store.transaction(player):
        before = caller.store.career(player)
        after, _ = with_practice(before, merge(before.practice, practice))
        if after != before:
            caller.store.put_career(player, after)
