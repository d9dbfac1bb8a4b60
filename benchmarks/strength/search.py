"""The master's search on one core: its speed, and an estimate of what it gains at each effort.

python -m benchmarks.strength.search [--hands 100] [--efforts 0.1 1 10] [--quick]

Wherever the search leaves the expert's move, both moves are played on fresh deals, filtered finely,
with the expert in every seat. That flatters it where guesses are poor: only the arena counts.
"""

import argparse
import time
from dataclasses import dataclass, field
from functools import cache
from math import sqrt
from statistics import fmean, stdev

import numpy as np
from threadpoolctl import threadpool_limits

from corazones import Game, View, computer
from corazones.players.engine.bits import card_set
from corazones.players.engine.rows import seen_row
from corazones.players.network.matrices import dense
from corazones.players.network.model import ROLLOUT_POLICY, SHIPPED
from corazones.players.search import search, warm_up
from corazones.players.search.analysis import rng_for
from corazones.players.search.expert_filter import ExpertFilter
from corazones.players.search.outcomes import MARGIN, after, outcomes
from corazones.players.search.rollouts import Rows, play_out
from corazones.rules.cards import Cards
from corazones.rules.game import seeded_hand
from corazones.rules.options import STANDARD

FIRST_SEED, JUDGE_SEED, JUDGE_DEALS, JUDGE_GUESSES = 5000, 77, 192, 32
# In the arena a seat's gain is a loss to each of the other three, and one of them is its partner.
ARENA_SCALE = 4 / 3


@dataclass
class Tally:
    gains: list[float] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    changed: int = 0
    rollouts: int = 0


def choices(hand: int) -> list[tuple[View, Cards]]:
    """One seat's choices in a hand between experts, each with the expert's move."""
    game = Game.set_up(seeded_hand(STANDARD, FIRST_SEED + hand, hand % 4 + 1), seed=0)
    expert, found = computer("expert"), []
    while game.turn is not None and not game.scores:
        view = game.view(game.turn)
        move = expert.choose(view)
        if view.seat == hand // 4 % 4 and len(view.legal) > 1:
            found.append((view, move))
        game = game.apply(move)
    return found


@cache
def judge_deals(view: View) -> Rows:
    rng = rng_for(JUDGE_SEED, seen_row(view))
    return ExpertFilter(view, rng, SHIPPED, JUDGE_GUESSES).deals(JUDGE_DEALS)[0]


@cache
def margin(view: View, move: Cards) -> float:
    rows = after(judge_deals(view), card_set(move))
    scores, _ = play_out(SHIPPED.network("expert"), rows)
    return float(outcomes(seen_row(view), rows, scores)[:, MARGIN].mean())


def measure(hands: int, effort: float) -> Tally:
    tally = Tally()
    for hand in range(hands):
        tally.gains.append(0)
        for view, own in choices(hand):
            start = time.process_time()
            analysis = search(view, hand, effort)
            tally.seconds.append(time.process_time() - start)
            tally.rollouts += analysis.rollouts
            if analysis.best != own:
                tally.changed += 1
                tally.gains[-1] += ARENA_SCALE * (margin(view, analysis.best) - margin(view, own))
    return tally


def rollout_speed(name: str) -> str:
    """Whole hands played out by one network, beside its plain matrix products for as many calls."""
    network, (view, own) = SHIPPED.network(name), choices(3)[0]
    rows = after(judge_deals(view), card_set(own))
    inputs, played, multiplied = np.ones((512, network[0].inputs), np.float32), [], []
    for _ in range(5):
        start, values = time.process_time(), inputs
        for layer in network:
            values = dense(layer, values)
        middle = time.process_time()
        _, calls = play_out(network, rows.copy())
        played.append(time.process_time() - middle)
        multiplied.append((middle - start) / len(inputs) * calls)
    return (
        f"{name}: {len(rows) / min(played):,.0f} rollouts of a whole hand a second,"
        f" in {min(played) / min(multiplied):.2f} of the time of their matrix products alone"
    )


def expert_seconds(hands: int) -> list[float]:
    expert, seconds = computer("expert"), []
    for view, _ in (choice for hand in range(hands) for choice in choices(hand)):
        start = time.process_time()
        expert.choose(view)
        seconds.append(time.process_time() - start)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--efforts", type=float, nargs="+", default=[0.1, 1, 10])
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    hands, efforts = (2, [0.02]) if options.quick else (options.hands, options.efforts)
    warm_up()
    with threadpool_limits(1):
        seconds = expert_seconds(hands)
        print(
            f"expert: {fmean(seconds) * 1000:.2f} ms a choice, {max(seconds) * 1000:.1f} at worst"
        )
        print(rollout_speed(ROLLOUT_POLICY), rollout_speed("expert"), sep="\n")
        for effort in efforts:
            tally = measure(hands, effort)
            print(
                f"effort {effort}: {fmean(tally.seconds) * 1000:.0f} ms a choice,"
                f" {max(tally.seconds) * 1000:.0f} at worst;"
                f" {tally.rollouts / len(tally.seconds):,.0f} rollouts a choice,"
                f" {tally.rollouts / sum(tally.seconds):,.0f} a second;"
                f" {tally.changed} of {len(tally.seconds)} choices changed, for an"
                f" estimated {fmean(tally.gains):.2f} ± {stdev(tally.gains) / sqrt(hands):.2f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
