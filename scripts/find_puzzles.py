"""Finds the puzzles that ship, among positions that were searched roughly.

python -m benchmarks.coach.searched runs/rough.jsonl --positions 36000 --effort 0.06 --share 0.35
python -m scripts.find_puzzles runs/rough.jsonl

A position becomes a puzzle if the rough search, and then a larger one on other deals, both put
every wrong move far behind the answer.
"""

import json
import sys
from collections.abc import Iterator
from itertools import chain, zip_longest
from pathlib import Path

from benchmarks.coach.searched import read
from corazones.coach import puzzles
from corazones.coach.analysis import COACH_SEED, analyse, searched
from corazones.coach.entry import make_entry, read_entry
from corazones.coach.opinion import Opinion, Price
from corazones.coach.puzzles import PASSES_OFFERED, Puzzle, answers, make_puzzle
from corazones.coach.skills import SKILLS, Skill, skill
from corazones.formats.codec import to_json
from corazones.players import computer
from corazones.rules.cards import Cards
from corazones.rules.options import STANDARD
from corazones.rules.view import View

WANTED: dict[Skill, int] = dict.fromkeys(SKILLS, 32) | {"passing": 24, "queen": 38, "ducking": 38}
ROUGH_LEAD, PASS_LEAD = 2.5, 4.0
LEAD, ERRORS = 2.3, 2
"""The answer must lead by so many points, after so many standard errors are taken off."""
EFFORT = 0.4


def wrong_moves(opinion: Opinion) -> list[Price]:
    """From the nearest. Of the passes, only the few that are offered."""
    right = answers(opinion)
    wrong = [price for price in opinion.ranked if price.cards not in right]
    return wrong[1 - PASSES_OFFERED :] if opinion.view.phase == "pass" else wrong


def lead(opinion: Opinion, errors: float = 0) -> float:
    """Over the nearest wrong move: by the hand's points too, unless the totals decide."""
    leads = [
        min(
            price.loss - errors * price.loss_error,
            float("inf") if opinion.totals_decide(price) else price.gap - errors * price.error,
        )
        for price in wrong_moves(opinion)
    ]
    return min(leads, default=0.0)


def careless_moves(view: View) -> list[Cards]:
    """What the two lower levels would do, the stronger first."""
    return [tuple(sorted(computer(level).choose(view))) for level in ("intermediate", "beginner")]


def trap(opinion: Opinion) -> Price:
    """The wrong move that a player is likeliest to make."""
    wrong = {price.cards: price for price in wrong_moves(opinion)}
    tempting = [wrong[move] for move in careless_moves(opinion.view) if move in wrong]
    return (tempting or [*wrong.values()])[0]


def difficulty(opinion: Opinion) -> int:
    """How many of the lower levels get it wrong."""
    wrong = [price.cards for price in wrong_moves(opinion)]
    return sum(move in wrong for move in careless_moves(opinion.view))


def one_answer(opinion: Opinion) -> bool:
    return all(
        opinion.touches(price) for price in opinion.prices if price.cards in answers(opinion)
    )


def promising(prices: tuple[Price, ...]) -> bool:
    """A quick test, which spares most positions the slower ones."""
    losses = [price.loss for price in prices if price.loss > 0.5]
    if len(prices[0].cards) == STANDARD.pass_size:
        return max(losses, default=0) >= 2 * PASS_LEAD
    return min(losses, default=0) >= ROUGH_LEAD


def candidates(path: Path) -> dict[Skill, list[Opinion]]:
    """The most promising first: those with one answer, that the lower levels miss, by far."""
    found: dict[Skill, list[Opinion]] = {name: [] for name in SKILLS}
    for _, _, opinion in read(path, promising):
        if opinion.view.rules.standard and lead(opinion) >= ROUGH_LEAD:
            found[skill(opinion, trap(opinion))].append(opinion)
    for opinions in found.values():
        opinions.sort(key=lambda one: (not one_answer(one), not difficulty(one), -lead(one, 1)))
    return found


def confirmed(rough: Opinion) -> Opinion | None:
    """The position from seat 0, priced on other deals, if its answer is still clear."""
    view = read_entry(make_entry(rough.view))[1]
    if view.phase == "pass":
        opinion = _with_careless_passes(view, rough)
    else:
        opinion = analyse(view, effort=EFFORT)
        if not one_answer(opinion) and not difficulty(opinion):
            return None
    return opinion if lead(opinion, ERRORS) >= LEAD else None


def _with_careless_passes(view: View, rough: Opinion) -> Opinion:
    """The advised pass, and the two that cost most of those that a player might try."""
    highest = tuple(sorted(sorted(view.hand, key=lambda card: -card.rank)[: STANDARD.pass_size]))
    tried = {*careless_moves(view), highest, *(price.cards for price in wrong_moves(rough))}
    best, *others = searched(view, COACH_SEED + 1, 2 * EFFORT, rough.best.cards, sorted(tried))
    wrong = [price for price in others if min(price.gap, price.loss) >= PASS_LEAD]
    wrong = [price for price in wrong if price.cards in tried][1 - PASSES_OFFERED :]
    return Opinion(view, (best, *(wrong if len(wrong) == PASSES_OFFERED - 1 else ())), "search")


def best_of(name: Skill, opinions: list[Opinion], hands: set[str]) -> Iterator[Opinion]:
    found = 0
    for rough in opinions:
        hand = " ".join(make_entry(rough.view).hand)
        if (
            hand not in hands
            and (opinion := confirmed(rough))
            and skill(opinion, trap(opinion)) == name
        ):
            hands.add(hand)
            yield opinion
            if (found := found + 1) == WANTED[name]:
                break
    print(f"{name}: {found}, from {len(opinions)} candidates", flush=True)


def line(puzzle: Puzzle) -> str:
    document = to_json(puzzle)
    del document["entry"]["rules"], document["by"]
    return json.dumps(document, separators=(",", ":")) + "\n"


def main() -> None:
    hands: set[str] = set()
    by_skill = [
        sorted(best_of(name, opinions, hands), key=lambda one: (difficulty(one), -lead(one)))
        for name, opinions in candidates(Path(sys.argv[1])).items()
    ]
    # The skills take turns, each from its easiest.
    opinions = filter(None, chain.from_iterable(zip_longest(*by_skill)))
    text = "".join(line(make_puzzle(opinion, trap(opinion))) for opinion in opinions)
    Path(puzzles.__file__).with_name("shipped.jsonl").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
