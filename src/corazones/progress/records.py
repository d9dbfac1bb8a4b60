"""A career's records, as the page shows them."""

from dataclasses import dataclass

from ..rules.levels import LEVELS, Level
from ..rules.options import STANDARD
from .career import Career, suggested_level
from .tally import Tally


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
    best_game: int | None
    """Under the standard rules, as is `worst_game`. `targets` has the rest."""
    worst_game: int | None
    targets: list[TargetRecord]
    hands: int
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
class Records(LevelRecords):
    """All levels together, and each on its own."""

    levels: dict[Level, LevelRecords]
    friends: LevelRecords
    day_streak: StreakRecord
    """Its `current` is the run of days that ends on `last_day`, however long ago that was."""
    last_day: str | None
    suggested_level: Level | None


def records(career: Career) -> Records:
    run = career.days.runs[-1] if career.days.runs else None
    return Records(
        **vars(_level_records(career.overall)),
        levels={level: _level_records(career.at(level)) for level in LEVELS},
        friends=_level_records(career.friends),
        day_streak=StreakRecord(run.length if run else 0, career.days.best),
        last_day=run.last.isoformat() if run else None,
        suggested_level=suggested_level(career),
    )


def _level_records(tally: Tally) -> LevelRecords:
    standard = tally.extremes_under(STANDARD)
    return LevelRecords(
        games=sum(tally.places),
        won=tally.places[0],
        given_up=tally.given_up,
        helped_games=tally.helped_games,
        places=list(tally.places),
        best_game=standard.best if standard else None,
        worst_game=standard.worst if standard else None,
        targets=[TargetRecord(*row) for row in sorted(tally.extremes, key=lambda row: row[:2])],
        hands=tally.hands,
        best_hand=tally.best_hand,
        worst_hand=tally.worst_hand,
        points_per_hand=tally.points / tally.hands if tally.hands else None,
        clean_hands=tally.clean_hands,
        queens=tally.queens,
        moons_shot=tally.moons_shot,
        moons_suffered=tally.moons_suffered,
        win_streak=StreakRecord(*tally.win_streak),
        clean_streak=StreakRecord(*tally.clean_streak),
        recent=[RecentGame(game.day.isoformat(), *game[1:]) for game in tally.recent],
    )
