"""What a table's host can change. At a table that lasts, only its owner can."""

from contextlib import AbstractContextManager
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from ...app.routing import route
from ...app.store import Stale
from ...match import lobby
from ...match.refusals import Conflict, Forbidden, NotFound
from ..accounts.visitor import Visitor
from ..store import standings, tables, watchers
from ..store.tables import StoredTable
from .codes import TableCode
from .hiding import hide_from_strangers
from .lasting import latest_table, make_lasting, owner_to_be
from .names import shown_name
from .seating import TABLE, find_table, hosted_table
from .writing import check_walkouts


@dataclass(frozen=True)
class TableChanges:
    """What is left out stays as it is."""

    open: bool | None = None
    watching: bool | None = None
    title: str | None = None
    """An empty one takes the name away."""
    lasting: bool = False
    """True makes it a table that lasts. Only closing it undoes that."""


@route("POST", f"{TABLE}/settings", 204, where="server_only")
def change_table(visitor: Visitor, id: str, body: TableChanges) -> None:
    """Lists or unlists it, allows watching or sends the watchers away, names it, makes it last."""
    stored = _run_by_caller(visitor, id)
    table, options = stored.lobby, stored.lobby.options
    if listing := body.open and not options.open:
        check_walkouts(visitor)
    if body.open is not None:
        options = replace(options, open=body.open)
    if body.title is not None:
        if not (table.lasting or body.lasting):
            raise Conflict("table_not_lasting")
        title = shown_name(visitor, body.title, listed=options.open) if body.title else None
        table = replace(table, title=title)
    if body.watching is not None:
        options = replace(options, watching=body.watching)
    table, owner = replace(table, options=options), owner_to_be(stored, visitor.known())
    with _writing(visitor, stored) as connection:
        stored = _tell_match(connection, stored, listed=options.open)
        if body.lasting and not table.lasting:
            make_lasting(connection, stored, table, owner)
        else:
            tables.put(connection, stored, table, stored.match_key)
        if listing:
            hide_from_strangers(connection, table.id)
        if not options.watching:
            watchers.send_away(connection, _with_previous(stored))


@route("POST", f"{TABLE}/code", where="server_only")
def change_code(visitor: Visitor, id: str) -> TableCode:
    """The old code and link stop working, and the watchers, who came by them, are sent away."""
    stored, code = _run_by_caller(visitor, id), lobby.new_code(visitor.runtime)
    with _writing(visitor, stored) as connection:
        if stored.lobby.lasting and stored.ended:
            # The people of a game are shown its code, so the new one goes to the next lobby.
            made = lobby.next_lobby(visitor.runtime, stored.lobby, visitor.known())
            tables.put(connection, stored, replace(stored.lobby, rematch=made.id), stored.match_key)
            tables.add(connection, replace(made, code=code))
        else:
            tables.put(connection, stored, replace(stored.lobby, code=code), stored.match_key)
        watchers.send_away(connection, _with_previous(stored))
    return TableCode(code)


@route("POST", f"{TABLE}/close", 204, where="server_only")
def close_table(visitor: Visitor, id: str) -> None:
    """Ends a table that lasts, and deletes its standings. A game that is on can be finished."""
    stored = _run_by_caller(visitor, id)
    if (lasting := stored.lobby.lasting) is None:
        raise Conflict("table_not_lasting")
    closed = replace(stored.lobby, closed=True, lasting=None, seated=(), awaited=())
    with _writing(visitor, stored) as connection:
        tables.put(connection, stored, closed, stored.match_key)
        # Its people may still have the result of the game before on their screens.
        before = tables.find(connection, "id", closed.previous or "")
        if before and before.lobby.lasting:
            tables.put(connection, before, replace(before.lobby, closed=True), before.match_key)
        standings.remove(connection, lasting)
        if stored.match is None:
            watchers.send_away(connection, [closed.id])


def _tell_match(connection: Connection, stored: StoredTable, *, listed: bool) -> StoredTable:
    """A game that is on knows whether its table is listed. Gives the table at its new revision."""
    match = stored.match
    if match is None or stored.ended or match.table.open == listed:
        return stored
    tables.put_match(connection, stored, replace(match, table=replace(match.table, open=listed)))
    return stored._replace(revision=stored.revision + 1)


def _run_by_caller(visitor: Visitor, table_id: str) -> StoredTable:
    stored = find_table(visitor, table_id)
    if stored and stored.lobby.lasting:
        stored = latest_table(visitor, table_id)
        if stored.owner != visitor.player:
            raise Forbidden("not_table_owner")
        return stored
    stored, _ = hosted_table(visitor, table_id)
    if stored.lobby.lasting:
        raise Stale
    if stored.lobby.closed:
        raise NotFound("table_closed")
    return stored


def _writing(visitor: Visitor, stored: StoredTable) -> AbstractContextManager[Connection]:
    following = stored.following.players.values() if stored.following else ()
    people = {visitor.known(), *stored.players.values(), *following}
    return visitor.store.transaction(*people, missing=Stale())


def _with_previous(stored: StoredTable) -> list[str]:
    """Those who still watch the game before could follow it here."""
    return [*filter(None, [stored.lobby.id, stored.lobby.previous])]
