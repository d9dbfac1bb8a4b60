"""The expert's margin under each preset beside a release's, on the same deals and the same rivals.

python -m benchmarks.strength.beside [--release CHECKOUT] [--deals N] [--presets NAME ...] [--quick]

Both experts meet the release's `intermediate`, so that a change in that level moves neither margin.
The last column is this checkout's `intermediate` against the release's. Scores are scaled to 26
points a hand. Without --release both sides are this checkout.
"""

import argparse
from functools import lru_cache
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from corazones import Player, View, computer
from corazones.players.arena.deal import ArenaMatch
from corazones.rules.cards import Cards
from corazones.rules.presets import PRESETS
from corazones.rules.scoring import point_scale

from .ledger import duplicate_margin, mean_and_error
from .releases import Computer, add_release_option

SEED = 1921


class Remembering(NamedTuple):
    """The matches of one deal mostly go alike, so a player is asked once for each view."""

    player: Player

    @lru_cache(256)  # noqa: B019 (the players last as long as the run)
    def choose(self, view: View) -> Cards:
        return self.player.choose(view)


def report(preset: str, deals: int, release: Computer) -> None:
    rules, rival = PRESETS[preset], Remembering(release("intermediate"))
    match = ArenaMatch("expert", "intermediate", deals, SEED, rules)
    players = computer("expert"), release("expert"), computer("intermediate")
    rows = [
        [duplicate_margin(game, player, rival) / point_scale(rules) for player in players]
        for game in map(match.opening, range(deals))
    ]
    now, before, intermediate = zip(*rows, strict=True)
    gains = [one - other for one, other in zip(now, before, strict=True)]
    columns = [mean_and_error(column) for column in (now, before, gains, intermediate)]
    print(f"{preset:12}", *(f"{mean:+6.2f} ± {error:.2f}" for mean, error in columns), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_release_option(parser)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=[*PRESETS])
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    print(" " * 12, *(f"{it:>13}" for it in ("checkout", "release", "gain", "intermediate")))
    with threadpool_limits(1):
        for preset in options.presets:
            report(preset, 2 if options.quick else options.deals, options.release or computer)


if __name__ == "__main__":
    main()
