"""Players' rows."""

import json
import secrets
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, exists, insert, select, update

from ...progress.career import Career, make_career, parse_career
from ...progress.rating import NEW_RATING, Rating
from .database import Stale
from .schema import facts, games, now, players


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


def career_of(player: PlayerRow | None) -> Career:
    return parse_career(json.loads(player.career)) if player and player.career else Career()


def career_columns(career: Career) -> dict[str, Any]:
    return {"career": json.dumps(make_career(career), separators=(",", ":")), "kept": True}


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


def write(connection: Connection, player: PlayerRow, **columns: Any) -> None:
    """Change a player who has not been written since they were read."""
    unchanged = update(players).filter_by(id=player.id, revision=player.revision)
    if not connection.execute(unchanged.values(revision=player.revision + 1, **columns)).rowcount:
        raise Stale


def overwrite(connection: Connection, player_id: str, **columns: Any) -> None:
    """Set columns that do not depend on what they held."""
    change = update(players).filter_by(id=player_id)
    connection.execute(change.values(revision=players.c.revision + 1, **columns))


def remove(connection: Connection, player_id: str) -> None:
    """Delete a player and, by the foreign keys, all that is theirs."""
    connection.execute(delete(players).filter_by(id=player_id))


def clear_visitors(connection: Connection, *, before: int) -> int:
    """Delete those who never finished a hand or chose to keep anything, and have not been back."""
    came_back = exists().where(games.c.player_id == players.c.id, games.c.touched >= before)
    gone = delete(players).filter_by(kept=False).where(players.c.created < before, ~came_back)
    return connection.execute(gone).rowcount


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
