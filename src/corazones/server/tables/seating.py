"""Finding a table, who is present at it, and who runs it."""

from collections.abc import Collection

from ...match import latecomers
from ...match.exported import ID
from ...match.multiplayer import host_seat
from ...match.refusals import Conflict, Forbidden, NotFound, Refused
from ..accounts.visitor import Visitor
from ..store import tables
from ..store.presence import PRESENT_SECONDS, watchers_key
from ..store.tables import StoredTable
from ..viewers import Attendance, Viewer, admit, attendance

TABLE = "/api/tables/{id}"


def find_table(visitor: Visitor, table_id: str) -> StoredTable | None:
    with visitor.store.connection() as connection:
        return tables.find(connection, "id", table_id) if ID.fullmatch(table_id) else None


def viewed_table(visitor: Visitor, table_id: str) -> tuple[StoredTable, Viewer]:
    """For anyone who is neither seated nor watching there is no such table."""
    player = visitor.known("no_such_table")
    if found := admit(visitor.service.database, table_id, player, visitor.runtime.moment):
        return found
    raise NotFound("no_such_table")


def own_table(visitor: Visitor, table_id: str) -> tuple[StoredTable, int]:
    """A table and the caller's seat."""
    stored, viewer = viewed_table(visitor, table_id)
    if viewer.role != "player" or viewer.seat is None:
        raise Conflict("only_watching")
    return stored, viewer.seat


def check_seat(stored: StoredTable, seat: int, field: str = "seat") -> None:
    """A request may name any seat of the largest table."""
    if seat >= stored.lobby.options.rules.seats:
        raise Refused("bad_request", field=field)


def attending(visitor: Visitor, stored: StoredTable) -> Attendance:
    """Who is at the table, by what any process has seen. Asking makes nobody present."""
    presence, moment = visitor.service.database.presence, visitor.runtime.moment
    presence.learn([stored.lobby.id, watchers_key(stored.lobby.id)], moment)
    return attendance(presence, stored, moment)


def attending_with_caller(visitor: Visitor, stored: StoredTable) -> Attendance:
    """Who is at the table now, which the caller is."""
    present, seat = attending(visitor, stored), stored.seat_of(visitor.player)
    if seat is None:
        return present
    if stored.match is None:
        presence, moment = visitor.service.database.presence, visitor.runtime.moment
        presence.note(stored.lobby.id, visitor.known(), moment, PRESENT_SECONDS)
    return present._replace(seats=present.seats | {seat})


def present_seats(visitor: Visitor, stored: StoredTable) -> frozenset[int]:
    return attending_with_caller(visitor, stored).seats


def names_at(stored: StoredTable) -> list[str]:
    if match := stored.match:
        return [match.name_at(seat) for seat in match.playing]
    return [one.name for one in stored.lobby.seated]


def free_seats(stored: StoredTable) -> list[int]:
    """Those that a newcomer could have, in the order in which they are given."""
    lobby = stored.lobby
    if lobby.closed or stored.ended:
        return []
    if stored.match is None:
        return lobby.free
    # The first owner of a seat that was given away can still take it back.
    claimed = {one.seat for one in lobby.former}
    return [seat for seat in latecomers.free_seats(stored.match) if seat not in claimed]


def host_of(stored: StoredTable, present: Collection[int]) -> int | None:
    if stored.lobby.quick or not stored.players:
        return None
    return host_seat(stored.match, present) if stored.match else stored.lobby.host_seat(present)


def hosted_table(visitor: Visitor, table_id: str) -> tuple[StoredTable, int]:
    stored, seat = own_table(visitor, table_id)
    if stored.lobby.quick:
        raise Forbidden("no_host")
    if seat != host_of(stored, present_seats(visitor, stored)):
        raise Forbidden("not_host")
    return stored, seat
