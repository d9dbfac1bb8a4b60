"""Labels as tensors."""

from collections.abc import Iterable
from typing import NamedTuple

import torch
from torch import Tensor

from corazones.players.engine.bits import members
from corazones.players.engine.hand import legal, move
from corazones.players.engine.rows import opening_row, seen_row
from corazones.players.network.inputs import card_facts

from ..labels import Label
from .order import ALL_PLANES, ORDER_SIZE, move_in_order, write_all_inputs


class Positions(NamedTuple):
    planes: Tensor
    choices: Tensor
    """The facts of each legal card, and then 0."""
    prices: Tensor
    errors: Tensor
    """Infinite for a card with no price."""

    def at(self, some: Tensor | slice) -> "Positions":
        return Positions(*(it[some] for it in self))


def positions(labels: Iterable[Label]) -> Positions:
    """A pass gives a position for each pick, with no prices: it only holds the network still."""
    found = []
    for view, prices in labels:
        order, replayed, row = [0] * ORDER_SIZE, opening_row(view), seen_row(view)
        for _, card in view.plays:
            move_in_order(replayed, order, card)
        priced = {} if view.phase == "pass" else {it.cards[0]: it for it in prices}
        for pick in prices[0].cards:
            planes, cards = [0] * ALL_PLANES, [*members(legal(row))]
            write_all_inputs(row, order, planes)
            slots = [priced.get(card) for card in cards] + [None] * (13 - len(cards))
            facts = [card_facts(row, legal(row), card) for card in cards] + [0] * (13 - len(cards))
            losses = [it.loss if it else 0.0 for it in slots]
            found.append((planes, facts, losses, [it.error if it else torch.inf for it in slots]))
            move(row, pick)
    return Positions(*map(torch.tensor, zip(*found, strict=True)))
