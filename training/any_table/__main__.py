"""The training command."""

import time
from pathlib import Path
from typing import Annotated, Any

import torch
import typer

from corazones.players.network.any_table import ENCODING
from corazones.players.network.weights import read_settings

from .run import Run
from .settings import Settings


def train(
    folder: Annotated[Path, typer.Argument(help="Holds the run; one found there is resumed.")],
    hands: Annotated[int, typer.Option(min=1, help="The whole run's length.")] = Settings.hands,
    imitated: Annotated[
        int | None,
        typer.Option(min=0, help="The first hands, which imitate the expert; none with --after."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31)] = Settings.seed,
    tables: Annotated[int, typer.Option(min=8, help="Hands in each round.")] = Settings.tables,
    sixes: Annotated[int, typer.Option(min=2, help="Six seats' share.")] = Settings.sixes,
    league: Annotated[
        int, typer.Option(min=0, help="The hands that teach an imitation of `intermediate`.")
    ] = Settings.league,
    learning_rate: Annotated[float, typer.Option(min=0)] = Settings.learning_rate,
    first_entropy: Annotated[float, typer.Option(min=0.001)] = Settings.first_entropy,
    last_entropy: Annotated[float, typer.Option(min=0.001)] = Settings.last_entropy,
    after: Annotated[
        Path | None, typer.Option(help="The folder of a finished run, to start where it ended.")
    ] = None,
    minutes: Annotated[float | None, typer.Option(help="Save and stop after so long.")] = None,
) -> None:
    """Train on one core, and write FOLDER/any_table.zip."""
    deadline = time.monotonic() + 60 * minutes if minutes else float("inf")
    torch.set_num_threads(1)
    if imitated is None:
        imitated = 0 if after else Settings.imitated
    settings = Settings(
        hands=hands,
        imitated=imitated,
        seed=seed,
        tables=tables,
        sixes=sixes,
        league=league,
        learning_rate=learning_rate,
        first_entropy=first_entropy,
        last_entropy=last_entropy,
        after=_command_of(after) if after else "",
    )
    run = Run(folder, settings, after)
    for point in run.points():
        print(*(f"{name} {value}" for name, value in point.items()), sep=", ", flush=True)
        if time.monotonic() > deadline:
            break
    run.export()
    print(f"{run.hands:,} of {hands:,} hands in {run.seconds:.0f} s; the run is in {folder}.")


def _command_of(folder: Path) -> str:
    weights = folder / "any_table.zip"
    if not (weights.exists() and (folder / "run.pt").exists()):
        raise typer.BadParameter(f"{folder} needs both any_table.zip and run.pt.")
    record: Any = read_settings(weights, ENCODING)
    if record["hands_played"] < record["hands"]:
        raise typer.BadParameter(f"The run in {folder} is not finished.")
    return str(record["command"])


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    typer.run(train)
