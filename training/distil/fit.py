"""The expert learns to play the cards with the lowest prices, and is held near its old self."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from corazones.players.network.inputs import INPUTS
from corazones.players.network.weights import Network

from ..any_table.sparse import add_rows
from ..export import load_stack, rounded_layer
from ..models import card_logits
from .order import ALL_PLANES
from .positions import Positions


@dataclass(frozen=True)
class Settings:
    order: bool = True
    rate: float = 3e-5
    order_rate: float = 1e-3
    temperature: float = 2.0
    hold: float = 0.15
    """The points that one unit of divergence from the old expert must gain."""
    spread: float = 0.7
    """A price whose error is this large counts half."""
    batch: int = 1024


class Pupil(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        first, *rest = load_stack("expert").linears
        self.rows, self.biases = nn.Parameter(first.weight.data.T.contiguous()), first.bias
        self.order_rows = nn.Parameter(torch.zeros(52 * ALL_PLANES - INPUTS, len(first.bias)))
        self.rest = nn.ModuleList(rest)

    def forward(self, positions: Positions, temperature: float = 1) -> Tensor:
        rows, planes = torch.cat([self.rows, self.order_rows]), positions.planes.contiguous()
        values = add_rows(self.biases.repeat(len(planes), 1), rows, planes)
        for layer in self.rest:
            values = layer(values.relu())
        return card_logits(values / temperature, positions.choices)

    def rounded(self) -> Network:
        first = rounded_layer(torch.cat([self.rows, self.order_rows]).T, self.biases, True, 127)
        rest = [rounded_layer(it.weight, it.bias, it is not self.rest[-1], 127) for it in self.rest]
        return first, *rest


def fit(pupil: Pupil, batches: Iterable[Positions], steps: int, settings: Settings) -> None:
    old = deepcopy(pupil)
    own = [it for it in pupil.parameters() if it is not pupil.order_rows]
    rates = settings.rate, settings.order_rate * settings.order
    groups = [{"params": own}, {"params": [pupil.order_rows]}]
    optimizer = torch.optim.Adam(groups, betas=(0.9, 0.999), fused=True)
    for step, batch in enumerate(batches):
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * min((step + 1) / 10, 1 - step / steps)
        with torch.no_grad():
            before = old(batch, settings.temperature)
        logits = pupil(batch, settings.temperature)
        divergence = (before.exp() * (before - logits)).sum(1)
        priced = batch.errors.isfinite()
        chances = logits.masked_fill(~priced, -1e4).softmax(1)
        noise = (before.exp() * batch.errors.where(priced, 0).square()).sum(1)
        cost = (chances * batch.prices).sum(1) / (1 + noise / settings.spread**2)
        (cost + settings.hold * divergence).mean().backward()
        optimizer.step()
        optimizer.zero_grad()


@torch.no_grad()
def prices_paid(pupil: Pupil, positions: Positions) -> Tensor:
    """The price of the pupil's choice in each position, among the cards that have one."""
    paid = []
    for start in range(0, len(positions.planes), 4096):
        some = positions.at(slice(start, start + 4096))
        slots = pupil(some).masked_fill(some.errors.isinf(), -1e5).argmax(1, keepdim=True)
        paid.append(some.prices.gather(1, slots)[:, 0])
    return torch.cat(paid)
