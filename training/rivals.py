"""Teaches one network to imitate each kind of rival, for the search to read rivals with.

python -m training.rivals FOLDER [--hands N] [--epochs N] [--seed N]

It needs no graphics card. The hands are kept in the folder, so a second run plays none again.
"""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
import typer
from torch import Tensor

from corazones.players.engine.hand import COLUMNS, FIRST_PLAY, PASSED, STEP, legal
from corazones.players.kernel.compiler import compiled
from corazones.players.network.inputs import INPUTS, OUTPUTS, PLANES, write_inputs
from corazones.players.network.kinds import KINDS
from corazones.players.network.model import ROLLOUT_POLICY
from corazones.players.network.weights import write_networks

from .export import load_stack, rounded
from .kernels import write_choices
from .kinds import SCRIPTED, Examples, examples
from .models import Stack, card_logits, unpack

HANDS_A_FILE, BATCH, LAST_WIDTH = 1000, 512, 128
SHARP, LOOSE = 1.5, 4.0
"""The softmax temperatures for the expert's logits: for the expert kind, and the casual one."""


@dataclass(frozen=True)
class Dataset:
    planes: Tensor
    choices: Tensor
    targets: Tensor
    """Each kind's chance of each legal card; all 0 where a kind has nothing to teach."""


@dataclass(frozen=True)
class Imitation:
    hands: int = 10_000
    epochs: int = 4
    seed: int = 1


def _describe_all(rows: Any, planes: Any, choices: Any) -> None:
    for at in range(len(rows)):
        write_inputs(rows[at], planes[at])
        write_choices(rows[at], legal(rows[at]), choices[at])


def _described(rows: Examples) -> tuple[Tensor, Tensor]:
    planes, choices = np.zeros((len(rows), PLANES), np.int64), np.zeros((len(rows), 13), np.int64)
    compiled(_describe_all)(np.ascontiguousarray(rows[:, :COLUMNS]), planes, choices)
    return torch.from_numpy(planes), torch.from_numpy(choices)


@torch.no_grad()
def dataset(rows: Examples, rng: np.random.Generator) -> Dataset:
    planes, choices = _described(rows)
    teacher, cards = load_stack("expert"), ((choices & 255) - 1).clamp(min=0)
    logits = card_logits(
        torch.cat([teacher(unpack(it)) for it in torch.split(planes, 4096)]), choices
    )
    targets = {"expert": (logits / SHARP).softmax(1)}
    for kind, moves in zip(SCRIPTED, torch.from_numpy(rows[:, COLUMNS:]).T, strict=True):
        targets[kind] = _shares((moves[:, None] >> cards & 1) * (choices != 0))
    rule_of_thumb = 0.2 * targets["club"] + 0.1 * targets["novice"] + 0.05 * _shares(choices != 0)
    targets["casual"] = _shares(0.65 * (logits / LOOSE).softmax(1) + rule_of_thumb)
    # The search seldom knows what one rival passed to another, so half the passes are hidden.
    hidden = (rng.random((len(rows), 4)) < 0.5) & (rows[:, [STEP]] >= FIRST_PLAY)
    rows = rows.copy()
    rows[:, PASSED : PASSED + 4] *= ~hidden
    return Dataset(_described(rows)[0], choices, torch.stack([targets[it] for it in KINDS], 1))


def _shares(amounts: Tensor) -> Tensor:
    return amounts / amounts.sum(1, keepdim=True).float().clamp(min=1e-9)


def new_network() -> Stack:
    """The rollout policy, with its most useful last units, and its outputs once for each kind."""
    first, second, third, last = load_stack(ROLLOUT_POLICY).linears
    network = Stack(INPUTS, first.out_features, second.out_features, LAST_WIDTH, 1)
    kept = (third.weight.norm(dim=1) * last.weight.norm(dim=0)).topk(LAST_WIDTH).indices
    weights = first.weight, second.weight, third.weight[kept], last.weight[:, kept] / 2
    biases = first.bias, second.bias, third.bias[kept], last.bias / 2
    for layer, weight, bias in zip(network.linears, weights, biases, strict=True):
        copies = len(KINDS) if layer is network.linears[-1] else 1
        layer.weight.data = weight.detach().repeat(copies, 1)
        layer.bias.data = bias.detach().repeat(copies)
    return network


def gaps(network: Stack, data: Dataset, picks: Tensor) -> Tensor:
    """For each kind, the mean divergence of the network from its teacher."""
    outputs = network(unpack(data.planes[picks])).view(-1, OUTPUTS)
    choices, targets = data.choices[picks].repeat_interleave(len(KINDS), 0), data.targets[picks]
    logs = card_logits(outputs, choices).view_as(targets)
    return (targets.xlogy(targets) - targets * logs).sum((0, 2)) / targets.sum((0, 2)).clamp(min=1)


def train(folder: Path, settings: Imitation) -> Tensor:
    """Writes FOLDER/rivals.zip. Returns the gaps on the last hands, which are not learnt from."""
    torch.manual_seed(settings.seed)
    folder.mkdir(parents=True, exist_ok=True)
    rows = np.concatenate([_played(folder, settings, at) for at in _starts(settings)])
    data, network = dataset(rows, np.random.default_rng(settings.seed)), new_network()
    learnt = len(rows) * 39 // 40
    orders = [torch.randperm(learnt) for _ in range(settings.epochs)]
    batches = [picks for order in orders for picks in torch.split(order, BATCH)]
    optimizer = torch.optim.AdamW(network.parameters(), 2e-3, weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.01, len(batches))
    for picks in batches:
        optimizer.zero_grad()
        gaps(network, data, picks).sum().backward()  # type: ignore[no-untyped-call]
        optimizer.step()
        schedule.step()
    flags = " ".join(f"--{name} {value}" for name, value in asdict(settings).items())
    record = {**asdict(settings), "command": f"python -m training.rivals FOLDER {flags}"}
    write_networks(folder / "rivals.zip", {"rivals": rounded(network)}, record | {"kinds": KINDS})
    return gaps(network, data, torch.arange(learnt, len(rows))).detach()


def _starts(settings: Imitation) -> range:
    return range(0, settings.hands, HANDS_A_FILE)


def _played(folder: Path, settings: Imitation, start: int) -> Examples:
    seed = 1000 * settings.seed + start // HANDS_A_FILE
    hands = min(HANDS_A_FILE, settings.hands - start)
    path = folder / f"{hands}-hands-{seed}.npy"
    if not path.exists():
        np.save(path, examples(hands, seed))
    rows: Examples = np.load(path)
    return rows


def main(
    folder: Path,
    hands: int = typer.Option(Imitation.hands, min=1),
    epochs: int = typer.Option(Imitation.epochs, min=1),
    seed: int = typer.Option(Imitation.seed, min=0),
) -> None:
    """Train the network that imitates each kind of rival, and write FOLDER/rivals.zip."""
    left = train(folder, Imitation(hands, epochs, seed)).tolist()
    print(*(f"{kind} {gap:.3f}" for kind, gap in zip(KINDS, left, strict=True)), sep=", ")


if __name__ == "__main__":
    typer.run(main)
