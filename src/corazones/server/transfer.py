"""A player's games on the move: downloaded, restored, uploaded, or brought from another device."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial

from sqlalchemy import Connection

from ..formats.savefile import Document
from ..progress.career import absorb
from ..table.belongings import Belongings, Restored, admit, make_belongings
from ..table.play import take_help
from ..table.portable import export
from ..table.refusals import Conflict, NotFound, Refused
from ..table.saves import Save
from ..table.sitting import Sitting
from . import limits
from .host import change_game, check_room, load_player, retrying
from .nicknames import parse_nickname, set_nickname
from .settings import make_settings, parse_settings
from .store import games, keys, players, saves
from .store.database import Database
from .store.schema import SECOND, now

_GAMES_AT_ONCE = 50


def export_game(database: Database, player_id: str, game_id: str) -> Document:
    """A game's save file, once the help that it gives is on disk."""
    sitting = change_game(database, player_id, game_id, lambda present: export(present)[0])
    return export(sitting)[1]


def download(database: Database, player_id: str) -> Document:
    """Everything but the open ranked game and its saves, which would show its cards."""
    held = _belongings(database, player_id)
    ranked = {game.id for game in held.games if game.open and game.standing == "ranked"}
    saved = {save.sitting.id for save in held.saves}
    documents = [
        export_game(database, player_id, game.id) if game.open else export(game)[1]
        for game in held.games
        if game.id not in ranked and (game.id in saved or not game.untouched)
    ]
    kept = [save for save in held.saves if save.sitting.id not in ranked]
    return make_belongings(documents, kept, held.career, held.nickname, held.settings)


def restore(database: Database, player_id: str, arriving: Belongings) -> Restored:
    """Add what the player lacks. Run again, after an interruption too, it adds nothing twice."""
    settings = arriving.settings and make_settings(arriving.settings)
    _check_room(database, player_id, arriving)
    new_games = 0
    for at in range(0, len(arriving.games), _GAMES_AT_ONCE):
        batch = arriving.games[at : at + _GAMES_AT_ONCE]
        new_games += retrying(partial(_admit, database, player_id, batch, may_continue=True))

    def finish() -> int:
        player = load_player(database, player_id)
        columns = players.career_columns(absorb(players.career_of(player), arriving.career))
        with database.write() as connection:
            players.write(
                connection, player, settings=player.settings or settings or None, **columns
            )
            new = _new_saves(connection, player_id, arriving.saves)
            for save in reversed(new):
                saves.add(connection, player_id, save)
        return len(new)

    new_saves = retrying(finish)
    _offer_nickname(database, player_id, arriving.nickname)
    return Restored(new_games, new_saves)


def upload(database: Database, player_id: str, sitting: Sitting) -> bool:
    """Count a game played on a device; False if it was counted before. It replaces no game."""
    return retrying(partial(_admit, database, player_id, [sitting], may_continue=False)) > 0


def bring_across(database: Database, source_id: str, target_id: str) -> None:
    """Give a device's games, as casual, to the player that it signs in as."""
    with database.read() as connection:
        source = players.find(connection, id=source_id)
        if source is None or source_id == target_id:
            return
        lives_on = (
            source.recovery_hash is not None
            or keys.devices(connection, source_id) > 1
            or players.fact(connection, "owner") == source_id
        )
        still_open = games.latest(connection, source_id, open=True, limit=limits.OPEN_GAMES)
    if lives_on:
        # Two players will hold each open game, and either could look at its cards.
        for game in still_open:
            with suppress(NotFound):
                change_game(database, source_id, game.id, take_help)
    held = _belongings(database, source_id)
    # A game dealt in the meantime is not flagged, so it stays behind.
    safe = [game for game in held.games if not lives_on or game.helped or not game.open]
    behind = {game.id for game in held.games} - {game.id for game in safe}
    arriving = replace(
        held,
        games=[_as_casual(game) for game in safe if not game.untouched],
        saves=[save for save in held.saves if save.sitting.id not in behind],
        nickname=None,
    )
    restore(database, target_id, arriving)
    if not lives_on:
        with database.write() as connection:
            players.remove(connection, source_id)
        _offer_nickname(database, target_id, held.nickname)


def _belongings(database: Database, player_id: str) -> Belongings:
    with database.snapshot() as connection:
        player = players.find(connection, id=player_id)
        if player is None:
            raise NotFound("no_such_player")
        return Belongings(
            list(games.every(connection, player_id)),
            saves.latest(connection, player_id),
            players.career_of(player),
            player.nickname,
            parse_settings(player.settings),
        )


def _as_casual(sitting: Sitting) -> Sitting:
    standing = "casual" if sitting.standing == "ranked" else sitting.standing
    return replace(sitting, standing=standing, ranked_result=None)


def _new_saves(connection: Connection, player_id: str, arriving: list[Save]) -> list[Save]:
    once_each = {save.id: save for save in arriving}.values()
    return [
        one for one in once_each if not saves.find(connection, player_id, one.id, or_deleted=True)
    ]


def _check_room(database: Database, player_id: str, arriving: Belongings) -> None:
    with database.read() as connection:
        new_saves = _new_saves(connection, player_id, arriving.saves)
        if saves.count(connection, player_id) + len(new_saves) > limits.SAVES:
            raise Conflict("too_many_saves", limit=limits.SAVES)
        opened = [game for game in arriving.games if game.open]
        new_games = [game for game in opened if not games.find(connection, player_id, game.id)]
        if games.count_open(connection, player_id) + len(new_games) > limits.OPEN_GAMES:
            raise Conflict("too_many_games", limit=limits.OPEN_GAMES)


def _admit(database: Database, player_id: str, batch: list[Sitting], *, may_continue: bool) -> int:
    """Store and count the games that are new, in one transaction. Returns how many were."""
    player = load_player(database, player_id)
    career, changes = players.career_of(player), []
    for sitting in {game.id: game for game in batch}.values():
        with database.read() as connection:
            row = games.find(connection, player_id, sitting.id)
            forgotten = games.was_forgotten(connection, player_id, sitting.id)
        if (row or forgotten) and not may_continue:
            continue
        after = admit(sitting, row.sitting if row else None, career, forgotten=forgotten)
        if after is not None:
            career = after
            changes.append((row, sitting))
    if not changes:
        return 0
    with database.write() as connection:
        players.write(connection, player, **players.career_columns(career))
        for row, sitting in changes:
            if row:
                version = row.sitting.version + 1
                games.write(connection, player_id, row, replace(sitting, version=version))
            else:
                check_room(connection, player_id, sitting)
                played = int(datetime.fromisoformat(sitting.played).timestamp()) * SECOND
                games.add(connection, player_id, sitting, touched=min(played, now()))
    return len(changes)


def _offer_nickname(database: Database, player_id: str, nickname: str | None) -> None:
    """A player with no nickname takes this one, if it is free here."""

    def attempt() -> None:
        player = load_player(database, player_id)
        if nickname is not None and player.nickname is None:
            with suppress(Refused), database.write() as connection:
                set_nickname(connection, player, parse_nickname(nickname))

    retrying(attempt)
