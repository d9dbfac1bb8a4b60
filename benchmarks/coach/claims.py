"""Is every sentence of the coach true, and does it say all that it must?

python -m benchmarks.coach.claims [--positions 10000] [--rules spot | --file FILE...] [--quick]

For each position it reads the hint, "why not this one?" for every option, and the guide, in both
languages. `harness/audit/reasons.py` does the checking.
"""

import argparse
import sys
from collections import Counter
from itertools import chain, islice
from pathlib import Path

from corazones.coach.guide import lesson
from corazones.coach.hints import hint_from
from harness.audit.reasons import problems
from training.searched import RULES, fresh, read

VAGUE = {"fewer_points", "slightly_better", "about_equal"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=10_000)
    parser.add_argument("--file", type=Path, nargs="+", help="searched positions to use")
    parser.add_argument("--rules", choices=RULES, default="usual")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    count, effort = (20, 0.05) if options.quick else (options.positions, 1.0)
    searched = (
        chain(*map(read, options.file)) if options.file else fresh(0, effort, rules=options.rules)
    )
    found, firsts = list[str](), Counter[str]()
    for _, game, analysis in islice(searched, count):
        hint = hint_from(analysis)
        firsts[hint.reason] += 1
        found += problems(game, hint, lesson(analysis))
    vague = sum(firsts[reason] for reason in VAGUE) / firsts.total()
    print(
        *found[:20],
        f"{len(found)} false claims or omissions in {firsts.total()} positions",
        sep="\n",
    )
    print(f"The hints open in {len(firsts)} ways; {vague:.1%} give only the points")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
