"""Are the search's beliefs calibrated? Each is set against the cards that the rival really held.

python -m benchmarks.coach.beliefs [--hands N] [--rivals LEVEL ...] [--quick]

Seat 0 is an expert, and its three rivals are of one level. At a `shooter`'s table they are experts,
but for one, who has a strong hand and goes for the moon. The turns of one hand are much alike, so
only a few of them are asked about, and an error is worked out from whole hands.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from corazones import Game, Player, computer
from corazones.coach.beliefs import LEAST, RivalBelief, beliefs
from corazones.rules.cards import QUEEN_OF_SPADES, SUITS, Cards
from corazones.rules.game import seeded_hand
from corazones.rules.options import STANDARD
from training.shooters import Cashing, strong_game

SEED, SHARE = 27_000_000, 0.25
TABLES = ("intermediate", "expert", "beginner", "shooter")


class Claim(NamedTuple):
    about: str
    chance: float
    true: bool
    hand: int


def seated(table: str, seed: int) -> tuple[Game, list[Player], int]:
    """A hand, its players, and the seat whose beliefs are judged."""
    expert = computer("expert", seed=seed)
    if table == "shooter":
        game = strong_game(random.Random(seed), seed % len(STANDARD.directions) + 1, most_losers=2)
        return game, [Cashing(), expert, expert, expert], seed % (STANDARD.seats - 1) + 1
    game = Game.set_up(seeded_hand(STANDARD, seed, seed % len(STANDARD.directions) + 1), seed=0)
    return game, [expert, *[computer(table, seed=seed)] * (STANDARD.seats - 1)], 0


def claims(table: str, seed: int) -> Iterator[Claim]:
    (game, players, seat), rng = seated(table, seed), random.Random(seed)
    asked: list[tuple[RivalBelief, Cards]] = []
    while game.turn is not None and not game.scores:
        view = game.view(game.turn)
        if game.turn == seat and view.phase == "play" and rng.random() < SHARE:
            asked += [(rival, game.hand.held[rival.seat]) for rival in beliefs(view).rivals]
        game = game.apply(players[game.turn].choose(view))
    taken = game.replay(game.start.hand).taken
    for rival, held in asked:
        yield from (Claim(*one, seed) for one in _about_cards(rival, held))
        if rival.moon:
            shot = STANDARD.points(taken[rival.seat]) == STANDARD.moon_points
            tried = shot or isinstance(players[rival.seat], Cashing)
            about = "moon, of a rival who " + ("shot it or meant to" if tried else "did not")
            yield Claim(about, rival.moon, rival.may_be_shooting, seed)


def _about_cards(rival: RivalBelief, held: Cards) -> Iterator[tuple[str, float, bool]]:
    if rival.queen is not None:
        shown = min(max(rival.queen_tenths / 10, LEAST), 1 - LEAST)
        yield "queen", rival.queen if rival.queen in (0, 1) else shown, QUEEN_OF_SPADES in held
    for short in rival.short:
        length = sum(SUITS[card.suit] == short.suit for card in held)
        yield "void", short.none, length == 0
        yield "short", short.one_at_most, length <= 1


def share_true(group: list[Claim]) -> str:
    share, misses = fmean(one.true for one in group), defaultdict[int, float](float)
    for one in group:
        misses[one.hand] += one.true - share
    error = sqrt(sum(miss * miss for miss in misses.values())) / len(group)
    return f"{10 * share:.1f} ± {10 * error:.1f} in 10, of {len(group)}"


def report(found: list[Claim]) -> None:
    certain = [one for one in found if one.chance in (0, 1)]
    wrong = sum(one.true != one.chance for one in certain)
    print(f"  certain: {wrong} wrong, of {len(certain)}")
    groups = defaultdict[str, list[Claim]](list)
    for one in found:
        if one.about.startswith("moon"):
            groups[f"{one.about}: warned"].append(one)
        elif one.chance not in (0, 1):
            groups[f"{one.about}, said {round(10 * one.chance):2}: true"].append(one)
    for name, group in sorted(groups.items()):
        print(f"  {name} {share_true(group)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1500)
    parser.add_argument("--rivals", nargs="+", choices=TABLES, default=TABLES)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + (1 if options.quick else options.hands))
    with threadpool_limits(1):
        for table in options.rivals:
            print(f"Against {table}, in {len(seeds)} hands:", flush=True)
            report([claim for seed in seeds for claim in claims(table, seed)])


if __name__ == "__main__":
    main()
