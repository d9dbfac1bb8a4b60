"""A player's career: all that their finished hands add up to, in a size that stays bounded."""

from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import date, datetime
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from ..formats.codec import from_json, from_stored, to_json
from ..rules.game import Game
from ..rules.levels import LEVELS, Level
from . import ladders
from .catalogue import CATALOGUE, rungs_reached
from .counts import LARGEST_IMPORTED, Count
from .daily import DailyRecord
from .days import Days
from .earned import Earned, NewRecord, Unlocked, beaten
from .equal_rules import with_equal_rules_joined
from .experience import GAME_XP, HAND_XP, TIER_XP, WIN_XP, bar
from .feats import Feat, Rung
from .played import TOP_LEVELS, PlayedGame
from .practice import Key, Practice, merge
from .tally import Tally

VERSION = 1
WINS_TO_MOVE_UP = 2
LAST_PLACES_TO_MOVE_DOWN = 3

_FEW = range(1000)
_EMPTY: Mapping[Any, Any] = MappingProxyType({})


class Unlock(NamedTuple):
    day: date
    xp: Annotated[int, range(max(TIER_XP.values()) + 1)]
    """As earned: a later change of tier takes nothing away."""


class Counted(NamedTuple):
    """How much of a game a career holds."""

    hands: Count = 0
    given_up: bool = False


class Career(NamedTuple):
    """`Career()` is a new player's."""

    overall: Tally = Tally()
    levels: Annotated[Mapping[Level, Tally], _FEW] = _EMPTY
    days: Days = Days()
    counts: Annotated[Mapping[str, Count], _FEW] = _EMPTY
    unlocked: Annotated[Mapping[str, Unlock], _FEW] = _EMPTY
    play_xp: Count = 0
    friends: Tally = Tally()
    """Games with other people, which count in `overall` too, and at no level."""
    practice: Practice = Practice()
    already_counted: Annotated[Mapping[Key, Counted], range(10_000)] = _EMPTY
    """By game id, the part that has been counted once, and that a replay must not count again.

    That holds for the hands of an open game which a reset erased, and for a game that a download
    leaves out although its totals include it. In JSON the key is `skipped`.
    """
    daily: DailyRecord = DailyRecord()

    @property
    def xp(self) -> int:
        return self.play_xp + self.practice.xp + sum(unlock.xp for unlock in self.unlocked.values())

    def at(self, level: Level) -> Tally:
        return self.levels.get(level, Tally())


def after_hand(
    career: Career,
    game: Game,
    *,
    seat: int,
    level: Level,
    helped: bool,
    now: datetime,
    people: int = 1,
    missed_hands: Collection[int] = (),
) -> tuple[Career, Earned | None]:
    """Counts the last of `game.past`, and the game if that ended it. `now` is the local time.

    The computer mostly played the `missed_hands` for the person, so they do not count. The game's
    result does not either, if they are more than half of its hands.
    """
    played, day = PlayedGame(game, seat, level, helped, with_friends=people > 1), now.date()
    missed = sum(number <= played.number for number in missed_hands)
    own_hand = played.number not in missed_hands
    # A level is beaten only by someone who has played a whole game against its computers alone.
    solo = people == 1 and not (game.over and missed)
    if 2 * missed > len(game.past):
        played.over = played.won = False
    if missed and not solo:
        played.hands = [played.hand]
    if not (own_hand or played.over):
        return career, None
    if solo:
        counts = ladders.count(career.counts, played)
    else:
        counts = ladders.count_at_table(career.counts, played, people, own_hand=own_hand)
    possible = [entry for entry in CATALOGUE.values() if own_hand or isinstance(entry, Rung)]
    locked = [entry for entry in possible if entry.id not in career.unlocked]
    after, unlocks = _unlock(career, [one for one in locked if one.earned(played, counts)], day)
    count = Tally.after_hand if own_hand else Tally.after_game
    after = _tallied(after, level, people, lambda tally: count(tally, played, day))._replace(
        days=career.days.with_day(day),
        counts=counts,
        play_xp=career.play_xp + HAND_XP * own_hand + GAME_XP * played.over + WIN_XP * played.won,
    )
    if solo:
        records = _new_records(career, after, played)
    else:
        records = beaten(career.overall, after.overall, game.rules, None)
    offer = _suggestion(after, level) if solo and game.over else None
    return after, Earned(
        after.xp - career.xp, unlocks, records, bar(career.xp), bar(after.xp), offer
    )


def after_giving_up(career: Career, level: Level, people: int = 1) -> Career:
    """Counts a game as given up, which ends a run of wins. Its finished hands stay counted."""
    if people == 1 and level in TOP_LEVELS:
        career = career._replace(counts=ladders.end_top_run(career.counts))
    return _tallied(career, level, people, Tally.after_giving_up)


def after_taking_up(career: Career, level: Level) -> Career:
    """A game counted as given up turns out to have been played on elsewhere."""

    def one_less(tally: Tally) -> Tally:
        return tally._replace(given_up=max(0, tally.given_up - 1))

    return _tallied(career, level, 1, one_less)


def reset_records(career: Career, open_games: Mapping[str, Counted] = _EMPTY) -> Career:
    """Empties the records. Achievements, their progress, the experience and the puzzles stay.

    So do the hands of the day, or a reset would give a second first try.
    """
    kept = Career(
        counts=career.counts, unlocked=career.unlocked, play_xp=career.play_xp, daily=career.daily
    )
    erased = {game_id: part for game_id, part in open_games.items() if part.hands}
    return kept._replace(practice=career.practice.without_records(), already_counted=erased)


def with_practice(career: Career, practice: Practice) -> tuple[Career, list[Unlocked]]:
    """The career with this practice in place of its own, and the achievements that it brings."""
    day = max((one.day for one in practice.tries.values()), default=date.min)
    return _unlock(career._replace(practice=practice), rungs_reached(practice.counts), day)


def absorb(mine: Career, theirs: Career) -> Career:
    """Adds what replaying their games cannot give: `theirs`' practice, and all from before a reset.

    Call it after those games have gone through `after_hand`. A second call changes nothing.
    """
    unlocked = dict(mine.unlocked)
    for name, unlock in theirs.unlocked.items():
        own = unlocked.get(name, unlock)
        unlocked[name] = Unlock(min(own.day, unlock.day), max(own.xp, unlock.xp))
    counts = {name: _larger(mine.counts.get(name, 0), n) for name, n in theirs.counts.items()}
    both = mine._replace(
        unlocked=unlocked,
        counts={**mine.counts, **counts},
        play_xp=_larger(mine.play_xp, theirs.play_xp),
        daily=mine.daily.merged(theirs.daily),
    )
    return with_practice(both, merge(mine.practice, theirs.practice))[0]


def suggested_level(career: Career) -> Level | None:
    """The level to offer instead of the one last played, if its results call for another."""
    recent = career.overall.recent
    return _suggestion(career, recent[-1].level) if recent else None


def career_to_json(career: Career) -> dict[str, Any]:
    document = {"version": VERSION, **to_json(career)}
    # A page that has yet to update refuses a key that it does not know, so these are left out if
    # they are empty.
    if career.daily == DailyRecord():
        del document["daily"]
    if already_counted := document.pop("already_counted"):
        document["skipped"] = already_counted
    return document


def parse_career(document: object, *, stored: bool = False) -> Career:
    """The career that `career_to_json` wrote. Raises ValueError on anything else.

    One that a host has `stored` is held to none of the limits on a file.
    """
    fields = dict(document) if isinstance(document, dict) else {}
    fields["already_counted"] = fields.pop("skipped", {})
    version = fields.pop("version", None)
    if type(version) is not int or version != VERSION:
        raise ValueError(f"A career is an object whose version is {VERSION}.")
    career = (from_stored if stored else from_json)(Career, fields, "career")
    for name in (*career.unlocked.keys() - CATALOGUE, *career.counts.keys() - ladders.COUNTERS):
        raise ValueError(f"A career has no achievement or counter {name[:40]!r}.")
    if any(run.length < 1 for run in career.days.runs):
        raise ValueError("A run in career.days ends before it begins.")
    return career._replace(
        overall=with_equal_rules_joined(career.overall),
        levels={level: with_equal_rules_joined(one) for level, one in career.levels.items()},
        friends=with_equal_rules_joined(career.friends),
    )


def _unlock(
    career: Career, earned: Iterable[Feat | Rung], day: date
) -> tuple[Career, list[Unlocked]]:
    """The career with these achievements, and those of them that it did not have yet."""
    new = [one for one in earned if one.id not in career.unlocked]
    unlocked = {**career.unlocked, **{one.id: Unlock(day, TIER_XP[one.tier]) for one in new}}
    shown = [Unlocked(one.id, one.tier, TIER_XP[one.tier]) for one in new]
    return career._replace(unlocked=unlocked), shown


def _tallied(career: Career, level: Level, people: int, change: Callable[[Tally], Tally]) -> Career:
    """A game counts overall, and also at its level or, if it had several people, with friends."""
    career = career._replace(overall=change(career.overall))
    if people > 1:
        return career._replace(friends=change(career.friends))
    return career._replace(levels={**career.levels, level: change(career.at(level))})


def _larger(own: int, claimed: int) -> int:
    return max(own, min(claimed, LARGEST_IMPORTED))


def _suggestion(career: Career, level: Level) -> Level | None:
    tally, at = career.at(level), LEVELS.index(level)
    if tally.win_streak.current >= WINS_TO_MOVE_UP and level != LEVELS[-1]:
        return LEVELS[at + 1]
    if tally.last_places_in_a_row >= LAST_PLACES_TO_MOVE_DOWN and level != LEVELS[0]:
        return LEVELS[at - 1]
    return None


def _new_records(old: Career, new: Career, game: PlayedGame) -> list[NewRecord]:
    at_level = beaten(old.at(game.level), new.at(game.level), game.rules, game.level)
    overall = beaten(old.overall, new.overall, game.rules, None)
    # A record over all levels stands in for the same one at this level.
    records = list({record.kind: record for record in at_level + overall}.values())
    if 0 < old.days.best < new.days.best:
        records.append(NewRecord("day_streak", None, new.days.best, old.days.best))
    return records
