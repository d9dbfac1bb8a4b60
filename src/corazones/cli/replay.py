"""`corazones replay`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ..formats.savefile import parse_document, read_document
from ..formats.savekeys import misspelt_keys
from ..formats.savetext import MAX_SAVE_BYTES
from ..rules.cards import card_names, format_cards
from ..rules.game import Game
from ..rules.scoring import by_side

SaveFile = Annotated[Path, Argument(help="A *.corazones.json file.")]


def replay(
    file: SaveFile, as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False
) -> None:
    """Check a save file and print its score sheet."""
    document, game = load_save(file)
    if not as_json:
        _print_sheet(game)
        dealt = document.get("seed") is not None or len(document["hands"]) > len(game.scores)
        return print(_what_is_next(game, dealt=dealt))
    result = {
        "totals": game.totals,
        "scores": game.scores,
        "over": game.over,
        "winners": game.winners,
        "turn": game.turn,
        "legal": card_names(game.hand.legal),
    }
    print(json.dumps(result))


def load_save(file: Path) -> tuple[dict[str, Any], Game]:
    """The file's JSON, and its game. Any key that looks misspelt is named on standard error."""
    document = read_document(read_save(file))
    game = parse_document(document)
    for misspelt in misspelt_keys(document):
        print(misspelt, file=sys.stderr)
    return document, game


def read_save(file: Path) -> bytes:
    """Just enough of a file to load it, or to know that it is too large."""
    with file.open("rb") as stream:
        return stream.read(MAX_SAVE_BYTES + 1)


def _print_sheet(game: Game) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    sheet = Table(box=box.SIMPLE, show_footer=True)
    sheet.add_column("Hand", "Total")
    rules = game.rules
    for side in rules.sides:
        name = f"Seats {side[0]} and {side[1]}" if rules.partners else f"Seat {side[0]}"
        sheet.add_column(name, str(game.totals[side[0]]), justify="right")
    if any(game.start.totals):
        sheet.add_row("Start", *map(str, by_side(game.start.totals, rules)))
    for number, scores in zip(game.finished_hands, game.scores, strict=True):
        sheet.add_row(str(number), *map(str, by_side(scores, rules)))
    Console().print(sheet)


def _what_is_next(game: Game, *, dealt: bool) -> str:
    if game.over:
        return f"The game is over: won by seat {' and seat '.join(map(str, game.winners))}."
    if not dealt:
        return f"Hand {game.hand.number} is next. The file has no seed, so each load deals it anew."
    legal = format_cards(game.hand.legal)
    return f"Hand {game.hand.number}: seat {game.turn} is to {game.hand.phase}, from {legal}."
