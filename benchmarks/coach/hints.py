"""How often a hint has a specific reason, and how long it takes on one core.

python -m benchmarks.coach.hints [--quick]
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, count, islice
from statistics import fmean

from threadpoolctl import threadpool_limits

from corazones import Game
from corazones.coach.hints import Hint, hint
from corazones.coach.reasons import real_choice
from corazones.players import computer
from corazones.players.search import warm_up
from corazones.rules.cards import card_names
from corazones.rules.levels import Level
from tests.coach.claims import is_true


def choices() -> Iterator[Game]:
    """Seat 0's real choices in whole games of four intermediates."""
    player = computer("intermediate")
    for seed in count():
        game = Game.new(seed=seed)
        while game.turn is not None:
            if game.turn == 0 and real_choice(game.view(0)):
                yield game
            game = game.apply(player.choose(game.view(game.turn)))


def specific(game: Game, advice: Hint) -> bool:
    """True of the hinted move and false of another, by the tests' own reading of the sentence."""
    if advice.reason == "expected_points":
        return False
    if not is_true(game, advice.cards, advice.reason, advice.arguments):
        raise AssertionError(f"{advice} is false.")
    moves = combinations(card_names(game.hand.legal), len(advice.cards))
    return not all(is_true(game, list(move), advice.reason, advice.arguments) for move in moves)


def measure(level: Level, positions: int) -> None:
    seconds, good, reasons = [], 0, Counter[str]()
    for game in islice(choices(), positions):
        start = time.process_time()
        advice = hint(game.view(0), level, rivals="intermediate")
        seconds.append(time.process_time() - start)
        good += specific(game, advice)
        reasons[advice.reason] += 1
    print(
        f"{level}: {good} of {positions} hints ({good / positions:.1%}) have a specific reason, of"
        f" {len(reasons)} kinds; CPU {fmean(seconds):.3f} s on average,"
        f" {max(seconds):.2f} s at worst"
    )


def main() -> None:
    quick = "--quick" in sys.argv
    warm_up()
    with threadpool_limits(1):
        measure("expert", 40 if quick else 3000)
        measure("master", 2 if quick else 400)


if __name__ == "__main__":
    main()
