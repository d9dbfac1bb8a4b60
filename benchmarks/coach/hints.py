"""Do a hint and a review agree, and how long does each take on one core?

python -m benchmarks.coach.hints [--positions 500] [--effort 1] [--quick]

Seat 0 is an `intermediate`. Each hint is asked for with the rivals' cards shuffled among them, and
set beside the review of the real hand.
"""

import argparse
import random
import time
from collections.abc import Iterator
from itertools import count
from statistics import fmean

from threadpoolctl import threadpool_limits

from corazones import Game
from corazones.coach.analyse import analyse
from corazones.coach.hints import hint_from
from corazones.coach.review import review
from corazones.players.search import warm_up
from harness.samples import hidden_cards_swapped, played_hands


def hands() -> Iterator[tuple[Game, int]]:
    """From whole games, so that some hands are played with the end in sight."""
    for seed in count():
        game = played_hands(Game.new(seed=seed), hands=99)
        yield from ((game, number) for number in game.finished_hands[seed % 3 :: 3])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=500)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    wanted, effort = (1, 0.03) if options.quick else (options.positions, options.effort)
    hints, reviews, differ, reworded, rng = list[float](), list[float](), 0, 0, random.Random(0)
    warm_up()
    with threadpool_limits(1):
        for game, number in hands():
            start = time.process_time()
            result = review(game, number, 0, effort=effort)
            reviews.append(time.process_time() - start)
            for decision in result.decisions:
                swapped = hidden_cards_swapped(game.position(number, decision.move), 0, rng)
                start = time.process_time()
                hint = hint_from(analyse(swapped.view(0), effort=effort))
                hints.append(time.process_time() - start)
                differ += hint.cards != decision.best
                followed = decision.played == decision.best
                reworded += followed and hint.options != decision.options
            if len(hints) >= wanted:
                break
    print(f"The hint and the review's best move differ in {differ} of {len(hints)} positions")
    print(f"Where the hint was followed, their options or reasons differ in {reworded}")
    for name, seconds in (("hint", hints), ("review", reviews)):
        print(f"A {name}'s CPU: {fmean(seconds):.2f} s on average, {max(seconds):.2f} s at worst")


if __name__ == "__main__":
    main()
