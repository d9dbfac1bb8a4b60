"""How well the rating orders players, over careers drawn from the places that the arena measured.

A simulated player is as strong as one of the levels, and plays 100 games against one level. Against
its own level each place is equally likely; the other matches come from `places.json`.
"""

import argparse
import random
from itertools import pairwise, product
from statistics import fmean, stdev

from benchmarks.anchors import Places, read_places
from corazones.progress.rating import ANCHORS, NEW_RATING, rate, rate_as_last
from corazones.rules.levels import LEVELS, Level
from corazones.rules.options import STANDARD

GAMES = 100


def career(odds: list[float], faced: Level, seed: str, *, quits: bool = False) -> float:
    """The final rating. One who `quits` foresees every third or last place, and gives up."""
    rating = NEW_RATING
    for seat in random.Random(seed).choices(range(STANDARD.seats), odds, k=GAMES):
        if quits and seat >= STANDARD.seats - 2:
            rating = rate_as_last(rating, faced)
        else:
            rating = rate(rating, faced, range(1, STANDARD.seats + 1), seat)
    return rating.mu


def careers(places: Places, count: int) -> dict[Level, dict[Level, list[float]]]:
    """Final ratings by the player's strength, then by the level faced."""
    finals: dict[Level, dict[Level, list[float]]] = {}
    for player, faced in product(LEVELS, LEVELS):
        odds = [1.0] * STANDARD.seats if player == faced else places.get(f"{player}:{faced}")
        if odds:
            ratings = [career(odds, faced, f"{player} {faced} {n}") for n in range(count)]
            finals.setdefault(player, {})[faced] = ratings
    return finals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    count = 5 if parser.parse_args().quick else 300
    finals = careers(read_places(), count)
    print(f"Rating after {GAMES} games, mean ± deviation over {count} careers:")
    for player, by_faced in finals.items():
        cells = [f"{faced} {fmean(r):.0f} ± {stdev(r):.0f}" for faced, r in by_faced.items()]
        means = [fmean(ratings) for ratings in by_faced.values()]
        shift = max(means) - min(means)
        print(f"  {player} ({ANCHORS[player]:.0f}) facing {', '.join(cells)}: shift {shift:.0f}")
    print("Adjacent levels ordered rightly, each facing any level that was measured:")
    for lower, higher in pairwise(LEVELS):
        low, high = ([r for rs in finals[level].values() for r in rs] for level in (lower, higher))
        right = fmean(a < b for a, b in product(low, high))
        print(f"  {lower} < {higher}: {right:.1%} (gap {ANCHORS[higher] - ANCHORS[lower]:.0f})")
    gains = [
        career([1.0] * STANDARD.seats, "expert", str(n), quits=True)
        - career([1.0] * STANDARD.seats, "expert", str(n))
        for n in range(count)
    ]
    print(f"Quitting lost games: {fmean(gains):+.0f} on average, {max(gains):+.0f} at best")


if __name__ == "__main__":
    main()
