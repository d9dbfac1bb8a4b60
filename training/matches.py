"""Duplicate matches between two networks, each playing the card that it likes best."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from corazones.players.engine.hand import TOTAL

from .models import card_logits, player_inputs
from .tables import Chooser, Tables

Policy = Callable[[Tensor], Tensor]
# A bit for each seat that the second network takes.
TWO_A_SIDE = (0b0011, 0b0101, 0b0110, 0b1001, 0b1010, 0b1100)
ONE_AGAINST_THREE = (0b1110, 0b1101, 0b1011, 0b0111)


class DuplicateResult(NamedTuple):
    margin: float
    """The second network's points per hand minus the first's."""
    error: float
    moons: float
    """The share of hands in which the first network shot the moon."""


def favourites(tables: Tables, first: Policy, second: Policy) -> Chooser:
    """`second` plays the tables' `rival_seats`, and `first` the others."""

    def choose(step: int) -> Tensor:
        inputs = player_inputs(tables.planes[step])
        outputs = second(inputs).where(tables.rival_to_move(step)[:, None], first(inputs))
        return card_logits(outputs, tables.choices[step]).argmax(1)

    return choose


def duplicate(
    tables: Tables, first: Policy, second: Policy, seatings: Sequence[int] = TWO_A_SIDE
) -> DuplicateResult:
    """Single hands from totals of 0, each deal in every seating."""
    index, copies = torch.arange(tables.size, device=tables.device), len(seatings)
    tables.rival_seats[:] = torch.tensor(seatings, device=tables.device)[index % copies]
    tables.hand_index[:] = index // copies
    tables.rows[:, TOTAL : TOTAL + 4] = 0
    tables.deal(copies)
    tables.play(favourites(tables, first, second))
    seconds = (tables.rival_seats[:, None] >> torch.arange(4, device=tables.device) & 1).float()
    shares = seconds / seconds.sum(1, keepdim=True) - (1 - seconds) / (1 - seconds).sum(1, True)
    margins = (tables.scores * shares).view(-1, 4 * copies).sum(1) / copies
    moons = (tables.moons & (seconds == 0)).sum() / tables.size
    return DuplicateResult(
        float(margins.mean()), float(margins.std() / len(margins) ** 0.5), float(moons)
    )
