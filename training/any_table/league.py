"""A network that imitates `intermediate`, which is itself too slow to sit at training tables.

Self-play alone never meets a rival who plays by rules of thumb.
"""

import random
from copy import deepcopy

import torch
from torch import Tensor

from corazones import Game, computer
from corazones.players.engine.hand import MAX_SEATS, SEATS
from corazones.players.engine.rows import dealt_row
from corazones.rules.game import seeded_hand
from harness.house_rules import OTHER_TABLES

from .games import Games
from .models import Player

TABLES = OTHER_TABLES["five"], OTHER_TABLES["six"], OTHER_TABLES["six"]
SHARE = 0.75
"""Of the tables of five or six. At each of these, a seat is a rival's by the toss of a coin."""
EPOCHS, BATCH = 3, 1024


def imitation(start: Player, hands: int, seed: int) -> Player:
    """A copy of `start`, taught by so many hands among `intermediate` players."""
    rng, games, teacher = random.Random(seed), Games(hands), computer("intermediate", seed=seed)
    for number in range(1, hands + 1):
        hand = seeded_hand(rules := rng.choice(TABLES), seed, number)
        game = Game.set_up(hand, seed=seed)
        cards: list[int] = []
        while game.turn is not None and not game.scores:
            cards += (move := teacher.choose(game.view(game.turn)))
            game = game.apply(move)
        games.add(dealt_row(hand.deal, rules, hand.pass_offset, None, rules.no_scores), cards)
    pupil = deepcopy(start)
    optimizer = torch.optim.AdamW(pupil.parameters(), fused=True)
    orders = [torch.randperm(games.decisions) for _ in range(EPOCHS)]
    batches = [it for order in orders for it in torch.split(order, BATCH)]
    for step, decisions in enumerate(batches):
        optimizer.param_groups[0]["lr"] = 3e-3 * min((step + 1) / 20, 1 - step / len(batches))
        (filled, choices), (logits, _) = games.choices(decisions), pupil(games, decisions)
        wrong = torch.ones_like(filled).masked_scatter(filled, games.taught[choices] == 0)
        loss = -logits.masked_fill(wrong, -torch.inf).logsumexp(1).mean() + pupil.excess / 8
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
    return pupil


def rival_seats(blanks: Tensor) -> Tensor:
    """For each table, a bit for each seat that the imitation takes."""
    mixed = (blanks[:, SEATS] >= TABLES[0].seats) & (torch.rand(len(blanks)) < SHARE)
    return torch.randint(1 << MAX_SEATS, (len(blanks),)) * mixed
