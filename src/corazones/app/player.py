"""The player: their settings, records and achievements, and erasing them."""

import json
from dataclasses import dataclass, replace
from typing import Any

from ..formats.settings import Settings, merge_settings
from ..match import play
from ..match.careers import counted
from ..match.refusals import Conflict, Refused
from ..progress.achievements import Achievements, achievements
from ..progress.career import reset_records, suggested_level
from ..progress.records import Records, records
from ..progress.table_kinds import table_kind
from ..rules.levels import Level
from ..rules.options import Rules
from . import limits
from .caller import Caller
from .first_tries import daily_record
from .matches import change_game, load_games
from .routing import route
from .store import Profile, Store


@dataclass(frozen=True)
class Me:
    id: str | None
    """Null for a stranger. It is no secret, and signs no one in."""
    nickname: str | None
    hidden: bool
    """The operator keeps this player off the boards."""
    settings: dict[str, Any] | None
    game: str | None
    """The game last played, even if it has ended."""
    ranked_game: str | None
    level: Level
    rules: Rules
    """With `level`, the last choice for a new game."""
    suggested_level: Level | None
    games: int
    has_recovery_code: bool
    deleted: bool = False
    """The player that this browser was has been deleted, from this device or another."""
    has_tables: bool = False
    """The player has a seat at a table of friends, so `/api/tables` may have news."""


def _join_me(device: Me, server: Me | None) -> Me:
    if server is None:
        return device
    game = device.game or server.game
    return replace(server, game=game, games=device.games, suggested_level=device.suggested_level)


@route("GET", "/api/me", where="joined", join=_join_me)
def me(caller: Caller) -> Me:
    store, player, career = caller.store, caller.player, caller.career()
    profile = store.profile(player) if player else Profile()
    last_played = load_games(store, player, store.game_ids(player, limit=1)) if player else []
    ranked = store.open_ranked(player) if player else None
    return Me(
        id=profile.id,
        nickname=profile.nickname,
        hidden=profile.hidden,
        settings=profile.settings,
        game=last_played[0].id if last_played else None,
        ranked_game=ranked if ranked and store.game(caller.known(), ranked) else None,
        level=profile.choice.level,
        rules=profile.choice.rules,
        suggested_level=suggested_level(career, table_kind(profile.choice.rules)),
        games=career.games,
        has_recovery_code=profile.has_recovery_code,
        deleted=caller.deleted,
        has_tables=caller.has_tables(),
    )


@route("PUT", "/api/me/settings", 204, where="server")
def keep_settings(caller: Caller, body: dict[str, Any]) -> None:
    """Replace the player's settings."""
    check_settings(body)
    with caller.store.transaction(caller.enrolled()):
        caller.store.put_settings(caller.known(), body)


@route("PATCH", "/api/me/settings", where="server")
def change_settings(caller: Caller, body: dict[str, Any]) -> dict[str, Any]:
    """Merge these with the player's settings, one by one. The reply is all of them."""
    caller.refuse_if_deleted()
    check_settings(body)
    store, player = caller.store, caller.enrolled()
    with store.transaction(player):
        merged = merge_settings(body, store.profile(player).settings)
        put_merged_settings(store, player, merged)
    return merged


def put_merged_settings(store: Store, player: str, merged: Settings | None) -> None:
    """Inside a transaction. Two copies that each fit may not fit together."""
    if _size(merged or {}) > limits.BODY_BYTES:
        raise Conflict("settings_too_large")
    store.put_settings(player, merged)


def check_settings(settings: Settings) -> None:
    """They must be JSON that any reply can carry back."""
    try:
        fits = (
            not _too_deep(settings, limits.SETTINGS_DEPTH) and _size(settings) <= limits.BODY_BYTES
        )
    except ValueError:
        fits = False
    if not fits:
        raise Refused("bad_request", field="settings")


def _size(settings: Settings) -> int:
    return len(json.dumps(settings, ensure_ascii=False, allow_nan=False).encode())


def _too_deep(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_too_deep(item, levels - 1) for item in inside)


@route("GET", "/api/records", where="device")
def own_records(caller: Caller) -> Records:
    return records(caller.career())


@route("GET", "/api/achievements", where="device")
def own_achievements(caller: Caller) -> Achievements:
    return achievements(caller.career())


@route("DELETE", "/api/records", 204, where="both")
def reset(caller: Caller) -> None:
    """Empty the records and the history.

    Achievements, the days' results, saves, open games and the boards stay.
    """
    store = caller.store
    if player := caller.player:
        # The results of an earlier release may still be in the history alone.
        daily_record(store, player, caller.career())
        with store.transaction(player):
            going_on = load_games(store, player, store.game_ids(player, open=True))
            so_far = {pov.id: counted(pov) for pov in going_on}
            store.put_career(player, reset_records(caller.career(), so_far))
            store.forget_history(player)


@route("DELETE", "/api/me", 204, where="both")
def delete_everything(caller: Caller) -> None:
    """Delete the player. Each of their other browsers is told, so that it erases its copy."""
    if player := caller.player:
        for pov in load_games(caller.store, player, caller.store.game_ids(player, open=True)):
            if pov.match.shared:
                change_game(caller, pov.id, lambda now: play.give_up(now, caller.runtime))
        with caller.store.transaction(player):
            caller.store.remove_player(player)
    caller.signed_out()
