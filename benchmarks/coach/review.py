"""Does the review find planted blunders, and leave a master's moves alone? How long does it take?

python -m benchmarks.coach.review [--hands 100] [--quick]

In each hand, seat 0 is a master with a seed that the coach does not use, but for one random legal
move that costs 3 points or more, by a search ten times the master's. The rivals are experts.
"""

import argparse
import random
import time
from dataclasses import dataclass
from statistics import fmean

from threadpoolctl import threadpool_limits

from corazones import Game
from corazones.coach.review import review
from corazones.players import computer
from corazones.players.master import Master
from corazones.players.search import search, warm_up
from corazones.rules.cards import Cards
from corazones.rules.game import seeded_hand
from corazones.rules.options import STANDARD
from corazones.rules.view import View
from harness.samples import any_move

BLUNDER = 3.0
MASTER_SEED, JUDGE_SEED = 1001, 2002


@dataclass(frozen=True)
class Trial:
    found: bool | None
    """Whether the blunder was marked; None if the hand had none."""
    masters_moves: int
    masters_marked: int
    seconds: float


def is_blunder(view: View, move: Cards, effort: float) -> bool:
    # A quick search first turns away the many moves that are nowhere near it.
    glance = search(view, JUDGE_SEED + 1, 0.2 * effort, include=[move])[move]
    if glance.loss + 2 * glance.loss_error < BLUNDER:
        return False
    return search(view, JUDGE_SEED, 10 * effort, include=[move])[move].loss >= BLUNDER


def trial(seed: int, effort: float) -> Trial:
    rng, master, rival = random.Random(seed), Master(MASTER_SEED, effort=effort), computer("expert")
    totals = tuple(rng.randrange(25 * (seed % 4) + 1) for _ in range(4))
    number = rng.randint(1, 4)
    game = Game.set_up(seeded_hand(STANDARD, seed, number), seed=seed, totals=totals)
    planted, not_before = None, rng.choice([0, 0, 8, 16, 24])
    while game.turn is not None and not game.scores:
        view, made = game.view(game.turn), len(game.hand.record.moves)
        if game.turn == 0 and planted is None and made >= not_before and len(view.legal) > 1:
            wild = any_move(view, rng)
            if is_blunder(view, wild, effort):
                planted, game = made, game.apply(wild)
                continue
        game = game.apply((rival if game.turn else master).choose(view))
    start = time.process_time()
    result = review(game, number, 0, effort=effort)
    seconds = time.process_time() - start
    marked = {decision.move for decision in result.mistakes}
    masters = {decision.move for decision in result.decisions} - {planted}
    found = None if planted is None else planted in marked
    return Trial(found, len(masters), len(masters & marked), seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    hands, effort = (1, 0.03) if options.quick else (options.hands, 1.0)
    warm_up()
    with threadpool_limits(1):
        trials = [trial(seed, effort) for seed in range(hands)]
    found = [one.found for one in trials if one.found is not None]
    moves = sum(one.masters_moves for one in trials)
    wrongly = sum(one.masters_marked for one in trials)
    seconds = [one.seconds for one in trials]
    print(f"Planted blunders marked: {sum(found)} of {len(found)}")
    print(f"Master's choices marked: {wrongly} of {moves} ({wrongly / moves:.1%})")
    print(f"A review's CPU: {fmean(seconds):.1f} s on average, {max(seconds):.1f} s at worst")


if __name__ == "__main__":
    main()
