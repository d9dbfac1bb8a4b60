"""A round of play, and one pass of learning over it: by imitation, or else by PPO."""

from typing import Any

import torch
from torch import Tensor, nn

from corazones.players.kernel import entry
from corazones.players.kernel.memory import Floats, Ints

from ..learner import FullPrecision
from ..models import NEVER
from .games import Games
from .models import Critic, Player
from .settings import Settings
from .sparse import address

MEASURES = ("entropy", "gap", "value_error", "excess")
"""The gap is a divergence: from the expert while it is imitated, then from the round's start."""


class Learner:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.games = settings, Games(settings.tables)
        self.player, self.critic = Player(), Critic()
        self._places = torch.zeros_like(self.games.who)
        self._log_chances, self._values, self._returns = torch.zeros(3, len(self._places))
        muon: dict[str, Any] = {"weight_decay": settings.weight_decay, "momentum": 0.9}
        self.optimizers: list[torch.optim.Optimizer] = [
            torch.optim.Muon(self._groups(True), adjust_lr_fn="match_rms_adamw", **muon),
            torch.optim.AdamW(self._groups(False), betas=(0.9, 0.99), weight_decay=0, fused=True),
        ]

    def _groups(self, matrices: bool) -> list[dict[str, Any]]:
        return [
            {"params": [it for it in network.parameters() if _is_matrix(it) == matrices]}
            for network in (self.player, self.critic)
        ]

    def round(self, blanks: Tensor, luck: Ints, hands: int) -> dict[str, float]:
        """`hands` is how many the run has played before."""
        settings, games, imitating = self.settings, self.games, hands < self.settings.imitated
        games.play(blanks, luck, self._choose, imitating)
        tensors = games.who, games.rewards, self._values, self._returns
        who, ahead, values, returns = map(address, tensors)
        _find_returns(who, ahead, values, returns, games.decisions, round(1000 * settings.trace))
        rates = settings.rates_after(hands)
        for optimizer in self.optimizers:
            for group, rate in zip(optimizer.param_groups, rates, strict=True):
                group["lr"] = rate
        batch = settings.imitation_batch if imitating else settings.batch
        batches = max(games.decisions // batch, 1)
        measures = sum(
            self._step(decisions.sort().values, imitating, settings.entropy_after(hands))
            for decisions in torch.randperm(games.decisions).tensor_split(batches)
        )
        means = dict(zip(MEASURES, (torch.as_tensor(measures) / batches).tolist(), strict=True))
        return means | {"moons": games.moons / settings.tables}

    @torch.no_grad()
    def _choose(self, decisions: Tensor) -> Tensor:
        logits, summary = self.player(self.games, decisions)
        places: Tensor = (logits.exp().cumsum(1) < 0.9999 * torch.rand(len(logits), 1)).sum(1)
        self._places[decisions] = places
        self._log_chances[decisions] = logits.gather(1, places[:, None])[:, 0]
        self._values[decisions] = self.critic(self.games, decisions, summary)
        return places

    def _step(self, decisions: Tensor, imitating: bool, bonus: float) -> Tensor:
        logits, summary = self.player(self.games, decisions)
        entropy = -(logits.exp() * logits).sum(1).mean()
        if imitating:
            loss = gap = self._gap_to_the_expert(decisions, logits)
        else:
            gain, gap = self._clipped_gain(decisions, logits)
            loss = -gain - bonus * entropy
        errors = self.critic(self.games, decisions, summary) - self._returns[decisions]
        value_error, excess = errors.square().mean(), self.player.excess
        (loss + value_error + excess / 8).backward()
        for network in self.player, self.critic:
            nn.utils.clip_grad_norm_(network.parameters(), 5.0)
        with FullPrecision():
            for optimizer in self.optimizers:
                optimizer.step()
                optimizer.zero_grad()
        return torch.stack([entropy, gap, value_error, excess]).detach()

    def _gap_to_the_expert(self, decisions: Tensor, logits: Tensor) -> Tensor:
        filled, choices = self.games.choices(decisions)
        scores = self.games.taught[choices] / self.settings.temperature
        taught = torch.full(filled.shape, NEVER).masked_scatter(filled, scores).log_softmax(1)
        return (taught.exp() * (taught - logits)).sum(1).mean()

    def _clipped_gain(self, decisions: Tensor, logits: Tensor) -> tuple[Tensor, Tensor]:
        chosen, clip = logits.gather(1, self._places[decisions, None])[:, 0], self.settings.clip
        change = (chosen - self._log_chances[decisions]).clamp(max=2)
        ratio, advantages = change.exp(), self._returns[decisions] - self._values[decisions]
        gain = torch.minimum(ratio * advantages, ratio.clamp(1 - clip, 1 + clip) * advantages)
        return gain.mean(), (ratio - 1 - change).mean()


def _is_matrix(weights: Tensor) -> bool:
    return weights.squeeze().dim() == 2


@entry
def _find_returns(
    who: Ints, ahead: Floats, values: Floats, returns: Floats, number: int, per_mille: int
) -> int:
    """`ahead` starts as each seat's reward, and is drawn towards its values, latest first."""
    for at in range(number - 1, -1, -1):
        returns[at] = ahead[who[at]]
        ahead[who[at]] = values[at] + per_mille / 1000 * (returns[at] - values[at])
    return number
