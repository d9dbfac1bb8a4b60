"""Setting a puzzle, and marking its answer."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from ..coach.analysis import Analysis
from ..coach.counting import Count, count
from ..coach.entry import Name, holdings
from ..coach.hints import Hint, hint_from
from ..coach.position import PastTrick, Position, past_trick, position
from ..coach.puzzles import Difficulty, Puzzle, answers, listed_moves, listings, searched_again
from ..coach.skills import SKILLS, Skill
from ..match.refusals import Conflict, NotFound, Refused
from ..progress.career import with_practice
from ..progress.earned import Unlocked
from ..progress.practice import Practice
from ..progress.puzzle_order import in_order
from ..progress.puzzle_rating import puzzle_rating
from ..rules.cards import card_names
from ..rules.options import PASS_SIZES, Rules
from .analyses import require_search
from .caller import Caller
from .daily_puzzles import DailyPuzzle, daily_puzzles, open_day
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
class DailySet:
    day: date
    puzzles: list[DailyPuzzle]


@dataclass(frozen=True)
class NextPuzzle:
    puzzle: SetPuzzle | None
    solved: int
    waiting: int
    """Of the skill asked for: missed today, and due again tomorrow."""
    skills: list[SkillLeft]
    rating: int
    """The player's puzzle rating, which is not their rating in the ranking."""
    daily: DailySet | None
    """Null unless the puzzles of the day were asked for."""


@dataclass(frozen=True)
class PuzzleAnswer:
    cards: Annotated[list[Name], range(PASS_SIZES.stop)]
    day: date | None = None
    """The day for which a puzzle of the day was set, in case the date has changed since."""


@dataclass(frozen=True)
class PuzzleLevel:
    rating: int
    difficulty: Difficulty


@dataclass(frozen=True)
class Solution:
    right: bool
    hint: Hint
    solved: int
    xp: int
    achievements: list[Unlocked]
    rating: int
    """The player's puzzle rating after this answer."""
    change: int | None
    """How far this answer moved it. Null unless it was a first try at a puzzle that ships."""
    level: PuzzleLevel | None
    """Null for one of the player's own mistakes."""
    played: list[str]
    """For one of the player's own mistakes, the move that they made in the game, if it is known."""
    returns: bool
    """Whether the puzzle is still unsolved, and so will be set again."""


@route("GET", "/api/puzzles/next", where="device")
def next_puzzle(
    caller: Caller, skill: Skill | None = None, first: str = "", daily: str | None = None
) -> NextPuzzle:
    """The player's own mistakes come first, and then the puzzle that best fits their rating.

    Before all of them come any unsolved ones in `first`, which has ids with commas between. With
    `daily=today` it is the first unanswered puzzle of the day instead. To go on with a day's
    puzzles past midnight, give their `day` as `daily`. Then `first` may name any of that day's,
    answered or not.
    """
    practice, today = caller.career().practice, caller.runtime.now.date()
    unsolved = practice.unsolved()
    wanted = [key for key, its_skill in unsolved.items() if skill in (None, its_skill)]
    due = [key for key in wanted if practice.is_due(key, today)]
    if daily is None:
        asked_for = [key for key in first.split(",") if key in wanted]
        chosen = _first_to_open(caller, practice, [*asked_for, *in_order(practice, due, today)])
        of_the_day = None
    else:
        day = open_day(_parse_day(daily), caller.runtime.now)
        of_the_day = DailySet(day, daily_puzzles(practice, day))
        unanswered = [one.id for one in of_the_day.puzzles if one.solved is None]
        asked_for = [one.id for one in of_the_day.puzzles if one.id in first.split(",")]
        keys = asked_for or unanswered
        chosen = _set(caller, practice, keys[0]) if keys else None
    left = Counter(unsolved.values())
    return NextPuzzle(
        puzzle=chosen,
        solved=practice.solved,
        waiting=len(wanted) - len(due),
        skills=[SkillLeft(name, left[name]) for name in SKILLS],
        rating=puzzle_rating(practice.first_tries),
        daily=of_the_day,
    )


def _needs_no_search(caller: Caller, id: str) -> bool:
    puzzle = caller.career().practice.find(id)
    return puzzle is None or puzzle.by == "search"


@route("POST", "/api/puzzles/{id}/answer", where="device", queue="hints", quick_if=_needs_no_search)
def answer_puzzle(caller: Caller, id: str, body: PuzzleAnswer) -> Solution:
    """Marks an answer and explains the puzzle. Only a day's first answer to it counts."""
    puzzle, analysis = _opened(caller, caller.career().practice, id)
    if puzzle.by != "search":
        analysis = searched_again(analysis)
    moves = [move_eval.cards for move_eval in analysis.evals]
    given = [move for move in moves if sorted(card_names(move)) == sorted(body.cards)]
    if not given:
        raise Refused("not_an_option")
    right, hint = given[0] in answers(analysis), hint_from(analysis)
    now, player = caller.runtime.now, caller.enrolled()
    with caller.store.transaction(player):
        before = caller.store.career(player)
        practice = before.practice.answered(id, right, now, open_day(body.day, now))
        after, unlocked = with_practice(before, practice)
        caller.store.put_career(player, after)
    rating, listing = puzzle_rating(practice.first_tries), listings().get(id)
    change = rating - puzzle_rating(before.practice.first_tries)
    return Solution(
        right=right,
        hint=hint,
        solved=practice.solved,
        xp=after.xp - before.xp,
        achievements=unlocked,
        rating=rating,
        change=change if before.practice.is_rated(id) else None,
        level=PuzzleLevel(listing.rating, listing.difficulty) if listing else None,
        played=list(puzzle.played),
        returns=id in practice.unsolved(),
    )


def _parse_day(daily: str) -> date | None:
    try:
        return None if daily == "today" else date.fromisoformat(daily)
    except ValueError:
        raise Refused("bad_request", field="daily") from None


def _opened(caller: Caller, practice: Practice, key: str) -> tuple[Puzzle, Analysis]:
    """An own puzzle may have come from an edited file."""
    puzzle, analysis = practice.find(key), None
    with suppress(ValueError):
        analysis = puzzle and puzzle.analysis()
    if not puzzle or not analysis:
        raise NotFound("no_such_puzzle")
    if puzzle.by != "search":
        require_search(caller)
    refuse_open_cards(caller, holdings(analysis.view))
    return puzzle, analysis


def _first_to_open(caller: Caller, practice: Practice, keys: Iterable[str]) -> SetPuzzle | None:
    for key in keys:
        with suppress(NotFound, Conflict):
            return _set(caller, practice, key)
    return None


def _set(caller: Caller, practice: Practice, key: str) -> SetPuzzle:
    puzzle, analysis = _opened(caller, practice, key)
    view, passing = analysis.view, analysis.view.phase == "pass"
    last = practice.tries.get(key)
    return SetPuzzle(
        id=key,
        skill=puzzle.skill,
        own=key in practice.puzzles,
        missed=last is not None and not last.solved,
        rules=view.rules,
        # At the table the pass's button says who will lead, but a puzzle's does not.
        position=position(view._replace(leader=None) if passing else view),
        tricks=[past_trick(trick, view.rules.penalties) for trick in view.tricks],
        count=None if passing else count(view),
        choices=[card_names(cards) for cards in listed_moves(analysis)] if passing else [],
    )
