"""An operator hides a name: a nickname, one that was typed at a table, or a table's own."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from ...app.store import retry
from ...match.lobby import Lobby, Reservation
from ...match.model import Match
from ..accounts.nicknames import nickname_key, set_hidden
from ..store import players, schema, standings, strangers, tables
from ..store.database import Database
from ..store.sql import SqlStore
from ..store.tables import StoredTable
from .names import HIDDEN_NAME, distinct_name

Names = set[tuple[str | None, str]]
"""Each with its player. A table's own name has none."""
IsHidden = Callable[[str | None, str], bool]
"""Of a player, if there is one, and the name that they or their table have."""


class Hidden(NamedTuple):
    on_boards: bool
    at_tables: bool


def hide(database: Database, name: str) -> Hidden:
    """Whoever shows the name to strangers is hidden at tables, under any other name too.

    Namesakes at private tables are left alone, unless the name has only ever been at such tables.
    """
    key = nickname_key(" ".join(name.split()))
    holder = _set_hidden(database, key, hidden=True)
    with database.read() as connection:
        names, listed = _names_at_tables(connection)
        hidden_before = strangers.is_hidden(connection, key, None)
    found = {
        table_id: {player for player, shown in there if nickname_key(shown) == key}
        for table_id, there in names.items()
    }
    public = holder or hidden_before or any(found[table_id] for table_id in listed)
    meant = listed if public else {*names}
    bearers = {player for table_id in meant for player in found[table_id]}
    people = {one for one in (*bearers, holder) if one}

    def is_hidden(table_id: str, player: str | None, shown: str) -> bool:
        replaced = re.fullmatch(f"{re.escape(HIDDEN_NAME)}( [0-9]+)?", shown)
        named = table_id in meant and nickname_key(shown) == key
        return not replaced and (player in people or named)

    with database.write() as connection:
        # A nickname that only its holder has used is left for others to have as their name.
        if bearers - {holder} or None in bearers:
            strangers.hide_name(connection, key, people - {holder})
        for table, column in ((schema.standings, "player_id"), (schema.avoided, "other_id")):
            theirs = update(table).where(table.c[column].in_(people))
            connection.execute(theirs.values(name=HIDDEN_NAME))
    for table_id, shown in names.items():
        if any(is_hidden(table_id, *one) for one in shown):
            retry(partial(_hide_at, database, table_id, partial(is_hidden, table_id)))
    return Hidden(holder is not None, hidden_before or bool(bearers))


def show(database: Database, name: str) -> Hidden:
    """A name that has been replaced at a table stays so, until it is typed again."""
    key = nickname_key(" ".join(name.split()))
    holder = _set_hidden(database, key, hidden=False)
    with database.write() as connection:
        return Hidden(holder is not None, strangers.show_name(connection, key))


def hide_from_strangers(connection: Connection, table_id: str) -> None:
    """A table has just been listed. While it was private, it could have hidden names."""

    def is_hidden(_: str | None, shown: str) -> bool:
        return strangers.is_hidden(connection, nickname_key(shown), None)

    stored = _rename_at(connection, table_id, is_hidden)
    if lasting := stored and stored.lobby.lasting:
        for line in standings.of_table(connection, lasting):
            if is_hidden(line.player_id, line.name):
                standings.enrol(connection, lasting, line.player_id, HIDDEN_NAME, line.face)


def _set_hidden(database: Database, key: str, *, hidden: bool) -> str | None:
    with database.write() as connection:
        if player := players.locked(connection, nickname_key=key):
            set_hidden(connection, player, hidden)
    return player.id if player else None


def _names_at_tables(connection: Connection) -> tuple[dict[str, Names], set[str]]:
    """By table, with those in its standings; and which of the tables are open to strangers."""
    names, listed = {}, set()
    for table_id, lasting in connection.execute(
        select(schema.tables.c.id, schema.tables.c.lasting)
    ).all():
        if stored := tables.find(connection, "id", table_id):
            lines = standings.of_table(connection, lasting) if lasting else []
            names[table_id] = _names_at(stored) | {(one.player_id, one.name) for one in lines}
            if stored.lobby.options.open:
                listed.add(table_id)
    return names, listed


def _names_at(stored: StoredTable) -> Names:
    lobby = stored.lobby
    names: Names = {(None, lobby.title)} if lobby.title else set()
    names |= {(one.player, one.name) for one in (*lobby.seated, *lobby.awaited, *lobby.former)}
    for at, seat in enumerate(stored.match.seats if stored.match else ()):
        if seat.name:
            names.add((stored.players.get(at), seat.name))
        if seat.promised:
            names.add((stored.latecomers.get(at), seat.promised.name))
    return names


def _hide_at(database: Database, table_id: str, is_hidden: IsHidden) -> None:
    with SqlStore(database).transaction() as connection:
        _rename_at(connection, table_id, is_hidden)


def _rename_at(connection: Connection, table_id: str, is_hidden: IsHidden) -> StoredTable | None:
    """Gives the table as it was."""
    stored = tables.find(connection, "id", table_id)
    if stored and any(is_hidden(*one) for one in _names_at(stored)):
        rename, read = _renaming(stored, is_hidden), stored
        if stored.match:
            tables.put_match(connection, stored, _renamed_match(stored, stored.match, rename))
            read = stored._replace(revision=stored.revision + 1)
        tables.put(connection, read, _renamed_lobby(stored.lobby, rename), stored.match_key)
    return stored


Rename = Callable[[str | None, str], str]


def _renaming(stored: StoredTable, is_hidden: IsHidden) -> Rename:
    """Two hidden people at one table get different names."""
    taken = [name for player, name in _names_at(stored) if player]

    def rename(player: str | None, name: str) -> str:
        if not is_hidden(player, name):
            return name
        if player is None:
            return HIDDEN_NAME
        taken.append(distinct_name(HIDDEN_NAME, taken))
        return taken[-1]

    return rename


def _renamed_match(stored: StoredTable, match: Match, rename: Rename) -> Match:
    for at, seat in enumerate(match.seats):
        if seat.name:
            match = match.with_seat(at, name=rename(stored.players.get(at), seat.name))
        if late := seat.promised:
            name = rename(stored.latecomers.get(at), late.name)
            match = match.with_seat(at, promised=replace(late, name=name))
    return match


def _renamed_lobby(lobby: Lobby, rename: Rename) -> Lobby:
    def renamed(people: tuple[Reservation, ...]) -> tuple[Reservation, ...]:
        return tuple([replace(one, name=rename(one.player, one.name)) for one in people])

    return replace(
        lobby,
        title=lobby.title and rename(None, lobby.title),
        seated=renamed(lobby.seated),
        awaited=renamed(lobby.awaited),
        former=renamed(lobby.former),
    )
