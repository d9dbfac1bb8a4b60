"""From one game to the next: a rematch, and the next lobby of a table that lasts."""

from collections.abc import Collection
from dataclasses import replace

from ...app.routing import route
from ...match import lobby
from ...match.lobby import Reservation
from ...match.refusals import Conflict, NotFound
from ...match.stand_ins import mostly_by_computer
from ...match.table import Face
from ..accounts.visitor import Visitor
from ..store import tables
from ..store.tables import StoredTable
from .codes import check_may_follow, check_welcome
from .seating import TABLE, attending, find_table, present_seats, viewed_table
from .showing import Table, current_table
from .writing import check_room, seated, write_lobby


@route("POST", f"{TABLE}/rematch", where="server_only")
def rematch(visitor: Visitor, id: str) -> Table:
    """Sit at the next table. It starts when all who finished this game have come.

    A latecomer whose deal never came may ask too.
    """
    stored, viewer = viewed_table(visitor, id)
    match, player, table, seat = stored.match, visitor.known(), stored.lobby, viewer.seat
    if seat is None:
        raise Conflict("only_watching")
    if match is None or not match.game.over:
        raise Conflict("game_not_over")
    if table.closed:
        raise NotFound("table_closed")
    person = match.seats[seat]
    late = person.promised if viewer.role != "player" else None
    name, face = (late.name, late.face) if late else (match.name_at(seat), person.face)
    # The next lobby of a table that lasts has its code, and so stays even when it is empty.
    following = find_table(visitor, table.rematch or "") if table.superseded else stored.following
    if following is None:
        if table.superseded:
            raise NotFound("table_closed")
        awaited = _at_the_end(stored, present_seats(visitor, stored), even_if_away=True)
        return current_table(visitor, open_next(visitor, stored, name, face, seat, awaited))
    if following.match_key and player not in following.everyone:
        raise Conflict("rematch_started")
    check_may_follow(visitor, stored, following)
    check_welcome(following, player)
    if player not in following.everyone:
        if not following.lobby.free:
            raise Conflict("table_full", started="no")
        # A lobby that a code opened may await nobody, and is then for its host to start.
        starts = not table.lasting or bool(following.players and following.lobby.awaited)
        sit_in_lobby(visitor, following, name, face, seat, start_when_all_came=starts)
    return current_table(visitor, following.lobby.id)


def sit_in_lobby(
    visitor: Visitor,
    stored: StoredTable,
    name: str,
    face: Face | None,
    wanted: int | None = None,
    *,
    start_when_all_came: bool = False,
) -> None:
    # Whoever was awaited at a lobby that has emptied since is awaited no longer.
    table = stored.lobby if stored.players else replace(stored.lobby, awaited=())
    table = seated(table, visitor.known(), name, face, wanted)
    all_came = start_when_all_came and not table.awaited
    start = all_came or table.seconds_to_start(visitor.runtime.moment) == 0
    write_lobby(visitor.store, stored, table, deal_with=visitor.runtime if start else None)


def open_next(
    visitor: Visitor,
    stored: StoredTable,
    name: str,
    face: Face | None,
    seat: int | None = None,
    awaited: tuple[Reservation, ...] | None = None,
) -> str:
    """Makes the lobby after a game, with the caller in it, and gives its id."""
    player = visitor.known()
    if awaited is None:
        awaited = _at_the_end(stored, attending(visitor, stored).seats, even_if_away=False)
    made = replace(lobby.next_lobby(visitor.runtime, stored.lobby, player), awaited=awaited)
    made = lobby.sit(made, player, name, face, seat)
    with visitor.store.transaction(player) as connection:
        check_room(connection, player)
        tables.put(connection, stored, replace(stored.lobby, rematch=made.id), stored.match_key)
        tables.add(connection, made)
    return made.id


def _at_the_end(
    stored: StoredTable, present: Collection[int], *, even_if_away: bool
) -> tuple[Reservation, ...]:
    """Those who will see the offer of a rematch: they are at the table, or played to its end."""
    if (match := stored.match) is None:
        return ()
    finished = {*match.active} - {*mostly_by_computer(match)} if even_if_away else set()
    seats = [at for at in match.playing if at in {*present, *finished} and at in stored.players]
    return tuple([Reservation(stored.players[at], match.name_at(at), at) for at in seats])
