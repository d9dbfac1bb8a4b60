"""A player's career: all that their finished hands add up to, in a size that stays bounded."""

from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import date, datetime
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from ..formats.codec import from_json, from_stored, to_json
from ..rules.game import Game
from ..rules.levels import Level
from . import ladders
from .catalogue import CATALOGUE, rungs_reached
from .counts import LARGEST_IMPORTED, Count
from .daily import DailyRecord
from .days import Days
from .earned import Earned, NewRecord, Unlocked, beaten
from .equal_rules import with_equal_rules_joined
from .experience import GAME_XP, HAND_XP, PARTNERS_WIN_XP, TIER_XP, WIN_XP, bar
from .feats import Feat, Rung
from .played import TOP_LEVELS, PlayedGame
from .practice import Key, Practice, merge
from .suggestion import suggestion
from .table_kinds import OtherTable, TableKind, places_at
from .tallies import Tallies
from .tally import Tally

VERSION = 1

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
    """`Career()` is a new player's.

    `overall`, `levels` and `friends` hold only the games of four seats with no partners.
    """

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
    tables: Annotated[Mapping[OtherTable, Tallies], _FEW] = _EMPTY

    @property
    def xp(self) -> int:
        return self.play_xp + self.practice.xp + sum(unlock.xp for unlock in self.unlocked.values())

    def at(self, level: Level) -> Tally:
        return self.tallies("four").at(level)

    def tallies(self, table: TableKind) -> Tallies:
        if table == "four":
            return Tallies(self.overall, self.friends, self.levels)
        return self.tables.get(table) or Tallies.empty(table)

    def with_tallies(self, table: TableKind, tallies: Tallies) -> "Career":
        if table == "four":
            return self._replace(**tallies._asdict())
        return self._replace(tables={**self.tables, table: tallies})

    @property
    def by_table(self) -> dict[TableKind, Tallies]:
        """Those of four seats, and of each other table that has been played at."""
        kinds: list[TableKind] = ["four", *self.tables]
        return {table: self.tallies(table) for table in kinds}

    @property
    def hands(self) -> int:
        """At every table, as are `games` and `given_up`."""
        return sum(one.overall.hands for one in self.by_table.values())

    @property
    def games(self) -> int:
        return sum(sum(one.overall.places) for one in self.by_table.values())

    @property
    def given_up(self) -> int:
        return sum(one.overall.given_up for one in self.by_table.values())

    @property
    def with_friends(self) -> dict[TableKind, tuple[int, int]]:
        """The hands and the points in games with friends, at each table that has any."""
        shared = {table: one.friends for table, one in self.by_table.items()}
        return {table: (own.hands, own.points) for table, own in shared.items() if own.hands}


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
    table, win_xp = played.table, PARTNERS_WIN_XP if game.rules.partners else WIN_XP
    after = _tallied(after, table, level, people, lambda tally: count(tally, played, day))._replace(
        days=career.days.with_day(day),
        counts=counts,
        play_xp=career.play_xp + HAND_XP * own_hand + GAME_XP * played.over + win_xp * played.won,
    )
    if solo:
        records = _new_records(career, after, played)
    else:
        records = beaten(
            career.tallies(table).overall, after.tallies(table).overall, game.rules, None
        )
    offer = suggestion(after.tallies(table), level) if solo and game.over else None
    return after, Earned(
        after.xp - career.xp, unlocks, records, bar(career.xp), bar(after.xp), offer
    )


def after_giving_up(
    career: Career, level: Level, people: int = 1, table: TableKind = "four"
) -> Career:
    """Counts a game as given up, which ends a run of wins. Its finished hands stay counted."""
    if people == 1 and level in TOP_LEVELS:
        career = career._replace(counts=ladders.end_top_run(career.counts))
    return _tallied(career, table, level, people, Tally.after_giving_up)


def after_taking_up(career: Career, level: Level, table: TableKind = "four") -> Career:
    """A game counted as given up turns out to have been played on elsewhere."""

    def one_less(tally: Tally) -> Tally:
        return tally._replace(given_up=max(0, tally.given_up - 1))

    return _tallied(career, table, level, 1, one_less)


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


def suggested_level(career: Career, table: TableKind = "four") -> Level | None:
    """The level to offer instead of the one last played at a table, if its results call for one."""
    tallies = career.tallies(table)
    recent = tallies.overall.recent
    return suggestion(tallies, recent[-1].level) if recent else None


def career_to_json(career: Career) -> dict[str, Any]:
    document = {"version": VERSION, **to_json(career)}
    # A page that has yet to update refuses a key that it does not know, so these are left out if
    # they are empty.
    if career.daily == DailyRecord():
        del document["daily"]
    if not career.tables:
        del document["tables"]
    for hand in document["practice"]["hands"].values():
        if hand["table"] == "four":
            del hand["table"]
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
    for table, tallies in career.by_table.items():
        if not all(_fits(tally, places_at(table)) for tally in tallies.each):
            raise ValueError(f"A career has {places_at(table)} places at the table {table!r}.")
    return career._replace(
        overall=with_equal_rules_joined(career.overall),
        levels={level: with_equal_rules_joined(one) for level, one in career.levels.items()},
        friends=with_equal_rules_joined(career.friends),
    )


def _fits(tally: Tally, places: int) -> bool:
    return len(tally.places) == places and all(game.place <= places for game in tally.recent)


def _unlock(
    career: Career, earned: Iterable[Feat | Rung], day: date
) -> tuple[Career, list[Unlocked]]:
    """The career with these achievements, and those of them that it did not have yet."""
    new = [one for one in earned if one.id not in career.unlocked]
    unlocked = {**career.unlocked, **{one.id: Unlock(day, TIER_XP[one.tier]) for one in new}}
    shown = [Unlocked(one.id, one.tier, TIER_XP[one.tier]) for one in new]
    return career._replace(unlocked=unlocked), shown


def _tallied(
    career: Career, table: TableKind, level: Level, people: int, change: Callable[[Tally], Tally]
) -> Career:
    return career.with_tallies(table, career.tallies(table).after(change, level, people))


def _larger(own: int, claimed: int) -> int:
    return max(own, min(claimed, LARGEST_IMPORTED))


def _new_records(old: Career, new: Career, game: PlayedGame) -> list[NewRecord]:
    before, after = old.tallies(game.table), new.tallies(game.table)
    at_level = beaten(before.at(game.level), after.at(game.level), game.rules, game.level)
    overall = beaten(before.overall, after.overall, game.rules, None)
    # A record over all levels stands in for the same one at this level.
    records = list({record.kind: record for record in at_level + overall}.values())
    if 0 < old.days.best < new.days.best:
        records.append(NewRecord("day_streak", None, new.days.best, old.days.best))
    return records
