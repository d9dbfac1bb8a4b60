"""Is every sentence of the coach true, and does it say all that it must?

python -m benchmarks.coach.claims [--positions 10000] [--rules spot | --file FILE...] [--quick]

Each position is explained twice, by the search and by the estimate: the hint, "why not this one?"
for every option, and the guide, in both languages. `harness/audit/reasons.py` does the checking.
"""

import argparse
import sys
from collections import Counter
from itertools import chain, islice
from pathlib import Path

from corazones.coach.analyse import analyse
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
        hints = [(hint_from(one), one) for one in (analysis, analyse(analysis.view, "estimate"))]
        firsts[hints[0][0].reason] += 1
        found += [text for hint, one in hints for text in problems(game, hint, lesson(one))]
    vague = sum(firsts[reason] for reason in VAGUE) / firsts.total()
    print(
        *found[:20],
        f"{len(found)} false claims or omissions in {firsts.total()} positions",
        sep="\n",
    )
    print(f"The search's hints open in {len(firsts)} ways; {vague:.1%} give only the points")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
