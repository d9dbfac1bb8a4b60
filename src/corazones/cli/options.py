"""The options that several commands share. Each can also be set as `CORAZONES_*`."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ..server.config import Config

if TYPE_CHECKING:
    from ..server.store.database import Database

HostOption = Annotated[
    str, Option(envvar="CORAZONES_HOST", help="Where to listen: 0.0.0.0 is every network.")
]
PortOption = Annotated[
    int | None,
    Option(envvar="CORAZONES_PORT", min=0, max=65535, help="Default: the last one used, or 8026."),
]
DataDirOption = Annotated[
    Path | None, Option(envvar="CORAZONES_DATA_DIR", help="Default: your user's data folder.")
]
DatabaseOption = Annotated[
    str | None,
    Option(
        envvar="CORAZONES_DATABASE_URL",
        help="postgresql://USER@HOST/NAME. Default: SQLite in the data folder.",
    ),
]
HomeAddressOption = Annotated[
    str | None,
    Option(
        envvar="CORAZONES_HOME_ADDRESS",
        help='Where "Let phones join" listens. Default: the likeliest private address.',
    ),
]
PublicUrlOption = Annotated[
    str | None, Option(envvar="CORAZONES_PUBLIC_URL", help="The address behind a proxy.")
]


def data_folder(given: Path | None) -> Path:
    """The data folder, made if need be, and known to be writable."""
    from platformdirs import user_data_path

    try:
        folder = (given or user_data_path("corazones", appauthor=False)).expanduser().absolute()
    except RuntimeError:
        raise ValueError("The home folder is not known: give --data-dir a full path.") from None
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder):
            return folder
    except OSError as error:
        cause = "it is a file" if folder.is_file() else error.strerror
        raise ValueError(f"The data folder {folder} cannot be written: {cause}.") from None


@contextmanager
def opened_database(config: Config, *, may_migrate: bool = False) -> Iterator["Database"]:
    """The database at this release's schema. Any failure of it becomes a sentence."""
    from ..server.store.database import explained
    from ..server.store.migrate import open_database

    with (
        closing(open_database(config.database, may_migrate=may_migrate)) as database,
        explained(f"The database {database} failed"),
    ):
        yield database
