"""`corazones arena`: a duplicate match between two players."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..rules.options import Rules, parse_rules

if TYPE_CHECKING:
    from ..players.arena.match import ArenaResult

_PLAYER = "A level, master@WEIGHTS or expert@WEIGHTS, or module:factory for a player of your own."
_FAILED = "arena-failure.corazones.json"


def arena(
    a: Annotated[str, typer.Argument(help=_PLAYER)],
    b: Annotated[str, typer.Argument(help=_PLAYER)],
    deals: Annotated[int, typer.Option(help="Each is played in several seatings.")] = 500,
    seed: Annotated[int, typer.Option(help="The same seed gives the same match.")] = 0,
    games: Annotated[
        bool, typer.Option("--games", help="Play each deal on as a whole game, and count wins.")
    ] = False,
    seats: Annotated[
        int | None,
        typer.Option(
            help="How many seats A takes; half by default. --rule seats=N sets the table."
        ),
    ] = None,
    rule: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=VALUE", help="A rule, such as seats=5 or partners=true. Repeats."
        ),
    ] = None,
    workers: Annotated[int | None, typer.Option(help="Processes; one a core by default.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Save the games in which A has seat 0, to review."),
    ] = None,
) -> None:
    """Play a duplicate match. A positive margin means that A is better."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from ..players.arena.deal import ArenaMatch
    from ..players.arena.entrants import PlayerFailure
    from ..players.arena.match import play_match

    match = ArenaMatch(a, b, deals, seed, _parse_rule_options(rule or []), games, seats, save)
    console = Console(stderr=True)
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    ) as progress:
        bar = progress.add_task("Deals", total=deals)
        try:
            result = play_match(match, workers, lambda: progress.advance(bar))
        except PlayerFailure as failure:
            progress.stop()
            typer.echo(failure.trace, err=True, nl=False)
            raise ValueError(
                f"{failure}{_save_position(failure.position, save or Path())}"
            ) from failure
    typer.echo(json.dumps(asdict(result)) if as_json else _report(result))


def _save_position(position: str, folder: Path) -> str:
    """Saves the position in which a player failed, and says where."""
    if not position:
        return ""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _FAILED).write_text(position, "utf-8")
    except OSError as error:
        return f" The position could not be saved: {error.strerror}."
    return f" The position is in {folder / _FAILED}."


def _parse_rule_options(written: list[str]) -> Rules:
    options = {}
    for option in written:
        name, equals, value = option.partition("=")
        if not equals:
            raise ValueError(f"Write a rule as NAME=VALUE, such as moon=subtract, not {option!r}.")
        try:
            options[name] = json.loads(value.lower())
        except ValueError:
            options[name] = value
    return parse_rules(options)


def _report(result: "ArenaResult") -> str:
    a, b = result.players
    error = "" if result.error is None else f" +/- {result.error:.2f}"
    lines = [
        f"{a} over {b}: {result.margin:+.2f}{error} points a hand"
        f" ({result.deals:,} deals, {result.hands:,} hands)"
    ]
    if result.win_rate is not None:
        error = "" if result.win_error is None else f" +/- {result.win_error:.1%}"
        lines.append(f"{a} won {result.win_rate:.1%}{error} of the games")
    width = max(len(a), len(b))
    sides = zip(result.players, result.points_per_hand, result.seconds_per_move, strict=True)
    for name, points, seconds in sides:
        lines.append(f"  {name:{width}}  {points:5.2f} a hand  {seconds * 1000:8.2f} ms a move")
    return "\n".join(lines)
