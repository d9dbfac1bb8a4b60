"""An operator's commands. All of them work while the server runs, and none migrates."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ..server.config import Config
from .options import DatabaseOption, DataDirOption, data_folder, opened_database

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from ..server.store.players import PlayerRow


def backup(
    file: Annotated[Path, Argument(help="The new file to write.")],
    data_dir: DataDirOption = None,
    database_url: DatabaseOption = None,
) -> None:
    """Copy the database to a file, as it is at one moment."""
    from ..server.store import backup
    from ..server.store.database import Database

    with closing(Database(_existing(data_dir, database_url).database)) as database:
        print(f"Wrote {file}. Players: {backup.backup(database, file)}.")


def restore(
    file: Annotated[Path, Argument(help="A file from `corazones backup`.")],
    data_dir: DataDirOption = None,
    database_url: DatabaseOption = None,
) -> None:
    """Load a backup into an empty database, SQLite or PostgreSQL."""
    from ..server.store import backup

    config = Config(data_dir=data_folder(data_dir), database_url=database_url)
    with opened_database(config) as database:
        print(f"Restored into {database}. Players: {backup.restore(file, database)}.")


def hide(
    name: str,
    undo: Annotated[bool, Option("--undo", help="Show them again.")] = False,
    data_dir: DataDirOption = None,
    database_url: DatabaseOption = None,
) -> None:
    """Hide a nickname from the boards, or a person's or a table's name from the tables."""
    from ..server.tables import hiding

    with opened_database(_existing(data_dir, database_url)) as database:
        found = (hiding.show if undo else hiding.hide)(database, name)
    if not any(found):
        raise ValueError(
            f"The name {name!r} is not hidden." if undo else f"Nobody has the name {name!r}."
        )
    if found.on_boards:
        print("The player is back on the boards." if undo else "The player is off the boards.")
    if found.at_tables:
        print(f"The name is {'allowed again' if undo else 'hidden'} at tables.")


def new_code(
    nickname: str, data_dir: DataDirOption = None, database_url: DatabaseOption = None
) -> None:
    """Issue a recovery code to a player who lost theirs. The old one stops working."""
    from ..server.store import keys

    config = _existing(data_dir, database_url)
    with opened_database(config) as database, database.write() as connection:
        code = keys.new_recovery_code(connection, _player(connection, nickname).id)
    print(code)


def _existing(data_dir: Path | None, database_url: str | None) -> Config:

    config = Config(data_dir=data_folder(data_dir), database_url=database_url)
    if isinstance(config.database, Path) and not config.database.exists():
        raise ValueError(f"There is no database in {config.data_dir}.")
    return config


def _player(connection: "Connection", nickname: str) -> "PlayerRow":
    from ..server.accounts.nicknames import nickname_key
    from ..server.store import players

    player = players.locked(connection, nickname_key=nickname_key(" ".join(nickname.split())))
    if player is None:
        raise ValueError(f"No player has the nickname {nickname!r}.")
    return player
