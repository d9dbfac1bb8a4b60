"""The player and its critic, in torch."""

import torch
from torch import Tensor, nn

from corazones.players.kernel.vectors import MAX_VALUE
from corazones.players.network.any_table import CARD_PLANES, PLANES
from corazones.players.network.packed import UNIT
from corazones.players.network.weights import Network

from ..export import rounded_layer
from ..models import NEVER, Stack
from .games import HIDDEN_PLANES, Games
from .sparse import add_rows

FIRST, SUMMARY, HEAD, LAST = 192, 128, 128, 64
LEVELS = 127
CEILING = 0.75 * MAX_VALUE / UNIT
"""A value above this is penalised, so that none outgrows the kernel's 16 bits."""


def _rows(planes: int, width: int) -> nn.Parameter:
    return nn.Parameter(torch.randn(52 * planes, width) * 0.03)


class Player(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.state_rows = _rows(PLANES, FIRST)
        self.state_biases = nn.Parameter(torch.full((FIRST,), 0.1))
        self.middle, self.to_head = nn.Linear(FIRST, SUMMARY), nn.Linear(SUMMARY, HEAD)
        self.card_rows = _rows(CARD_PLANES, HEAD)
        self.head = Stack(HEAD, LAST, 1)
        self.excess = torch.zeros(())
        """The penalty for the last batch's values above `CEILING`."""

    def forward(self, games: Games, decisions: Tensor) -> tuple[Tensor, Tensor]:
        """The log of the chance of each decision's choices, by place, and its state's summary."""
        filled, choices = games.choices(decisions)
        biases = self.state_biases.repeat(len(decisions), 1)
        first = add_rows(biases, self.state_rows, games.states[decisions]).relu_()
        summary = self.middle(first).relu_()
        shared = self.to_head(summary).repeat_interleave(filled.sum(1), 0)
        cards = add_rows(shared, self.card_rows, games.facts[choices]).relu_()
        last = self.head.linears[0](cards).relu_()
        scores = self.head.linears[1](last)[:, 0]
        if torch.is_grad_enabled():
            samples = (values[::16] for values in (first, summary, cards, last))
            self.excess = torch.stack([(it - CEILING).relu().sum(1).mean() for it in samples]).sum()
        by_place = torch.full(filled.shape, NEVER).masked_scatter(filled, scores)
        return by_place.log_softmax(1), summary.detach()

    def rounded(self) -> Network:
        hidden, last = self.head.linears
        return (
            rounded_layer(self.state_rows.T, self.state_biases, True, LEVELS),
            rounded_layer(self.middle.weight, self.middle.bias, True, LEVELS),
            rounded_layer(self.to_head.weight, self.to_head.bias, False, LEVELS),
            rounded_layer(self.card_rows.T, torch.zeros(HEAD), False, LEVELS),
            rounded_layer(hidden.weight, hidden.bias, True, LEVELS),
            rounded_layer(last.weight, last.bias, False, LEVELS),
        )


class Critic(nn.Module):
    """It sees every hand, and does not ship."""

    def __init__(self) -> None:
        super().__init__()
        self.hidden_rows = _rows(HIDDEN_PLANES, 128)
        self.from_summary, self.rest = nn.Linear(SUMMARY, 128), Stack(128, 64, 1)

    def forward(self, games: Games, decisions: Tensor, summary: Tensor) -> Tensor:
        """The reward that the seat to move can expect."""
        sums = add_rows(self.from_summary(summary), self.hidden_rows, games.hidden[decisions])
        to_come: Tensor = 4 * self.rest(sums.relu_())[:, 0]
        return games.margins[decisions] + to_come
