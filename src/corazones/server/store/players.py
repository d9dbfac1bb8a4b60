"""Players' rows."""

import secrets
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, insert, select, update

from ...progress.rating import NEW_RATING, Rating
from . import tables, watchers
from .schema import facts, forgotten, matches, now, players, saves, seats

_CLEARED_AT_ONCE = 500
_LOCK = select(players.c.id).filter_by(id=bindparam("player")).with_for_update()


class PlayerRow(NamedTuple):
    id: str
    revision: int
    created: int
    kept: bool
    nickname: str | None
    nickname_key: str | None
    hidden: bool
    recovery_hash: str | None
    settings: str | None
    last_choice: str | None
    career: str | None
    rating_mu: float | None
    rating_sigma: float | None
    ranked_games: int

    def __repr__(self) -> str:
        return f"<PlayerRow {self.id}>"

    @property
    def listed(self) -> bool:
        return self.nickname is not None and not self.hidden

    @property
    def rating(self) -> Rating:
        if self.rating_mu is None or self.rating_sigma is None:
            return NEW_RATING
        return Rating(self.rating_mu, self.rating_sigma, self.ranked_games)


def add(connection: Connection, *, kept: bool = False) -> str:
    player_id = secrets.token_hex(10)
    connection.execute(
        insert(players).values(
            id=player_id, revision=0, created=now(), kept=kept, hidden=False, ranked_games=0
        )
    )
    return player_id


def find(connection: Connection, **where: str) -> PlayerRow | None:
    """The player with this `id`, `nickname_key` or `recovery_hash`."""
    row = connection.execute(select(players).filter_by(**where)).first()
    return PlayerRow(*row) if row else None


def lock(connection: Connection, player_id: str) -> bool:
    """Keep other writers off a player until the transaction ends. False if there is none."""
    return connection.scalar(_LOCK, {"player": player_id}) is not None


def locked(connection: Connection, **where: str) -> PlayerRow | None:
    """As `find`, but the player is locked, and read again once they are."""
    player = find(connection, **where)
    return find(connection, **where) if player and lock(connection, player.id) else None


def write(connection: Connection, player_id: str, **columns: Any) -> None:
    change = update(players).filter_by(id=player_id)
    connection.execute(change.values(revision=players.c.revision + 1, **columns))


def leave_seats(connection: Connection, ids: Any, *where: Any) -> None:
    """Delete these players' seats, and each match that is left with nobody."""
    leaving, others = (seats.c.player_id.in_(ids), *where), seats.alias()
    shared = exists().where(others.c.match_key == seats.c.match_key, others.c.player_id.not_in(ids))
    theirs = select(seats.c.match_key).where(*leaving, ~shared)
    connection.execute(delete(matches).where(matches.c.key.in_(theirs)))
    connection.execute(delete(seats).where(*leaving))


def drop_saves(connection: Connection, *where: Any) -> None:
    """Delete saves for good. Their ids stay, so that a device's copy cannot bring one back."""
    known = exists().where(
        forgotten.c.player_id == saves.c.player_id, forgotten.c.game_id == saves.c.id
    )
    ids = select(saves.c.player_id, saves.c.id).where(*where, ~known)
    connection.execute(insert(forgotten).from_select(["player_id", "game_id"], ids))
    connection.execute(delete(saves).where(*where))


def remove(connection: Connection, ids: list[str]) -> None:
    """Delete players and, by the foreign keys, all that is theirs."""
    watchers.withdraw_all(connection, ids)
    leave_seats(connection, ids)
    tables.touch_lobbies(connection, ids)
    connection.execute(delete(players).where(players.c.id.in_(ids)))


def clear_visitors(connection: Connection, *, before: int) -> int:
    """Delete a batch of players who have nothing to lose and have not been back."""
    came_back = exists().where(seats.c.player_id == players.c.id, seats.c.touched >= before)
    idle = select(players.c.id).filter_by(kept=False).where(players.c.created < before, ~came_back)
    ids = list(connection.scalars(idle.limit(_CLEARED_AT_ONCE).with_for_update(skip_locked=True)))
    remove(connection, ids)
    return len(ids)


def fact(connection: Connection, name: str) -> str | None:
    """One of the database's own facts: its id under `database`, or its `owner`."""
    value: str | None = connection.scalar(select(facts.c.value).filter_by(name=name))
    return value


def owner(connection: Connection) -> str:
    """The player who owns the data folder, made at their first sign-in."""
    player_id = fact(connection, "owner")
    if player_id is None or find(connection, id=player_id) is None:
        player_id = add(connection, kept=True)
        connection.execute(delete(facts).filter_by(name="owner"))
        connection.execute(insert(facts).values(name="owner", value=player_id))
    return player_id
