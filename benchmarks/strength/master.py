"""The master's long duplicate match against the expert.

python -m benchmarks.strength.master [--play] [--minutes M] [--quick]

A deal is played in two seatings, the sides facing each other, and is timed in CPU seconds.
"""

import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from corazones import Player, View, computer
from corazones.players.arena.deal import ArenaMatch
from corazones.players.search import warm_up
from corazones.rules.cards import Cards

from .ledger import Figures, Series, duplicate_margin, finish_hand, mean_and_error, run

MATCH = ArenaMatch("master", "expert", deals=250, seed=1731)


@dataclass
class Timed:
    player: Player
    moves: int = 0
    seconds: float = 0
    worst: float = 0

    def choose(self, view: View) -> Cards:
        start = time.process_time()
        move = self.player.choose(view)
        took = time.process_time() - start
        self.moves += 1
        self.seconds += took
        self.worst = max(self.worst, took)
        return move


@cache
def _warm_up() -> None:
    warm_up()
    finish_hand(MATCH.opening(0), [computer("expert")] * 4)


def play(deal: int) -> Figures:
    _warm_up()
    own, other = Timed(computer("master", seed=deal)), Timed(computer("expert", seed=deal))
    figures = {"margin": duplicate_margin(MATCH.opening(deal), own, other)}
    for side, timed in (("own", own), ("rival", other)):
        figures[f"{side}_ms"] = 1000 * timed.seconds / timed.moves
        figures[f"{side}_worst_ms"] = 1000 * timed.worst
    return figures


SERIES = Series("master-over-expert", MATCH.deals, play)


def report(folder: Path) -> None:
    if rows := list(SERIES.read(folder).values()):
        margin, error = mean_and_error([row["margin"] for row in rows])
        print(f"master over expert by {margin:+.2f} ± {error:.2f} in {len(rows)} of {MATCH.deals}")
        for side, who in (("own", "master"), ("rival", "expert")):
            ms, _ = mean_and_error([row[f"{side}_ms"] for row in rows])
            worst = max(row[f"{side}_worst_ms"] for row in rows)
            print(f"  {who:7} {ms:.1f} ms a move, {worst:.0f} at worst")


if __name__ == "__main__":
    run(__doc__, [SERIES], report, [SERIES])
