"""Plays a hand at every table, and works out what each decision was worth."""

import torch
from torch import Tensor

from corazones.players.engine.hand import LAST_TRICK
from corazones.players.engine.objective import POINT_WORTH, WIN_WORTH
from corazones.players.network.inputs import INPUTS

from .kernels import CRITIC_PLANES
from .models import Networks, Stack, card_logits, unpack
from .settings import Settings
from .tables import Tables


class SelfPlay:
    """Its tensors have a row for each step and table, and are filled again by each `play`."""

    def __init__(self, networks: Networks, settings: Settings, device: torch.device) -> None:
        self.networks, self.settings = networks, settings
        self.tables = tables = Tables(settings.tables, device)
        shape = LAST_TRICK, settings.tables
        self.slots = torch.zeros(shape, dtype=torch.int64, device=device)
        self.log_chances = torch.zeros(shape, device=device)
        self.advantages = torch.zeros(shape, device=device)
        self.own_moves = torch.zeros(shape, device=device)
        self.values = torch.zeros(*shape, 4, device=device)
        self.returns = torch.zeros(*shape, 4, device=device)
        self.win_targets = torch.zeros(settings.tables, 4, device=device)
        self._seats = torch.arange(4, device=device)
        self._frozen_rival = settings.goal != "self-play"
        single = 1 if self._frozen_rival else settings.single_hands
        self._single = tables.draw(1000) < 1000 * single
        self._variety = 0 if self._frozen_rival else settings.variety
        tables.start_games(torch.ones_like(self._single), self._variety)

    @torch.no_grad()
    def play(self, rival: Stack | None, stakes: float) -> Tensor:
        """Returns the rows at which there was something to decide."""
        tables = self.tables
        mixed = self._seat_rival() if rival else 0
        tables.deal()
        tables.play(lambda step: self._choose(step, rival, mixed))
        decisions = tables.choices[:, :, 0] != 0
        self._compute_returns(self._rewards(stakes), decisions)
        tables.start_games(tables.over | self._single, self._variety)
        return decisions.flatten().nonzero()[:, 0]

    def _seat_rival(self) -> int:
        """Give the rival some seats at the first tables, and return how many tables those are."""
        tables = self.tables
        if self._frozen_rival:
            seatings = torch.tensor(self.settings.seatings, device=tables.device)
            tables.rival_seats[:] = seatings[tables.draw(len(seatings))]
            return tables.size
        mixed = int(tables.size * self.settings.mixed_tables)
        tables.rival_seats[:mixed] = 1 + tables.draw(14)[:mixed]
        return mixed

    def _choose(self, step: int, rival: Stack | None, mixed: int) -> Tensor:
        tables = self.tables
        inputs = unpack(tables.planes[step, :, :CRITIC_PLANES])
        self.values[step] = self.networks.values(inputs)
        outputs, rival_seats = self.networks.expert(inputs[:, :INPUTS]), tables.rival_to_move(step)
        if rival:
            theirs = rival(inputs[:mixed, :INPUTS])
            outputs[:mixed] = theirs.where(rival_seats[:mixed, None], outputs[:mixed])
        logits = card_logits(outputs, tables.choices[step])
        noise = -torch.empty_like(logits).exponential_().clamp_(min=1e-12).log_()
        if self._frozen_rival:
            noise *= ~rival_seats[:, None]
        self.slots[step] = slots = (logits + noise).argmax(1)
        self.log_chances[step] = logits.gather(1, slots[:, None])[:, 0]
        self.own_moves[step] = ~rival_seats
        return slots

    def _rewards(self, stakes: float) -> Tensor:
        tables = self.tables
        if self.settings.goal == "moon":
            # Moons are too rare to learn from alone, so a near miss earns a little.
            return 13.0 * (tables.moons + (tables.points_taken / 26) ** 4)
        before, after = self.networks.win_chances(tables.standings)
        self.win_targets[:] = tables.shares.where(tables.over[:, None], after)
        # Plain points would undervalue the moon, and stopping one.
        margins = tables.scores.mean(1, keepdim=True) - tables.scores
        late = POINT_WORTH * margins + WIN_WORTH * (self.win_targets - before)
        return margins.lerp(late, stakes * tables.urgency[:, None])

    def _compute_returns(self, rewards: Tensor, decisions: Tensor) -> None:
        turns = self.tables.turns[..., None]
        by_seat = self.values.gather(2, (self._seats - turns) & 3)
        pull = decisions[..., None] * (1 - self.settings.trace)
        returns = torch.empty_like(by_seat)
        for step in reversed(range(LAST_TRICK)):
            returns[step] = rewards
            rewards = rewards.lerp(by_seat[step], pull[step])
        self.returns[:] = returns.gather(2, (self._seats + turns) & 3)
        self.advantages[:] = self.returns[..., 0] - self.values[..., 0]
