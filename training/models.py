"""The networks, in torch. All but the critic ship."""

from functools import cache
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from corazones.players.engine.objective import STANDING
from corazones.players.network.inputs import FACTS, INPUTS, OUTPUTS, PLANES

from .kernels import CRITIC_PLANES, MAY_HOLD, RIVAL_HANDS, RIVAL_PASSES

MEMORY = 64
NEVER = -1e4


class Stack(nn.Module):
    """Dense layers with a ReLU between them."""

    def __init__(self, *widths: int) -> None:
        super().__init__()
        self.linears = [nn.Linear(a, b) for a, b in pairwise(widths)]
        self.layers = nn.ModuleList(self.linears)
        for layer in self.linears:
            last = layer is self.linears[-1]
            nn.init.normal_(
                layer.weight, std=(0.01 if last else 2.0) ** 0.5 / layer.in_features**0.5
            )
            nn.init.zeros_(layer.bias)

    def forward(self, values: Tensor) -> Tensor:
        for layer in self.linears[:-1]:
            values = layer(values).relu_()
        result: Tensor = self.linears[-1](values)
        return result


class Guesser(nn.Module):
    """Deals the unseen cards one by one, from the lowest club up, as the play so far suggests.

    Its outputs are a logit for each card and rival, a logit for each card having been passed, and
    the start of a memory to which every card dealt is added, so that the guesses hang together.
    """

    def __init__(self) -> None:
        super().__init__()
        self.stack = Stack(INPUTS, 320, 256, 156 + 52 + MEMORY)
        self.remember = nn.Parameter(torch.randn(52, 3, MEMORY) * 0.1)
        self.recall = nn.Parameter(torch.randn(52, 3, MEMORY) * 0.01)

    def surprise(self, inputs: Tensor, planes: Tensor) -> tuple[Tensor, Tensor]:
        """Minus the log of the chance given to the true deal, and the same for the passes."""
        logits, passed, start = self.stack(inputs).float().split([156, 52, MEMORY], 1)
        held = unpack(planes[:, RIVAL_HANDS : RIVAL_HANDS + 3]).view(-1, 3, 52).float()
        allowed = unpack(planes[:, MAY_HOLD : MAY_HOLD + 3]).view(-1, 3, 52) > 0
        later = torch.ones(52, 52, device=inputs.device).tril()
        notes = torch.einsum("brc,crm->cbm", held, self.remember)
        earlier = ((1 - later.T) @ notes.flatten(1)).view_as(notes)
        recalled = torch.einsum("cbm,crm->brc", (earlier + start).relu(), self.recall).float()
        with torch.autocast(inputs.device.type, enabled=False):
            alone = logits.view(-1, 3, 52).masked_fill(~allowed, NEVER).log_softmax(1)
            # A rival's room is shared among the cards to come, each by its chance of being there.
            room, demand = held @ later, (alone.exp() * allowed) @ later
            logits = alone + recalled + (room + 1e-9).log() - (demand + 1e-6).log()
            logits = logits.masked_fill(~allowed | (room == 0), NEVER)
            deal = -(logits.log_softmax(1) * held).sum((1, 2))
            passes = unpack(planes[:, RIVAL_PASSES : RIVAL_PASSES + 1]).float()
            misses = functional.binary_cross_entropy_with_logits(passed, passes, reduction="none")
        return deal, misses.sum(1)


class Networks(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.expert = new_expert()
        self.critic = Stack(CRITIC_PLANES * 52, 768, 768, 512, 8)
        # The rollout policy, a small copy of the expert. Saved runs store it under this name.
        self.understudy = Stack(INPUTS, 256, 192, 192, OUTPUTS)
        self.guesser = Guesser()
        self.chances = Stack(STANDING, 64, 32, 1)

    def values(self, inputs: Tensor) -> Tensor:
        """What the hand is worth to each seat, counted on from the one to move."""
        # Eight outputs suit a graphics card better than four.
        values: Tensor = self.critic(inputs)[:, :4].float() * 8
        return values

    def win_chances(self, standings: Tensor) -> Tensor:
        chances: Tensor = self.chances(standings).squeeze(-1).softmax(-1)
        return chances


def new_expert() -> Stack:
    return Stack(INPUTS, 512, 512, 512, 512, OUTPUTS)


@cache
def _nibble_tables(device: torch.device) -> tuple[Tensor, Tensor]:
    bits = torch.arange(16)[:, None] >> torch.arange(4) & 1
    spread = bits.to(torch.bfloat16).view(torch.int64).squeeze(1)
    return torch.arange(0, 52, 4, device=device), spread.to(device)


def unpack(planes: Tensor) -> Tensor:
    """Planes of 52 bits as rows of 0 and 1, four at a time."""
    shifts, spread = _nibble_tables(planes.device)
    inputs = spread.take((planes[..., None] >> shifts).bitwise_and_(15))
    inputs = inputs.flatten(-2).view(torch.bfloat16)
    return inputs if planes.is_cuda else inputs.float()


def player_inputs(planes: Tensor) -> Tensor:
    return unpack(planes[:, :PLANES])


def card_logits(outputs: Tensor, choices: Tensor) -> Tensor:
    """The log of the chance of each of 13 slots, of which the legal cards fill the first."""
    facts = choices.view(torch.uint8).view(-1, 13, 8)[..., :FACTS].long()
    scores = outputs.float().gather(1, facts.flatten(1)).view(-1, 13, FACTS).sum(2)
    return scores.masked_fill(choices == 0, NEVER).log_softmax(1)


def half_precision(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, device.type == "cuda", cache_enabled=False)


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")
