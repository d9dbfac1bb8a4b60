"""Moving or copying one player's rows to another, in bulk and with no replay."""

import json
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, case, insert, literal, select, update

from ...app.store import StoredGame
from ...formats.codec import to_text
from ...match.stored import DAMAGE, stored_as_casual
from . import players
from .players import PlayerRow
from .schema import appraisals, boards, forgotten, matches, new_key, ranked_results, saves, seats


def forgotten_games(connection: Connection, player: str) -> set[str]:
    return set(connection.scalars(select(forgotten.c.game_id).filter_by(player_id=player)))


def unchanged(connection: Connection, player: str, read: Collection[StoredGame]) -> bool:
    """Whether these games of a player's are as they were read."""
    if not read:
        return True
    query = select(matches.c.key, matches.c.revision).join(seats).filter_by(player_id=player)
    now = {row.key: row.revision for row in connection.execute(query)}
    return all(now.get(stored.key) == stored.revision for stored in read)


def move_games(connection: Connection, source: str, target: str) -> None:
    """Give the target those of the source's games that it lacks."""
    slot = case((seats.c.ranked_slot.is_not(None), target))
    lacking = update(seats).filter_by(player_id=source).where(_lacking(target))
    connection.execute(lacking.values(player_id=target, ranked_slot=slot))


def copy_games(connection: Connection, source: str, target: str, but: Collection[str]) -> None:
    """Give the target a casual copy of each of the source's games that it lacks, `but` some."""
    query = select(seats, matches.c.body).join(matches).where(seats.c.player_id == source)
    rows = connection.execute(query.where(_lacking(target), seats.c.game_id.not_in(but)))
    new_matches, new_seats = [], []
    for row in rows.mappings():
        seat = {**row, "player_id": target, "match_key": new_key(), "ranked_slot": None}
        try:
            body = to_text(stored_as_casual(json.loads(str(seat.pop("body")))))
        except DAMAGE:
            continue
        new_matches.append({"key": seat["match_key"], "revision": 0, "body": body})
        new_seats.append(seat)
    if new_matches:
        connection.execute(insert(matches), new_matches)
        connection.execute(insert(seats), new_seats)


def copy_the_rest(
    connection: Connection, source: str, target: str, but: set[str], common: set[str]
) -> None:
    """Copy saves, cached analyses and forgotten ids that the target lacks, `but` for some games.

    Of a game in `common` no analysis is copied, as the target's copy may have other hands.
    """
    for table, key in ((saves, "id"), (appraisals, "game_id"), (forgotten, "game_id")):
        columns = [literal(target) if one.name == "player_id" else one for one in table.c]
        held = table.alias()
        known = select(held.c[key]).where(held.c.player_id == target)
        rows = select(*columns).where(table.c.player_id == source, table.c[key].not_in(known))
        rows = rows.where(table.c.game_id.not_in(but | common if table is appraisals else but))
        connection.execute(insert(table).from_select(list(table.c), rows))


def move_ranking(connection: Connection, source: PlayerRow, target: str) -> None:
    """Give a ranking to a player who has none. If the operator hid the source, it stays hidden."""
    for table in (ranked_results, boards):
        connection.execute(update(table).filter_by(player_id=source.id).values(player_id=target))
    rating = {"rating_mu": source.rating_mu, "rating_sigma": source.rating_sigma}
    hidden = {"hidden": True} if source.hidden else {}
    players.write(connection, target, ranked_games=source.ranked_games, **rating, **hidden)


def _lacking(player: str) -> Any:
    held = seats.alias()
    return seats.c.game_id.not_in(select(held.c.game_id).where(held.c.player_id == player))
