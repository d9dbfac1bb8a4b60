"""How well par predicts the scores of four intermediates on the same deals.

python -m benchmarks.coach.par [--quick]
"""

import sys
import time
from statistics import correlation, linear_regression

from threadpoolctl import threadpool_limits

from corazones import Game
from corazones.coach.par import par
from corazones.players.search import warm_up
from corazones.rules.game import seeded_hand
from corazones.rules.options import STANDARD
from harness.samples import played_hands


def main() -> None:
    deals = 8 if "--quick" in sys.argv else 1000
    hands = [seeded_hand(STANDARD, seed, seed % 4 + 1) for seed in range(deals)]
    games = [played_hands(Game.set_up(hand, seed=0)) for hand in hands]
    warm_up()
    start = time.process_time()
    with threadpool_limits(1):
        results = [par(game, game.start.hand, 0) for game in games]
    seconds = (time.process_time() - start) / deals
    pars, scores = [one.par for one in results], [one.score for one in results]
    print(
        f"Seat 0 on {deals} deals: correlation {correlation(pars, scores):.2f},"
        f" slope {linear_regression(pars, scores).slope:.2f}; {seconds:.2f} s of CPU a deal"
    )


if __name__ == "__main__":
    main()
