"""Downloading all of a player's data, and restoring it."""

import json
from dataclasses import dataclass
from functools import partial

from ..formats.codec import to_text
from ..formats.settings import merge_settings
from ..match.archive import Archive, make_archive, parse_archive
from ..match.model import Pov
from ..match.permissions import may
from ..match.play import take_help
from ..match.refusals import Conflict
from ..match.saves import Save
from ..progress.career import absorb
from . import limits
from .arrivals import Arrivals
from .caller import Caller
from .matches import check_room, check_size, commit
from .player import check_settings
from .ranked import refuse_ranked_rivals
from .routing import Download, route
from .saves import load_saves
from .store import Store, retry

_GAMES_AT_ONCE = 50


@dataclass(frozen=True)
class Restored:
    """How many games and saves were new to this host."""

    games: int
    saves: int


def _join_downloads(device: Download, server: Download | None) -> Download:
    """Of a game that differs between the two, both copies go in: a restore knows what to keep."""
    if server is None:
        return device
    file, ours = json.loads(server.text), json.loads(device.text)
    hands = {game["sitting"]["id"]: game["hands"] for game in file["games"]}
    saved = {save["id"] for save in file["saves"]}
    file["games"] += [
        one for one in ours["games"] if hands.get(one["sitting"]["id"]) != one["hands"]
    ]
    file["saves"] += [one for one in ours["saves"] if one["id"] not in saved]
    return Download(to_text(file), device.file_name)


@route("POST", "/api/me/download", where="joined", join=_join_downloads)
def download_data(caller: Caller) -> Download:
    """All of the player's data but an open ranked game. For other open games it counts as help."""
    store, player = caller.store, caller.enrolled()
    caller.need_turn("transfers")
    # Saves before games, so that each save's game has been looked at.
    saves, saved = load_saves(store, player), store.saved_games(player)
    games, withheld = [], set()
    for game_id in reversed(store.game_ids(player)):
        caller.give_way()
        if not (stored := store.game(player, game_id)):
            continue
        pov = stored.pov
        if pov.open_ranked or not may(pov, "export"):
            withheld.add(game_id)
        elif not pov.untouched or game_id in saved:
            helped = take_help(pov)
            games.append(pov if helped is pov else commit(store, stored, helped))
    profile, saves = store.profile(player), [one for one in saves if one.game.id not in withheld]
    archive = Archive(games, saves, caller.career(), profile.nickname, profile.settings)
    text = to_text(make_archive(archive, caller.give_way))
    return Download(text, f"{caller.host.now.date()}.corazones-data.json")


@route("POST", "/api/me/data", where="server", body_bytes=limits.ARCHIVE_BYTES)
def restore_data(caller: Caller, file: bytes) -> Restored:
    """Add a download's games, as casual, and its saves and achievements to this player's.

    Run again, after an interruption too, it adds nothing twice.
    """
    caller.need_turn("transfers")
    archive = parse_archive(file, caller.give_way)
    check_settings(archive.settings or {})
    store, player = caller.store, caller.enrolled()
    opening = [pov for pov in archive.games if pov.open]
    for pov in opening[: limits.OPEN_GAMES]:
        refuse_ranked_rivals(caller, pov.match)
    held = set(store.game_ids(player))
    check_room(store, player, len({pov.id for pov in opening} - held))
    _new_saves(store, player, archive.saves)
    check_size(store, player)
    new_games = 0
    for at in range(0, len(archive.games), _GAMES_AT_ONCE):
        new_games += retry(partial(_restore_games, caller, archive.games[at : at + _GAMES_AT_ONCE]))
    with store.transaction(player):
        store.put_career(player, absorb(store.career(player), archive.career))
        settings = merge_settings(store.profile(player).settings, archive.settings)
        check_settings(settings or {})
        store.put_settings(player, settings)
        new_saves = _new_saves(store, player, archive.saves)
        for save in reversed(new_saves):
            store.put_save(player, save)
    if archive.nickname:
        caller.offer_nickname(archive.nickname)
    return Restored(new_games, len(new_saves))


def _restore_games(caller: Caller, games: list[Pov]) -> int:
    arrivals = Arrivals(caller.store, caller.known())
    for pov in games:
        caller.give_way()
        arrivals.admit(pov)
    with caller.store.transaction(caller.known()):
        arrivals.write()
    return arrivals.new


def _new_saves(store: Store, player: str, arriving: list[Save]) -> list[Save]:
    """Refuses too many. Release 0.1.0 could pass the limit, and its downloads must come back."""
    listed = store.save_ids(player)
    known = {*listed, *store.save_ids(player, deleted=True)}
    new = list({save.id: save for save in arriving if save.id not in known}.values())
    if new and len(listed) + len(new) > limits.SAVES * (1 if listed else 2):
        raise Conflict("too_many_saves", limit=limits.SAVES)
    return new
