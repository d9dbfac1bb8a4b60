"""The master's long duplicate match against the master of another release.

RELEASE=CHECKOUT python -m benchmarks.strength.master_beside [--play] [--minutes M] [--quick]

Without RELEASE, both sides are this checkout's.
"""

import os
from functools import cache
from pathlib import Path

from corazones import computer
from corazones.players.arena.deal import ArenaMatch

from .ledger import Figures, Series, duplicate_margin, mean_and_error, run
from .releases import Computer, computer_of

MATCH = ArenaMatch("master", "master", deals=600, seed=2501)


@cache
def released() -> Computer:
    return computer_of(os.environ["RELEASE"]) if "RELEASE" in os.environ else computer


def play(deal: int) -> Figures:
    own, other = computer("master", seed=deal), released()("master", seed=deal)
    return {"margin": duplicate_margin(MATCH.opening(deal), own, other)}


SERIES = Series("master-over-release", MATCH.deals, play)


def report(folder: Path) -> None:
    margins = [row["margin"] for row in SERIES.read(folder).values()]
    margin, error = mean_and_error(margins)
    print(f"over the release by {margin:+.2f} ± {error:.2f} in {len(margins)} of {MATCH.deals}")


if __name__ == "__main__":
    run(__doc__, [SERIES], report, [SERIES])
