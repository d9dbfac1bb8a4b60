"""Many tables that play one hand each, in step."""

from collections.abc import Callable

import torch
from torch import Tensor

from corazones.players.engine import hand as engine
from corazones.players.engine.bits import HEART_CARDS, POINT_CARDS, QUEEN
from corazones.players.engine.hand import (
    COLUMNS,
    HELD,
    LAST_TRICK,
    LEADER,
    OFFSET,
    RULES,
    TAKEN,
    TARGET,
    TOTAL,
    TURN,
)
from corazones.players.engine.objective import STANDING

from .kernels import ALL_PLANES, Launcher, settle_table, step_table
from .models import half_precision

Chooser = Callable[[int], Tensor]
"""Takes a step of the hand, and returns the slot of the card chosen at each table."""


class Tables:
    def __init__(self, size: int, device: torch.device) -> None:
        def zeros(*shape: int, dtype: torch.dtype = torch.int64) -> Tensor:
            return torch.zeros(shape, dtype=dtype, device=device)

        self.size, self.device = size, device
        self.rows = zeros(size, COLUMNS)
        self.rows[:, TARGET] = 100
        self.hand_index = zeros(size)
        # A bit for each seat that is played by another network than the one in training.
        self.rival_seats = zeros(size)
        self.planes = zeros(LAST_TRICK, size, ALL_PLANES)
        # The facts of each legal card; all 0 where there is nothing to decide.
        self.choices = zeros(LAST_TRICK, size, 13)
        self.turns = zeros(LAST_TRICK, size)
        self.scores = zeros(size, 4, dtype=torch.float32)
        self.urgency = zeros(size, dtype=torch.float32)
        self.standings = zeros(2, size, 4, STANDING, dtype=torch.float32)
        self.shares = zeros(size, 4, dtype=torch.float32)
        self._cards = zeros(size)
        self._step = Launcher(
            step_table, self.rows, self.rival_seats, self._cards, self.planes, self.choices
        )
        self._settle = Launcher(
            settle_table, self.rows, self.scores, self.urgency, self.standings, self.shares
        )

    def draw(self, limit: int, *shape: int) -> Tensor:
        return torch.randint(limit, (self.size, *shape), device=self.device)

    def deal(self, copies: int = 1) -> None:
        """Deal the next hand. Each run of `copies` neighbouring tables gets the same cards."""
        order = torch.rand(self.size // copies, 52, device=self.device).argsort(1)
        hands = (1 << order).view(-1, 4, 13).sum(2)
        self.rows[:, HELD : HELD + 4] = hands.repeat_interleave(copies, 0)
        rules = self.rows[:, RULES]
        offsets = torch.tensor([1, 3, 2, 0], device=self.device)[self.hand_index % 4]
        self.rows[:, OFFSET] = offsets * (rules & engine.NO_PASSING == 0)
        drawn = self.draw(4)[::copies].repeat_interleave(copies)
        self.rows[:, LEADER] = drawn.where(rules & engine.RANDOM_LEAD != 0, engine.NOBODY)

    @torch.no_grad()
    def play(self, choose: Chooser) -> None:
        """Play the hand at every table, and add its scores to the totals."""
        for step in range(LAST_TRICK):
            self._step(step)
            self.turns[step] = self.rows[:, TURN]
            with half_precision(self.device):
                slots = choose(step)
            self._cards[:] = (self.choices[step].gather(1, slots[:, None])[:, 0] & 255) - 1
        self._step(LAST_TRICK)
        self._settle()
        self.hand_index += 1

    def look_blind(self, other: "Tables", step: int) -> Tensor:
        """The planes of the other tables' positions, as if every total were 0."""
        self.rows[:] = other.rows
        self.rows[:, TOTAL : TOTAL + 4] = 0
        self._step(step)
        return self.planes[step]

    def rival_to_move(self, step: int) -> Tensor:
        return self.rival_seats >> self.turns[step] & 1 == 1

    @property
    def over(self) -> Tensor:
        return self.shares[:, 0] >= 0

    @property
    def moons(self) -> Tensor:
        """Whether each seat shot the moon in the hand just played."""
        return self.rows[:, TAKEN : TAKEN + 4] & POINT_CARDS == POINT_CARDS

    @property
    def points_taken(self) -> Tensor:
        """The penalty points of each seat in the hand just played, before any moon is scored."""
        taken = self.rows[:, TAKEN : TAKEN + 4]
        hearts = (taken & HEART_CARDS)[..., None] >> torch.arange(52, device=self.device) & 1
        return hearts.sum(2) + 13 * (taken & QUEEN != 0)

    def start_games(self, where: Tensor, variety: float) -> None:
        """New games at some tables; a share of them, `variety`, with other rules and targets."""
        varied = self.draw(1000) < 1000 * variety
        options = ((self.draw(10, 8) < 3) << torch.arange(8, device=self.device)).sum(1)
        targets = (1 + self.draw(150)).where(varied & (self.draw(2) == 0), 100)
        # Long games are too rare to wait for, so a few begin with the totals far apart.
        spread = self.draw(120, 4) * (varied & (self.draw(8) == 0))[:, None]
        fresh = self.rows.clone()
        fresh[:, RULES] = options * varied
        fresh[:, TARGET] = targets + spread.amax(1)
        fresh[:, TOTAL : TOTAL + 4] = spread
        self.rows[:] = fresh.where(where[:, None], self.rows)
        self.hand_index[:] = self.draw(4).where(where, self.hand_index)
