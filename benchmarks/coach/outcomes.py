"""Is every named winner true, and every figure on the Finish button, when the hand is played out?

python -m benchmarks.coach.outcomes [--hands 2000] [--first 0] [--table six] [--quick]

At each of seat 0's turns it reads the button, the hint, "why not?" for every other card (which
the warning shows too), the guide, the review and any puzzle that the review makes. Then it
reads the shipped puzzles. `harness/audit/outcomes.py` does the checking.
"""

import argparse
import sys

from corazones.coach.puzzles import shipped
from harness.audit.outcomes import Tally
from harness.audit.played_out import check_hand, check_puzzle

from .tables import TABLES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="the first hand's seed")
    parser.add_argument("--effort", type=float, default=0.05, help="against a hint's search")
    parser.add_argument("--table", choices=TABLES, default="four")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    count, effort = (4, 0.02) if options.quick else (options.hands, options.effort)
    tally, seeds = Tally(), range(options.first, options.first + count)
    ends = [check_hand(seed, effort, tally, TABLES[options.table]) for seed in seeds]
    puzzles = [*shipped().values()] if options.table == "four" else []
    for puzzle in puzzles[: 10 if options.quick else None]:
        check_puzzle(puzzle, tally)

    print(*tally.false[:20], sep="\n")
    moons, over = sum(end.shooter is not None for end in ends), sum(end.over for end in ends)
    either = sum(end.shooter is not None or end.over for end in ends)
    print(f"{count} hands: {moons} had a moon, {over} ended the game, {either} did either")
    print(f"{'Where':16}{'Claim':10}{'Made':>8}{'Tested':>8}")
    for (where, kind), made in sorted(tally.made.items()):
        print(f"{where:16}{kind:10}{made:8}{tally.tested[where, kind]:8}")
    tested = tally.tested.total()
    print(f"{len(tally.false)} false of {tested} claims tested, in {tally.comparisons} comparisons")
    sys.exit(bool(tally.false) or not tested)


if __name__ == "__main__":
    main()
