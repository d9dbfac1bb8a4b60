"""Duplicate matches between two networks, each playing the card that it likes best."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor

from corazones.players.neural.engine import TOTAL

from .models import card_logits, player_inputs
from .tables import Chooser, Tables

Policy = Callable[[Tensor], Tensor]
SEATINGS = (0b0011, 0b0101, 0b0110, 0b1001, 0b1010, 0b1100)


class Result(NamedTuple):
    margin: float
    """The second network's points per hand minus the first's."""
    error: float
    moons: float
    """The share of hands in which the first network shot the moon."""


def favourites(tables: Tables, first: Policy, second: Policy) -> Chooser:
    """`second` plays the seats marked as older."""

    def choose(step: int) -> Tensor:
        inputs = player_inputs(tables.planes[step])
        outputs = second(inputs).where(tables.older_to_move(step)[:, None], first(inputs))
        return card_logits(outputs, tables.choices[step]).argmax(1)

    return choose


def duplicate(tables: Tables, first: Policy, second: Policy) -> Result:
    """Single hands from totals of 0, each deal in all six seatings."""
    index = torch.arange(tables.size, device=tables.device)
    tables.older[:] = torch.tensor(SEATINGS, device=tables.device)[index % 6]
    tables.hand_index[:] = index // 6
    tables.rows[:, TOTAL : TOTAL + 4] = 0
    tables.deal(copies=6)
    tables.play(favourites(tables, first, second))
    seconds = tables.older[:, None] >> torch.arange(4, device=tables.device) & 1
    margins = (tables.scores * (seconds - 0.5)).view(-1, 24).sum(1) / 6
    moons = (tables.moons & (seconds == 0)).sum() / tables.size
    return Result(float(margins.mean()), float(margins.std() / len(margins) ** 0.5), float(moons))
