"""Finding the tables that strangers may come to."""

from collections.abc import Collection, Iterator
from typing import Literal

from sqlalchemy import ColumnElement, Connection, exists, func, select

from . import tables as table_rows
from .presence import PRESENT_SECONDS
from .schema import SECOND, presence, tables
from .tables import StoredTable

_SEATING_LOCK = 0xC07A_2012  # any number, but the same in every process
_MOST_READ = 200


def lock_seating(connection: Connection) -> None:
    """One transaction at a time seats people for Play now. SQLite has only one writer anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_SEATING_LOCK)))


def attended(
    connection: Connection,
    listing: Literal["waiting", "open"],
    known: Collection[str],
    moment: float,
) -> Iterator[StoredTable]:
    """Those that someone has lately been at: by the database, or as is `known` to this process."""
    visited = exists().where(presence.c.table_id == tables.c.id, _lately(moment))
    query = select(tables.c.id).filter_by(listing=listing).where(visited | tables.c.id.in_(known))
    # The lobby that has waited longest is filled first, and a list begins with the liveliest.
    order = tables.c.touched if listing == "waiting" else tables.c.touched.desc()
    for table_id in connection.scalars(query.order_by(order).limit(_MOST_READ)).all():
        if stored := table_rows.find(connection, "id", table_id):
            yield stored


def seen(connection: Connection, table_id: str, moment: float) -> set[str]:
    """The players who are present by the database alone."""
    query = select(presence.c.player_id).filter_by(table_id=table_id).where(_lately(moment))
    return set(connection.scalars(query))


def _lately(moment: float) -> ColumnElement[bool]:
    return presence.c.seen > int((moment - PRESENT_SECONDS) * SECOND)
