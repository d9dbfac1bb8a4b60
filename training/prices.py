"""Prices the candidate moves of many positions, far more exactly than a search has time to.

`python -m training.prices FILE` wants a graphics card. `benchmarks.search_gain` reads the file.
"""

import json
import os
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
import typer
from torch import Tensor

from corazones.players.expert import Expert
from corazones.players.neural.candidates import Candidate, candidates
from corazones.players.neural.engine import STEP, TURN
from corazones.players.neural.guesses import Guesser
from corazones.players.neural.inputs import PLANES
from corazones.players.neural.outcomes import after
from corazones.players.neural.rollouts import Rows
from corazones.players.neural.rows import seen_row
from corazones.players.search import lots_for
from corazones.rules.game import Game, seeded_hand
from corazones.rules.options import STANDARD

from .export import load_stack
from .kernels import Launcher, advance_table
from .models import Stack, best_device, card_logits, half_precision, player_inputs

MOST_DOUBT = 16


class Position(NamedTuple):
    row: list[int]
    field: list[Candidate]
    deals: Rows
    """By candidate and then by deal, after the candidate's move."""


def positions(hand: int, deals: int) -> list[Position]:
    """One seat's real choices in a hand between experts."""
    game, expert = Game.set_up(seeded_hand(STANDARD, 5000 + hand, hand % 4 + 1), seed=0), Expert()
    found = []
    while game.turn is not None and not game.past:
        view = game.view(game.turn)
        if view.seat == hand // 4 % 4 and len(view.legal) > 1:
            row = seen_row(view)
            field = [it for it in candidates(row, []) if it.doubt <= MOST_DOUBT]
            if len(field) > 1:
                guessed = Guesser(row, lots_for(0, row)).deals(deals)
                rows = np.stack([after(guessed, it.moves[0]) for it in field])
                found.append(Position(row, field, rows))
        game = game.apply(expert.choose(view))
    return found


@torch.no_grad()
def play_out(network: Stack, rows: Tensor) -> tuple[Tensor, Tensor]:
    """Each row's scores, and how often the network was asked on the way."""
    cards, work = rows.new_full((len(rows),), -1), rows.new_zeros(len(rows))
    planes, choices, scores = (rows.new_zeros(len(rows), width) for width in (PLANES, 13, 4))
    advance = Launcher(advance_table, rows, cards, planes, choices, scores)
    advance()
    while len(live := choices[:, 0].nonzero()[:, 0]):
        options = choices[live]
        with half_precision(rows.device):
            slots = card_logits(network(player_inputs(planes[live])), options).argmax(1)
        cards.fill_(-1)
        cards[live] = (options.gather(1, slots[:, None])[:, 0] & 255) - 1
        work[live] += 1
        advance()
    return scores, work


def priced(found: list[Position], understudy: Stack, expert: Stack) -> list[dict[str, Any]]:
    """Each network plays half of the deals, and its gains are given for two halves of those."""
    device = expert.linears[0].weight.device
    records: list[dict[str, Any]] = [
        {"step": it.row[STEP], "doubts": [round(move.doubt, 2) for move in it.field]}
        for it in found
    ]
    rows = torch.cat([torch.from_numpy(it.deals).to(device) for it in found])
    for name, network, part in zip(
        ("understudy", "expert"), (understudy, expert), rows.chunk(2, 1), strict=True
    ):
        scores, work = play_out(network, part.flatten(0, 1).contiguous())
        sizes = [len(it.field) for it in found]
        all_scores = scores.view(len(rows), -1, 4).float().split_with_sizes(sizes)
        all_work = work.view(len(rows), -1).float().split_with_sizes(sizes)
        for it, record, own, cost in zip(found, records, all_scores, all_work, strict=True):
            margins = own.mean(2) - own[..., it.row[TURN]]
            gains = (margins[1:] - margins[0]).double()
            record[name] = {
                "gains": [half.mean(1).round(decimals=3).tolist() for half in gains.chunk(2, 1)],
                "covariance": gains.cov().view(len(gains), -1).round(decimals=2).tolist(),
                "work": round(float(cost.mean()), 1),
            }
    return records


def main(file: Path, hands: int = 400, deals: int = 16384, minutes: float = 10) -> None:
    """Write a line of JSON for each hand: its candidates' gains over the expert's own move."""
    deadline, device = time.monotonic() + 60 * minutes, best_device()
    understudy, expert = (load_stack(name).to(device) for name in ("understudy", "expert"))
    ahead = min(os.cpu_count() or 1, 12)
    with ThreadPoolExecutor(ahead) as pool, file.open("w", encoding="utf-8") as lines:
        queue = deque(pool.submit(positions, hand, deals) for hand in range(min(ahead, hands)))
        for hand in range(ahead, ahead + hands):
            found = queue.popleft().result()
            if hand < hands:
                queue.append(pool.submit(positions, hand, deals))
            records = priced(found, understudy, expert) if found else []
            print(json.dumps(records, separators=(",", ":")), file=lines, flush=True)
            if time.monotonic() > deadline:
                break


if __name__ == "__main__":
    typer.run(main)
