"""Points lost and puzzles: what reviews leave behind, and what the player makes of it."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from ..coach.analysis import Analysis
from ..coach.counting import Count, count
from ..coach.entry import Name, holdings
from ..coach.hints import Hint, hint_from
from ..coach.position import PastTrick, Position, past_trick, position
from ..coach.puzzles import Puzzle, answers, searched_again
from ..coach.review import Decision, mistakes
from ..coach.skills import SKILLS, Skill
from ..formats.codec import from_json
from ..formats.savetext import MAX_SAVE_BYTES
from ..match.model import Pov
from ..match.refusals import Conflict, NotFound, Refused
from ..progress.career import with_practice
from ..progress.earned import Unlocked
from ..progress.points_lost import PointsLost, points_lost
from ..progress.practice import MOST_TENTHS, JudgedHand, OwnPuzzle, Practice, merge
from ..rules.cards import card_names
from ..rules.levels import Level
from ..rules.options import PASS_SIZES, Rules
from ..rules.scoring import point_scale
from .analyses import require_search
from .caller import Caller
from .open_hands import refuse_open_cards
from .routing import route


@dataclass(frozen=True)
class SetPuzzle:
    id: str
    skill: Skill
    own: bool
    missed: bool
    rules: Rules
    position: Position
    tricks: list[PastTrick]
    count: Count | None
    """Null during the pass."""
    choices: list[list[str]]
    """The passes to choose among. For a card it is empty: any legal one may be played."""


@dataclass(frozen=True)
class SkillLeft:
    skill: Skill
    left: int


@dataclass(frozen=True)
class NextPuzzle:
    puzzle: SetPuzzle | None
    solved: int
    waiting: int
    """Of the skill asked for: missed today, and due again tomorrow."""
    skills: list[SkillLeft]


@dataclass(frozen=True)
class PuzzleAnswer:
    cards: Annotated[list[Name], range(PASS_SIZES.stop)]


@dataclass(frozen=True)
class Solution:
    right: bool
    hint: Hint
    solved: int
    xp: int
    achievements: list[Unlocked]


@route("GET", "/api/points-lost", where="device")
def own_points_lost(caller: Caller, level: Level | None = None) -> PointsLost:
    """Over the latest 300 reviewed hands of games that count, at one level or at all."""
    return points_lost(caller.career().practice, level)


@route("GET", "/api/puzzles/next", where="device")
def next_puzzle(caller: Caller, skill: Skill | None = None, first: str = "") -> NextPuzzle:
    """The player's own mistakes come first, then puzzles missed on another day, then new ones.

    Before all of them come any unsolved ones in `first`, which has ids with commas between.
    """
    practice, today = caller.career().practice, caller.runtime.now.date()
    unsolved = practice.unsolved()
    wanted = [key for key, puzzle in unsolved.items() if skill in (None, puzzle.skill)]
    due = [key for key in wanted if practice.is_due(key, today)]
    keys = [*(key for key in first.split(",") if key in wanted), *due]
    chosen = next(filter(None, (_set(caller, practice, key, unsolved[key]) for key in keys)), None)
    left = Counter(puzzle.skill for puzzle in unsolved.values())
    skills = [SkillLeft(name, left[name]) for name in SKILLS]
    return NextPuzzle(chosen, practice.solved, len(wanted) - len(due), skills)


def _needs_no_search(caller: Caller, id: str) -> bool:
    puzzle = caller.career().practice.find(id)
    return puzzle is None or puzzle.by == "search"


@route("POST", "/api/puzzles/{id}/answer", where="device", queue="hints", quick_if=_needs_no_search)
def answer_puzzle(caller: Caller, id: str, body: PuzzleAnswer) -> Solution:
    """Marks an answer and explains the puzzle. Only a day's first answer to it counts."""
    analysis = _analysis(caller, caller.career().practice.find(id))
    if not _needs_no_search(caller, id):
        analysis = searched_again(analysis)
    moves = [move_eval.cards for move_eval in analysis.evals]
    given = [move for move in moves if sorted(card_names(move)) == sorted(body.cards)]
    if not given:
        raise Refused("not_an_option")
    right, today, player = (
        given[0] in answers(analysis),
        caller.runtime.now.date(),
        caller.enrolled(),
    )
    with caller.store.transaction(player):
        before = caller.store.career(player)
        after, unlocked = with_practice(before, before.practice.answered(id, right, today))
        caller.store.put_career(player, after)
    return Solution(
        right, hint_from(analysis), after.practice.solved, after.xp - before.xp, unlocked
    )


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
        hands[key] = JudgedHand(ended.date(), moment, level, tenths)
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


def _analysis(caller: Caller, puzzle: Puzzle | None) -> Analysis:
    """An own puzzle may have come from an edited file."""
    analysis = None
    with suppress(ValueError):
        analysis = puzzle and puzzle.analysis()
    if not puzzle or not analysis:
        raise NotFound("no_such_puzzle")
    if puzzle.by != "search":
        require_search(caller)
    refuse_open_cards(caller, holdings(analysis.view))
    return analysis


def _set(caller: Caller, practice: Practice, key: str, puzzle: Puzzle) -> SetPuzzle | None:
    try:
        analysis = _analysis(caller, puzzle)
    except (NotFound, Conflict):
        return None
    view, passing = analysis.view, analysis.view.phase == "pass"
    passes = sorted(move_eval.cards for move_eval in analysis.evals) if passing else []
    return SetPuzzle(
        id=key,
        skill=puzzle.skill,
        own=key in practice.puzzles,
        missed=key in practice.tries,
        rules=view.rules,
        # At the table the pass's button says who will lead, but a puzzle's does not.
        position=position(view._replace(leader=None) if passing else view),
        tricks=[past_trick(trick, view.rules.penalties) for trick in view.tricks],
        count=None if passing else count(view),
        choices=[card_names(cards) for cards in passes],
    )
