"""Each level against the one below it, at three, five and six seats and with partners.

python -m benchmarks.strength.tables [--play [NAME ...]] [--minutes M] [--quick]

A series is named like `expert-at-five`. So `--play expert` plays one level at every table, and
`--play '*-five'` plays every level at one table. A deal is played in the arena's seatings. A level
is clearly the stronger if its margin is over two standard errors. `CLOSE_LEVELS` lists those that
are not, and a test holds it to these results.
"""

from functools import partial
from itertools import pairwise
from pathlib import Path

from corazones.players.arena.deal import ArenaMatch, play_deal
from corazones.rules.levels import LEVELS, Level
from harness.house_rules import OTHER_TABLES

from .ledger import RESULTS, Figures, Series, mean_and_error, run

SEED = 2801
DEALS = {"three": 600, "five": 500, "six": 1500, "partners": 3000}
"""Enough for an error under 0.3. Partners need most, as a point for one side is off the other."""
MASTER_DEALS = {"three": 100, "five": 100, "six": 200, "partners": 200}


def play(match: ArenaMatch, deal: int) -> Figures:
    own, other = play_deal(match, deal).points
    return {"margin": other - own}


def series_of(table: str, level: str, below: str) -> Series:
    deals = (MASTER_DEALS if level == "master" else DEALS)[table]
    seed = SEED + [*OTHER_TABLES].index(table)
    match = ArenaMatch(level, below, deals, seed, OTHER_TABLES[table])
    return Series(f"{level}-at-{table}", deals, partial(play, match))


SERIES = {
    (table, level): series_of(table, level, below)
    for table in OTHER_TABLES
    for below, level in pairwise(LEVELS)
}


def margin_of(table: str, level: Level, folder: Path = RESULTS) -> tuple[float, float]:
    return mean_and_error([row["margin"] for row in SERIES[table, level].read(folder).values()])


def report(folder: Path) -> None:
    for (table, level), series in SERIES.items():
        if played := len(series.read(folder)):
            margin, error = margin_of(table, level, folder)
            print(f"{table:9} {level:13} {margin:+.2f} ± {error:.2f} in {played} of {series.deals}")


if __name__ == "__main__":
    run(__doc__, [*SERIES.values()], report, [SERIES[table, "expert"] for table in OTHER_TABLES])
