"""`corazones verify`."""

from typing import Annotated

from typer import Exit, Option

from ..formats.savefile import read_document
from .replay import SaveFile, read_save

_STATUS = {"verified": 0, "no_computer_moves": 0, "altered": 1, "other_release": 3}


def verify(
    file: SaveFile,
    commitment: Annotated[str, Option(help="The hash that the page kept before the first card.")],
) -> None:
    """Check an exported game's deals and its computers' moves.

    The exit status is 1 if one differs, and 3 if only another release can check the moves.
    """
    from rich.console import Console
    from rich.progress import Progress

    from ..coach.verify import verify as check

    document, errors = read_document(read_save(file)), Console(stderr=True)
    progress = Progress(console=errors, transient=True, disable=not errors.is_terminal)
    with progress:
        task = progress.add_task("Replaying", total=None)
        result = check(
            document, commitment, lambda done, of: progress.update(task, completed=done, total=of)
        )
    print(result)
    raise Exit(_STATUS[result.outcome])
