"""How often a computer earns each achievement of one hand or game, and the tier that this suggests.

Four computers of one level play standard games, and each seat counts as a player with a new career.
"""

import argparse
from collections import Counter

from benchmarks.anchors import whole_game
from corazones.progress.catalogue import CATALOGUE
from corazones.progress.experience import Tier
from corazones.progress.feats import Feat
from corazones.progress.played import PlayedGame
from corazones.rules.levels import LEVELS, Level
from corazones.rules.options import SEATS

RAREST: dict[Tier, int] = {"bronze": 3, "silver": 12, "gold": 80}
"""A tier's achievements come at least once in so many games. Rarer ones are legends."""
FEATS = [entry for entry in CATALOGUE.values() if isinstance(entry, Feat)]


def games_earning(level: Level, games: int) -> Counter[str]:
    earning: Counter[str] = Counter()
    for seed in range(games):
        moments = list(whole_game([level] * SEATS, seed))
        for seat in range(SEATS):
            # The rivals are called experts, so that no achievement is shut by their level alone.
            played = [PlayedGame(game, seat, "expert", helped=False) for game in moments]
            earning.update(feat.id for feat in FEATS if any(map(feat.condition, played)))
    return earning


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=LEVELS, default="expert")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    level: Level = "intermediate" if options.quick else options.level
    games = 3 if options.quick else options.games
    earning, tries = games_earning(level, games), games * SEATS
    print(f"Share of {tries} games (seats at {games} tables) in which {level} earns it:")
    for feat in sorted(FEATS, key=lambda feat: -earning[feat.id]):
        times = earning[feat.id]
        fitting = next(
            (tier for tier, once_in in RAREST.items() if times * once_in >= tries), "legend"
        )
        note = "" if fitting == feat.tier else f"  suggests {fitting}"
        print(f"  {feat.id:22} {times / tries:7.2%}  {feat.tier}{note}")


if __name__ == "__main__":
    main()
