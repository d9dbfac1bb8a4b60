"""How many of the search's mistakes does the device's estimate mark, and how many sound cards?

python -m benchmarks.coach.estimate [--positions 1500] [--effort 3] [--file FILE] [--quick]

Every legal card counts, in positions from games that the estimate was not fitted on.
"""

import argparse
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from corazones.coach.analyse import analyse
from corazones.coach.estimate.surprisals import surprisals
from training.searched import Searched, fresh, read

FIRST_SEED = 700_000
BLUNDER, SOUND = 3.0, 0.75
PRIOR_GAP = 11
"""The baseline marks a card whose prior gap in the expert's network is at least this."""


def verdicts(positions: Iterable[Searched]) -> Iterator[tuple[float, bool, bool]]:
    """Each card's cost in usual points, and whether the estimate and the baseline mark it."""
    for _, _, analysis in positions:
        guess, surprisal = analyse(analysis.view, "estimate"), surprisals(analysis.view)
        marked = [move_eval.cards for move_eval in guess.evals if guess.mistake(move_eval)]
        for move_eval in analysis.evals:
            prior_gap = surprisal[move_eval.cards] - min(surprisal.values())
            yield (
                analysis.cost(move_eval) / analysis.scale,
                move_eval.cards in marked,
                prior_gap >= PRIOR_GAP,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1500)
    parser.add_argument("--effort", type=float, default=3.0)
    parser.add_argument("--file", type=Path, help="searched positions to use")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    count, effort = (15, 0.05) if options.quick else (options.positions, options.effort)
    searched = read(options.file) if options.file else fresh(FIRST_SEED, effort)
    cards = list(
        verdicts(islice((one for one in searched if one.analysis.view.phase == "play"), count))
    )
    groups = {
        f"{BLUNDER} points or more": [card for card in cards if card[0] >= BLUNDER],
        f"under {SOUND}": [card for card in cards if card[0] < SOUND],
    }
    for name, group in groups.items():
        own, baseline = (sum(card[at] for card in group) / max(len(group), 1) for at in (1, 2))
        print(f"Of {len(group)} cards at {name}: {own:.1%} marked; by prior alone {baseline:.1%}")


if __name__ == "__main__":
    main()
