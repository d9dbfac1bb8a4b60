"""The network that turns the totals at any table into each side's chance of winning.

It learns from whole games that are put together from hands which the player has played.
"""

import random
from dataclasses import replace
from itertools import product

import torch
from torch import Tensor
from torch.nn import functional

from corazones import Rules
from corazones.players.engine import hand as engine
from corazones.players.engine.objective import (
    ANY_STANDING,
    win_share,
    write_standing,
    write_table,
)
from corazones.players.kernel.draws import rng_for
from harness.house_rules import OTHER_TABLES

from ..models import NEVER, Stack
from .games import Games
from .mixes import blank_row
from .models import Player

BATCH = 512


def fit_chances(player: Player, hands: int, seed: int) -> Stack:
    """It plays so many `hands` under each set of rules, and makes as many games of them."""
    rng, standings, shares = random.Random(seed), [], []
    for table, jack, subtract in product(OTHER_TABLES.values(), (False, True), (False, True)):
        rules = replace(table, jack_of_diamonds=jack, moon="subtract" if subtract else "add")
        scores = _scores(player, rules, hands, rng)
        for _ in range(hands):
            stages, won = _game(rules, scores, rng)
            standings += stages
            shares += [won] * len(stages)
    return _fitted(torch.tensor(standings), torch.tensor(shares), steps=4 * hands)


@torch.no_grad()
def _scores(player: Player, rules: Rules, hands: int, rng: random.Random) -> list[list[int]]:
    games, blanks = Games(hands), [blank_row(rules, rng, late=0) for _ in range(hands)]
    luck = rng_for(rng.getrandbits(32))
    games.play(torch.tensor(blanks), luck, lambda some: player(games, some)[0].argmax(1))
    return [[engine.score(row, seat) for seat in range(rules.seats)] for row in games.rows.tolist()]


def _game(
    rules: Rules, scores: list[list[int]], rng: random.Random
) -> tuple[list[list[list[float]]], list[float]]:
    """Each side's inputs after every hand but the last, and its share of the win."""
    row, stages, sides = blank_row(rules, rng, late=0), [], range(len(rules.sides))
    row[engine.TARGET] = rng.choice([100, rng.randint(1, 150)])
    row[engine.RULES] |= rng.choice([0, engine.PLAY_ON])
    while not engine.winners(row):
        stages.append([[0.0] * ANY_STANDING for _ in range(engine.MAX_SEATS)])
        for side in sides:
            write_standing(row, side, stages[-1][side])
            write_table(row, stages[-1][side])
        hand, turn = rng.choice(scores), rng.randrange(rules.seats)
        for seat in range(rules.seats):
            row[engine.TOTAL + seat] += hand[seat - turn]
    return stages, [win_share(row, side) * (side in sides) for side in range(engine.MAX_SEATS)]


def _fitted(standings: Tensor, shares: Tensor, steps: int) -> Stack:
    network = Stack(ANY_STANDING, 64, 32, 1)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    for step in range(steps):
        optimizer.param_groups[0]["lr"] = 4e-3 * (1 - step / steps)
        some = torch.randint(len(shares), (BATCH,))
        logits = network(standings[some])[..., 0].masked_fill(~standings[some].any(2), NEVER)
        functional.cross_entropy(logits, shares[some]).backward()  # type: ignore[no-untyped-call]
        optimizer.step()
        optimizer.zero_grad()
    return network
