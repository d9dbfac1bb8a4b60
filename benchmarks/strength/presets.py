"""Each level against the one below it, under each preset, with scores scaled to 26 points a hand.

python -m benchmarks.strength.presets [--play [NAME ...]] [--minutes M] [--quick]

A deal is played in two seatings, the sides facing each other. A level is clearly the stronger if
its margin is over two standard errors. `CLOSE_LEVELS` lists those that are not, and a test holds it
to these results.
"""

from functools import partial
from itertools import pairwise
from pathlib import Path

from corazones import computer
from corazones.players.arena.deal import ArenaMatch
from corazones.rules.levels import LEVELS
from corazones.rules.presets import PRESETS
from corazones.rules.scoring import point_scale

from . import master
from .ledger import RESULTS, Figures, Series, duplicate_margin, mean_and_error, run

SEED = 1801
DEALS = {"intermediate": 300, "expert": 300, "master": 50}


def play(preset: str, level: str, below: str, deal: int) -> Figures:
    rules = PRESETS[preset]
    game = ArenaMatch(level, below, DEALS[level], SEED + [*PRESETS].index(preset), rules).opening(
        deal
    )
    margin = duplicate_margin(game, computer(level, seed=deal), computer(below, seed=deal))
    return {"margin": margin / point_scale(rules)}


SERIES = {
    (preset, level): Series(
        f"{level}-under-{preset}", DEALS[level], partial(play, preset, level, below)
    )
    for preset in PRESETS
    for below, level in pairwise(LEVELS)
} | {("classic", "master"): master.SERIES}


def margin_of(preset: str, level: str, folder: Path = RESULTS) -> tuple[float, float]:
    return mean_and_error([row["margin"] for row in SERIES[preset, level].read(folder).values()])


def report(folder: Path) -> None:
    for (preset, level), series in SERIES.items():
        if played := len(series.read(folder)):
            margin, error = margin_of(preset, level, folder)
            print(
                f"{preset:12} {level:13} {margin:+.2f} ± {error:.2f} in {played} of {series.deals}"
            )


if __name__ == "__main__":
    run(__doc__, [*SERIES.values()], report, [SERIES[preset, "expert"] for preset in PRESETS])
