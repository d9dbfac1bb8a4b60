"""The commands, and the one place where bad input becomes a sentence and exit status 2."""

import io
import multiprocessing.util
import subprocess
import sys
from typing import Any, NoReturn

from typer import Typer, TyperException

from .arena import arena
from .operate import backup, hide, new_code, restore
from .replay import replay
from .review import review
from .serve import play, serve
from .site import site
from .verify import verify

app = Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(play)
for command in (serve, replay, review, verify, arena, site, backup, restore, hide, new_code):
    app.command()(command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A folder's name may hold a letter that the console's code page lacks, and whoever
        # reads a server's output through a pipe waits for the line with its address.
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    _keep_working_folder_from_workers()
    try:
        sys.exit(app(prog_name="corazones", standalone_mode=False))
    except TyperException as error:
        _refuse(error.format_message())
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        _refuse(f"{where}{error.strerror}." if error.strerror else str(error))
    except ValueError as error:
        _refuse(str(error))


def _keep_working_folder_from_workers() -> None:
    """Start the server's and the arena's processes with -P, so that they run no stray `random.py`.

    multiprocessing has no option for it. PYTHONSAFEPATH would do it too, but would also reach the
    browser and whatever a bot runs.
    """
    util: Any = multiprocessing.util
    own: Any = subprocess
    util._args_from_interpreter_flags = lambda: [*own._args_from_interpreter_flags(), "-P"]


def _refuse(sentence: str) -> NoReturn:
    print(" ".join(sentence.split()), file=sys.stderr)
    sys.exit(2)
