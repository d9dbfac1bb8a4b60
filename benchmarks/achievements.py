"""How often a computer earns each achievement of one hand or game, and the tier that this suggests.

Computers of one level play the classic rules at each kind of table, and each seat counts as a
player with a new career. The rates of wins, clean hands and moons follow, since the other
achievements count those.
"""

import argparse
from collections import Counter

from benchmarks.anchors import whole_game
from corazones.progress.catalogue import CATALOGUE
from corazones.progress.experience import Tier
from corazones.progress.feats import Feat
from corazones.progress.played import PlayedGame
from corazones.progress.table_kinds import CLASSIC_AT, TableKind
from corazones.rules.levels import LEVELS, Level

RAREST: dict[Tier, int] = {"bronze": 3, "silver": 12, "gold": 80}
"""A tier's achievements come at least once in so many games. Rarer ones are legends."""


def feats_at(table: TableKind) -> list[Feat]:
    """Those that are on offer there. The highest tiers need the standard rules."""
    feats = [entry for entry in CATALOGUE.values() if isinstance(entry, Feat)]
    return [it for it in feats if table in it.tables and (table == "four" or not it.needs_earnest)]


def measure(level: Level, table: TableKind, games: int) -> tuple[Counter[str], Counter[str]]:
    """The games that earn each feat, and the hands, wins, clean hands and moons, over all seats."""
    earning, counted, rules = Counter[str](), Counter[str](), CLASSIC_AT[table]
    feats = feats_at(table)
    for seed in range(games):
        moments = list(whole_game([level] * rules.seats, seed, rules))
        for seat in range(rules.seats):
            # The rivals are called experts, so that no achievement is shut by their level alone.
            played = [PlayedGame(game, seat, "expert", helped=False) for game in moments]
            earning.update(feat.id for feat in feats if any(map(feat.condition, played)))
            for one in played:
                counted.update(hands=1, wins=one.won, clean=one.hand.clean, moons=one.hand.moon)
    return earning, counted


def report(level: Level, table: TableKind, games: int) -> None:
    earning, counted = measure(level, table, games)
    tries, hands = games * CLASSIC_AT[table].seats, counted["hands"]
    print(f"Share of {tries} games (seats at {games} tables of {table}) in which {level} earns it:")
    for feat in sorted(feats_at(table), key=lambda feat: -earning[feat.id]):
        times = earning[feat.id]
        fitting = next(
            (tier for tier, once_in in RAREST.items() if times * once_in >= tries), "legend"
        )
        note = "" if fitting == feat.tier else f"  suggests {fitting}"
        print(f"  {feat.id:22} {times / tries:7.2%}  {feat.tier}{note}")
    print(
        f"It wins {counted['wins'] / tries:.0%} of games. Of its hands, "
        f"{counted['clean'] / hands:.0%} are clean and {counted['moons'] / hands:.1%} are moons."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=LEVELS, default="expert")
    parser.add_argument("--tables", choices=CLASSIC_AT, nargs="+", default=[*CLASSIC_AT])
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    level: Level = "intermediate" if options.quick else options.level
    for table in options.tables:
        report(level, table, 1 if options.quick else options.games)


if __name__ == "__main__":
    main()
