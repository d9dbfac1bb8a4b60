"""The master's search on one core: its speed, and an estimate of what it gains at each effort.

python -m benchmarks.strength.search [--hands 100] [--efforts 0.1 1 10] [--release CHECKOUT]

Wherever the search leaves the expert's move, both moves are played on fresh deals, filtered finely,
with the expert in every seat. That flatters it where guesses are poor: only the arena counts.
"""

import argparse
import time
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from math import sqrt
from statistics import fmean, stdev

from threadpoolctl import threadpool_limits

from corazones import Game, View, computer
from corazones.players.engine.bits import card_set
from corazones.players.kernel.draws import rng_for
from corazones.players.network.model import SHIPPED
from corazones.players.network.packed import packed
from corazones.players.search import search, warm_up
from corazones.players.search.deal_sampler import Deals
from corazones.players.search.outcomes import MARGIN, try_moves
from corazones.players.search.rollouts import new_players
from corazones.rules.cards import Cards
from corazones.rules.game import seeded_hand
from corazones.rules.options import STANDARD
from harness.guessed_deals import expert_filter

from .releases import RELEASED, add_release_option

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
def judge_deals(view: View) -> Deals:
    return expert_filter(view, JUDGE_GUESSES, JUDGE_SEED).deals(JUDGE_DEALS)[0]


@cache
def margin(view: View, move: Cards) -> float:
    expert, chances = SHIPPED.network("expert"), packed(SHIPPED.network("chances"))
    players, deals = new_players(expert, expert), judge_deals(view)
    (outcomes,), _ = try_moves(players, chances, deals, [card_set(move)], rng_for(JUDGE_SEED))
    return fmean(outcomes[MARGIN])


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


def rollouts_beside_release(hands: int) -> str:
    """The two searches take turns on each position."""
    released = import_module(f"{RELEASED}.players.search")
    released.warm_up()
    views = [view for hand in range(hands) for view, _ in choices(hand)]
    seconds, rollouts = [0.0, 0.0], [0, 0]
    for view in views:
        for side, one in enumerate((search, released.search)):
            start = time.process_time()
            rollouts[side] += one(view).rollouts
            seconds[side] += time.process_time() - start
    own, other = (count / took for count, took in zip(rollouts, seconds, strict=True))
    return f"{own:,.0f} rollouts a second, and the release {other:,.0f}: {own / other:.2f} times"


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
    add_release_option(parser)
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    hands, efforts = (2, [0.02]) if options.quick else (options.hands, options.efforts)
    warm_up()
    with threadpool_limits(1):
        seconds = expert_seconds(hands)
        print(
            f"expert: {fmean(seconds) * 1000:.2f} ms a choice, {max(seconds) * 1000:.1f} at worst"
        )
        if options.release:
            print(rollouts_beside_release(hands))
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
