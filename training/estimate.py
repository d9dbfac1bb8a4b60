"""Fits the device's estimate to the search's evaluations.

python -m training.searched runs/rough.jsonl --positions 36000 --effort 0.06 --share 0.35
python -m training.searched runs/exact.jsonl --positions 1500 --effort 3 --seed 400000
python -m training.estimate runs/rough.jsonl runs/exact.jsonl

Many rough searches teach more than a few exact ones. The exact ones only set the threshold.
"""

import json
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numba
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as surprise
from torch.nn.functional import smooth_l1_loss

from corazones.coach import estimate
from corazones.coach.estimate import OUTPUTS, POINT_UNIT, inputs
from corazones.coach.estimate.lookahead import try_cards
from corazones.players.engine.bits import count
from corazones.players.engine.compiler import Compiler

from .searched import Searched, read

_try_cards = Compiler(numba.njit, count)(try_cards)


@dataclass(frozen=True)
class Settings:
    widths: tuple[int, ...] = (64, 32)
    epochs: int = 10
    batch: int = 512
    rate: float = 6e-3
    decay: float = 0.2
    dropout: float = 0.1
    blunder: float = 3.0
    sound: float = 0.75
    false_alarms: float = 0.026
    """The share of sound cards that may be marked."""
    seed: int = 0


def compiled_try_cards(*arguments: list[int] | int) -> None:
    """Many times faster than plain Python, with the same sums."""
    arrays = [np.array(one) if isinstance(one, list) else one for one in arguments]
    _try_cards(*arrays)
    for one, array in zip(arguments, arrays, strict=True):
        if isinstance(one, list):
            one[:] = np.asarray(array).tolist()


def examples(one: Searched) -> list[tuple[list[float], list[float]]]:
    """Each move's inputs, and then its cost and what the other outputs should be."""
    analysis = one.analysis
    advised = estimate.advised_move(analysis.view)
    rows = inputs(analysis.view, advised, [it.cards for it in analysis.evals], compiled_try_cards)
    found, unit = [], POINT_UNIT * analysis.scale
    for move in analysis.evals:
        chances = move.win, move.queen, move.moon_for, move.moon_against, move.game_ends
        targets = [analysis.cost(move) / analysis.scale, move.gap / unit, move.points / unit]
        found.append((rows[move.cards], [*targets, *chances]))
    return found


def loss(outputs: Tensor, targets: Tensor, settings: Settings) -> Tensor:
    # Between a sound card and a blunder, the target rises from 0 to 1.
    gaps = POINT_UNIT * targets[:, 1]
    marked = ((gaps - settings.sound) / (settings.blunder - settings.sound)).clamp(0, 1)
    return (
        2 * surprise(outputs[:, 0], marked)
        + 2 * smooth_l1_loss(outputs[:, 1], targets[:, 1], beta=0.6)
        + 0.5 * smooth_l1_loss(outputs[:, 2], targets[:, 2], beta=0.3)
        + 2 * surprise(outputs[:, 3:], targets[:, 3:])
    )


def fit(rows: Tensor, targets: Tensor, settings: Settings) -> nn.Sequential:
    model, width = nn.Sequential(), rows.shape[1]
    for wider in settings.widths:
        model.extend([nn.Linear(width, wider), nn.ReLU(), nn.Dropout(settings.dropout)])
        width = wider
    model.append(nn.Linear(width, len(OUTPUTS)))
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=settings.decay)
    steps = settings.epochs * -(-len(rows) // settings.batch)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, settings.rate, total_steps=steps)
    for _ in range(settings.epochs):
        for batch in torch.split(torch.randperm(len(rows)), settings.batch):
            optimiser.zero_grad()
            torch.autograd.backward(loss(model(rows[batch]), targets[batch], settings))
            optimiser.step()
            schedule.step()
    return model.eval()


def set_threshold(model: nn.Sequential, rows: Tensor, costs: Tensor, settings: Settings) -> None:
    """Moves the first output's bias, so that over 0 means a mistake."""
    with torch.no_grad():
        # The advised move is never marked, and the first input says which it is.
        logits = model(rows)[:, 0].where(rows[:, 0] == 0, -100)
        threshold = logits[costs < settings.sound].quantile(1 - settings.false_alarms)
        layers(model)[-1].bias[0] -= threshold
    found = (logits[costs >= settings.blunder] > threshold).float()
    print(f"Of {len(found)} blunders held out, {found.mean():.1%} are marked.")


def layers(model: nn.Sequential) -> list[nn.Linear]:
    return [layer for layer in model if isinstance(layer, nn.Linear)]


def save(model: nn.Sequential) -> None:
    tables = [torch.cat([one.bias[:, None], one.weight], 1).tolist() for one in layers(model)]
    rounded = [[[round(number, 3) for number in row] for row in table] for table in tables]
    path = Path(estimate.__file__).with_name("weights.json")
    path.write_text(json.dumps(rounded, separators=(",", ":")) + "\n", encoding="utf-8")


def tensors(positions: Iterable[Searched]) -> tuple[Tensor, Tensor]:
    rows, targets = zip(*(row for one in positions for row in examples(one)), strict=True)
    return torch.tensor(rows, dtype=torch.float32), torch.tensor(targets, dtype=torch.float32)


def main() -> None:
    settings = Settings()
    torch.manual_seed(settings.seed)
    model = fit(*tensors(read(Path(sys.argv[1]))), settings)
    exact = read(Path(sys.argv[2]))
    unseen, truth = tensors(one for one in exact if one.analysis.view.phase == "play")
    set_threshold(model, unseen, truth[:, 0], settings)
    save(model)


if __name__ == "__main__":
    main()
