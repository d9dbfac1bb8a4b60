"""`corazones verify`."""

from typing import Annotated

from typer import Exit, Option

from ..formats.savefile import read_document
from .replay import SaveFile, read_save


def verify(
    file: SaveFile,
    commitment: Annotated[str, Option(help="The hash that the page kept before the first card.")],
) -> None:
    """Check an exported game's deals and its computers' moves. Exit status 1 if one was altered."""
    from rich.console import Console
    from rich.progress import Progress

    from ..coach.verify import verify as check

    document, errors = read_document(read_save(file)), Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("Replaying", total=None)
        verdict = check(
            document, commitment, lambda done, of: progress.update(task, completed=done, total=of)
        )
    print(verdict)
    raise Exit(int(verdict.outcome == "altered"))
