"""The one match of the master against the expert. It goes on from the deals in `master.csv`.

python -m benchmarks.strength.master [--minutes M] [--backwards]

The number of deals was fixed before any was played, so a stop half-way is no result. After a change
to the search or the weights, delete the file. For a second core, start another with --backwards.
"""

import argparse
import csv
import time
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from threadpoolctl import threadpool_limits

from corazones.players.arena.deal import Match, play_deal, warm_up

MATCH = Match("master", "expert", deals=400, seed=6)
LEDGER = Path(__file__).with_suffix(".csv")
COLUMNS = ("deal", "margin", "master_ms", "seconds")


def read_ledger() -> dict[int, dict[str, float]]:
    if not LEDGER.exists():
        LEDGER.write_text(",".join(COLUMNS) + "\n", "utf-8")
    with LEDGER.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return {int(row["deal"]): {name: float(row[name]) for name in COLUMNS} for row in rows}


def sum_up(rows: list[dict[str, float]]) -> tuple[float, float, float]:
    """The master's milliseconds a move, its margin, and that margin's standard error."""
    margins, ms = [row["margin"] for row in rows], fmean(row["master_ms"] for row in rows)
    return ms, fmean(margins), stdev(margins) / sqrt(len(rows))


def play(deal: int) -> str:
    start = time.process_time()
    result = play_deal(MATCH, deal)
    clock, margin = result.clocks[0], result.points[1] - result.points[0]
    pace = 1000 * clock.cpu_seconds / clock.moves
    return f"{deal},{margin:.3f},{pace:.0f},{time.process_time() - start:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=float("inf"), help="stop after so long")
    parser.add_argument("--backwards", action="store_true", help="start from the last deal")
    options = parser.parse_args()
    deadline = time.monotonic() + 60 * options.minutes
    warm_up(MATCH)
    with threadpool_limits(1):
        while (left := {*range(MATCH.deals)} - {*read_ledger()}) and time.monotonic() < deadline:
            line = play(max(left) if options.backwards else min(left))
            with LEDGER.open("a", encoding="utf-8") as file:
                print(line, file=file)
    rows = list(read_ledger().values())
    print(f"{len(rows)} of {MATCH.deals} deals played.")
    if len(rows) > 1:
        ms, margin, error = sum_up(rows)
        print(
            f"master over expert by {margin:.2f} ± {error:.2f};"
            f" {ms:.0f} ms of CPU a move,"
            f" {sum(row['seconds'] for row in rows) / 3600:.1f} core-hours in all"
        )


if __name__ == "__main__":
    main()
