"""How many more games the expert wins for seeing the totals: `python -m training.totals`."""

import torch
import typer
from torch import Tensor

from corazones.players.network.inputs import PLANES

from .export import load_stack
from .models import best_device, card_logits, player_inputs
from .tables import Tables


def win_shares(games: int) -> Tensor:
    """Seat 0's share of each game's win, against three experts that take every total for 0."""
    device = best_device()
    expert = load_stack("expert").to(device)
    tables, blind = Tables(games, device), Tables(games, device)
    tables.rival_seats[:] = 0b1110

    def choose(step: int) -> Tensor:
        planes = blind.look_blind(tables, step)[:, :PLANES]
        planes = planes.where(tables.rival_to_move(step)[:, None], tables.planes[step, :, :PLANES])
        return card_logits(expert(player_inputs(planes)), tables.choices[step]).argmax(1)

    shares = torch.full((games,), -1.0, device=device)
    while (shares < 0).any():
        tables.deal()
        tables.play(choose)
        shares = tables.shares[:, 0].where(shares < 0, shares)
    return shares


def main(games: int = 65536, seed: int = 2) -> None:
    torch.manual_seed(seed)
    shares = win_shares(games)
    rate, error = shares.mean(), shares.std() / games**0.5
    print(f"Seeing the totals wins {rate:.1%} ± {error:.1%} of {games:,} games; chance is 25%.")


if __name__ == "__main__":
    typer.run(main)
