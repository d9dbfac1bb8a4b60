"""Strength against time a move: each player's margin over the expert, as a table and a plot.

python -m benchmarks.strength.ladder [--play] [--quick]

--play plays the short matches again, and keeps them in `ladder.json`. The master's row comes from
its own long match, `benchmarks.strength.master`.
"""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from matplotlib.figure import Figure

from corazones import Rules
from corazones.players.arena.deal import ArenaMatch
from corazones.players.arena.match import play_match

from . import master
from .ledger import mean_and_error

RESULTS = Path(__file__).with_suffix(".json")
PLOT = Path(__file__).parents[2] / "docs" / "images" / "strength.png"
MATCHES = {
    "beginner": ("beginner", 200, Rules()),
    "intermediate": ("intermediate", 500, Rules()),
    "ISMCTS": ("benchmarks.strength.rivals:ismcts", 500, Rules(passing=False)),
}


class Rung(NamedTuple):
    name: str
    ms: float
    margin: float
    error: float
    deals: int


def play(quick: bool) -> list[Rung]:
    """The expert's time is from the last match, so that it and ISMCTS are timed in one run."""
    rungs = []
    for name, (player, deals, rules) in MATCHES.items():
        result = play_match(
            ArenaMatch(player, "expert", 2 if quick else deals, 1, rules), workers=1
        )
        own, experts = (round(1000 * seconds, 3) for seconds in result.cpu_seconds_per_move)
        margin, error = round(result.margin, 3), round(result.error or 0, 3)
        rungs.append(Rung(name, own, margin, error, result.deals))
    return [*rungs, Rung("expert", experts, 0, 0, 0)]


def masters_rung() -> list[Rung]:
    """From the deals of its match that have been played."""
    rows = list(master.SERIES.read().values())
    if len(rows) < 2:
        return []
    (ms, _), (margin, error) = (
        mean_and_error([r[it] for r in rows]) for it in ("own_ms", "margin")
    )
    return [Rung("master", ms, margin, error, len(rows))]


def draw(rungs: list[Rung], path: Path) -> None:
    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    axes.axhline(0, color="0.85", zorder=0)
    for rung in rungs:
        colour = "0.45" if rung.name == "ISMCTS" else "#b3202c"
        axes.errorbar(rung.ms, rung.margin, rung.error, fmt="o", color=colour, ms=4, capsize=3)
        axes.annotate(rung.name, (rung.ms, rung.margin), (8, 3), textcoords="offset points")
    axes.set(xscale="log", xlabel="CPU a move (ms)", ylabel="Points a hand over the expert")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.margins(0.14)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=130, metadata={"Software": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--play", action="store_true")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    if options.quick:
        rungs = play(quick=True)
    elif options.play:
        rungs = play(quick=False)
        RESULTS.write_text(json.dumps([it._asdict() for it in rungs], indent=1) + "\n", "utf-8")
    else:
        rungs = [Rung(**it) for it in json.loads(RESULTS.read_text("utf-8"))]
    rungs += masters_rung()
    for name, ms, margin, error, deals in rungs:
        print(f"{name:13} {ms:7.2f} ms  {margin:+.2f} ± {error:.2f} in {deals} deals")
    with TemporaryDirectory() as folder:
        draw(rungs, Path(folder, PLOT.name) if options.quick else PLOT)


if __name__ == "__main__":
    main()
