"""Who may watch each table, and the seats that are promised to latecomers."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select, update

from ...match.model import Latecomer
from . import tables
from .schema import watchers
from .tables import StoredTable


def at_table(connection: Connection, table_id: str) -> set[str]:
    return set(connection.scalars(select(watchers.c.player_id).filter_by(table_id=table_id)))


def watches(connection: Connection, table_id: str, player: str) -> bool:
    query = select(watchers.c.player_id).filter_by(table_id=table_id, player_id=player)
    return connection.scalar(query) is not None


def add(connection: Connection, table_id: str, player: str, seat: int | None = None) -> None:
    """It writes neither the table nor its match, so nobody's move is made stale."""
    remove(connection, table_id, player)
    connection.execute(insert(watchers), {"table_id": table_id, "player_id": player, "seat": seat})


def remove(connection: Connection, table_id: str, player: str) -> None:
    connection.execute(delete(watchers).filter_by(table_id=table_id, player_id=player))


def send_away(connection: Connection, table_ids: Collection[str]) -> None:
    """All but the latecomers."""
    at_these = watchers.c.table_id.in_(table_ids)
    connection.execute(delete(watchers).where(at_these, watchers.c.seat.is_(None)))


def promise(
    connection: Connection, read: StoredTable, seat: int, player: str, latecomer: Latecomer
) -> None:
    assert read.match is not None
    tables.put_match(connection, read, read.match.with_seat(seat, promised=latecomer))
    add(connection, read.lobby.id, player, seat)


def withdraw(connection: Connection, read: StoredTable, player: str) -> None:
    """The player stops watching, and gives up any seat that is promised to them."""
    if read.match and (seat := read.promised_to(player)) is not None:
        tables.put_match(connection, read, read.match.with_seat(seat, promised=None))
    remove(connection, read.lobby.id, player)


def promising(connection: Connection, player: str) -> list[StoredTable]:
    """The tables that have promised the player a seat, even if their games then ended."""
    query = select(watchers.c.table_id).where(watchers.c.player_id == player, watchers.c.seat >= 0)
    ids = connection.scalars(query.order_by(watchers.c.table_id)).all()
    return [stored for one in ids if (stored := tables.find(connection, "id", one))]


def withdraw_all(connection: Connection, players: Collection[str]) -> None:
    query = select(watchers.c.player_id).where(watchers.c.player_id.in_(players))
    for player in {*connection.scalars(query.where(watchers.c.seat >= 0))}:
        for stored in promising(connection, player):
            withdraw(connection, stored, player)


def move(connection: Connection, source: str, target: str) -> None:
    """Call it once the source's seats are the target's. Nobody ends up with two at one table."""
    for stored in promising(connection, source):
        if stored.promised_to(target) is None:
            remove(connection, stored.lobby.id, target)
    theirs = select(watchers.c.table_id).filter_by(player_id=target)
    own = update(watchers).filter_by(player_id=source).where(watchers.c.table_id.not_in(theirs))
    connection.execute(own.values(player_id=target))
    for stored in promising(connection, target):
        if stored.seat_of(target) is not None or target in stored.lobby.left:
            withdraw(connection, stored, target)
