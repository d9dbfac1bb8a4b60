"""The training command."""

import time
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

from .models import best_device
from .run import Run
from .settings import Goal, Settings

SAVE_EVERY = 300


def train(
    folder: Annotated[Path, typer.Argument(help="Holds the run; one found there is resumed.")],
    hands: Annotated[int, typer.Option(min=1, help="The whole run's length.")] = Settings.hands,
    seed: Annotated[int, typer.Option(min=0, max=2**31)] = Settings.seed,
    tables: Annotated[int, typer.Option(min=8, help="Hands in each round.")] = Settings.tables,
    batch: Annotated[int, typer.Option(min=16, help="Decisions in a step.")] = Settings.batch,
    learning_rate: Annotated[float, typer.Option(min=0)] = Settings.learning_rate,
    critic_rate: Annotated[
        float | None, typer.Option(min=0, help="The critic's own learning rate.")
    ] = None,
    first_entropy: Annotated[float, typer.Option(min=1e-3)] = Settings.first_entropy,
    last_entropy: Annotated[float, typer.Option(min=1e-3)] = Settings.last_entropy,
    goal: Annotated[Goal, typer.Option(help="Or a rival to the shipped expert.")] = Settings.goal,
    critic: Annotated[
        Path | None, typer.Option(exists=True, help="An earlier run's critic.pt, to start from.")
    ] = None,
    minutes: Annotated[float | None, typer.Option(help="Save and stop after so long.")] = None,
) -> None:
    """Train by self-play, on a graphics card if there is one, and write FOLDER/weights.zip."""
    deadline = time.monotonic() + 60 * minutes if minutes else float("inf")
    device = best_device()
    settings = Settings(
        hands=hands,
        seed=seed,
        tables=tables,
        batch=batch,
        goal=goal,
        critic=critic,
        learning_rate=learning_rate,
        critic_rate=critic_rate,
        first_entropy=first_entropy,
        last_entropy=last_entropy,
    )
    run = Run(folder, settings, device)
    shown, saved = len(run.curve), time.monotonic()
    with Progress() as bar:
        task = bar.add_task(f"Training on {device}", total=hands, completed=run.hands)
        for _ in run.rounds():
            bar.update(task, completed=run.hands)
            for point in run.curve[shown:]:
                print(*(f"{name} {value}" for name, value in point.items()), sep=", ", flush=True)
            shown = len(run.curve)
            if time.monotonic() > deadline:
                break
            if time.monotonic() > saved + SAVE_EVERY:
                run.save()
                saved = time.monotonic()
    run.save()
    print(f"{run.hands:,} of {hands:,} hands in {run.seconds:.0f} s; the run is in {folder}.")


if __name__ == "__main__":
    typer.run(train)
