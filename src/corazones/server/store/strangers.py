"""What is kept so that strangers can meet: who avoids whom, who walks out, and who is hidden."""

from typing import Any

from sqlalchemy import Connection, Table, delete, exists, insert, select

from .schema import (
    SECOND,
    avoided,
    hidden_names,
    hidden_players,
    new_key,
    now,
    players,
    walkouts,
)


def avoid(connection: Connection, player: str, other: str, name: str) -> None:
    row = {"player_id": player, "other_id": other, "key": new_key(), "name": name}
    _add(connection, avoided, row | {"created": now()})


def avoided_by(connection: Connection, player: str) -> list[Any]:
    query = select(avoided).filter_by(player_id=player).order_by(avoided.c.created.desc())
    return list(connection.execute(query))


def stop_avoiding(connection: Connection, player: str, key: str) -> None:
    connection.execute(delete(avoided).filter_by(player_id=player, key=key))


def kept_apart(connection: Connection, player: str) -> set[str]:
    """Those whom the player avoids, and those who avoid the player."""
    own = select(avoided.c.other_id).filter_by(player_id=player)
    theirs = select(avoided.c.player_id).filter_by(other_id=player)
    return set(connection.scalars(own.union(theirs)))


def note_walkout(connection: Connection, player: str, game_id: str, moment: float) -> None:
    row = {"player_id": player, "game_id": game_id, "recorded": int(moment * SECOND)}
    _add(connection, walkouts, row)


def forgive_walkout(connection: Connection, player: str, game_id: str) -> None:
    connection.execute(delete(walkouts).filter_by(player_id=player, game_id=game_id))


def walkouts_of(connection: Connection, player: str) -> list[float]:
    """Their moments, in seconds since 1970."""
    query = select(walkouts.c.recorded).filter_by(player_id=player)
    return [recorded / SECOND for recorded in connection.scalars(query)]


def clear_walkouts(connection: Connection, *, before: int) -> None:
    connection.execute(delete(walkouts).where(walkouts.c.recorded < before))


def hide_name(connection: Connection, name_key: str, bearers: set[str]) -> None:
    _add(connection, hidden_names, {"name_key": name_key})
    for player in connection.scalars(select(players.c.id).where(players.c.id.in_(bearers))).all():
        _add(connection, hidden_players, {"player_id": player, "name_key": name_key})


def show_name(connection: Connection, name_key: str) -> bool:
    """False if it was not hidden."""
    connection.execute(delete(hidden_players).filter_by(name_key=name_key))
    return bool(connection.execute(delete(hidden_names).filter_by(name_key=name_key)).rowcount)


def is_hidden(connection: Connection, name_key: str | None, player: str | None) -> bool:
    """Whether the name is hidden, or the player under any name."""
    name = exists().where(hidden_names.c.name_key == name_key)
    at_tables = exists().where(hidden_players.c.player_id == player)
    off_the_boards = exists().where(players.c.id == player, players.c.hidden)
    return bool(connection.scalar(select(name | at_tables | off_the_boards)))


def copy(connection: Connection, source: str, target: str) -> None:
    """All that is kept of the source holds for the target too."""
    owners = [table.c.player_id for table in (avoided, walkouts, hidden_players)]
    for column in (*owners, avoided.c.other_id):
        found = connection.execute(select(column.table).where(column == source)).mappings().all()
        for row in [{**one, column.name: target} for one in found]:
            if row["player_id"] != row.get("other_id"):
                _add(connection, column.table, row)


def _add(connection: Connection, table: Table, row: dict[str, Any]) -> None:
    """Unless the table has a row with its key."""
    key = {column.name: row[column.name] for column in table.primary_key}
    if connection.execute(select(table).filter_by(**key)).first() is None:
        connection.execute(insert(table), row)
