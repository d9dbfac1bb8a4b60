"""An operator hides a name: a nickname, one that was typed at a table, or a table's own."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sqlalchemy import select, update

from ...app.store import retry
from ...match.lobby import Lobby, Reservation
from ...match.model import Match
from ..accounts.nicknames import nickname_key, set_hidden
from ..store import players, schema, strangers, tables
from ..store.database import Database
from ..store.sql import SqlStore
from ..store.tables import StoredTable
from .names import HIDDEN_NAME, distinct_name

IsHidden = Callable[[str | None, str], bool]
"""Of a player, if there is one, and the name that they or their table have."""


class Hidden(NamedTuple):
    on_boards: bool
    at_tables: bool


def hide(database: Database, name: str) -> Hidden:
    """Whoever has the name at a table is hidden there from now on, under any other name too."""
    key = nickname_key(" ".join(name.split()))
    holder = _set_hidden(database, key, hidden=True)
    with database.read() as connection:
        ids = connection.scalars(select(schema.tables.c.id)).all()
        found = (tables.find(connection, "id", table_id) for table_id in ids)
        names = {stored.lobby.id: _names_at(stored) for stored in found if stored}
        lines = connection.execute(select(schema.standings)).all()
    everywhere = {(one.player_id, one.name) for one in lines}.union(*names.values())
    bearers = {player for player, shown in everywhere if nickname_key(shown) == key}
    people = {one for one in (*bearers, holder) if one}

    def is_hidden(player: str | None, shown: str) -> bool:
        replaced = re.fullmatch(f"{re.escape(HIDDEN_NAME)}( [0-9]+)?", shown)
        return not replaced and (player in people or nickname_key(shown) == key)

    with database.write() as connection:
        # A nickname that only its holder has used is left for others to have as their name.
        if bearers - {holder} or None in bearers:
            strangers.hide_name(connection, key, people - {holder})
        for table, column in ((schema.standings, "player_id"), (schema.avoided, "other_id")):
            theirs = update(table).where(table.c[column].in_(people))
            connection.execute(theirs.values(name=HIDDEN_NAME))
    for table_id, shown in names.items():
        if any(is_hidden(*one) for one in shown):
            retry(partial(_hide_at, database, table_id, is_hidden))
    return Hidden(holder is not None, bool(bearers))


def show(database: Database, name: str) -> Hidden:
    """A name that has been replaced at a table stays so, until it is typed again."""
    key = nickname_key(" ".join(name.split()))
    holder = _set_hidden(database, key, hidden=False)
    with database.write() as connection:
        return Hidden(holder is not None, strangers.show_name(connection, key))


def _set_hidden(database: Database, key: str, *, hidden: bool) -> str | None:
    with database.write() as connection:
        if player := players.locked(connection, nickname_key=key):
            set_hidden(connection, player, hidden)
    return player.id if player else None


def _names_at(stored: StoredTable) -> set[tuple[str | None, str]]:
    lobby = stored.lobby
    names: set[tuple[str | None, str]] = {(None, lobby.title)} if lobby.title else set()
    names |= {(one.player, one.name) for one in (*lobby.seated, *lobby.awaited, *lobby.former)}
    for at, seat in enumerate(stored.match.seats if stored.match else ()):
        if seat.name:
            names.add((stored.players.get(at), seat.name))
        if seat.promised:
            names.add((stored.latecomers.get(at), seat.promised.name))
    return names


def _hide_at(database: Database, table_id: str, is_hidden: IsHidden) -> None:
    with SqlStore(database).transaction() as connection:
        if (stored := tables.find(connection, "id", table_id)) is None:
            return
        rename = _renaming(stored, is_hidden)
        if stored.match:
            tables.put_match(connection, stored, _renamed_match(stored, stored.match, rename))
            stored = stored._replace(revision=stored.revision + 1)
        tables.put(connection, stored, _renamed_lobby(stored.lobby, rename), stored.match_key)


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
