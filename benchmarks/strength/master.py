"""The master's long duplicate matches: against the expert, and against the master of 0.1.0.

python -m benchmarks.strength.master [--play [NAME ...]] [--minutes M] [--quick]

A deal is played in two seatings, the sides facing each other, and is timed in CPU seconds.
"""

import time
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from corazones import Player, View, computer
from corazones.players.arena.deal import Match
from corazones.players.earlier import earlier_computer
from corazones.players.search import warm_up
from corazones.rules.cards import Cards

from .ledger import Figures, Series, duplicate_margin, finish_hand, mean_and_error, run

DEALS, SEED = {"first-master": 700, "expert": 250}, 1731
RIVALS = {
    "first-master": partial(earlier_computer, "master"),
    "expert": partial(computer, "expert"),
}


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
def _warm_up(rival: str) -> None:
    warm_up()
    finish_hand(
        Match("master", rival).opening(0), [RIVALS[rival](seed=0), *[computer("expert")] * 3]
    )


def play(rival: str, deal: int) -> Figures:
    _warm_up(rival)
    game = Match("master", rival, DEALS[rival], SEED).opening(deal)
    own, other = Timed(computer("master", seed=deal)), Timed(RIVALS[rival](seed=deal))
    figures = {"margin": duplicate_margin(game, own, other)}
    for side, timed in (("own", own), ("rival", other)):
        figures[f"{side}_ms"] = 1000 * timed.seconds / timed.moves
        figures[f"{side}_worst_ms"] = 1000 * timed.worst
    return figures


SERIES = {name: Series(f"master-over-{name}", DEALS[name], partial(play, name)) for name in RIVALS}


def report(folder: Path) -> None:
    for name, series in SERIES.items():
        if rows := list(series.read(folder).values()):
            margin, error = mean_and_error([row["margin"] for row in rows])
            played = f"{len(rows)} of {series.deals}"
            print(f"master over {name} by {margin:+.2f} ± {error:.2f} in {played}")
            for side, who in (("own", "master"), ("rival", name)):
                ms, _ = mean_and_error([row[f"{side}_ms"] for row in rows])
                worst = max(row[f"{side}_worst_ms"] for row in rows)
                print(f"  {who:13} {ms:.1f} ms a move, {worst:.0f} at worst")


if __name__ == "__main__":
    run(__doc__, [*SERIES.values()], report, [SERIES["expert"]])
