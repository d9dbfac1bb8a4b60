"""The people of each table that lasts, and their results at it."""

from typing import Any

from sqlalchemy import Connection, Exists, delete, exists, func, insert, select, update

from ...match.standings import Results
from ...match.table import Face
from .schema import standings, tables


def enrol(connection: Connection, lasting: str, player: str, name: str, face: Face | None) -> None:
    """Someone who is in the standings already takes the name and the face."""
    own = update(standings).filter_by(lasting=lasting, player_id=player)
    if not connection.execute(own.values(name=name, face=face)).rowcount:
        last = connection.scalar(select(func.max(standings.c.number)).filter_by(lasting=lasting))
        row = {"player_id": player, "lasting": lasting, "name": name, "face": face}
        connection.execute(
            insert(standings), row | Results()._asdict() | {"number": (last or 0) + 1}
        )


def add(connection: Connection, lasting: str, player: str, results: Results) -> None:
    sums = {name: standings.c[name] + more for name, more in results._asdict().items()}
    connection.execute(update(standings).filter_by(lasting=lasting, player_id=player).values(sums))


def of_table(connection: Connection, lasting: str) -> list[Any]:
    query = select(standings).filter_by(lasting=lasting).order_by(standings.c.number)
    return list(connection.execute(query))


def owner(connection: Connection, lasting: str, maker: str | None) -> str | None:
    """Its maker or, once they are gone from it, whoever of its people came first."""
    query = select(standings.c.player_id).filter_by(lasting=lasting)
    first = query.order_by(standings.c.player_id != (maker or ""), standings.c.number).limit(1)
    player: str | None = connection.scalar(first)
    return player


def tables_of(connection: Connection, player: str) -> list[str]:
    """The ids of the latest games of the player's tables, the last used first."""
    query = select(tables.c.id).join(standings, standings.c.lasting == tables.c.lasting)
    query = query.where(standings.c.player_id == player).order_by(tables.c.touched.desc())
    return list(connection.scalars(query))


def has_any(player: str) -> Exists:
    return exists().where(standings.c.player_id == player)


def remove(connection: Connection, lasting: str, **which: str | int) -> None:
    connection.execute(delete(standings).filter_by(lasting=lasting, **which))


def move(connection: Connection, source: str, target: str) -> None:
    """Where both players have a line, the target's gets the sum."""
    theirs = {*connection.scalars(select(standings.c.lasting).filter_by(player_id=target))}
    for row in connection.execute(select(standings).filter_by(player_id=source)).all():
        if row.lasting in theirs:
            add(
                connection, row.lasting, target, Results(row.games, row.wins, row.hands, row.points)
            )
        else:
            own = update(standings).filter_by(player_id=source, lasting=row.lasting)
            connection.execute(own.values(player_id=target))


def clear(connection: Connection) -> None:
    """Deletes the standings of tables that are gone."""
    lasts = exists().where(tables.c.lasting == standings.c.lasting)
    connection.execute(delete(standings).where(~lasts))
