"""Long matches that stop and go on: each deal's result is a line of a file in `results/`.

The deals of a match are fixed before any is played. After a change to a player, delete its files.
"""

import argparse
import csv
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from math import inf, nan, sqrt
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

from threadpoolctl import threadpool_limits

from corazones import Game, Player

RESULTS = Path(__file__).with_name("results")

Figures = dict[str, float]


@dataclass(frozen=True)
class Series:
    name: str
    deals: int
    play: Callable[[int], Figures]

    def read(self, folder: Path = RESULTS) -> dict[int, Figures]:
        path = folder / f"{self.name}.csv"
        if not path.exists():
            return {}
        with path.open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        return {int(row.pop("deal")): {key: float(row[key]) for key in row} for row in rows}

    def add(self, deal: int, folder: Path) -> None:
        figures, path = self.play(deal), folder / f"{self.name}.csv"
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            if not file.tell():
                print("deal", *figures, sep=",", file=file)
            print(deal, *(f"{value:.4g}" for value in figures.values()), sep=",", file=file)


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    if len(values) < 2:
        return fmean(values) if values else nan, nan
    return fmean(values), stdev(values) / sqrt(len(values))


def finish_hand(game: Game, players: Sequence[Player]) -> Game:
    while game.turn is not None and not game.scores:
        game = game.apply(players[game.turn].choose(game.view(game.turn)))
    return game


def duplicate_margin(game: Game, own: Player, other: Player) -> float:
    """The other side's points a hand minus one's own, over two seatings, facing each other."""
    (first,) = finish_hand(game, [own, other] * 2).scores
    (second,) = finish_hand(game, [other, own] * 2).scores
    return (sum(first[1::2] + second[::2]) - sum(first[::2] + second[1::2])) / 4


def run(
    description: str | None,
    series: Sequence[Series],
    report: Callable[[Path], None],
    quick: Sequence[Series],
) -> None:
    """A benchmark's command. Its series advance together, so that a stop leaves a fair sample."""
    import numpy  # noqa: F401 (the limit on threads holds only for libraries that are loaded)

    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--play", nargs="*", metavar="NAME", help="series by the start of a name; * is any text"
    )
    parser.add_argument("--minutes", type=float, default=inf, help="stop after so long")
    parser.add_argument("--results", type=Path, default=RESULTS, help="the folder of results")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    with threadpool_limits(1), TemporaryDirectory() as scratch:
        folder = Path(scratch) if options.quick else options.results
        if options.quick:
            for one in quick:
                one.add(0, folder)
        elif options.play is not None:
            starts = options.play or [""]
            chosen = [one for one in series if any(fnmatch(one.name, f"{it}*") for it in starts)]
            if not chosen:
                parser.error(f"no series has such a name: {', '.join(it.name for it in series)}")
            _play(chosen, folder, time.monotonic() + 60 * options.minutes)
        report(folder)


def _play(series: Sequence[Series], folder: Path, deadline: float) -> None:
    left = [(deal, one) for one in series for deal in {*range(one.deals)} - {*one.read(folder)}]
    for deal, one in sorted(left, key=lambda task: task[0] / task[1].deals):
        if time.monotonic() > deadline:
            return
        one.add(deal, folder)
