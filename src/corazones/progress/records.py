"""A career's records, as the page shows them."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..rules.levels import LEVELS, Level
from ..rules.options import STANDARD, Rules
from .career import Career, suggested_level
from .table_kinds import OTHER_TABLES, OtherTable
from .tallies import Tallies
from .tally import Extremes, Tally, joined_extremes
from .under_rules import UnderRules


@dataclass(frozen=True)
class StreakRecord:
    current: int
    best: int


@dataclass(frozen=True)
class TargetRecord:
    """The best and worst totals in games to one target, with or without other changed rules."""

    target: int
    house_rules: bool
    best: int | None
    worst: int


@dataclass(frozen=True)
class RulesRecord:
    """What was played under one set of house rules."""

    rules: Rules
    hands: int
    points_per_hand: float | None
    games: int
    won: int
    best_hand: int | None
    worst_hand: int | None
    best_game: int | None
    worst_game: int | None


@dataclass(frozen=True)
class RecentGame:
    day: str
    level: Level
    place: int
    total: int
    target: int
    helped: bool


@dataclass(frozen=True)
class LevelRecords:
    games: int
    won: int
    given_up: int
    helped_games: int
    places: list[int]
    """One count for each side at the table."""
    best_game: int | None
    """Under the classic rules to 100, as is `worst_game`. `targets` has the rest."""
    worst_game: int | None
    targets: list[TargetRecord]
    house: list[RulesRecord]
    """The most played first."""
    mixed_targets: list[TargetRecord]
    """Games from before each set of house rules had its own record."""
    hands: int
    unusual_hands: int
    """With other card values, the sun or the no-trick bonus. The next three leave them out."""
    best_hand: int | None
    worst_hand: int | None
    points_per_hand: float | None
    clean_hands: int
    queens: int
    moons_shot: int
    moons_suffered: int
    win_streak: StreakRecord
    clean_streak: StreakRecord
    recent: list[RecentGame]
    """Oldest first."""


@dataclass(frozen=True)
class TableRecords(LevelRecords):
    """At one kind of table: all levels together, and each on its own."""

    levels: dict[Level, LevelRecords]
    friends: LevelRecords


@dataclass(frozen=True)
class Records(TableRecords):
    """At four seats with no partners, but for `tables` and the days."""

    tables: dict[OtherTable, TableRecords]
    """The other kinds of table that have been played at."""
    day_streak: StreakRecord
    """Its `current` is the run of days that ends on `last_day`, however long ago that was."""
    last_day: str | None
    suggested_level: Level | None


def records(career: Career) -> Records:
    run = career.days.runs[-1] if career.days.runs else None
    return Records(
        **vars(_table_records(career.tallies("four"))),
        tables={
            at: _table_records(career.tables[at]) for at in OTHER_TABLES if at in career.tables
        },
        day_streak=StreakRecord(run.length if run else 0, career.days.best),
        last_day=run.last.isoformat() if run else None,
        suggested_level=suggested_level(career),
    )


def _table_records(tallies: Tallies) -> TableRecords:
    return TableRecords(
        **vars(_level_records(tallies.overall)),
        levels={level: _level_records(tallies.at(level)) for level in LEVELS},
        friends=_level_records(tallies.friends),
    )


def _targets(rows: Iterable[Extremes]) -> list[TargetRecord]:
    return [TargetRecord(*row) for row in sorted(rows, key=lambda row: row[:2])]


def _rules_record(row: UnderRules) -> RulesRecord:
    figures = row._asdict()
    points = figures.pop("points")
    return RulesRecord(**figures, points_per_hand=points / row.hands if row.hands else None)


def _level_records(tally: Tally) -> LevelRecords:
    standard = tally.extremes_to(STANDARD.target)
    house = sorted(tally.house, key=lambda one: (-one.hands, repr(one.rules)))
    house_games = [
        Extremes(one.rules.target, True, one.best_game, one.worst_game)
        for one in house
        if one.worst_game is not None
    ]
    usual_hands = tally.hands - tally.unusual_hands
    return LevelRecords(
        games=sum(tally.places),
        won=tally.places[0],
        given_up=tally.given_up,
        helped_games=tally.helped_games,
        places=list(tally.places),
        best_game=standard.best if standard else None,
        worst_game=standard.worst if standard else None,
        targets=_targets(joined_extremes(*tally.extremes, *house_games)),
        house=[_rules_record(one) for one in house],
        mixed_targets=_targets(row for row in tally.extremes if row.house_rules),
        hands=tally.hands,
        unusual_hands=tally.unusual_hands,
        best_hand=tally.best_hand,
        worst_hand=tally.worst_hand,
        points_per_hand=tally.points / usual_hands if usual_hands > 0 else None,
        clean_hands=tally.clean_hands,
        queens=tally.queens,
        moons_shot=tally.moons_shot,
        moons_suffered=tally.moons_suffered,
        win_streak=StreakRecord(*tally.win_streak),
        clean_streak=StreakRecord(*tally.clean_streak),
        recent=[RecentGame(game.day.isoformat(), *game[1:]) for game in tally.recent],
    )
