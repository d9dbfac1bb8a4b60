"""A table while it is in use: following it, and what its people do besides move."""

from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import datetime, tzinfo

from anyio import to_thread

from ...app.caller import Caller
from ...app.matches import change_game, commit, load_game, tick_clock
from ...app.routing import route
from ...app.store import StoredGame, retry
from ...match import multiplayer
from ...match.refusals import Conflict
from ...match.state import State
from ...match.table import Phrase
from ..accounts.visitor import Visitor
from ..service import Service
from ..store import tables
from ..store.sql import SqlStore
from ..store.tables import StoredTable
from ..timekeeping import keeps_time, tick_for_latecomer
from ..viewers import Attendance, Viewer, state_for
from .lobbies import AtSeat
from .seating import (
    TABLE,
    attending_with_caller,
    check_seat,
    hosted_table,
    own_table,
    present_seats,
    viewed_table,
)
from .showing import Table, current_table, table_for
from .writing import start_if_due


@dataclass(frozen=True)
class Live:
    table: Table
    state: State | None
    """Null until the game starts."""


@dataclass(frozen=True)
class Say:
    phrase: Phrase


def tick_table(visitor: Visitor, id: str) -> None:
    """The caller is at the table so, unless they only look on, its clock runs."""
    stored, viewer = viewed_table(visitor, id)
    if viewer.seat is None or not keeps_time(stored, viewer):
        return
    if viewer.role == "latecomer":
        tick_for_latecomer(visitor, visitor.service.database.presence, stored)
    elif stored.match:
        tick_clock(visitor, stored.game_of(viewer.seat))
    else:
        present_seats(visitor, stored)
        start_if_due(visitor.store, visitor.runtime, stored)


async def tick_for_listener(
    service: Service, table_id: str, listener: str, time_zone: tzinfo | None
) -> None:
    """A clock has run out while someone listens. A hand that it ends is dated in their zone."""
    async with AsyncExitStack() as held:
        runtime = service.runtime(datetime.now(time_zone), lambda: listener, held)
        store = SqlStore(service.database)

        def tick() -> None:
            with store.connection() as connection:
                stored = tables.find(connection, "id", table_id)
            caller = Caller(store, runtime, listener)
            if stored and not stored.ended and stored.promised_to(listener) is not None:
                tick_for_latecomer(caller, service.database.presence, stored)
            elif stored and stored.match:
                tick_clock(caller, load_game(caller, table_id))
            elif stored:
                start_if_due(store, runtime, stored)

        await to_thread.run_sync(retry, tick)


def live_for(
    stored: StoredTable, viewer: Viewer, present: Attendance, moment: float, after: int | None
) -> Live:
    return Live(table_for(stored, viewer, present, moment), state_for(stored, viewer, after))


@route("GET", TABLE, where="server_only")
def table(visitor: Visitor, id: str) -> Table:
    tick_table(visitor, id)
    return current_table(visitor, id)


@route("GET", f"{TABLE}/live", where="server_only")
def live(visitor: Visitor, id: str, after: int | None = None) -> Live:
    """The table and its game, with the events since the cursor `after`.

    With `Accept: text/event-stream` it is a stream of these, one for each change.
    """
    tick_table(visitor, id)
    stored, viewer = viewed_table(visitor, id)
    present = attending_with_caller(visitor, stored)
    return live_for(stored, viewer, present, visitor.runtime.moment, after)


@route("POST", f"{TABLE}/ready", 204, where="server_only")
def ready(visitor: Visitor, id: str) -> None:
    """The caller has read a hand's summary, so their clock may run; or has seen the game's end."""
    if viewed_table(visitor, id)[1].role != "player":
        return
    read = _own_game(visitor, id)
    if read.pov.open:
        change_game(visitor, id, lambda now: multiplayer.finish_reading(now, visitor.runtime))
    elif (seen := multiplayer.see_result(read.pov)) is not read.pov:
        with visitor.store.transaction(read.player):
            # At the time of its end, so that it does not become the game last played.
            visitor.store.put_game(read, seen.match, seen.match.moment)


@route("POST", f"{TABLE}/say", 204, where="server_only")
def say(visitor: Visitor, id: str, body: Say) -> None:
    _own_game(visitor, id)
    change_game(visitor, id, lambda now: multiplayer.say(now, visitor.runtime, body.phrase))


@route("POST", f"{TABLE}/stand-in", 204, where="server_only")
def call_stand_in(visitor: Visitor, id: str, body: AtSeat) -> None:
    """The computer plays for someone who has kept the table waiting, until they come back."""
    tick_clock(visitor, _own_game(visitor, id, body.seat))
    change_game(visitor, id, lambda now: multiplayer.hand_over(now, visitor.runtime, body.seat))


@route("POST", f"{TABLE}/offer", 204, where="server_only")
def offer_seat(visitor: Visitor, id: str, body: AtSeat) -> None:
    """The host opens a stand-in's seat to the next player who joins. All are told."""
    stored, _ = hosted_table(visitor, id)
    read = _own_game(visitor, id, body.seat)
    offered = multiplayer.offer_seat(read.pov, body.seat, present_seats(visitor, stored))
    if offered is not read.pov:
        commit(visitor.store, read, offered)


def _own_game(visitor: Visitor, table_id: str, named_seat: int = 0) -> StoredGame:
    stored, seat = own_table(visitor, table_id)
    check_seat(stored, named_seat)
    if stored.match is None:
        raise Conflict("table_not_started")
    return stored.game_of(seat)
