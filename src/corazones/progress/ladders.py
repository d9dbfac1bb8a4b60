"""The achievements that span games, and the counters behind them."""

from collections.abc import Mapping

from .feats import ALONE, FEW_SEATS, Counts, Rung
from .played import PlayedGame
from .table_kinds import OTHER_TABLES

_PHASES = ("moon_without_pass", "moon_left", "moon_across", "moon_right")  # by pass offset
_TABLES_WON = {table: f"won_at_{table}" for table in OTHER_TABLES}
_NOT_SUMMED = ("top_wins_in_a_row", *_PHASES, *_TABLES_WON.values())

RUNGS = (
    Rung("a_regular", "silver", 25, ("games",)),
    Rung("games_100", "gold", 100, ("games",)),
    Rung("games_500", "legend", 500, ("games",)),
    Rung("wins_10", "silver", 10, ("wins",)),
    Rung("wins_50", "gold", 50, ("wins",)),
    Rung("wins_250", "legend", 250, ("wins",)),
    Rung("moons_5", "silver", 5, ("moons",)),
    Rung("moons_25", "gold", 25, ("moons",)),
    Rung("moons_100", "legend", 100, ("moons",)),
    Rung("clean_100", "silver", 100, ("clean",)),
    Rung("clean_500", "gold", 500, ("clean",)),
    Rung("clean_2000", "legend", 2000, ("clean",)),
    Rung("beat_intermediate", "silver", 1, ("beat_intermediate",)),
    Rung("beat_expert", "gold", 1, ("beat_expert",)),
    Rung("beat_master", "legend", 1, ("beat_master",)),
    Rung("hot_seat", "gold", 3, ("top_wins_in_a_row",), needs_earnest=True),
    Rung("four_phases", "legend", 4, _PHASES, needs_earnest=True),
    Rung("good_company", "bronze", 1, ("shared_games",)),
    Rung("full_table", "silver", 1, ("full_tables",)),
    Rung("bragging_rights", "silver", 3, ("shared_wins",)),
    Rung("card_club", "gold", 25, ("shared_games",)),
    Rung("old_partners", "silver", 10, ("partner_wins",)),
    Rung("musical_chairs", "gold", len(_TABLES_WON), tuple(_TABLES_WON.values())),
    # A career's practice supplies these counters.
    Rung("puzzles_1", "bronze", 1, ("puzzles",)),
    Rung("lesson_learned", "bronze", 1, ("own_puzzles",)),
    Rung("puzzles_25", "silver", 25, ("puzzles",)),
    Rung("all_rounder", "silver", 7, ("puzzle_skills",)),
    Rung("puzzles_150", "gold", 150, ("puzzles",)),
)
COUNTERS = frozenset(name for rung in RUNGS for name in rung.counters)


def count(counts: Counts, game: PlayedGame) -> Counts:
    """The counters after the hand that has just finished."""
    steps = _steps(game, own_hand=True)
    steps[f"beat_{game.level}"] = steps["wins"]
    steps["top_wins_in_a_row"] = game.won and game.top_level and game.in_earnest
    after = _stepped(counts, steps)
    if game.hand.moon and game.in_earnest:
        after[_PHASES[game.hand.pass_offset]] = 1
    broken = game.over and game.top_level and not steps["top_wins_in_a_row"]
    return end_top_run(after) if broken else after


def count_at_table(counts: Counts, game: PlayedGame, people: int, *, own_hand: bool) -> Counts:
    """As `count`, for a game with friends or with a stand-in, which beats no level."""
    steps = _steps(game, own_hand=own_hand)
    if people > 1:
        steps |= {"shared_games": game.over, "shared_wins": steps["wins"]}
    steps["full_tables"] = game.over and people == game.rules.seats
    return _stepped(counts, steps)


def _steps(game: PlayedGame, *, own_hand: bool) -> dict[str, bool]:
    """The counters that any game moves, against the computers or with friends."""
    alone = game.table in ALONE
    return {
        "games": game.over,
        "wins": game.won and alone,
        "partner_wins": game.won and not alone,
        "moons": own_hand and game.hand.moon and alone,
        "clean": own_hand and game.hand.clean and game.table in FEW_SEATS,
        **{name: game.won and game.table == table for table, name in _TABLES_WON.items()},
    }


def _stepped(counts: Counts, steps: Mapping[str, bool]) -> dict[str, int]:
    more = {name: counts.get(name, 0) + 1 for name in steps if steps[name] and name in COUNTERS}
    once = {name: 1 for name in _TABLES_WON.values() if name in more}
    return {**counts, **more, **once}


def add_counts(one: Counts, other: Counts) -> Counts:
    """Two careers' counters. Of a run of wins, or a kind of moon or table, the larger counts."""
    pairs = {name: (one.get(name, 0), other.get(name, 0)) for name in {**one, **other}}
    return {name: max(pair) if name in _NOT_SUMMED else sum(pair) for name, pair in pairs.items()}


def take_counts(counts: Counts, part: Counts) -> Counts:
    added = {name: number for name, number in part.items() if name not in _NOT_SUMMED}
    return {name: max(0, number - added.get(name, 0)) for name, number in counts.items()}


def end_top_run(counts: Counts) -> Counts:
    return {name: number for name, number in counts.items() if name != "top_wins_in_a_row"}
