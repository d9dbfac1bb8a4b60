"""Is every sentence of the coach true, and does it say all that it must?

python -m benchmarks.coach.claims [--positions 10000] [--rules spot | --file FILE...] [--quick]
python -m benchmarks.coach.claims --table six [--effort 0.06 | --made-up]

For each position it reads the hint, "why not this one?" for every option, and the guide, in both
languages. `harness/audit/reasons.py` does the checking, of the 40 words too. Where the choice costs
a point or more, it also counts the reasons that give a plan which the advised move serves better.
With `--made-up` any move is advised with any figures, which is quick and reaches rare sentences.
"""

import argparse
import sys
from collections import Counter
from itertools import chain, islice
from pathlib import Path
from statistics import fmean

from corazones.coach.guide import lesson
from corazones.coach.hints import hint_from
from corazones.coach.reasons import reasoning
from corazones.coach.reasons.tempting import costliest
from harness.audit.reasons import problems
from harness.audit.sentences import rendered
from training.searched import RULES, read

from .tables import TABLES, analysed_at


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=10_000)
    parser.add_argument("--file", type=Path, nargs="+", help="searched positions to use")
    parser.add_argument("--rules", choices=RULES, default="usual")
    parser.add_argument("--table", choices=TABLES, default="four")
    parser.add_argument("--effort", type=float, default=1.0, help="against a hint's search")
    parser.add_argument("--made-up", action="store_true", help="figures instead of a search")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    count, effort = (20, 0.05) if options.quick else (options.positions, options.effort)
    fresh = analysed_at(options.table, options.rules, None if options.made_up else effort)
    searched = chain(*map(read, options.file)) if options.file else fresh
    found, firsts, words = list[str](), Counter[str](), {"en": list[int](), "es": list[int]()}
    hints, answers = list[bool](), list[bool]()
    for _, game, analysis in islice(searched, count):
        hint = hint_from(analysis)
        firsts[hint.reason] += 1
        found += problems(game, hint, lesson(analysis))
        for language, counts in words.items():
            counts += [len(rendered(language, option.why).split()) for option in hint.options]
        if analysis.cost(costliest(analysis)) >= analysis.scale:
            hints.append(bool(reasoning(analysis, analysis.best).plans))
        costly = [move for move in analysis.evals if analysis.cost(move) >= analysis.scale]
        answers += [bool(reasoning(analysis, move).plans) for move in costly]
    print(
        *found[:20],
        f"{len(found)} false claims or omissions in {firsts.total()} positions",
        f"The hints open in {len(firsts)} ways",
        sep="\n",
    )
    for language, counts in words.items():
        print(
            f"{len(counts)} reasons in {language}: {fmean(counts):.0f} words, {max(counts)} at most"
        )
    for name, plans in (("hints", hints), ("answers to why not", answers)):
        print(f"Where the choice costs a point, {sum(plans)} of {len(plans)} {name} give a plan")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
