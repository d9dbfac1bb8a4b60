"""Do ten hands tell a better player from a worse one: by points lost, and by par minus score?

python -m benchmarks.coach.skill [--hands 60] [--keep FILE] [--quick]

Each level plays seat 0 of the same deals, against three `intermediate`s. A sample is ten hands for
each level, drawn apart and with replacement, as three people would not be dealt the same cards.
"""

import argparse
import random
import time
from pathlib import Path
from statistics import fmean

from corazones import Game
from corazones.coach.par import par
from corazones.coach.review import Review, analyse_hand, decision, review_from
from corazones.players import computer
from corazones.players.search import warm_up
from corazones.rules.game import seeded_hand
from corazones.rules.options import STANDARD
from training.searched import Searched, line

LEVELS = ("beginner", "intermediate", "expert")
HANDS_IN_A_SAMPLE, SAMPLES = 10, 10_000


def reviewed(level: str, seed: int, effort: float, keep: Path | None) -> tuple[Review, float]:
    """With the CPU time that the review took."""
    rng, player, rival = random.Random(seed), computer(level, seed=seed), computer("intermediate")
    totals = tuple(rng.randrange(25 * (seed % 4) + 1) for _ in range(4))
    number = rng.randint(1, 4)
    game = Game.set_up(seeded_hand(STANDARD, seed, number), seed=seed, totals=totals)
    while game.turn is not None and not game.scores:
        game = game.apply((rival if game.turn else player).choose(game.view(game.turn)))
    start = time.process_time()
    choices = analyse_hand(game, number, 0, effort)
    review = review_from(game, 0, map(decision, choices), par(game, number, 0))
    result = review, time.process_time() - start
    if keep:
        with keep.open("a", encoding="utf-8") as file:
            for move, _, analysis in choices:
                file.write(line(Searched(seed, game.position(number, move), analysis)))
    return result


def ordered(losses: list[list[float]]) -> float:
    """The share of samples in which each level loses more than the next."""
    rng, right = random.Random(0), 0
    for _ in range(SAMPLES):
        worst, middle, best = (sum(rng.choices(one, k=HANDS_IN_A_SAMPLE)) for one in losses)
        right += worst > middle > best
    return right / SAMPLES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=60)
    parser.add_argument("--keep", type=Path, help="a file to add the searched positions to")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    hands, effort = (1, 0.02) if options.quick else (options.hands, 1.0)
    warm_up()
    deals = [
        [reviewed(level, seed, effort, options.keep) for level in LEVELS] for seed in range(hands)
    ]
    reviews = [[one for one, _ in level] for level in zip(*deals, strict=True)]
    times = [seconds for deal in deals for _, seconds in deal]
    print(f"A review's CPU: {fmean(times):.2f} s on average, {max(times):.2f} s at worst")
    measures = {
        "Points lost": [[one.points_lost for one in level] for level in reviews],
        "Score minus par": [[one.score - one.par for one in level] for level in reviews],
    }
    for name, losses in measures.items():
        means = ", ".join(
            f"{level} {fmean(one):.1f}" for level, one in zip(LEVELS, losses, strict=True)
        )
        print(f"{name}, a hand: {means}. In order in {ordered(losses):.1%} of samples")


if __name__ == "__main__":
    main()
