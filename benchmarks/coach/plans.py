"""Is each plan real: does what it names happen more often after the advised move than the other?

python -m benchmarks.coach.plans [--positions 2000] [--deals 48] [--file FILE...] [--quick]

In each position it takes the hint, and "why not this one?" for the costliest move that a club
player would think of. Both moves are played out on the same guessed deals, which are not the
search's own. `harness/audit/plans.py` says what each plan must bring about.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from statistics import fmean, stdev

from corazones.coach.analysis import Analysis
from corazones.coach.reasons import Plan, Reasoning, reasoning
from corazones.coach.reasons.tempting import costliest
from corazones.rules.cards import format_cards
from harness.audit.plans import EVENTS, Case
from harness.playouts import playouts
from training.searched import RULES, read

from .tables import TABLES, analysed_at

ENOUGH = 30
"""A plan that is named less often is listed, but neither passes nor fails."""


def reasons(analysis: Analysis) -> Iterator[Reasoning]:
    hint = reasoning(analysis, analysis.best)
    yield hint
    if (worst := costliest(analysis)) not in (hint.against, analysis.best):
        yield reasoning(analysis, worst)


def shares(analysis: Analysis, deals: int) -> Iterator[tuple[Plan, str, float, float]]:
    """Each plan and its sentence, with how often it comes about after either move."""
    view, said = analysis.view, [one for one in reasons(analysis) if one.plans]
    moves = [analysis.best.cards, *(one.against.cards for one in said)]
    advised, *others = playouts(view, moves, deals) if said else [[]]
    for reason, other in zip(said, others, strict=True):
        for remark, plan in reason.plans:
            assert plan is not None
            given = {"move": format_cards(analysis.best.cards), **remark.arguments}
            after = [
                fmean(EVENTS[plan](Case(view, given, end)) for end in it) for it in (advised, other)
            ]
            yield plan, remark.reason, after[0], after[1]


def row(name: str, pairs: list[tuple[float, float]]) -> bool:
    """Prints one line, and gives whether the plan is real, or too rare to tell."""
    gains = [advised - other for advised, other in pairs]
    error = stdev(gains) / len(gains) ** 0.5 if len(gains) > 1 else 1.0
    advised, other = (fmean(side) for side in zip(*pairs, strict=True))
    more, less = fmean(gain > 0 for gain in gains), fmean(gain < 0 for gain in gains)
    real = fmean(gains) >= max(0.05, 3 * error)
    print(
        f"{name:32}{len(pairs):6}{advised:9.0%}{other:7.0%}{100 * fmean(gains):+7.0f}"
        f" ±{100 * error:<4.1f}{more:7.0%}{less:7.0%}"
        f"  {'real' if real else 'too few' if len(pairs) < ENOUGH else 'NOT SHOWN'}"
    )
    return real or len(pairs) < ENOUGH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=2000)
    parser.add_argument("--deals", type=int, default=48)
    parser.add_argument("--file", type=Path, nargs="+", help="searched positions to use")
    parser.add_argument("--rules", choices=RULES, default="usual")
    parser.add_argument("--table", choices=TABLES, default="four")
    parser.add_argument("--effort", type=float, default=1.0, help="against a hint's search")
    parser.add_argument("--sentences", action="store_true", help="a line for each sentence too")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    whole = options.positions, options.deals, options.effort
    count, deals, effort = (10, 4, 0.02) if options.quick else whole
    fresh = analysed_at(options.table, options.rules, effort)
    searched = chain(*map(read, options.file)) if options.file else fresh
    found: dict[Plan, dict[str, list[tuple[float, float]]]] = defaultdict(lambda: defaultdict(list))
    for _, _, analysis in islice(searched, count):
        for plan, code, advised, other in shares(analysis, deals):
            found[plan][code].append((advised, other))
    print(f"{'Plan':32}{'Named':>6}{'Advised':>9}{'Other':>7}{'Gain':>7}{'Holds':>13}{'Fails':>7}")
    real = []
    for plan in filter(found.__contains__, Plan):
        real.append(row(plan.name.lower().replace("_", " "), [*chain(*found[plan].values())]))
        for code, pairs in found[plan].items() if options.sentences else ():
            row(f"  {code}", pairs)
    sys.exit(not real or not all(real))


if __name__ == "__main__":
    main()
