"""The training command."""

import time
from pathlib import Path
from typing import Annotated

import torch
import typer

from .run import Run
from .settings import Settings


def train(
    folder: Annotated[Path, typer.Argument(help="Holds the run; one found there is resumed.")],
    hands: Annotated[int, typer.Option(min=1, help="The whole run's length.")] = Settings.hands,
    imitated: Annotated[
        int, typer.Option(min=0, help="The first hands, which imitate the four-seat expert.")
    ] = Settings.imitated,
    seed: Annotated[int, typer.Option(min=0, max=2**31)] = Settings.seed,
    tables: Annotated[int, typer.Option(min=8, help="Hands in each round.")] = Settings.tables,
    minutes: Annotated[float | None, typer.Option(help="Save and stop after so long.")] = None,
) -> None:
    """Train on one core, and write FOLDER/any_table.zip."""
    deadline = time.monotonic() + 60 * minutes if minutes else float("inf")
    torch.set_num_threads(1)
    run = Run(folder, Settings(hands=hands, imitated=imitated, seed=seed, tables=tables))
    for point in run.points():
        print(*(f"{name} {value}" for name, value in point.items()), sep=", ", flush=True)
        if time.monotonic() > deadline:
            break
    run.export()
    print(f"{run.hands:,} of {hands:,} hands in {run.seconds:.0f} s; the run is in {folder}.")


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    typer.run(train)
