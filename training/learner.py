"""One pass of PPO over the hands just played, which also trains the smaller networks."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.overrides import TorchFunctionMode

from corazones.players.engine.hand import FIRST_PLAY
from corazones.players.network.inputs import INPUTS

from .kernels import CRITIC_PLANES
from .models import Stack, card_logits, half_precision, unpack
from .selfplay import SelfPlay

MEASURES = ("entropy", "drift", "value_error", "understudy_gap", "deal_surprise")


class FullPrecision(TorchFunctionMode):
    """Muon multiplies in 16 bits, which many processors do fifty times slower than in 32."""

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        return (Tensor.clone if func is Tensor.bfloat16 else func)(*args, **kwargs or {})


class Learner:
    def __init__(self, games: SelfPlay) -> None:
        self.games, self.networks, self.settings = games, games.networks, games.settings
        device = games.tables.device
        self._picks = torch.zeros(self.settings.batch, dtype=torch.int64, device=device)
        self._entropy_bonus = torch.zeros((), device=device)
        self._measures = torch.zeros(len(MEASURES), device=device)
        self._graph: torch.cuda.CUDAGraph | None = None
        self.optimizers = self._new_optimizers()

    def _new_optimizers(self) -> list[torch.optim.Optimizer]:
        networks = self.networks
        stacks: list[Stack] = [networks.expert, networks.critic]
        stacks += [networks.understudy, networks.guesser.stack]
        hidden = [layer.weight for stack in stacks for layer in stack.linears[:-1]]
        rest = [p for p in networks.parameters() if not any(p is weight for weight in hidden)]
        decay, critics = self.settings.weight_decay, {*networks.critic.parameters()}

        def groups(weights: Sequence[Tensor]) -> list[dict[str, Any]]:
            return [
                {"params": [weight for weight in weights if weight not in critics]},
                {"params": [weight for weight in weights if weight in critics]},
            ]

        return [
            torch.optim.Muon(groups(hidden), weight_decay=decay, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(groups(rest), betas=(0.9, 0.99), weight_decay=0, fused=True),
        ]

    def learn(self, decisions: Tensor, progress: float) -> dict[str, float]:
        rates = self.settings.rates_at(progress)
        for optimizer, share in zip(self.optimizers, (1, 0.5), strict=True):
            for group, rate in zip(optimizer.param_groups, rates, strict=True):
                group["lr"] = share * rate
        self._entropy_bonus.fill_(self.settings.entropy_at(progress))
        self._measures.zero_()
        batches = max(len(decisions) // len(self._picks), 1)
        order = torch.randperm(max(len(decisions), len(self._picks)), device=decisions.device)
        for picks in order[: batches * len(self._picks)].view(batches, -1):
            self._picks[:] = decisions[picks % len(decisions)]
            self._find_gradients()
            with nullcontext() if picks.is_cuda else FullPrecision():
                for optimizer in self.optimizers:
                    optimizer.step()
        return dict(zip(MEASURES, (self._measures / batches).tolist(), strict=True))

    def _find_gradients(self) -> None:
        if not self._picks.is_cuda:
            self._backward()
            return
        if self._graph is None:
            self._graph = self._record()
        self._graph.replay()

    def _record(self) -> torch.cuda.CUDAGraph:
        """Launching hundreds of kernels one by one would take longer than running them."""
        stream = torch.cuda.Stream()  # type: ignore[no-untyped-call]
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            self._backward()
        torch.cuda.synchronize()
        self._measures.zero_()
        self.networks.zero_grad()
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph, stream=stream):
            self._backward()
        return graph

    def _backward(self) -> None:
        self.networks.zero_grad()
        with half_precision(self._picks.device):
            loss = self._loss()
        if self.settings.goal == "self-play":
            loss = loss + self._win_chance_loss()
        loss.backward()  # type: ignore[no-untyped-call]
        for network in (self.networks.expert, self.networks.critic, self.networks.guesser):
            nn.utils.clip_grad_norm_(network.parameters(), 5.0)

    def _picked(self, tensor: Tensor) -> Tensor:
        return tensor.flatten(0, 1).index_select(0, self._picks)

    def _loss(self) -> Tensor:
        games, networks, clip = self.games, self.networks, self.settings.clip
        planes, choices = self._picked(games.tables.planes), self._picked(games.tables.choices)
        everything = unpack(planes[:, :CRITIC_PLANES])
        inputs = everything[:, :INPUTS]
        logits = card_logits(networks.expert(inputs), choices)
        chosen = logits.gather(1, self._picked(games.slots)[:, None])[:, 0]
        own, advantages = self._picked(games.own_moves), self._picked(games.advantages)
        change = ((chosen - self._picked(games.log_chances)) * own).clamp(max=2)
        ratio = change.exp()
        gain = torch.minimum(ratio * advantages, ratio.clamp(1 - clip, 1 + clip) * advantages)
        entropy = -(logits.exp() * logits).sum(1)
        value_error = functional.mse_loss(networks.values(everything), self._picked(games.returns))
        loss = value_error / 8 - ((gain + self._entropy_bonus * entropy) * own).mean()
        measures = [entropy.mean(), (ratio - 1 - change).mean(), value_error]
        if self.settings.goal == "self-play":
            gap = self._distillation_loss(inputs, choices, logits.detach())
            deal, passes = self._guesser_surprise(inputs, planes)
            loss = loss + gap + (deal + passes / 4) / 8
            measures += [gap, deal]
        self._measures[: len(measures)] += torch.stack(measures).detach()
        return loss

    def _distillation_loss(self, inputs: Tensor, choices: Tensor, logits: Tensor) -> Tensor:
        half = slice(len(inputs) // 2)
        copy = card_logits(self.networks.understudy(inputs[half]), choices[half])
        return (logits[half].exp() * (logits[half] - copy)).sum(1).mean()

    def _guesser_surprise(self, inputs: Tensor, planes: Tensor) -> tuple[Tensor, Tensor]:
        some = slice(len(inputs) // 8)
        playing = self._picks[some] >= FIRST_PLAY * self.settings.tables
        deal, passes = self.networks.guesser.surprise(inputs[some], planes[some])
        return (deal * playing).mean(), (passes * playing).mean()

    def _win_chance_loss(self) -> Tensor:
        """The chances before a hand should be, on average, those after it."""
        tables = self._picks[: len(self._picks) // 16] % self.settings.tables
        logits = self.networks.chances(self.games.tables.standings[0, tables])[..., 0]
        return functional.cross_entropy(logits, self.games.win_targets[tables])
