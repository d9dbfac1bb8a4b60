"""Games' rows."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, tuple_, update

from ...table.portable import ID
from ...table.sitting import Sitting
from ...table.stored import make_sitting, parse_sitting
from .database import Stale
from .schema import appraisals, forgotten, games, now, saves

# Built once, as every move runs them.
_ONE = (games.c.player_id == bindparam("player"), games.c.id == bindparam("game"))
_FIND = select(games.c.body, games.c.revision).where(*_ONE)
_WRITE = update(games).where(*_ONE, games.c.revision == bindparam("read"))


class GameRow(NamedTuple):
    sitting: Sitting
    revision: int


def find(connection: Connection, player_id: str, game_id: str) -> GameRow | None:
    if not ID.fullmatch(game_id):
        return None
    row = connection.execute(_FIND, {"player": player_id, "game": game_id}).first()
    return GameRow(_parse(row.body), row.revision) if row else None


def add(
    connection: Connection, player_id: str, sitting: Sitting, *, touched: int | None = None
) -> None:
    row = _columns(player_id, sitting, touched)
    connection.execute(
        insert(games), {"player_id": player_id, "id": sitting.id, "revision": 0} | row
    )


def write(connection: Connection, player_id: str, read: GameRow, sitting: Sitting) -> None:
    """Replace a game that has not been written since it was read."""
    where = {"player": player_id, "game": sitting.id, "read": read.revision}
    row = _columns(player_id, sitting) | {"revision": read.revision + 1}
    if not connection.execute(_WRITE, where | row).rowcount:
        raise Stale


def latest(
    connection: Connection, player_id: str, *, open: bool, limit: int, before: str | None = None
) -> list[Sitting]:
    """Open or ended games, the last played first, from the one after the game `before`."""
    query = select(games.c.body).filter_by(player_id=player_id, open=open)
    if before is not None:
        mark = connection.scalar(select(games.c.touched).filter_by(player_id=player_id, id=before))
        query = query.where(tuple_(games.c.touched, games.c.id) < (mark or 0, before))
    query = query.order_by(games.c.touched.desc(), games.c.id.desc()).limit(limit)
    return [_parse(body) for body in connection.scalars(query)]


def last_played(connection: Connection, player_id: str) -> str | None:
    # One query for open games and one for ended ones, so that each is a single index lookup.
    newest = select(games.c.touched, games.c.id).order_by(games.c.touched.desc()).limit(1)
    queries = [newest.filter_by(player_id=player_id, open=open) for open in (True, False)]
    found = [(touched, game) for query in queries for touched, game in connection.execute(query)]
    return max(found)[1] if found else None


def every(connection: Connection, player_id: str) -> Iterator[Sitting]:
    """All of a player's games, the oldest first."""
    query = select(games.c.body).filter_by(player_id=player_id).order_by(games.c.touched)
    return map(_parse, connection.scalars(query).all())


def count_open(connection: Connection, player_id: str) -> int:
    query = select(func.count()).select_from(games).filter_by(player_id=player_id, open=True)
    return connection.scalar(query) or 0


def open_ranked(connection: Connection, player_id: str) -> str | None:
    game_id: str | None = connection.scalar(select(games.c.id).filter_by(ranked_slot=player_id))
    return game_id


def drop_untouched(connection: Connection, player_id: str) -> None:
    """Delete the casual games that were never moved in, unless a save points at them."""
    saved = exists().where(saves.c.player_id == player_id, saves.c.game_id == games.c.id)
    unwanted = delete(games).filter_by(player_id=player_id, open=True, untouched=True)
    connection.execute(unwanted.where(~saved))


def drop_history(connection: Connection, player_id: str) -> None:
    ended = select(games.c.player_id, games.c.id).filter_by(player_id=player_id, open=False)
    known = select(forgotten.c.game_id).filter_by(player_id=player_id)
    ended = ended.where(games.c.id.not_in(known))
    connection.execute(insert(forgotten).from_select(["player_id", "game_id"], ended))
    connection.execute(delete(games).filter_by(player_id=player_id, open=False))
    left = select(games.c.id).filter_by(player_id=player_id)
    theirs = delete(appraisals).filter_by(player_id=player_id)
    connection.execute(theirs.where(appraisals.c.game_id.not_in(left)))


def was_forgotten(connection: Connection, player_id: str, game_id: str) -> bool:
    query = select(forgotten).filter_by(player_id=player_id, game_id=game_id)
    return connection.execute(query).first() is not None


def _parse(body: str) -> Sitting:
    return parse_sitting(json.loads(body))


def _columns(player_id: str, sitting: Sitting, touched: int | None = None) -> dict[str, Any]:
    return {
        "open": sitting.open,
        "untouched": sitting.untouched,
        "ranked_slot": player_id if sitting.open and sitting.standing == "ranked" else None,
        "touched": touched or now(),
        "body": json.dumps(make_sitting(sitting), separators=(",", ":")),
    }
