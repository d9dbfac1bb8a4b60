"""The server as the table's host: load, call the table, and commit if nothing was written since."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from ..rules.options import make_rules
from ..table.credit import credit, earns, ranked_outcome
from ..table.refusals import Conflict, NotFound
from ..table.sitting import Sitting
from . import limits, ranking
from .refusals import Unavailable
from .store import games, players
from .store.database import Database, Stale
from .store.games import GameRow
from .store.players import PlayerRow

T = TypeVar("T")
_TRIES = 25


def retrying(work: Callable[[], T]) -> T:
    """Do some reading and writing again from the top, until no other write gets in between."""
    for _ in range(_TRIES):
        try:
            return work()
        except (Stale, IntegrityError):
            continue
    raise Unavailable("busy")


def load_player(database: Database, player_id: str) -> PlayerRow:
    with database.read() as connection:
        player = players.find(connection, id=player_id)
    if player is None:
        raise NotFound("no_such_player")
    return player


def load_game(database: Database, player_id: str, game_id: str) -> GameRow:
    with database.read() as connection:
        row = games.find(connection, player_id, game_id)
    if row is None:
        raise NotFound("no_such_game")
    return row


def change_game(
    database: Database, player_id: str, game_id: str, change: Callable[[Sitting], Sitting]
) -> Sitting:
    """A game after a change, on disk with all that it earned. No lock is held during `change`."""

    def attempt() -> Sitting:
        row = load_game(database, player_id, game_id)
        return commit(database, player_id, row, change(row.sitting))

    return retrying(attempt)


def commit(database: Database, player_id: str, row: GameRow, after: Sitting) -> Sitting:
    before = row.sitting
    if after is before:
        return after
    outcome = ranked_outcome(before, after)
    ended_hand = len(after.game.past) > len(before.game.past)
    player: PlayerRow | None = None
    columns: dict[str, Any] = {"kept": True} if ended_hand else {}
    if ended_hand or outcome or earns(before, after):
        player = load_player(database, player_id)
        if earns(before, after):
            after, career = credit(before, after, players.career_of(player))
            columns |= players.career_columns(career)
        if outcome:
            after, rating = ranking.rated(player, after, outcome)
            columns |= rating
    with database.write() as connection:
        # Always the player before the game, so that two transactions cannot deadlock.
        if player:
            players.write(connection, player, **columns)
        games.write(connection, player_id, row, after)
        if player and outcome:
            ranking.record(connection, player, after)
    return after


def add_game(database: Database, player_id: str, sitting: Sitting) -> Sitting:
    """Store a new game, which parks the player's others."""

    def attempt() -> Sitting:
        player = load_player(database, player_id)
        choice = {"level": sitting.level, "rules": make_rules(sitting.game.rules)}
        columns = {} if sitting.standing == "study" else {"last_choice": json.dumps(choice)}
        with database.write() as connection:
            players.write(connection, player, **columns)
            if sitting.standing == "ranked":
                _check_ranked(connection, player)
            games.drop_untouched(connection, player_id)
            check_room(connection, player_id, sitting)
            games.add(connection, player_id, sitting)
        return sitting

    return retrying(attempt)


def check_room(connection: Connection, player_id: str, sitting: Sitting) -> None:
    if sitting.open and games.count_open(connection, player_id) >= limits.OPEN_GAMES:
        raise Conflict("too_many_games", limit=limits.OPEN_GAMES)


def _check_ranked(connection: Connection, player: PlayerRow) -> None:
    if game_id := games.open_ranked(connection, player.id):
        raise Conflict("ranked_game_open", id=game_id)
    if player.nickname is None:
        raise Conflict("ranked_needs_nickname")
